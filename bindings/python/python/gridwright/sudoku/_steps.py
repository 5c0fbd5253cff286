"""Solutions step by step, and hints."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .. import _native
from ._grid import Grid, OneOrMany, only


class Candidate(NamedTuple):
    """A digit in a cell, whose row and column count from 0."""

    row: int
    col: int
    digit: int


@dataclass(frozen=True)
class Step:
    """One deduction. One candidate of each of its `premises` is true, and it follows from that."""

    technique: str
    rating: float
    text: str
    nudge: str = field(repr=False)
    placed: list[Candidate] = field(repr=False)
    removed: list[Candidate] = field(repr=False)
    premises: list[list[Candidate]] = field(repr=False)
    assumes_uniqueness: bool = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """Every step of a puzzle. In a notebook it shows their pictures."""

    puzzle: Grid
    rating: float
    technique: str
    steps: list[Step] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))

    def draw(self, format: str = "pdf") -> bytes:
        """The steps as a "pdf", "svg" or "png" file."""
        return _native.draw_steps(only(self.puzzle), format)

    def _repr_png_(self) -> bytes | None:
        return self.draw("png") if self.steps else None


@dataclass(frozen=True)
class Hint:
    """The wrong entries of an attempt, or else the steps up to one more digit."""

    mistakes: list[Candidate]
    steps: list[Step]


def explain(puzzle: OneOrMany) -> Explanation:
    """Solves one puzzle as a person would.

    >>> explain(make(encode("dawn"), "easy", seed=1)).steps[-1].technique
    'last-digit'
    """
    cells = only(puzzle)
    told = json.loads(_native.explain(cells))
    return Explanation(Grid(list(cells)), told["rating"], told["technique"], _steps(told["steps"]))


def hint(puzzle: OneOrMany, attempt: OneOrMany | None = None) -> Hint:
    """Helps with an attempt, which may leave out the clues.

    >>> puzzle = "." + str(encode("dawn"))[1:]
    >>> hint(puzzle, "9" + "." * 80).mistakes
    [Candidate(row=0, col=0, digit=9)]
    >>> hint(puzzle).steps[0].placed
    [Candidate(row=0, col=0, digit=3)]
    """
    told = json.loads(_native.hint(only(puzzle), only(puzzle if attempt is None else attempt)))
    return Hint(_candidates(told["mistakes"]), _steps(told["steps"]))


def _candidates(listed: list[dict[str, int]]) -> list[Candidate]:
    return [Candidate(it["row"] - 1, it["col"] - 1, it["digit"]) for it in listed]


def _steps(listed: list[dict[str, Any]]) -> list[Step]:
    return [
        Step(
            **{key: it[key] for key in ["technique", "rating", "text", "nudge"]},
            placed=_candidates(it["placed"]),
            removed=_candidates(it["removed"]),
            premises=[_candidates(premise) for premise in it["premises"]],
            assumes_uniqueness=it["assumes_uniqueness"],
        )
        for it in listed
    ]
