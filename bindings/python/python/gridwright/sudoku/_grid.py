"""One grid or puzzle, and the ways to give one or many."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Union

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .. import GridwrightError, _native

Grids = NDArray[np.uint8]
"""A batch, of shape (N, 9, 9), with 0 for a blank."""

One = Union["Grid", str, Sequence[int], Sequence[Sequence[int]]]
Many = Union[NDArray[Any], Sequence[One]]
OneOrMany = Union[One, Many]


class Grid:
    """A grid or a puzzle, which cannot be changed. `str` gives its 81 characters.

    >>> grid = Grid("12" + "." * 79)
    >>> grid[0, 1], grid.clues, np.asarray(grid).shape
    (2, 2, (9, 9))
    """

    __slots__ = ("_cells",)
    _cells: bytes

    def __init__(self, source: One | NDArray[Any]) -> None:
        self._cells = only(source)

    def __str__(self) -> str:
        return self.show("line").rstrip()

    def __repr__(self) -> str:
        return f"Grid({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cells)

    def __reduce__(self) -> tuple[type[Grid], tuple[str]]:
        return Grid, (str(self),)

    def __getitem__(self, place: tuple[int, int]) -> int:
        row, col = place
        return self._cells[9 * range(9)[row] + range(9)[col]]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(np.frombuffer(self._cells, np.uint8).reshape(9, 9), dtype)

    @property
    def clues(self) -> int:
        """The number of cells that are not blank."""
        return 81 - self._cells.count(0)

    def tolist(self) -> list[list[int]]:
        """The rows, with 0 for a blank."""
        return [list(self._cells[start : start + 9]) for start in range(0, 81, 9)]

    def show(self, layout: str = "boxes") -> str:
        """The text in a layout: "boxes", "rows", "line" or "csv"."""
        return _native.show(self._cells, layout)

    def _repr_svg_(self) -> str:
        return _native.grid_svg(self._cells).decode()


_allocate = object.__new__


def as_grid(cells: bytes | bytearray) -> Grid:
    grid = _allocate(Grid)
    grid._cells = cells if isinstance(cells, bytes) else bytes(cells)
    return grid


def as_batch(cells: bytearray) -> Grids:
    return np.frombuffer(cells, np.uint8).reshape(-1, 9, 9)


def only(source: OneOrMany) -> bytes:
    cells, is_batch = unpack(source)
    if is_batch:
        raise GridwrightError(f"expected one grid, found a batch of {len(cells) // 81}")
    return cells


def unpack(source: OneOrMany) -> tuple[bytes, bool]:
    """81 bytes for each item, and whether they were given as a batch."""
    if isinstance(source, Grid):
        return source._cells, False
    if isinstance(source, str):
        cells = _native.read(source)
        return cells, len(cells) > 81
    if isinstance(source, (list, tuple)) and any(isinstance(it, (str, Grid)) for it in source):
        return _unpack_items(source)
    try:
        array = np.asarray(source)
    except ValueError:
        raise GridwrightError("the rows, or the grids, differ in length", "Syntax") from None
    if (
        array.dtype.kind in "OU"
        and array.ndim == 1
        and array.size > 0
        and isinstance(array[0], (str, Grid))
    ):
        return _unpack_items(array.tolist())
    return _unpack_numbers(array)


def _unpack_items(items: Sequence[Any]) -> tuple[bytes, bool]:
    if all(isinstance(item, str) for item in items):
        if len(items) == 9 and all(len(item) < 81 for item in items):
            return only("\n".join(items)), False
        return bytes(_native.read_each(items)), True
    cells = []
    for index, item in enumerate(items):
        try:
            cells.append(only(item))
        except GridwrightError as it:
            raise GridwrightError(it.message, it.kind, it.line, it.column, index) from None
    return b"".join(cells), True


def _unpack_numbers(array: NDArray[Any]) -> tuple[bytes, bool]:
    if array.shape == (0,):
        return b"", True
    if array.dtype.kind not in "iu":
        raise GridwrightError(f"expected text or integers, found {array.dtype}", "Syntax")
    is_batch = array.shape not in [(81,), (9, 9)]
    if is_batch and array.shape[1:] not in [(81,), (9, 9)]:
        message = f"expected the shape (9, 9) or (81,), or a batch of those, found {array.shape}"
        raise GridwrightError(message, "Syntax")
    if array.size > 0 and (array.max() > 9 or (array.dtype.kind == "i" and array.min() < 0)):
        place = int(np.flatnonzero((array < 0) | (array > 9))[0])
        index, (row, col) = place // 81, divmod(place % 81, 9)
        message = f"row {row + 1}, column {col + 1} holds {array.flat[place]}, not 0 to 9"
        raise GridwrightError(message, "Rule", row + 1, col + 1, index if is_batch else None)
    return array.astype(np.uint8, copy=False).tobytes(), is_batch
