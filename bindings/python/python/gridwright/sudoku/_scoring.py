"""Scoring the answers of a model or a pupil, which may be anything at all."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import GridwrightError, _native
from ._grid import Grid, OneOrMany, as_text, unpack

_CELLS = 81
_DIGITS = "123456789"
_LINE_OF_CELLS = re.compile(r"(?<![0-9.])[0-9.]{81}(?![0-9.])")
# A text's grid must begin within so many lines of its end.
_MOST_LINES = 200
# NumPy's kinds for integers and floats.
_KINDS_OF_NUMBERS = "iuf"


@dataclass(frozen=True)
class Score:
    """For a batch each field is an array, and for one answer a NumPy scalar.

    `blanks_right` counts the puzzle's `blanks` in which the answer has the solution's digit. An
    answer that `is_readable` has 81 cells. Any other counts as an empty grid.
    """

    is_solution: NDArray[np.bool_]
    keeps_clues: NDArray[np.bool_]
    blanks_right: NDArray[np.int64]
    blanks: NDArray[np.int64]
    is_readable: NDArray[np.bool_]


def score(puzzles: OneOrMany, answers: object) -> Score:
    """How right each answer is. No answer is an error, but a puzzle must have one solution.

    An answer is 81 or 9 x 9 cells, or a text. A cell that is no digit from 1 to 9 is wrong. Of
    several grids in a text the last counts, since a model often repeats the puzzle first. It must
    stand in the last 200 lines.

    >>> solution = str(encode("dawn"))
    >>> puzzle = "..." + solution[3:]
    >>> scored = score([puzzle] * 3, [solution, "9" + solution[1:], "I give up."])
    >>> scored.is_solution.tolist(), scored.keeps_clues.tolist(), scored.blanks_right.tolist()
    ([True, False, False], [True, True, False], [3, 2, 0])
    """
    cells, is_batch = unpack(puzzles)
    clues = np.frombuffer(cells, np.uint8).reshape(-1, _CELLS)
    solutions = np.frombuffer(_native.solve(cells), np.uint8).reshape(-1, _CELLS)
    given, is_readable = _batch(answers if is_batch else [answers], len(clues))
    is_blank = clues == 0
    is_right = given == solutions
    fields: list[Any] = [
        is_right.all(axis=1),
        is_readable & (is_right | is_blank).all(axis=1),
        (is_right & is_blank).sum(axis=1, dtype=np.int64),
        is_blank.sum(axis=1, dtype=np.int64),
        is_readable,
    ]
    return Score(*(values if is_batch else values[0] for values in fields))


def _batch(answers: object, count: int) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The cells of each answer, and whether it had any."""
    if isinstance(answers, (str, bytes)) or not isinstance(answers, Iterable):
        raise TypeError("a batch of puzzles takes a list or an array of answers, one for each")
    listed = np.asarray(answers) if hasattr(answers, "__array__") else list(answers)
    if len(listed) != count:
        raise GridwrightError(f"the puzzles number {count}, but the answers {len(listed)}", "Usage")
    is_numbers = isinstance(listed, np.ndarray) and listed.dtype.kind in _KINDS_OF_NUMBERS
    if is_numbers and np.shape(listed)[1:] in [(_CELLS,), (9, 9)]:
        return np.reshape(listed, (count, _CELLS)), np.ones(count, np.bool_)
    given = np.zeros((count, _CELLS), np.uint8)
    is_readable = np.zeros(count, np.bool_)
    for index, answer in enumerate(listed):
        digits = _digits(answer)
        if len(digits) == _CELLS:
            given[index] = digits
            is_readable[index] = True
    return given, is_readable


def _digits(answer: object) -> list[int]:
    """A digit or 0 for each of its cells, however many those are."""
    if isinstance(answer, (str, bytes)):
        return _digits_of_text(answer)
    if isinstance(answer, Grid) or hasattr(answer, "__array__"):
        answer = np.asarray(answer).tolist()
    if not isinstance(answer, (list, tuple)):
        return []
    if len(answer) == 9 and all(isinstance(row, str) for row in answer):
        return _digits_of_text("\n".join(answer))
    rows = [row.tolist() if isinstance(row, np.ndarray) else row for row in answer]
    if all(isinstance(row, (list, tuple)) and len(row) == 9 for row in rows):
        return [_digit(cell) for row in rows for cell in row]
    return [_digit(cell) for cell in answer]


def _digits_of_text(answer: str | bytes) -> list[int]:
    text = as_text(answer).strip()
    if len(text) == _CELLS and len(text.split()) == 1:
        return [_digit(sign) for sign in text]
    # The reader would pass over a solution that follows its puzzle, so it gets as few of the last
    # lines as hold a grid.
    lines = _LINE_OF_CELLS.sub(r"\n\g<0>\n", text).splitlines()[-_MOST_LINES:]
    for first in reversed(range(len(lines))):
        with suppress(GridwrightError, UnicodeError):
            return list(_native.read("\n".join(lines[first:]))[-_CELLS:])
    return []


def _digit(cell: object) -> int:
    if isinstance(cell, str):
        return int(cell) if len(cell) == 1 and cell in _DIGITS else 0
    is_digit = isinstance(cell, Real) and not isinstance(cell, bool) and cell in range(1, 10)
    return int(cell) if is_digit else 0  # type: ignore[call-overload]
