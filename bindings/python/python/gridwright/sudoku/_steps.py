"""Solutions step by step, and hints."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Union

from .. import _native
from .._numbers import within
from ._grid import Grid, OneOrMany, as_grid, as_text, only

Marks = Mapping[tuple[int, int], Union[str, Iterable[int]]]
"""The pencil marks of each marked cell, by its row and column from 0: `{(0, 3): [2, 5]}`."""

_EMPTY = as_grid(bytes(81))


class Candidate(NamedTuple):
    """A digit in a cell, whose row and column count from 0."""

    row: int
    col: int
    digit: int


class Link(NamedTuple):
    """An arrow of a step's `chain`. The `source` is false if it `makes_true`, and else true."""

    source: Candidate
    target: Candidate
    makes_true: bool
    chain: int


@dataclass(frozen=True)
class InnerStep:
    """A step inside one `chain` of a nested step, once that has ruled out the `given` candidates.

    `label` is what the outer step's text calls it. The other fields are those of a `Step`.
    """

    label: str
    technique: str
    text: str
    chain: int = field(repr=False)
    given: list[Candidate] = field(repr=False)
    title: str = field(repr=False)
    removed: list[Candidate] = field(repr=False)
    premises: list[list[Candidate]] = field(repr=False)
    links: list[Link] = field(repr=False)
    assumed: list[Candidate] = field(repr=False)
    inner_steps: list[InnerStep] = field(repr=False)


@dataclass(frozen=True)
class Step:
    """One deduction. One candidate of each of its `premises` is true, and it follows from that.

    `name` is what players call its pattern, and `about` says how that works in general. A name may
    become more exact between releases, so match on `technique`. Those two are always English:
    `title` is the name in the language that was asked for.

    The fields are the keys of `sudoku explain --json`. `grid` and `candidates` are those before the
    step; `candidates` and `focus` go by a cell's place, which is 9 * row + col.
    """

    technique: str
    rating: float
    text: str
    nudge: str = field(repr=False)
    placed: list[Candidate] = field(repr=False)
    removed: list[Candidate] = field(repr=False)
    premises: list[list[Candidate]] = field(repr=False)
    assumes_uniqueness: bool = field(repr=False)
    name: str = ""
    about: str = field(default="", repr=False)
    title: str = field(default="", repr=False)
    links: list[Link] = field(default_factory=list, repr=False)
    assumed: list[Candidate] = field(default_factory=list, repr=False)
    inner_steps: list[InnerStep] = field(default_factory=list, repr=False)
    deadly_pattern: list[Candidate] = field(default_factory=list, repr=False)
    forcing: list[Candidate] = field(default_factory=list, repr=False)
    focus: list[int] = field(default_factory=list, repr=False)
    clues: Grid = field(default=_EMPTY, repr=False)
    grid: Grid = field(default=_EMPTY, repr=False)
    candidates: list[str] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """Every step of a puzzle. In a notebook it shows their pictures."""

    puzzle: Grid
    rating: float
    technique: str
    steps: list[Step] = field(repr=False)
    stars: int = 0
    lang: str = field(default="en", repr=False)
    is_lower_bound: bool = field(default=False, repr=False)

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))

    def draw(self, format: str = "pdf") -> bytes:
        """The steps as a "pdf", "svg" or "png" file."""
        return _native.draw_steps(only(self.puzzle), format, self.lang)

    def _repr_png_(self) -> bytes | None:
        return self.draw("png") if self.steps else None


@dataclass(frozen=True)
class Hint:
    """Wrong entries, or else true candidates that were struck out, or else the way to a digit.

    `stuck_on` is the index of the step to think about: the first of the hardest.
    """

    mistakes: list[Candidate]
    steps: list[Step]
    lost_marks: list[Candidate] = field(default_factory=list)
    stuck_on: int | None = None


def explain(puzzle: OneOrMany, *, lang: str = "en") -> Explanation:
    """Solves one puzzle as a person would, and tells it in the language `lang`: "en" or "de".

    >>> explain(make(encode("dawn"), stars=1, seed=1)).steps[-1].technique
    'last-digit'
    >>> explain(make(encode("dawn"), stars=1, seed=1), lang="de").steps[-1].title
    'Letzte Ziffer'
    """
    cells = only(puzzle)
    told = json.loads(_native.explain(cells, lang))
    steps = _steps(told["steps"])
    return Explanation(
        as_grid(cells),
        told["rating"],
        told["technique"],
        steps,
        told["stars"],
        lang,
        told["is_lower_bound"],
    )


