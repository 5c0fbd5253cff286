"""Sudoku: words, numbers and messages as grids, and puzzles solved, rated, explained and made.

One item in gives one item out, and a batch gives a batch, worked on all cores.

- One item is a `Grid`, a text in any layout, or 9 x 9 or 81 integers, with 0 for a blank.
- A batch is a list of those, an integer array of shape (N, 9, 9) or (N, 81), or a text of several.

>>> decode(encode("olympiad"))
'olympiad'
>>> grids = random(100, seed=1)
>>> bool((solve(make(grids, stars=3, seed=1)) == grids).all())
True
"""

from ._grid import Grid
from ._messages import draw, hide, reveal
from ._numbering import GRID_COUNT, decode, encode, random, rank, unrank
from ._photos import Scan, scan
from ._puzzles import (
    canonical,
    count_solutions,
    grade,
    make,
    rate,
    read,
    shuffle,
    solutions,
    solve,
    stars,
    technique,
)
from ._scoring import Score, score
from ._steps import Candidate, Explanation, Hint, InnerStep, Link, Step, explain, hint

__all__ = [
    "Candidate",
    "Explanation",
    "GRID_COUNT",
    "Grid",
    "Hint",
    "InnerStep",
    "Link",
    "Scan",
    "Score",
    "Step",
    "canonical",
    "count_solutions",
    "decode",
    "draw",
    "encode",
    "explain",
    "grade",
    "hide",
    "hint",
    "make",
    "random",
    "rank",
    "rate",
    "read",
    "reveal",
    "scan",
    "score",
    "shuffle",
    "solutions",
    "solve",
    "stars",
    "technique",
    "unrank",
]
