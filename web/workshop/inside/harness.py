"""Runs a source inside Pyodide as `python3 main.py` would run it."""

from __future__ import annotations

import atexit
import functools
import importlib
import json
import os
import sys
import threading
import traceback
import types
from contextlib import suppress
from pathlib import Path

FILE = "main.py"
STATUS_MASK = 0xFF


def check(source: str) -> str:
    """What is wrong with the syntax, or nothing."""
    try:
        compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def run(source: str, given: str) -> str:
    """How the program has ended, as the JSON of an `Ending` of meter.js."""
    Path(FILE).write_text(source)
    open_streams(given)
    run_threads_at_once()
    main = types.ModuleType("__main__")
    main.__file__ = FILE
    sys.modules["__main__"] = main
    sys.argv = [FILE]
    ending: dict[str, int | str | None] = {}
    try:
        exec(compile(source, FILE, "exec", dont_inherit=True), main.__dict__)  # noqa: S102
    except SystemExit as leaving:
        ending = {"status": status_of(leaving)}
    except BaseException as error:  # noqa: BLE001
        own_frames = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, own_frames)
        ending = {"status": 1, "obstacle": obstacle_of(error)}
    atexit._run_exitfuncs()
    # Its files may hold output, which they write when they go.
    main.__dict__.clear()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with suppress(OSError, ValueError):
            if stream:
                stream.flush()
    return json.dumps(ending)


def open_streams(given: str) -> None:
    """Standard input is a file, since fast readers ask for its size."""
    path = Path("/tmp/standard-input")
    path.write_text(given)
    os.dup2(os.open(path, os.O_RDONLY), 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115


def run_threads_at_once() -> None:
    """Pyodide has no threads. Contestants start a single one, only for its larger stack."""
    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in ("start", lambda self: self.run()), ("join", lambda *_, **__: None):
        setattr(threading.Thread, name, method)


def cache_without_c() -> None:
    """Only calls through C use the browser's stack. `functools` has a slower cache in Python."""
    del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
    importlib.reload(functools)


def status_of(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return (leaving.code or 0) & STATUS_MASK
    print(leaving.code, file=sys.stderr)
    return 1


def obstacle_of(error: BaseException) -> str | None:
    """What the browser lacks, if that is the cause. Python's own recursion limit holds anywhere."""
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    return "module" if isinstance(error, ModuleNotFoundError) else None
