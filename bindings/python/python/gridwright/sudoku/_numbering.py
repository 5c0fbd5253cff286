"""Words and numbers as solved grids, and uniform grids."""

# A str is one item, though it is a sequence of str too.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import SupportsIndex, overload

from .. import GridwrightError, _native
from .._numbers import batch_start, optional, within
from ._grid import Grid, Grids, OneOrMany, as_batch, as_grid, unpack

GRID_COUNT = 6_670_903_752_021_072_936_960
_MOST_GRIDS = 100_000_000


@overload
def encode(words: str) -> Grid: ...
@overload
def encode(words: Iterable[str]) -> Grids: ...
def encode(words: str | Iterable[str]) -> Grid | Grids:
    """The solved grid of a word of 1 to 15 letters.

    >>> str(encode("sudoku"))[:18]
    '139245678628137459'
    """
    if isinstance(words, str):
        return as_grid(_native.encode([words]))
    return as_batch(_native.encode(list(words)))


@overload
def decode(grids: Grid | str) -> str: ...
@overload
def decode(grids: OneOrMany) -> list[str]: ...
def decode(grids: OneOrMany) -> str | list[str]:
    """The word of a solved grid, or of a puzzle's solution. Three grids in four have none.

    >>> decode(encode(["slime", "chess"]))
    ['slime', 'chess']
    """
    cells, is_batch = unpack(grids)
    words = _native.decode(cells).decode().split()
    return words if is_batch else words[0]


@overload
def rank(grids: Grid | str) -> int: ...
@overload
def rank(grids: OneOrMany) -> list[int]: ...
def rank(grids: OneOrMany) -> int | list[int]:
    """The number of a solved grid, below GRID_COUNT. It takes 73 bits, so a batch is a list.

    >>> rank(unrank(12345))
    12345
    """
    cells, is_batch = unpack(grids)
    numbers = _native.rank(cells)
    return numbers if is_batch else numbers[0]


@overload
def unrank(numbers: int) -> Grid: ...
@overload
def unrank(numbers: Iterable[SupportsIndex]) -> Grids: ...
def unrank(numbers: int | Iterable[SupportsIndex]) -> Grid | Grids:
    """The solved grid with a number.

    >>> unrank([0, GRID_COUNT - 1]).shape
    (2, 9, 9)
    """
    if not isinstance(numbers, Iterable):
        return as_grid(_native.unrank([within("the number", numbers, 0, GRID_COUNT - 1)]))
    # NumPy's own integers cannot be shifted by 64 bits in every version.
    batch = list(map(operator.index, numbers))
    try:
        return as_batch(_native.unrank(batch))
    except OverflowError:
        index = next(at for at, it in enumerate(batch) if not 0 <= it < GRID_COUNT)
        message = f"the number must be from 0 to {GRID_COUNT - 1}"
        raise GridwrightError(message, index=index) from None


@overload
def random(count: None = ..., seed: int | None = ..., *, start: int = ...) -> Grid: ...
@overload
def random(count: int, seed: int | None = ..., *, start: int = ...) -> Grids: ...
def random(count: int | None = None, seed: int | None = None, *, start: int = 0) -> Grid | Grids:
    """Exactly uniform solved grids, or without a count one. A seed gives those of the command.

    `start` is the index of the first in a larger run, of which this is then a piece.

    >>> random(3, seed=1).shape
    (3, 9, 9)
    >>> bool((random(5, seed=1)[3:] == random(2, seed=1, start=3)).all())
    True
    """
    wanted = 1 if count is None else within("the count", count, 0, _MOST_GRIDS)
    cells = _native.random(wanted, optional("the seed", seed), batch_start(start))
    del cells[81 * wanted :]
    return as_grid(cells) if count is None else as_batch(cells)
