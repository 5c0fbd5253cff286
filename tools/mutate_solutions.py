#!/usr/bin/env python3
"""Checks that the suite rejects every small change to the short C++ solutions that is not harmless.

    tools/mutate_solutions.py GRIDWRIGHT [TASK...]

A mutant has one comparison, bound, constant, sign or condition changed. One that passes `judge` is
judged again with sanitizers, since it may only have been lucky with memory. If it passes that too,
it must stand in harmless-mutants.txt, under the reason why it is right.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from functools import partial
from pathlib import Path
from typing import NamedTuple

TASKS = ["sudoku", "slime", "sandwich"]
HARMLESS = Path(__file__).with_name("harmless-mutants.txt")
SWAPS = {
    " < ": " <= ",
    " <= ": " < ",
    " > ": " >= ",
    " >= ": " > ",
    " == ": " != ",
    " != ": " == ",
    " && ": " || ",
    " || ": " && ",
    " + ": " - ",
    " - ": " + ",
    " += ": " = ",
    "max(": "min(",
    "if (": "if (false && (",
}
NUMBER = re.compile(r"(?<![\w.'])\d+(?![\w.'])")
SANITIZED = (
    "-std=c++17 -O2 -fsanitize=address,undefined -fno-sanitize-recover -D_GLIBCXX_ASSERTIONS"
)


class Mutant(NamedTuple):
    line: str
    source: str


class Fate(Enum):
    UNCOMPILED = "do not compile"
    REJECTED = "rejected"
    UNDEFINED = "rejected with sanitizers"
    PASSED = "passed"


def closed(code: str, start: int) -> str:
    """Closes the extra parenthesis that a dropped case has opened at `start`."""
    depth = 0
    for at in range(start, len(code)):
        depth += {"(": 1, ")": -1}.get(code[at], 0)
        if depth == 1 and code[at] == ")":
            return code[:at] + ")" + code[at:]
    return code


def changes(code: str) -> Iterator[str]:
    for old, new in SWAPS.items():
        for found in re.finditer(re.escape(old), code):
            changed = code[: found.start()] + new + code[found.end() :]
            yield closed(changed, found.start()) if old == "if (" else changed
    for found in NUMBER.finditer(code):
        for step in (1, -1):
            if int(found[0]) + step >= 0:
                yield code[: found.start()] + str(int(found[0]) + step) + code[found.end() :]


def mutants(source: str) -> Iterator[Mutant]:
    lines = [line.split("//")[0].rstrip() for line in source.splitlines()]
    for index, code in enumerate(lines):
        for changed in changes(code):
            yield Mutant(changed.strip(), "\n".join([*lines[:index], changed, *lines[index + 1 :]]))


def fate(gridwright: str, task: str, mutant: Mutant) -> Fate:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant.cpp")
        path.write_text(mutant.source)

        def verdict(*options: str) -> str:
            command = [gridwright, "judge", task, str(path), "--json", "--fail-fast", "--no-shrink"]
            while True:
                run = subprocess.run([*command, "--save-in", folder, *options], capture_output=True)
                # No mutant waits, so only a busy machine makes one pass the wall clock's limit.
                if b"by the wall clock" not in run.stdout:
                    return str(json.loads(run.stdout)["verdict"])

        first = verdict()
        if first != "AC":
            return Fate.UNCOMPILED if first == "CE" else Fate.REJECTED
        second = verdict("--flags", SANITIZED, "--memory-limit", "2048", "--time-limit", "30")
        return Fate.PASSED if second == "AC" else Fate.UNDEFINED


def main() -> int:
    gridwright, *tasks = sys.argv[1:]
    harmless = set(HARMLESS.read_text().splitlines())
    unexplained = 0
    for task in tasks or TASKS:
        export = [gridwright, "export", task, "--format", "cpp", "--out", "-"]
        every = list(mutants(subprocess.check_output(export, text=True)))
        fates: Counter[Fate] = Counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for mutant, result in zip(every, pool.map(partial(fate, gridwright, task), every)):
                fates[result] += 1
                if result is Fate.PASSED and f"{task}: {mutant.line}" not in harmless:
                    unexplained += 1
                    print(f"{task}: {mutant.line}", flush=True)
        counts = ", ".join(f"{fates[kind]} {kind.value}" for kind in Fate)
        print(f"# {task}, {len(every)} mutants: {counts}", flush=True)
    return min(unexplained, 1)


if __name__ == "__main__":
    sys.exit(main())