def hint(
    puzzle: OneOrMany,
    attempt: OneOrMany | None = None,
    *,
    marks: Marks | None = None,
    struck: Iterable[tuple[int, int, int]] = (),
    lang: str = "en",
) -> Hint:
    """Goes on from a player's entries and pencil marks.

    They come from `attempt`, which may leave out the clues, or else from `puzzle`. Either may be
    the text of a saved game or of a grid of candidates. `marks` replaces the marks of that text.

    A cell without marks has all its candidates. One mark alone, or marks that each note a digit's
    two places in a box, rule nothing out unless the grid is marked in full. The candidates in
    `struck` are out whatever the marks say: add a step's `removed` to it, to apply that step.

    >>> puzzle = "." + str(encode("dawn"))[1:]
    >>> hint(puzzle, "9" + "." * 80).mistakes
    [Candidate(row=0, col=0, digit=9)]
    >>> hint(puzzle).steps[0].placed
    [Candidate(row=0, col=0, digit=3)]
    >>> hint(puzzle, marks={(0, 0): [1, 2]}).lost_marks
    [Candidate(row=0, col=0, digit=3)]
    """
    answer = _native.hint(
        _game_text(puzzle),
        None if attempt is None else _game_text(attempt),
        None if marks is None else _by_cell(_marked(marks)),
        _by_cell(struck),
        lang,
    )
    told = json.loads(answer)
    return Hint(
        mistakes=_candidates(told["mistakes"]),
        steps=_steps(told["steps"]),
        lost_marks=_candidates(told["lost_marks"]),
        stuck_on=told["stuck_on"],
    )


def _game_text(source: OneOrMany) -> str:
    """A text stays one, since a `Grid` would lose its marks, and so do the lines of a text."""
    if isinstance(source, (str, bytes)):
        return as_text(source)
    if isinstance(source, (list, tuple)) and len(source) == 9:
        rows = [row.rstrip("\r\n") for row in source if isinstance(row, str)]
        if len(rows) == len(source):
            return "\n".join(rows)
    return str(as_grid(only(source)))


def _marked(marks: Marks) -> list[Candidate]:
    if not isinstance(marks, Mapping):
        raise TypeError("`marks` maps a row and a column to digits, as in {(0, 3): [2, 5]}")
    return [
        Candidate(row, col, digit)
        for (row, col), digits in marks.items()
        for digit in (map(int, digits) if isinstance(digits, str) else digits)
    ]


def _by_cell(candidates: Iterable[tuple[int, int, int]]) -> list[str]:
    cells = [""] * 81
    for row, col, digit in candidates:
        place = 9 * within("a row", row, 0, 8) + within("a column", col, 0, 8)
        cells[place] += str(within("a digit", digit, 1, 9))
    return cells


def _candidate(listed: dict[str, int]) -> Candidate:
    return Candidate(listed["row"] - 1, listed["col"] - 1, listed["digit"])


def _candidates(listed: list[dict[str, int]]) -> list[Candidate]:
    return list(map(_candidate, listed))


def _link(listed: dict[str, Any]) -> Link:
    source, target = _candidate(listed["from"]), _candidate(listed["to"])
    return Link(source, target, listed["makes_true"], listed["chain"])


# How the value of a key becomes that of a field. Any other stays as it is.
_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(
        ["placed", "removed", "given", "assumed", "deadly_pattern", "forcing"], _candidates
    ),
    "premises": lambda premises: list(map(_candidates, premises)),
    "links": lambda links: list(map(_link, links)),
    "inner_steps": lambda steps: [InnerStep(**_fields(step)) for step in steps],
    "clues": Grid,
    "grid": Grid,
}


def _fields(step: dict[str, Any]) -> dict[str, Any]:
    return {key: _CONVERSIONS[key](it) if key in _CONVERSIONS else it for key, it in step.items()}


def _steps(listed: list[dict[str, Any]]) -> list[Step]:
    return [Step(**_fields(step)) for step in listed]
