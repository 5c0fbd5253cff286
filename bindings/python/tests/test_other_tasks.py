import json
import pickle

import numpy as np
import pytest
from gridwright import GridwrightError, sandwich, slime


def test_a_plan_is_that_of_the_command_and_a_cut_one_is_wrong(command):
    board = slime.generate("sparse", seed=3)
    plan = slime.plan(board)
    assert str(plan) == command("run slime", board) and pickle.loads(pickle.dumps(plan)) == plan
    assert slime.lower_bound(board) <= plan.lower_bound <= len(plan.actions)
    assert slime.check(board, np.array(plan.actions)) == slime.check(board, plan)
    assert "&lt;script" in plan._repr_html_()
    with pytest.raises(GridwrightError) as caught:
        slime.check(board, plan.actions[:-1])
    assert caught.value.kind == "WrongAnswer"


def test_a_lost_board_has_a_reason():
    plan = slime.plan([list("CCC.....S")] + [["."] * 9] * 9)
    assert (plan.winnable, str(plan), "knight" in plan.reason) == (False, "WuJie\n", True)


def test_answers_and_reasons_are_those_of_the_command(command):
    tray = sandwich.generate("flipped", seed=2, rows=7, cols=9)
    answers = sandwich.solve(tray)
    assert answers.ravel().tolist() == list(map(int, command("run sandwich", str(tray)).split()))
    counts = [[sandwich.explain(tray, row, col).count for col in range(9)] for row in range(7)]
    assert counts == answers.tolist()
    assert pickle.loads(pickle.dumps(tray)) == tray and tray._repr_png_()[1:4] == b"PNG"

    told = json.loads(command("sandwich explain --cell 1,1 --json", "2 2\nNZ\nZN"))["blocked"][1]
    chain = sandwich.explain(np.array([["N", "Z"], ["Z", "N"]]), 0, 0).blocked[1]
    assert chain.triangles.tolist() == [
        (it["row"] - 1, it["col"] - 1, it["corner"]) for it in told["chain"]
    ]


def test_a_fault_has_its_line_and_column():
    with pytest.raises(ValueError, match="line 3, column 2"):
        sandwich.solve("2 2\nNZ\nZX")
    with pytest.raises(ValueError, match="line 3, column 2"):
        sandwich.solve([[0, 1], [1, 2]])
    assert sandwich.Tray(np.array([[0, 1, 0]], np.int8).T) == sandwich.Tray("3 1\nN\nZ\nN")
