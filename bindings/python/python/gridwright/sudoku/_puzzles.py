"""Solving, comparing, rating and making puzzles."""

# A str is one item, though it is a sequence of str too.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

import os
import secrets
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Union, overload

import numpy as np
from numpy.typing import NDArray

from .. import GridwrightError, _native
from .._numbers import batch_start, optional, within
from ._grid import Grid, Grids, OneOrMany, as_batch, as_grid, as_text, only, unpack

Ratings = Union[str, float, tuple[float, float]]
"""The least and the greatest rating, a text like "3.0..4.5" or "7..", or one rating."""

Stars = Union[int, Iterable[int]]
"""From 1 to 5, or a list of such numbers that a batch goes round."""

_MOST_SOLUTIONS = 10_000_000
_MOST_STARS = 5


def read(text: str | bytes | os.PathLike[str], *, field: str | None = None) -> Grids:
    """Every puzzle of a text, or of the file at a `Path`, in any layout that the command reads.

    `field` is the key or column that holds the puzzle. What is passed over gives a warning.

    >>> read("Sunday\\n" + "0" * 81).shape
    (1, 9, 9)
    """
    name = None
    if isinstance(text, os.PathLike):
        name = Path(text).name
        text = Path(text).read_bytes()
    cells, notes = _native.read_file(as_text(text), field, name)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return as_batch(cells)


@overload
def solve(puzzles: Grid | str) -> Grid: ...
@overload
def solve(puzzles: OneOrMany) -> Grids: ...
def solve(puzzles: OneOrMany) -> Grid | Grids:
    """The only solution. None, or several, are an error; `count_solutions` sorts those out.

    >>> puzzle = make(encode("dawn"), stars=3, seed=1)
    >>> decode(solve(puzzle))
    'dawn'
    """
    cells, is_batch = unpack(puzzles)
    return as_batch(_native.solve(cells)) if is_batch else as_grid(_native.solve_one(cells))


@overload
def count_solutions(puzzles: Grid | str, limit: int = ...) -> int: ...
@overload
def count_solutions(puzzles: OneOrMany, limit: int = ...) -> NDArray[np.int64]: ...
def count_solutions(puzzles: OneOrMany, limit: int = 1_000_000) -> int | NDArray[np.int64]:
    """The number of solutions, or `limit` if there are at least that many.

    >>> count_solutions("." * 81, limit=2)
    2
    """
    cells, is_batch = unpack(puzzles)
    counted = _native.count_solutions(cells, within("the limit", limit, 1, 2**63 - 1))
    counts = np.frombuffer(counted, np.int64)
    return counts if is_batch else int(counts[0])


def solutions(puzzle: OneOrMany, limit: int = 1_000_000) -> Grids:
    """The solutions of one puzzle, up to `limit`.

    >>> solutions("." * 81, limit=5).shape
    (5, 9, 9)
    """
    return as_batch(_native.solutions(only(puzzle), within("the limit", limit, 1, _MOST_SOLUTIONS)))


@overload
def canonical(puzzles: Grid | str) -> Grid: ...
@overload
def canonical(puzzles: OneOrMany) -> Grids: ...
def canonical(puzzles: OneOrMany) -> Grid | Grids:
    """The least equivalent under all symmetries of Sudoku. Equivalent puzzles give equal results.

    >>> puzzle = make(encode("dawn"), stars=3, seed=1)
    >>> canonical(puzzle) == canonical(np.asarray(puzzle).T)
    True
    """
    cells, is_batch = unpack(puzzles)
    result = _native.canonical(cells)
    return as_batch(result) if is_batch else as_grid(result)


@overload
def shuffle(puzzles: Grid | str, solutions: None = ..., seed: int | None = ...) -> Grid: ...
@overload
def shuffle(puzzles: OneOrMany, solutions: None = ..., seed: int | None = ...) -> Grids: ...
@overload
def shuffle(
    puzzles: Grid | str, solutions: OneOrMany, seed: int | None = ...
) -> tuple[Grid, Grid]: ...
@overload
def shuffle(
    puzzles: OneOrMany, solutions: OneOrMany, seed: int | None = ...
) -> tuple[Grids, Grids]: ...
def shuffle(
    puzzles: OneOrMany, solutions: OneOrMany | None = None, seed: int | None = None
) -> Grid | Grids | tuple[Grid | Grids, Grid | Grids]:
    """A random equivalent of each puzzle, under the symmetries of `canonical`.

    With `solutions` it gives a pair: the puzzles, and the solutions changed in the same way.

    >>> puzzle = make(encode("dawn"), stars=3, seed=1)
    >>> other, solution = shuffle(puzzle, solve(puzzle), seed=1)
    >>> other == puzzle, canonical(other) == canonical(puzzle), solve(other) == solution
    (False, True, True)
    """
    cells, is_batch = unpack(puzzles)
    shared_seed = secrets.randbits(64) if seed is None else within("the seed", seed)

    def shuffled(items: bytes) -> Grid | Grids:
        result = _native.shuffle(items, shared_seed)
        return as_batch(result) if is_batch else as_grid(result)

    if solutions is None:
        return shuffled(cells)
    solved, _ = unpack(solutions)
    if len(solved) != len(cells):
        message = f"the puzzles number {len(cells) // 81}, but the solutions {len(solved) // 81}"
        raise GridwrightError(message, "Usage")
    return shuffled(cells), shuffled(solved)


