import json
import signal
import subprocess

from conftest import SCRIPT


def test_judge_starts_itself_again_whatever_lies_in_the_folder(command, tmp_path):
    for name in ["signal", "gridwright", "enum"]:
        (tmp_path / f"{name}.py").write_text("raise SystemExit(7)")
    assert "41 of 41" in command("judge sandwich -- SELF run sandwich")
    (tmp_path / "two.py").write_text("print(2)")
    assert "AC" in command("judge sandwich two.py --only single")
    report = json.loads(command("judge sandwich --only single --json --no-shrink -- true", code=1))
    assert report["tests"][0]["megabytes"] < 12
    assert report["failure"]["repeat"].startswith("gridwright judge sandwich")


def test_exit_codes(command):
    assert command("sudoku solve", "." * 81, code=1) == "several solutions\n"
    assert command("nothing", code=2) == ""
    assert "Usage: gridwright" in command("--help")


def test_ctrl_c_and_a_closed_pipe_are_quiet():
    endless = [SCRIPT, "sudoku", "random", "--count", "1000000000"]
    for end, code in [
        (lambda it: it.send_signal(signal.SIGINT), -2),
        (lambda it: it.stdout.close(), 0),
    ]:
        with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
            child.stdout.readline()
            end(child)
            assert (child.wait(30), child.stderr.read()) == (code, b"")
