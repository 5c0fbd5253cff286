"""The pages about Python, run from the installed wheel as docs/development.md describes."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = ["docs/guides/build-a-data-set.md", "docs/reference/python.md", "bindings/python/README.md"]
EXAMPLE = re.compile(
    r"^```(?P<kind>python|console)\n(?P<code>.*?)^```\n(\n```text\n(?P<shown>.*?)^```\n)?",
    re.DOTALL | re.MULTILINE,
)


@pytest.mark.parametrize("page", PAGES)
def test_examples_print_what_they_show(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = list(EXAMPLE.finditer((ROOT / page).read_text()))
    assert examples
    names = {}
    for example in examples:
        if example["kind"] == "console":
            for line in example["code"].splitlines():
                subprocess.run(line.removeprefix("$ "), shell=True, check=True, timeout=120)
        else:
            exec(example["code"], names)
            printed = capsys.readouterr().out
            assert example["shown"] in (None, printed), printed
