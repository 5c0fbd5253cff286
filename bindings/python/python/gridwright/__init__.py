"""Three olympiad grid tasks: `sudoku`, `slime` and `sandwich`.

Indices count from 0, as in NumPy. Messages, and slime's actions, count from 1, as in the tasks.
"""

from __future__ import annotations

# The command imports this file too, so it loads no more than it must.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from . import sandwich, slime, sudoku

from . import _native  # noqa: E402

__all__ = ["GridwrightError", "sandwich", "set_threads", "slime", "sudoku"]
__version__ = _native.__version__
_MOST_THREADS = 1024


class GridwrightError(ValueError):
    """Bad input, or a negative verdict such as a puzzle with no solution.

    `kind` is a name like "Syntax" or "NoSolution". `line` and `column` are set for a fault in a
    text, and `index` for an item of a batch.
    """

    def __init__(
        self,
        message: str,
        kind: str = "Usage",
        line: int | None = None,
        column: int | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(message, kind, line, column, index)
        self.message, self.kind, self.index = message, kind, index
        self.line, self.column = line, column

    def __str__(self) -> str:
        return self.message if self.index is None else f"at index {self.index}: {self.message}"


def set_threads(count: int | None) -> None:
    """Sets the most threads for a batch or a search. None, the default, is one for each core."""
    if count is not None and not 1 <= count <= _MOST_THREADS:
        raise GridwrightError(f"the threads must be from 1 to {_MOST_THREADS}, not {count}")
    _native.set_threads(count or 0)


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(f"module 'gridwright' has no attribute {name!r}")
    import importlib

    return importlib.import_module(f"gridwright.{name}")
