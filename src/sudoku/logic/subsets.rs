//! Pairs, triples, quads and fish, which are one argument in three guises.
//!
//! Nine items are matched one to one with nine options. If N items have only N options between
//! them, no other item can take any of those.
//!
//! | | items | options |
//! |---|---|---|
//! | naked subset | the cells of a house | digits |
//! | hidden subset | digits | the cells of a house |
//! | fish | the rows, for one digit | columns (or the other way round) |

use super::marks::{Marks, Nine};
use crate::sudoku::puzzle::cells::{Cells, HOUSES};

pub fn naked<const N: usize>(marks: &mut Marks) -> bool {
    let mut progress = false;
    for &house in HOUSES.as_flattened() {
        let blanks = house & marks.blanks();
        let mut options = [Nine::default(); 9];
        for (digits, cell) in options.iter_mut().zip(blanks) {
            *digits = marks.candidates(cell);
        }
        for_each_subset(&options, N, |positions, digits| {
            let others = blanks - pick(blanks, positions);
            digits.for_each(|digit| progress |= marks.erase(digit, others));
        });
    }
    progress
}

pub fn hidden<const N: usize>(marks: &mut Marks) -> bool {
    let mut progress = false;
    for &house in HOUSES.as_flattened() {
        let blanks = house & marks.blanks();
        let mut options = [Nine::default(); 9];
        for (position, cell) in blanks.enumerate() {
            marks.candidates(cell).for_each(|digit| options[digit] = options[digit].with(position));
        }
        for_each_subset(&options, N, |digits, positions| {
            let cells = pick(blanks, positions);
            for other in (0..9).filter(|&digit| !digits.has(digit)) {
                progress |= marks.erase(other, cells);
            }
        });
    }
    progress
}

pub fn fish<const N: usize>(marks: &mut Marks) -> bool {
    let [rows, columns, _] = &HOUSES;
    let mut progress = false;
    for digit in 0..9 {
        for (lines, crossing) in [(rows, columns), (columns, rows)] {
            let places = marks.places(digit);
            let options = lines.map(|line| Nine::of(|at| (places & line).meets(crossing[at])));
            for_each_subset(&options, N, |base, cover| {
                progress |= marks.erase(digit, join(crossing, cover) - join(lines, base));
            });
        }
    }
    progress
}

/// Calls `found` with each set of `size` items that have `size` options between them, and with
/// those options. An item with no options has been matched already.
fn for_each_subset(options: &[Nine; 9], size: usize, mut found: impl FnMut(Nine, Nine)) {
    let small = Nine::of(|item| (1..=size).contains(&options[item].size()));
    extend(options, size, small, Default::default(), &mut found);
}

fn extend(
    options: &[Nine; 9],
    size: usize,
    mut untried: Nine,
    (items, taken): (Nine, Nine),
    found: &mut impl FnMut(Nine, Nine),
) {
    if items.size() == size {
        return found(items, taken);
    }
    while let Some(item) = untried.next() {
        let taken = taken.union(options[item]);
        if taken.size() <= size {
            extend(options, size, untried, (items.with(item), taken), found);
        }
    }
}

/// The cells at some positions of a set.
fn pick(cells: Cells, positions: Nine) -> Cells {
    let picked = cells.enumerate().filter(|&(position, _)| positions.has(position));
    picked.fold(Cells::NONE, |all, (_, cell)| all | cell.into())
}

fn join(houses: &[Cells; 9], chosen: Nine) -> Cells {
    chosen.fold(Cells::NONE, |all, house| all | houses[house])
}
