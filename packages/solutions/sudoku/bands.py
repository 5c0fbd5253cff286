#!/usr/bin/env pypy3
"""Sudoku: a word is a number, and the number picks a grid, band by band. It needs PyPy.

A band is three rows. The top one is a row of independent choices: 9! for its first box, 56 for the
rows that the digits take in the other two boxes, and 3! for the order in each of their six rows.
What is then left of the number is below 1.84 * 10^9, and every top band has over 6.8 * 10^9
completions.

We count through those. In each stack of three boxes there are 56 ways to give the digits their
columns in the two lower bands. Once the columns are given, those bands are independent.
"""

from __future__ import annotations

import sys
from itertools import permutations, product
from typing import Callable, Iterator, List, Tuple

Band = List[int]  # 27 cells, row by row; digits count from 0 in here
Lines = List[int]  # for each digit, its row or its column in one box: 0, 1 or 2
Census = int  # for each triple of columns in a band's boxes, how many digits have it, in base 4
Split = Tuple[Lines, Lines]  # the digits' lines in a second and a third box
Choice = Tuple[Split, Split, Split]  # for each stack, the columns in the middle and the bottom band
DIGITS = range(9)

# For each triple of columns, the 3! ways to take a cell of each column in three different rows,
# as sets of bits.
PLACEMENTS = [
    [1 << x + a | 1 << y + b | 1 << z + c for x, y, z in permutations((0, 9, 18))]
    for a, b, c in product(range(3), range(3, 6), range(6, 9))
]


def splits_of(first: Lines) -> list[Split]:
    """All ways to send each digit to its other two lines, with three digits in every line."""
    splits = []
    for steps in product((1, 2), repeat=9):
        second = [(line + step) % 3 for line, step in zip(first, steps)]
        if second.count(0) == second.count(1) == 3:
            splits.append((second, [3 - a - b for a, b in zip(first, second)]))
    return splits


def box_cells(box: int) -> list[int]:
    return [9 * row + 3 * box + col for row in range(3) for col in range(3)]


def rows_and_columns(band: Band, box: int) -> tuple[Lines, Lines]:
    rows, columns = [0] * 9, [0] * 9
    for place, cell in enumerate(box_cells(box)):
        rows[band[cell]], columns[band[cell]] = divmod(place, 3)
    return rows, columns


def bands_with(left: Lines, centre: Lines, right: Lines) -> list[Band]:
    """All bands that have the digits in these columns of their three boxes."""
    # The sum of a list is the set of its cells, since no two placements in it share one.
    partial: list[list[int]] = [[]]
    for a, b, c in zip(left, centre, right):
        placements = PLACEMENTS[9 * a + 3 * b + c]
        partial = [[*old, new] for old in partial for new in placements if not sum(old) & new]
    return [[d for cell in range(27) for d in DIGITS if masks[d] >> cell & 1] for masks in partial]


known_counts: dict[Census, int] = {}


def count_bands(census: Census) -> int:
    """The size of that list. It depends only on how many digits, 0 to 3, have each triple."""
    if census not in known_counts:
        first, *others = [triple for triple in range(27) for _ in range(census >> 2 * triple & 3)]
        # Rows can be put in any order, so one placement of the first digit stands for all six.
        partial = PLACEMENTS[first][:1]
        for triple in others:
            partial = [old | new for new in PLACEMENTS[triple] for old in partial if not old & new]
        known_counts[census] = 6 * len(partial)
    return known_counts[census]


def lower_bands(top: Band) -> Iterator[tuple[Choice, int, int]]:
    """The 56^3 choices of columns, each with its numbers of middle and of bottom bands."""
    lefts, centres, rights = (splits_of(rows_and_columns(top, box)[1]) for box in range(3))
    for left, centre in product(lefts, centres):
        # What each digit adds to a census, if it takes the first column of the right box.
        in_middle = [4 ** (9 * a + 3 * b) for a, b in zip(left[0], centre[0])]
        in_bottom = [4 ** (9 * a + 3 * b) for a, b in zip(left[1], centre[1])]
        for right in rights:
            middle = bottom = 0
            for digit in range(9):
                middle += in_middle[digit] << 2 * right[0][digit]
                bottom += in_bottom[digit] << 2 * right[1][digit]
            yield (left, centre, right), count_bands(middle), count_bands(bottom)


def walk_top_band(band: Band, choose: Callable[[int, int], int]) -> None:
    """Goes through the top band's choices, to write the band or to read it.

    `choose(options, present)` names the option to take; `present` is the one that the band holds.
    """

    def arrange(digits: list[int], cells: list[int]) -> None:
        for cell in cells:
            present = digits.index(band[cell]) if band[cell] in digits else 0
            band[cell] = digits.pop(choose(len(digits), present))

    arrange(list(DIGITS), box_cells(0))
    first, second, third = (rows_and_columns(band, box)[0] for box in range(3))
    splits = splits_of(first)
    present = splits.index((second, third)) if (second, third) in splits else 0
    for box, rows in enumerate(splits[choose(len(splits), present)], 1):
        for row in range(3):
            arrange([d for d in DIGITS if rows[d] == row], box_cells(box)[3 * row : 3 * row + 3])


def encode(word: str) -> list[int]:
    number = 0  # with a = 1 and z = 26, so that no two words share one
    for letter in word:
        number = number * 26 + ord(letter) - ord("a") + 1

    def take(options: int, _present: int) -> int:
        nonlocal number
        number, option = divmod(number, options)
        return option

    top = [0] * 27
    walk_top_band(top, take)
    for choice, middles, bottoms in lower_bands(top):
        if number < middles * bottoms:
            middle, bottom = zip(*choice)
            in_middle, in_bottom = divmod(number, bottoms)
            return top + bands_with(*middle)[in_middle] + bands_with(*bottom)[in_bottom]
        number -= middles * bottoms
    raise ValueError("the word has more than 15 letters")


def decode(grid: list[int]) -> str:
    number, weight = 0, 1

    def note(options: int, present: int) -> int:
        nonlocal number, weight
        number, weight = number + weight * present, weight * options
        return present

    walk_top_band(grid[:27], note)
    middle = [rows_and_columns(grid[27:54], box)[1] for box in range(3)]
    bottom = [rows_and_columns(grid[54:], box)[1] for box in range(3)]
    own = tuple(zip(middle, bottom))
    rest = bands_with(*bottom).index(grid[54:])
    for choice, middles, bottoms in lower_bands(grid[:27]):
        if choice == own:
            rest += bands_with(*middle).index(grid[27:54]) * bottoms
            break
        rest += middles * bottoms
    number += weight * rest
    word = ""
    while number > 0:
        number, letter = divmod(number - 1, 26)
        word = chr(ord("a") + letter) + word
    return word


def main() -> None:
    mode, _count, *tokens = sys.stdin.read().split()
    if mode == "1":
        for word in tokens[1::2]:
            text = "".join(str(digit + 1) for digit in encode(word))
            print(*(text[start : start + 9] for start in range(0, 81, 9)), sep="\n")
    else:
        digits = [int(digit) - 1 for digit in "".join(tokens)]
        for start in range(0, len(digits), 81):
            print(decode(digits[start : start + 81]))


if __name__ == "__main__":
    main()
