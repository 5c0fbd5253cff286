"""The example on a cluster of two local workers. It needs `distributed` and `pyarrow`."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import data_set
import numpy as np
import pyarrow.parquet as pq
import pytest
from distributed import Client
from gridwright import sudoku

PATIENCE_SECONDS = 120


def column(folder, name):
    return pq.read_table(folder / "puzzles.parquet")[name].to_pylist()


def as_lines(grids):
    return ["".join(map(str, grid.ravel())) for grid in grids]


def run(*arguments):
    command = [sys.executable, data_set.__file__, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def test_pieces_equal_one_run_though_a_worker_is_killed_and_the_run_resumed(tmp_path):
    plan = data_set.Plan(count=2003, piece_size=51, seed=7)
    pieces = tmp_path / "pieces"
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        victim = next(iter(client.run(os.getpid).values()))
        with ThreadPoolExecutor() as threads:
            building = threads.submit(data_set.build, client, tmp_path, plan)
            while not building.done() and not any(pieces.glob("*.parquet")):
                time.sleep(0.01)
            os.kill(victim, signal.SIGKILL)
            assert not building.done()
            building.result(PATIENCE_SECONDS)
        whole = sudoku.make(sudoku.random(plan.count, seed=7), stars=data_set.STARS, seed=7)
        assert column(tmp_path, "puzzle") == as_lines(whole)
        assert column(tmp_path, "rating") == sudoku.rate(whole).tolist()

        lost, *others = sorted(pieces.glob("*.parquet"))
        times = [path.stat().st_mtime_ns for path in others]
        lost.rename(lost.with_suffix(".partial"))
        data_set.build(client, tmp_path, plan)
        assert [path.stat().st_mtime_ns for path in others] == times
        assert column(tmp_path, "puzzle") == as_lines(whole)

        with pytest.raises(SystemExit, match="other settings"):
            data_set.build(client, tmp_path, data_set.Plan(count=2003, piece_size=51, seed=8))


def test_equivalents_in_other_pieces_are_dropped(tmp_path):
    puzzles = sudoku.make(sudoku.random(30, seed=1), stars=3, seed=1)
    listed = np.concatenate([puzzles[:20], sudoku.shuffle(puzzles[:20], seed=1), puzzles[20:]])
    (tmp_path / "list.txt").write_text("\n".join(as_lines(listed)))
    done = run(tmp_path / "set", "--rate", tmp_path / "list.txt", "--piece-size", 7)
    assert "30 puzzles in" in done.stdout and "20 more" in done.stdout, done.stderr
    assert column(tmp_path / "set", "puzzle") == as_lines(puzzles)
    assert column(tmp_path / "set", "index") == [*range(20), *range(40, 50)]
