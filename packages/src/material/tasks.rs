//! What there is for each task.

use super::{AnswerValidator, Excerpt, Material, Solution, packaged, solution};
use crate::figures;
use gridwright_base::term;
use gridwright_judge::Task;

pub fn material(task: Task) -> &'static Material {
    match task {
        Task::Sudoku => &SUDOKU,
        Task::Slime => &SLIME,
        Task::Sandwich => &SANDWICH,
        _ => unreachable!("{task} has no material; the tests export every task"),
    }
}

static SUDOKU: Material = Material {
    statement: "statement-sudoku.md",
    partial_answer: None,
    origin: None,
    editorial: "editorial-sudoku.md",
    method: None,
    figures: figures::sudoku::FIGURES,
    solutions: &[
        solution!("sudoku" / "bands.cpp", Accepted, 4),
        solution!("sudoku" / "bands.py", Accepted, 4),
        solution!("sudoku" / "shuffle.cpp", WrongAnswer, 1),
        solution!("sudoku" / "rename.cpp", WrongAnswer, 2),
        solution!("sudoku" / "boxes.cpp", WrongAnswer, 3),
        Solution { is_offered: false, ..solution!("sudoku" / "count_up.cpp", TimeLimit, 2) },
    ],
    mistakes: packaged!("solutions/sudoku/mistakes.txt"),
    checker: Some(packaged!("checkers/sudoku.hpp")),
    validator: packaged!("validators/sudoku.hpp"),
    answer_validator: Some(AnswerValidator {
        file: "answer.py",
        text: packaged!("validators/sudoku_answer.py"),
    }),
    rust_solution: packaged!("rust/sudoku.rs"),
    rust_checker: None,
};

static SLIME: Material = Material {
    statement: "statement-slime.md",
    partial_answer: Some(term!(
        "slime-partial-answer",
        "In subtask 1, nothing after `YouJie` is read. So where you find no plan, print \
             `YouJie` alone, and end within the limits. Your program is not told which subtask \
             a test is in."
    )),
    origin: None,
    editorial: "editorial-slime.md",
    method: Some(Excerpt {
        translation: "method-slime.md",
        page: gridwright_manual::SLIME,
        from: "## Which boards can be won",
        until: "## How it is checked",
    }),
    figures: figures::slime::FIGURES,
    solutions: &[
        solution!("slime" / "sweep.cpp", Accepted, 5),
        solution!("slime" / "sweep.py", Accepted, 5),
        solution!("slime" / "verdict.cpp", WrongAnswer, 1),
        solution!("slime" / "one_jump.cpp", WrongAnswer, 2),
        solution!("slime" / "colour.cpp", WrongAnswer, 3),
        solution!("slime" / "wall.cpp", WrongAnswer, 4),
        Solution { is_offered: false, ..solution!("slime" / "deepening.cpp", TimeLimit, 0) },
    ],
    mistakes: packaged!("solutions/slime/mistakes.txt"),
    checker: Some(packaged!("checkers/slime.hpp")),
    validator: packaged!("validators/slime.hpp"),
    answer_validator: None,
    rust_solution: packaged!("rust/slime.rs"),
    rust_checker: Some(packaged!("rust/slime_checker.rs")),
};

static SANDWICH: Material = Material {
    statement: "statement-sandwich.md",
    partial_answer: None,
    origin: Some("JOI Spring Camp 2016"),
    editorial: "editorial-sandwich.md",
    method: Some(Excerpt {
        translation: "method-sandwich.md",
        page: gridwright_manual::SANDWICH_METHOD,
        from: "## States and rays",
        until: "## The order of work",
    }),
    figures: figures::sandwich::FIGURES,
    solutions: &[
        solution!("sandwich" / "linear.cpp", Accepted, 4),
        solution!("sandwich" / "linear.py", Accepted, 4),
        solution!("sandwich" / "cubic.cpp", Accepted, 4),
        solution!("sandwich" / "row.cpp", WrongAnswer, 1),
        solution!("sandwich" / "orders.cpp", WrongAnswer, 2),
        solution!("sandwich" / "search.cpp", TimeLimit, 3),
        solution!("sandwich" / "search.py", WrongAnswer, 3),
    ],
    mistakes: packaged!("solutions/sandwich/mistakes.txt"),
    checker: None,
    validator: packaged!("validators/sandwich.hpp"),
    answer_validator: Some(AnswerValidator {
        file: "answer.cpp",
        text: packaged!("validators/sandwich_answer.cpp"),
    }),
    rust_solution: packaged!("rust/sandwich.rs"),
    rust_checker: Some(packaged!("rust/sandwich_checker.rs")),
};
