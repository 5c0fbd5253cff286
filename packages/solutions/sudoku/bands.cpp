// Sudoku: a word is a number, and the number picks a grid, band by band. A band is three rows.
//
// The top band is a row of independent choices: 9! for its first box, 56 for the rows that the
// digits take in the other two boxes, and 3! for the order in each of their six rows. What is then
// left of the number is below 1.84 * 10^9, and every top band has over 6.8 * 10^9 completions.
//
// We count through those. In each stack of three boxes there are 56 ways to give the digits their
// columns in the two lower bands. Once the columns are given, those bands are independent.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

using Number = unsigned __int128;  // there are more than 2^70 words
using Band = array<int, 27>;       // row by row; digits count from 0 in here
using Grid = array<Band, 3>;
using Lines = array<int, 9>;    // for each digit, its row or its column in one box: 0, 1 or 2
using Columns = array<int, 9>;  // for each digit, its columns in a band's three boxes, in base 3
using Split = array<Lines, 2>;  // the digits' lines in a second and a third box
const int SPLITS = 56;

// For each triple of columns, the 3! ways to take a cell of each column in three different rows.
vector<array<int, 3>> placements[27];
int maskOf(array<int, 3> cells) { return 1 << cells[0] | 1 << cells[1] | 1 << cells[2]; }

// All ways to send each digit to its other two lines, with three digits in every line.
vector<Split> splitsOf(const Lines& first) {
    vector<Split> splits;
    for (int choices = 0; choices < 1 << 9; choices++) {
        Lines second, third, sizes = {};
        for (int digit = 0; digit < 9; digit++) {
            second[digit] = (first[digit] + 1 + (choices >> digit & 1)) % 3;
            third[digit] = 3 - first[digit] - second[digit];
            sizes[second[digit]]++;
        }
        if (sizes[0] == 3 && sizes[1] == 3) splits.push_back({second, third});
    }
    return splits;
}

enum Direction { ROWS, COLUMNS };
Lines linesOf(const Band& band, int box, Direction direction) {
    Lines lines = {};
    for (int place = 0; place < 9; place++) {
        int row = place / 3, col = place % 3;
        lines[band[9 * row + 3 * box + col]] = direction == ROWS ? row : col;
    }
    return lines;
}

// Visits each way to place the digits from this one on, in the cells that are not used yet.
template <class Visit>
void place(const Columns& columns, int digit, int used, Band& band, Visit visit) {
    if (digit == 9) return visit();
    for (const array<int, 3>& cells : placements[columns[digit]]) {
        if (used & maskOf(cells)) continue;
        for (int cell : cells) band[cell] = digit;
        place(columns, digit + 1, used | maskOf(cells), band, visit);
    }
}

vector<Band> bandsWith(const Columns& columns) {
    vector<Band> bands;
    Band band;
    place(columns, 0, 0, band, [&] { bands.push_back(band); });
    return bands;
}

// The size of that list. It depends only on how many digits, 0 to 3, have each triple of columns.
int countBands(const Columns& columns) {
    static unordered_map<long long, int> known;
    long long key = 0;
    for (int triple : columns) key += 1LL << 2 * triple;
    int& ways = known[key];
    Band band;
    // Rows can be put in any order, so one placement of the first digit stands for all six.
    if (ways == 0) place(columns, 1, maskOf(placements[columns[0]][0]), band, [&] { ways += 6; });
    return ways;
}

// Goes through the 56^3 choices of columns for the middle and the bottom band, until `wanted`.
template <class Wanted>
array<Columns, 2> scanColumns(const Band& top, Wanted wanted) {
    vector<Split> splits[3];
    for (int box = 0; box < 3; box++) splits[box] = splitsOf(linesOf(top, box, COLUMNS));
    for (int choice = 0;; choice++) {
        Columns middle = {}, bottom = {};
        for (int box = 0, rest = choice; box < 3; box++, rest /= SPLITS) {
            const Split& split = splits[box][rest % SPLITS];
            for (int digit = 0; digit < 9; digit++) {
                middle[digit] = 3 * middle[digit] + split[0][digit];
                bottom[digit] = 3 * bottom[digit] + split[1][digit];
            }
        }
        if (wanted(middle, countBands(middle) * countBands(bottom))) return {middle, bottom};
    }
}

