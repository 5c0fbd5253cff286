import dataclasses
import json

import numpy as np
import pytest
from gridwright import GridwrightError, sudoku

INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
GRIDS = sudoku.random(40, seed=1)
PUZZLES = sudoku.make(GRIDS, stars=[1, 2, 3], seed=1)


def plain_score(puzzle, solution, cells):
    triples = list(zip(puzzle.ravel(), solution.ravel(), cells))
    return (
        all(true == given for _, true, given in triples),
        all(clue in (0, given) for clue, _, given in triples),
        sum(clue == 0 and true == given for clue, true, given in triples),
    )


@pytest.mark.parametrize("form", ["integers", "floats", "lists", "texts"])
def test_scores_are_those_of_counting_cell_by_cell(form):
    rng = np.random.default_rng(1)
    cells = GRIDS.reshape(-1, 81).astype(int)
    is_damaged = rng.random(cells.shape) < np.linspace(0, 0.1, len(cells))[:, None]
    # 257 would be 1 as a byte.
    cells[is_damaged] = rng.choice([-1, 0, 1, 5, 9, 10, 257], is_damaged.sum())
    answers = {
        "integers": cells.reshape(-1, 9, 9),
        "floats": np.where(cells == 0, np.nan, cells),
        "lists": cells.reshape(-1, 9, 9).tolist(),
        "texts": ["".join(str(it) if 0 <= it <= 9 else "é" for it in row) for row in cells],
    }[form]
    scored = sudoku.score(PUZZLES, answers)
    got = list(zip(scored.is_solution, scored.keeps_clues, scored.blanks_right))
    assert got == list(map(plain_score, PUZZLES, GRIDS, cells))
    assert scored.is_readable.all() and 0 < scored.is_solution.sum() < scored.keeps_clues.sum()
    assert (scored.blanks == (PUZZLES == 0).sum(axis=(1, 2))).all()


def test_an_answer_may_stand_in_a_models_text():
    puzzle, solution = sudoku.Grid(PUZZLES[0]), sudoku.Grid(GRIDS[0])
    answers = [
        solution,
        solution.show("rows").splitlines(),
        f"Sure! Here it is:\n\n```\n{solution.show()}```\nI hope this helps.",
        f"The puzzle:\n{puzzle}\nThe answer:\n{solution}\n",
        f"{puzzle},{solution}",
        f"Given\n{puzzle.show()}\nRow 1 lacks 2, so r1c2 = 2.\n\n{solution.show()}\nAll 9 fit.",
        f"The solution is {solution}.",
        f"<answer>{solution}</answer>",
        json.dumps(solution.tolist()),
        str(solution).encode("utf-16"),
    ]
    assert sudoku.score([puzzle] * len(answers), answers).is_solution.all()
    assert sudoku.score(puzzle, solution) == sudoku.score(str(puzzle), str(solution))


def test_no_answer_is_an_error():
    line = str(sudoku.Grid(GRIDS[0]))
    answers = [None, "", "No.", line[:80], line + "1", 5, np.nan, [], [[1, 2], [3]], {}, "\ud800"]
    answers += [b"\xff\x00", GRIDS[0][:8], object()]
    scored = sudoku.score([PUZZLES[0]] * len(answers), answers)
    assert not np.any([scored.is_readable, scored.is_solution, scored.keeps_clues])
    assert not scored.blanks_right.any()
    assert not sudoku.score(PUZZLES, np.zeros((40, 80), int)).is_readable.any()


def test_puzzles_and_answers_must_pair_up():
    with pytest.raises(GridwrightError, match="number 40, but the answers 39"):
        sudoku.score(PUZZLES, GRIDS[1:])
    with pytest.raises(GridwrightError, match="number 40, but the solutions 39"):
        sudoku.shuffle(PUZZLES, GRIDS[1:])
    with pytest.raises(TypeError, match="one for each"):
        sudoku.score(PUZZLES, "1" * 40)


def test_a_shuffled_puzzle_is_equivalent_and_keeps_its_solution():
    puzzles, solutions = sudoku.shuffle(PUZZLES, GRIDS, seed=1)
    assert (sudoku.canonical(puzzles) == sudoku.canonical(PUZZLES)).all()
    assert (sudoku.solve(puzzles) == solutions).all()
    assert (sudoku.shuffle(PUZZLES, seed=1) == puzzles).all()
    assert len(np.unique(sudoku.shuffle([PUZZLES[0]] * 100), axis=0)) == 100
    puzzle, solution = sudoku.shuffle(INKALA, sudoku.solve(INKALA))
    assert sudoku.solve(puzzle) == solution


def test_a_seed_shuffles_alike_in_every_release():
    assert (
        str(sudoku.shuffle(INKALA, seed=1))
        == "8.75.........8.....4...1..2......2.1.....46..2..9...7..6...31....8......7.9....5."
    )


@pytest.mark.parametrize("start", [0, 1, 16, 37])
def test_a_piece_equals_its_part_of_one_run(start):
    assert (sudoku.random(40 - start, seed=1, start=start) == GRIDS[start:]).all()
    piece = sudoku.make(GRIDS[start:], stars=[1, 2, 3], seed=1, start=start)
    assert (piece == PUZZLES[start:]).all()
    assert sudoku.random(seed=1, start=start) == sudoku.Grid(GRIDS[start])


def test_steps_have_all_that_the_json_has(command):
    told = json.loads(command("sudoku explain --jsonl", INKALA))
    explanation = sudoku.explain(INKALA)
    at = next(at for at, step in enumerate(explanation.steps) if step.inner_steps)
    step, listed = explanation.steps[at], told["steps"][at]
    pairs = [(explanation, told), (step, listed), (step.inner_steps[0], listed["inner_steps"][0])]
    for made, document in pairs:
        assert set(document) <= {field.name for field in dataclasses.fields(made)}
    link = listed["links"][0]
    assert step.links[0].source == (
        link["from"]["row"] - 1,
        link["from"]["col"] - 1,
        link["from"]["digit"],
    )
    assert step.clues == sudoku.Grid(INKALA) and step.candidates == listed["candidates"]
    assert explanation.technique == "nested-forcing-chains" and not explanation.is_lower_bound
