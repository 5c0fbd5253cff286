// What a new program starts with: it reads the input, and gives nothing away.

/** @import { Language } from "../solve/compilers.js" */
/** @import { TaskName } from "../solve/tab.js" */

/** @param {string} body */
const inMain = (body) => `#include <bits/stdc++.h>
using namespace std;

int main() {${body}}
`;

/** @type {Record<TaskName, Record<Language, string>>} */
export const STARTERS = {
  sudoku: {
    cpp: inMain(`
    int mode, count;
    cin >> mode >> count;
    for (int i = 0; i < count; i++) {
        if (mode == 1) {
            int length;
            string word;
            cin >> length >> word;
            // Print a solved grid for this word.
        } else {
            vector<string> grid(9);
            for (string& row : grid) cin >> row;
            // Print the word of this grid.
        }
    }
`),
    python: `mode, count = map(int, input().split())
for _ in range(count):
    if mode == 1:
        word = input().split()[1]
        # Print a solved grid for this word.
    else:
        grid = [input() for _ in range(9)]
        # Print the word of this grid.
`,
  },
  slime: {
    cpp: inMain(`
    vector<string> board(10);
    for (string& row : board) cin >> row;

    // Print WuJie, or YouJie and a plan.
`),
    python: `board = [input() for _ in range(10)]

# Print WuJie, or YouJie and a plan.
`,
  },
  sandwich: {
    cpp: inMain(`
    int rows, cols;
    cin >> rows >> cols;
    vector<string> tray(rows);
    for (string& row : tray) cin >> row;

    // Print a number for each cell.
`),
    python: `rows, cols = map(int, input().split())
tray = [input() for _ in range(rows)]

# Print a number for each cell.
`,
  },
};