template <class Item>
int indexOf(const vector<Item>& list, const Item& item) {
    return find(list.begin(), list.end(), item) - list.begin();
}

// Goes through the top band's choices. `choose(options, present)` names the option to take, where
// `present` is the one that the band holds now. So the same walk writes a band and reads one.
template <class Choose>
void walkTopBand(Band& band, Choose choose) {
    auto arrange = [&](vector<int> digits, const vector<int>& cells) {
        for (int cell : cells) {
            int option = choose(digits.size(), indexOf(digits, band[cell]));
            band[cell] = digits[option];
            digits.erase(digits.begin() + option);
        }
    };
    arrange({0, 1, 2, 3, 4, 5, 6, 7, 8}, {0, 1, 2, 9, 10, 11, 18, 19, 20});
    vector<Split> splits = splitsOf(linesOf(band, 0, ROWS));
    Split present = {linesOf(band, 1, ROWS), linesOf(band, 2, ROWS)};
    Split rows = splits[choose(SPLITS, indexOf(splits, present))];
    for (int box : {1, 2}) {
        vector<int> digits[3];
        for (int digit = 0; digit < 9; digit++) digits[rows[box - 1][digit]].push_back(digit);
        for (int row = 0, first = 3 * box; row < 3; row++, first += 9) {
            arrange(digits[row], {first, first + 1, first + 2});
        }
    }
}

Grid encode(const string& word) {
    Number number = 0;  // with a = 1 and z = 26, so that no two words share one
    for (char letter : word) number = number * 26 + (letter - 'a' + 1);
    Band top = {};
    walkTopBand(top, [&](int options, int) {
        int option = number % options;
        number /= options;
        return option;
    });
    long long rest = number;
    auto [middle, bottom] = scanColumns(top, [&](const Columns&, int completions) {
        if (rest < completions) return true;
        rest -= completions;
        return false;
    });
    int bottoms = countBands(bottom);
    return {top, bandsWith(middle)[rest / bottoms], bandsWith(bottom)[rest % bottoms]};
}

string decode(Grid grid) {
    Number number = 0, weight = 1;
    walkTopBand(grid[0], [&](int options, int present) {
        number += weight * present;
        weight *= options;
        return present;
    });
    Columns own = {};
    for (int box = 0; box < 3; box++) {
        Lines lines = linesOf(grid[1], box, COLUMNS);
        for (int digit = 0; digit < 9; digit++) own[digit] = 3 * own[digit] + lines[digit];
    }
    long long rest = 0;
    auto [middle, bottom] = scanColumns(grid[0], [&](const Columns& columns, int completions) {
        if (columns == own) return true;
        rest += completions;
        return false;
    });
    rest += indexOf(bandsWith(middle), grid[1]) * countBands(bottom);
    rest += indexOf(bandsWith(bottom), grid[2]);
    string word;
    for (number += weight * rest; number > 0; number = (number - 1) / 26) {
        word.insert(word.begin(), 'a' + (number - 1) % 26);
    }
    return word;
}

int main() {
    for (int triple = 0; triple < 27; triple++) {
        int a = triple / 9, b = 3 + triple / 3 % 3, c = 6 + triple % 3, row[3] = {0, 9, 18};
        do placements[triple].push_back({row[0] + a, row[1] + b, row[2] + c});
        while (next_permutation(row, row + 3));
    }
    int mode, count;
    for (cin >> mode >> count; count > 0; count--) {
        if (mode == 1) {
            string length, word;
            cin >> length >> word;
            for (const Band& band : encode(word)) {
                for (int at = 0; at < 27; at++) cout << band[at] + 1 << (at % 9 == 8 ? "\n" : "");
            }
        } else {
            Grid grid;
            for (Band& band : grid) {
                for (int& digit : band) digit = (cin >> ws).get() - '1';
            }
            cout << decode(grid) << '\n';
        }
    }
}
