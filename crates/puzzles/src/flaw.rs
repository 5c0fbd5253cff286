//! Where to look in a puzzle that has no solution or several.

use gridwright_base::{Error, phrase};
use gridwright_sudoku::puzzle::cells::{Cell, Cells};
use gridwright_sudoku::puzzle::{Puzzle, count_solutions, for_each_solution, solve};
use std::ops::ControlFlow;

/// More clues than this that could each be the mistyped one are no help to a reader.
const MOST_SUSPECTS: usize = 5;

/// What is wrong with a puzzle.
pub struct Flaw {
    /// That of [`solve`], with the likely cause as its help.
    pub error: Error,
    /// The clues that clash or may be mistyped, or the cell in which two solutions first differ.
    pub cells: Cells,
}

/// `None` if the puzzle has exactly one solution.
pub fn flaw(puzzle: &Puzzle) -> Option<Flaw> {
    let error = solve(puzzle).err()?;
    if puzzle.has_clash() {
        return Some(Flaw { error, cells: puzzle.clashes().flatten().collect() });
    }
    if let Some(cell) = first_open_cell(puzzle) {
        return Some(Flaw { error, cells: cell.into() });
    }
    let cells: Cells = Cell::all().filter(|&cell| may_be_mistyped(puzzle, cell)).collect();
    if cells.is_empty() || cells.size() > MOST_SUSPECTS {
        return Some(Flaw { error, cells: Cells::NONE });
    }
    let clue = |cell: Cell| {
        phrase!(
            "digit-in-cell",
            "the {digit} in {cell}",
            digit = puzzle.cells()[cell.index()],
            cell
        )
    };
    let suspects = cells
        .map(clue)
        .reduce(|first, second| phrase!("or-suspect", "{first}; or {second}", first, second))
        .expect("there is a suspect");
    let help = phrase!("one-mistyped", "if one digit is mistyped, it is {suspects}", suspects);
    Some(Flaw { error: error.with_help(help), cells })
}

/// The first cell in which the first two solutions differ, if there are two.
fn first_open_cell(puzzle: &Puzzle) -> Option<Cell> {
    let mut solutions = Vec::new();
    for_each_solution(puzzle, |grid| {
        solutions.push(*grid.digits());
        if solutions.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let [one, other] = solutions[..] else { return None };
    Cell::all().find(|cell| one[cell.index()] != other[cell.index()])
}

/// Whether the cell has a clue, and another digit there would give exactly one solution.
fn may_be_mistyped(puzzle: &Puzzle, cell: Cell) -> bool {
    let mends = |digit| {
        let mut cells = *puzzle.cells();
        cells[cell.index()] = digit;
        count_solutions(&Puzzle::new_unchecked(cells), 2) == 1
    };
    puzzle.cells()[cell.index()] != 0 && (1..=9).any(mends)
}

#[cfg(all(test, not(twins_only)))]
mod tests {
    use super::*;
    use crate::{Level, Symmetry, make};
    use gridwright_base::Rng;

    #[test]
    fn the_cells_of_a_flaw_are_those_of_its_words_and_include_a_mistyped_clue() {
        let mut rng = Rng::from_seed(1);
        let grid = gridwright_sudoku::random(&mut rng);
        let sound = make(&grid, Level::Easy, Symmetry::default(), &mut rng);
        assert!(flaw(&sound).is_none());
        let mut suspected = 0;
        for cell in Cell::all().filter(|cell| sound.cells()[cell.index()] != 0) {
            for digit in 0..=9 {
                let mut cells = *sound.cells();
                cells[cell.index()] = digit;
                let typed = Puzzle::new(cells).unwrap();
                let Some(Flaw { error, cells }) = flaw(&typed) else { continue };
                let words = format!("{error} {}", error.help().unwrap());
                assert!(cells.into_iter().all(|it| words.contains(&it.to_string())), "{words}");
                if count_solutions(&typed, 1) == 0 && !cells.is_empty() {
                    assert!(cells.has(cell), "{words}");
                    suspected += usize::from(!typed.has_clash());
                }
            }
        }
        assert!(suspected > 10, "{suspected}");
    }
}
