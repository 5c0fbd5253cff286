#!/usr/bin/env python3
"""Prints the licence notices of the outside crates that are built into a package of the workspace.

    tools/licence_notices.py PACKAGE TARGET...

It fails on a crate that is not permissively licensed, or that comes without a notice.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "Bitstream-Vera",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Zlib",
}
NEEDS_NO_NOTICE = {"0BSD", "Zlib"}
NOTICE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice)([-_.].*)?", re.IGNORECASE)
RULE = "=" * 100


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    folder: Path


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_crates(package: str, targets: list[str]) -> list[Crate]:
    """Macros and build scripts leave none of their own code in a program."""
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p}"]
    tree = cargo("tree", f"--package={package}", *flags, *(f"--target={it}" for it in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    return [
        Crate(
            it["name"],
            it["version"],
            it["license"] or "",
            Path(it["manifest_path"]).parent,
        )
        for it in json.loads(cargo("metadata", "--format-version=1"))["packages"]
        if it["source"] and (it["name"], "v" + it["version"]) in linked
    ]


def is_permissive(licence: str) -> bool:
    """For an SPDX expression whose ANDs are outermost."""
    choices = [set(re.findall(r"[\w.-]+", part)) for part in licence.split(" AND ")]
    return all(choice & PERMISSIVE for choice in choices)


def notices(crate: Crate) -> list[str]:
    """The texts that the crate comes with. Where it offers MIT or Apache-2.0, we take MIT."""
    files = sorted(it for it in crate.folder.rglob("*") if NOTICE_FILE.fullmatch(it.name))
    files = [it for it in files if it.is_file() and it.suffix != ".rs"]
    offers_both = any("mit" in it.name.lower() for it in files)
    taken = [it for it in files if not (offers_both and "apache" in it.name.lower())]
    texts = [it.read_text(encoding="utf-8").strip("\n") for it in taken]
    return ["\n".join(line.rstrip() for line in text.splitlines()) for text in texts]


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    users: dict[str, list[str]] = defaultdict(list)
    for crate in sorted(linked_crates(sys.argv[1], sys.argv[2:]), key=lambda it: it.name):
        texts = notices(crate)
        if not texts and NEEDS_NO_NOTICE & set(crate.licence.split(" OR ")):
            texts = ["These come with no notice, and their licences ask for none in a binary."]
        if not texts and "Apache-2.0" in re.split(" OR |/", crate.licence):
            # This licence asks for a copy of itself, which is the same for every work.
            texts = [(ROOT / "LICENSE-APACHE").read_text(encoding="utf-8").strip("\n")]
        if not texts or not is_permissive(crate.licence):
            sys.exit(f"{crate.name} ({crate.licence}) has no permissive licence with a notice")
        for text in texts:
            users[text].append(f"{crate.name} {crate.version} ({crate.licence})")
    print("Gridwright is built with the crates below. Each notice follows its crates' names.")
    for text, crates in users.items():
        print("", RULE, *dict.fromkeys(crates), RULE, "", text, sep="\n")


if __name__ == "__main__":
    main()
