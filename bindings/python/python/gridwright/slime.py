"""Slime chess: whether a board can be cleared, and a short plan.

A board is ten rows of nine letters: M a knight, C a rook, S a slime, and a full stop for nothing.
An action is the statement's four numbers: the row and column from, and to, counted from 1.
"""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Union

from . import GridwrightError, _native
from ._numbers import within

__all__ = ["Plan", "check", "generate", "lower_bound", "plan"]

Board = Union[str, Iterable[Iterable[str]]]
Action = tuple[int, int, int, int]
_MOST_SECONDS = 1_000_000


@dataclass(frozen=True)
class Plan:
    """`str` gives the statement's output, and a notebook shows a replay.

    For a board that cannot be won, `reason` says why and `lower_bound` is None.
    """

    board: str = field(repr=False)
    winnable: bool
    actions: list[Action]
    lower_bound: int | None
    optimal: bool
    reason: str | None

    def __str__(self) -> str:
        return _native.plan_text(self.actions if self.winnable else None)

    def replay(self) -> str:
        """An HTML page that plays it."""
        return _native.replay_page(self.board, self.actions if self.winnable else None)

    def _repr_html_(self) -> str:
        frame = 'title="Slime chess replay" sandbox="allow-scripts" width="100%" height="640"'
        return f'<iframe {frame} srcdoc="{html.escape(self.replay())}"></iframe>'


def plan(board: Board, seconds: float = 0) -> Plan:
    """A short plan. A fixed search gives the same on every machine, and `seconds` improve on it.

    >>> plan(["...CSC...", "....C.M.."] + ["........."] * 8).actions
    [(2, 7, 1, 5)]
    """
    if not 0 <= seconds <= _MOST_SECONDS:
        raise GridwrightError(f"the seconds must be from 0 to {_MOST_SECONDS}")
    text = _text(board)
    found = json.loads(_native.plan(text, timedelta(seconds=seconds)))
    actions = [(a, b, c, d) for a, b, c, d in found["actions"]]
    return Plan(
        text, found["winnable"], actions, found["lower_bound"], found["optimal"], found["reason"]
    )


def lower_bound(board: Board) -> int | None:
    """A proven number of actions that every plan needs, or None if the board cannot be won.

    >>> lower_bound(["M.......S"] + ["........."] * 9) is None
    True
    """
    return _native.lower_bound(_text(board))


def check(board: Board, answer: Plan | str | Iterable[Sequence[int]]) -> str:
    """Judges a plan, an output or a list of actions. A wrong one is an error that names its fault.

    >>> check(["...CSC...", "....C.M.."] + ["........."] * 8, [(2, 7, 1, 5)])
    'a winning plan of 1 action'
    """
    if not isinstance(answer, (Plan, str)):
        answer = _native.plan_text(
            [[within("a row or column", it) for it in action] for action in answer]
        )
    return _native.check("slime", _text(board), str(answer))


def generate(family: str | None = None, seed: int = 1) -> str:
    """A board of a family that `gridwright gen slime --list` names.

    >>> len(generate(seed=5).split())
    10
    """
    return _native.generate("slime", family, within("the seed", seed), None, None)


def _text(board: Board) -> str:
    return _native.read_board(board if isinstance(board, str) else "\n".join(map("".join, board)))
