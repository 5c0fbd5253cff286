"""Builds a data set of rated puzzles, no two equivalent, on a Dask cluster, as Parquet.

    pip install distributed pyarrow
    python data_set.py FOLDER --count 100000            # makes them, on this machine's cores
    python data_set.py FOLDER --rate hard.txt --scheduler tcp://HOST:8786

The work is cut into pieces. The workers need only gridwright and pyarrow, and share no disk: each
piece comes back to this program, which saves it in FOLDER/pieces. Dask gives the piece of a worker
that dies to another. If this program dies, run it again, and it does only the pieces that are
missing. In the end it writes FOLDER/puzzles.parquet.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import gridwright
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, as_completed
from gridwright import sudoku
from numpy.typing import NDArray

Grids = NDArray[np.uint8]

STARS = [1, 2, 3, 4, 5]
# A piece of the hardest puzzles then takes about a minute, which is all that a dead worker costs.
PIECE_SIZE = 5000


@dataclass(frozen=True)
class Plan:
    """All that decides what is in a piece."""

    count: int
    piece_size: int = PIECE_SIZE
    seed: int = 0
    # Of the puzzles to rate, if they are not made.
    checksum: str | None = None


def as_text(grids: Grids) -> pa.Array:
    """81 digits each, with 0 for a blank."""
    return pa.array((grids.reshape(-1, 81) + ord("0")).view("S81").ravel()).cast(pa.string())


def do_piece(plan: Plan, start: int, given: Grids | None) -> pa.Table:
    """Runs on a worker. By `start`, a piece is the same wherever it is made."""
    # Dask already runs a piece on each core.
    gridwright.set_threads(1)
    if given is None:
        size = min(plan.piece_size, plan.count - start)
        solutions = sudoku.random(size, seed=plan.seed, start=start)
        puzzles = sudoku.make(solutions, stars=STARS, seed=plan.seed, start=start)
    else:
        puzzles, solutions = given, sudoku.solve(given)
    return pa.table(
        {
            "index": np.arange(start, start + len(puzzles)),
            "puzzle": as_text(puzzles),
            "solution": as_text(solutions),
            "rating": sudoku.rate(puzzles),
            # Equal for equivalent puzzles.
            "canonical": as_text(sudoku.canonical(puzzles)),
            # Split by this, and no solution that was seen in training comes back in a test.
            "canonical_solution": as_text(sudoku.canonical(solutions)),
        }
    )


@contextmanager
def whole_or_not_at_all(path: Path) -> Iterator[Path]:
    """Gives a name to write to, which becomes `path` only if the writing ends."""
    partial = path.with_suffix(".partial")
    yield partial
    partial.replace(path)


def claim(folder: Path, plan: Plan) -> None:
    """Refuses a folder whose pieces were made to another plan."""
    record = folder / "plan.json"
    if not record.exists():
        if folder.exists() and any(folder.iterdir()):
            sys.exit(f"{folder} is neither empty nor an earlier run")
        folder.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(asdict(plan)))
    elif json.loads(record.read_text()) != asdict(plan):
        sys.exit(f"{folder} was begun with other settings: {record.read_text()}")
    (folder / "pieces").mkdir(exist_ok=True)


def do_pieces(client: Client, folder: Path, plan: Plan, given: Grids | None) -> list[Path]:
    """Saves the pieces that are missing, and gives the files of all."""
    starts = range(0, plan.count, plan.piece_size)
    paths = {start: folder / "pieces" / f"{start:012}.parquet" for start in starts}
    missing = [start for start in starts if not paths[start].exists()]
    parts = [None if given is None else given[it : it + plan.piece_size] for it in missing]
    # Nothing else keeps the futures, so a worker forgets each piece once it is saved.
    pieces = as_completed(client.map(do_piece, [plan] * len(missing), missing, parts, pure=False))
    for done, future in enumerate(pieces, len(starts) - len(missing) + 1):
        piece = future.result()
        with whole_or_not_at_all(paths[piece["index"][0].as_py()]) as path:
            pq.write_table(piece, path)
        print(f"{done} of {len(starts)} pieces", file=sys.stderr)
    return list(paths.values())


def merge(pieces: list[Path], out: Path) -> int:
    """Writes the first of all equivalent puzzles, across the pieces, and counts those."""
    keys = pa.concat_tables(pq.read_table(it, columns=["canonical", "index"]) for it in pieces)
    firsts = keys.group_by("canonical").aggregate([("index", "min")])["index_min"]
    is_first = np.zeros(len(keys), np.bool_)
    is_first[firsts.to_numpy()] = True
    schema = pq.read_schema(pieces[0])
    with whole_or_not_at_all(out) as path, pq.ParquetWriter(path, schema) as writer:
        for piece in map(pq.read_table, pieces):
            writer.write_table(piece.filter(is_first[piece["index"].to_numpy()]))
    return len(firsts)


def build(client: Client, folder: Path, plan: Plan, given: Grids | None = None) -> None:
    claim(folder, plan)
    out = folder / "puzzles.parquet"
    kept = merge(do_pieces(client, folder, plan, given), out)
    print(f"{kept} puzzles in {out}; {plan.count - kept} more were equivalent to one of them")


def read_sound(path: Path) -> Grids:
    """Finds a bad puzzle now, and not when its piece comes up."""
    try:
        puzzles = sudoku.read(path)
        sudoku.solve(puzzles)
    except (OSError, gridwright.GridwrightError) as error:
        sys.exit(f"{path}: {error}")
    return puzzles


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--count", type=int, help="make so many, a fifth at each level of stars")
    source.add_argument("--rate", type=Path, metavar="FILE", help="take the puzzles of this file")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--piece-size", type=int, default=PIECE_SIZE)
    parser.add_argument("--scheduler", help="the address of a cluster, in place of this machine")
    asked = parser.parse_args()

    given = None if asked.rate is None else read_sound(asked.rate)
    count = asked.count if given is None else len(given)
    if min(count, asked.piece_size) < 1:
        parser.error("the count and the size of a piece must be at least 1")
    checksum = None if given is None else hashlib.sha256(given.data).hexdigest()
    local = {"threads_per_worker": 1, "dashboard_address": None}
    with Client(asked.scheduler) if asked.scheduler else Client(**local) as client:
        build(client, asked.folder, Plan(count, asked.piece_size, asked.seed, checksum), given)


if __name__ == "__main__":
    main()
