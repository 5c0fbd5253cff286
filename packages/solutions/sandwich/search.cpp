// Sandwich for 35 points: a fresh search for every cell, in O((R * C)^2).
//
// The first triangle to leave a cell must have both short sides free. So the two neighbours on
// those sides are emptied before it, each starting with its far triangle. Following these needs
// gives exactly the cells that must go. If they lead in a circle, that start is impossible.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Sides are numbered so that side ^ 1 is the opposite one.
enum Side { NORTH, SOUTH, WEST, EAST };
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

enum Mark : char { FULL, WAITING, EMPTIED };

int rows, cols;
vector<string> tray;
vector<Mark> marks;
int taken;  // triangles, in the current search

// The other short side of the triangle that has this one. A Z joins north with west and south with
// east; an N joins north with east and south with west.
int otherSide(char letter, int side) { return side ^ (letter == 'Z' ? 2 : 3); }

// Empties a cell, starting with its triangle on the given side. False if that cannot be done.
bool emptyCell(int row, int col, int side) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return true;
    Mark& mark = marks[row * cols + col];
    if (mark == EMPTIED) return true;
    if (mark == WAITING) return false;  // the cell waits for itself
    mark = WAITING;
    for (int need : {side, otherSide(tray[row][col], side)}) {
        if (!emptyCell(row + ROW_STEP[need], col + COL_STEP[need], need)) return false;
    }
    mark = EMPTIED;
    taken += 2;
    return true;
}

int main() {
    cin >> rows >> cols;
    tray.resize(rows);
    for (string& line : tray) cin >> line;

    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int best = -1;
            // One triangle of every cell has a west side, and the other an east side.
            for (int side : {WEST, EAST}) {
                marks.assign(rows * cols, FULL);
                taken = 0;
                if (emptyCell(row, col, side) && (best == -1 || taken < best)) best = taken;
            }
            cout << best << (col + 1 < cols ? ' ' : '\n');
        }
    }
}
