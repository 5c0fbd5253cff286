"""Messages as puzzles, and puzzles on paper."""

from __future__ import annotations

import warnings

from .. import _native
from .._numbers import optional, within
from ._grid import Grids, OneOrMany, as_batch, unpack
from ._puzzles import Ratings, Stars, order


def hide(
    message: bytes | str,
    passphrase: str | None = None,
    *,
    stars: Stars | None = None,
    difficulty: str | None = None,
    rating: Ratings | None = None,
    spare: int | None = None,
    seed: int | None = None,
) -> Grids:
    """Up to 1 MiB as solved grids, or with `stars` or a `rating` as puzzles. Text goes as UTF-8.

    Without a passphrase, anyone with this package can read it. The seed only chooses the clues.
    With `spare`, for up to 1024 bytes, that many puzzles may be missing and the order does not
    matter; but others can then tell that there is a message, even if it has a passphrase.

    >>> hide("Meet at dawn.", stars=1).shape
    (3, 9, 9)
    >>> reveal(hide("Meet at dawn.", spare=2)[[4, 0, 3]])
    b'Meet at dawn.'
    """
    data = message.encode() if isinstance(message, str) else bytes(memoryview(message))
    wanted = order(stars, difficulty, rating)
    spares = optional("the number of spares", spare)
    return as_batch(_native.hide(data, passphrase, spares, wanted, optional("the seed", seed)))


def reveal(puzzles: OneOrMany, passphrase: str | None = None, *, repair: bool = False) -> bytes:
    """The message that `hide` put into these grids or puzzles.

    If it has spares, foreign and mistyped puzzles are left out. With `repair`, one mistyped clue is
    put right, and a warning names it; a wrong passphrase then takes some seconds to refuse.

    >>> reveal(hide(b"psst", "lilac anvil"), "lilac anvil")
    b'psst'
    """
    cells = unpack(puzzles)[0]
    if not repair:
        return _native.reveal(cells, passphrase)
    message, note = _native.recover(cells, passphrase)
    if note is not None:
        warnings.warn(note, stacklevel=2)
    return message


def draw(
    puzzles: OneOrMany,
    format: str = "pdf",
    *,
    title: str = "Sudoku",
    paper: str = "a4",
    per_page: int | None = None,
    solutions: bool = False,
    levels: bool = True,
    ratings: bool = False,
    first_number: int = 1,
    footer: str | None = None,
    bare: bool = False,
    book: bool = False,
    previous_solution: bool = False,
    page: int | None = None,
    lang: str = "en",
) -> bytes:
    """Printable pages as a "pdf", "svg" or "png" file, with the options of `sudoku print`.

    >>> draw(make(random(4, seed=1)), title="Sunday", solutions=True)[:4]
    b'%PDF'
    """
    printing = {
        "title": title,
        "paper": paper,
        "per_page": optional("per_page", per_page),
        "solutions": solutions,
        "levels": levels,
        "ratings": ratings,
        "first_number": within("the first number", first_number, 0, 999_999),
        "footer": footer,
        "bare": bare,
        "book": book,
        "previous_solution": previous_solution,
        "page": optional("the page", page),
        "lang": lang,
    }
    return _native.print(unpack(puzzles)[0], format, printing)