@overload
def rate(puzzles: Grid | str) -> float: ...
@overload
def rate(puzzles: OneOrMany) -> NDArray[np.float64]: ...
def rate(puzzles: OneOrMany) -> float | NDArray[np.float64]:
    """The rating on the scale of Sudoku Explainer, from 1.0 to about 11.9.

    >>> rate(make(encode("dawn"), technique="x-wing", seed=1))
    3.2
    """
    cells, is_batch = unpack(puzzles)
    ratings = np.frombuffer(_native.rate(cells), np.float64)
    return ratings if is_batch else float(ratings[0])


@overload
def stars(puzzles: Grid | str) -> int: ...
@overload
def stars(puzzles: OneOrMany) -> NDArray[np.uint8]: ...
def stars(puzzles: OneOrMany) -> int | NDArray[np.uint8]:
    """One star up to a rating of 1.5, two up to 2.5, three up to 3.4, four up to 6.4, five above.

    >>> stars(make(random(7, seed=1), stars=[1, 1, 2, 3, 3, 4, 5])).tolist()
    [1, 1, 2, 3, 3, 4, 5]
    """
    cells, is_batch = unpack(puzzles)
    counts = np.frombuffer(_native.stars(cells), np.uint8)
    return counts if is_batch else int(counts[0])


@overload
def technique(puzzles: Grid | str) -> str: ...
@overload
def technique(puzzles: OneOrMany) -> NDArray[np.str_]: ...
def technique(puzzles: OneOrMany) -> str | NDArray[np.str_]:
    """The technique that earns the rating.

    >>> technique(make(encode("dawn"), rating=2.3, seed=1))
    'naked-single'
    """
    cells, is_batch = unpack(puzzles)
    names = _native.technique(cells).decode().split()
    return np.array(names, np.str_) if is_batch else names[0]


@overload
def grade(puzzles: Grid | str) -> str: ...
@overload
def grade(puzzles: OneOrMany) -> NDArray[np.str_]: ...
def grade(puzzles: OneOrMany) -> str | NDArray[np.str_]:
    """For scripts, the level on an older scale than `stars`: "easy", "medium", "hard" or "expert".

    >>> grade(make(random(2, seed=1), difficulty="hard")).tolist()
    ['hard', 'hard']
    """
    cells, is_batch = unpack(puzzles)
    names = _native.grade(cells).decode().split()
    return np.array(names, np.str_) if is_batch else names[0]


@overload
def make(
    grids: Grid | str,
    difficulty: str | None = ...,
    *,
    stars: Stars | None = ...,
    rating: Ratings | None = ...,
    technique: str | None = ...,
    clues: int | None = ...,
    symmetry: str | None = ...,
    seed: int | None = ...,
    start: int = ...,
) -> Grid: ...
@overload
def make(
    grids: OneOrMany,
    difficulty: str | None = ...,
    *,
    stars: Stars | None = ...,
    rating: Ratings | None = ...,
    technique: str | None = ...,
    clues: int | None = ...,
    symmetry: str | None = ...,
    seed: int | None = ...,
    start: int = ...,
) -> Grids: ...
def make(
    grids: OneOrMany,
    difficulty: str | None = None,
    *,
    stars: Stars | None = None,
    rating: Ratings | None = None,
    technique: str | None = None,
    clues: int | None = None,
    symmetry: str | None = "rotational",
    seed: int | None = None,
    start: int = 0,
) -> Grid | Grids:
    """A puzzle whose only solution is the grid.

    `stars` is from 1 to 5, or a list that a batch goes round. `technique` is the hardest one
    needed, and `symmetry` is "rotational", "mirror", "diagonal", or "none" or None. `difficulty` is
    a level of `grade`, and "medium" if nothing is asked. An order that no puzzle can meet is
    refused at once, and any other if some seconds of work do not meet it.

    `start` is the index of the first grid in a larger run. With one seed, pieces that are made
    anywhere then equal that run.

    >>> make(encode("dawn"), rating=(1.0, 1.2), clues=45, seed=1).clues
    45
    """
    cells, is_batch = unpack(grids)
    if all(asked is None for asked in [stars, difficulty, rating, technique, clues]):
        difficulty = "medium"
    wanted = order(stars, difficulty, rating, technique, clues, symmetry)
    result = _native.make(cells, wanted, optional("the seed", seed), batch_start(start))
    return as_batch(result) if is_batch else as_grid(result)


def order(
    stars: Stars | None,
    difficulty: str | None,
    rating: Ratings | None,
    technique: str | None = None,
    clues: int | None = None,
    symmetry: str | None = "rotational",
) -> dict[str, object]:
    if stars is not None and difficulty is not None:
        raise GridwrightError("give `stars` or `difficulty`, not both", "Usage")
    ends = rating if isinstance(rating, (tuple, list)) else [rating]
    return {
        "stars": [] if stars is None else _round_of(stars),
        "difficulty": difficulty,
        "rating": None if rating is None else "..".join(map(str, ends)),
        "technique": technique,
        "clues": optional("the clues", clues),
        "symmetry": symmetry,
    }


def _round_of(stars: Stars) -> list[int]:
    if isinstance(stars, (str, bytes)):
        raise TypeError("`stars` is a number or a list of numbers, not a text")
    listed = list(stars) if isinstance(stars, Iterable) else [stars]
    if not listed:
        raise GridwrightError("the list of stars is empty", "Usage")
    return [within("the stars", count, 1, _MOST_STARS) for count in listed]
