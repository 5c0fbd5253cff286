// What a new program starts with: it reads the input, and gives nothing away.

import { t } from "../wording.js";

/** @import { Language } from "../solve/compilers.js" */
/** @import { TaskName } from "../solve/tab.js" */

/** @param {string} body */
const inMain = (body) => `#include <bits/stdc++.h>
using namespace std;

int main() {${body}}
`;

/** @returns {Record<TaskName, Record<Language, string>>} */
export const starters = () => ({
  sudoku: {
    cpp: inMain(`
    int mode, count;
    cin >> mode >> count;
    for (int i = 0; i < count; i++) {
        if (mode == 1) {
            int length;
            string word;
            cin >> length >> word;
            // ${t("starter-grid")}
        } else {
            vector<string> grid(9);
            for (string& row : grid) cin >> row;
            // ${t("starter-word")}
        }
    }
`),
    python: `mode, count = map(int, input().split())
for _ in range(count):
    if mode == 1:
        word = input().split()[1]
        # ${t("starter-grid")}
    else:
        grid = [input() for _ in range(9)]
        # ${t("starter-word")}
`,
  },
  slime: {
    cpp: inMain(`
    vector<string> board(10);
    for (string& row : board) cin >> row;

    // ${t("starter-plan")}
`),
    python: `board = [input() for _ in range(10)]

# ${t("starter-plan")}
`,
  },
  sandwich: {
    cpp: inMain(`
    int rows, cols;
    cin >> rows >> cols;
    vector<string> tray(rows);
    for (string& row : tray) cin >> row;

    // ${t("starter-answers")}
`),
    python: `rows, cols = map(int, input().split())
tray = [input() for _ in range(rows)]

# ${t("starter-answers")}
`,
  },
});
