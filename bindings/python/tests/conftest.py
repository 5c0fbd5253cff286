import subprocess
import sysconfig
from pathlib import Path

import pytest

SCRIPT = str(Path(sysconfig.get_path("scripts"), "gridwright"))


@pytest.fixture
def command(tmp_path):
    """Runs the command that the wheel installed, in an empty folder."""

    def run(line, text="", code=0):
        words = [SCRIPT if word == "SELF" else word for word in line.split()]
        done = subprocess.run(
            [SCRIPT, *words], input=text, capture_output=True, text=True, cwd=tmp_path, timeout=120
        )
        assert done.returncode == code, done.stderr
        return done.stdout

    return run
