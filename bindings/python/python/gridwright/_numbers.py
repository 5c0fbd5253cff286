"""Whole numbers within bounds, so that a wrong one is a ValueError like any other bad input."""

from __future__ import annotations

import operator

from . import GridwrightError

MOST_64_BITS = 2**64 - 1


def within(name: str, value: int, least: int = 0, most: int = MOST_64_BITS) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise GridwrightError(f"{name} must be from {least} to {most}")
    return number


def optional(name: str, value: int | None) -> int | None:
    return None if value is None else within(name, value)


def batch_start(start: int) -> int:
    """It leaves room for any batch below 2**64."""
    return within("the start", start, 0, 2**63 - 1)
