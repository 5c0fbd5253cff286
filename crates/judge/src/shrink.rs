//! Making a failing input small while it keeps failing.
//!
//! Each task's input is a list of rows of letters under a header that follows from them. The
//! shrinker tries cuts, large ones first, keeps each cut after which the input is still valid and
//! still fails, and stops when a whole round keeps none.

use crate::Task;
use crate::suite::Case;
use gridwright_base::task::Shrinking;
use gridwright_base::text::Lines;
use std::ops::{ControlFlow, Range};

#[derive(Clone)]
enum Cut {
    Rows(Range<usize>),
    Columns(Range<usize>),
    /// Turns these squares, counted row by row, into this letter.
    Squares(Range<usize>, char),
}

/// The smallest test found that `fails`, within the subtask of `case`.
pub fn shrink_case(
    task: Task,
    case: &Case,
    mut fails: impl FnMut(&Case) -> ControlFlow<(), bool>,
) -> Case {
    let mut smallest = case.clone();
    shrink(task, &case.input, |input| {
        let Some(smaller) = case.shrunk_to(input) else { return ControlFlow::Continue(false) };
        let has_failed = fails(&smaller)?;
        if has_failed {
            smallest = smaller;
        }
        ControlFlow::Continue(has_failed)
    });
    smallest
}

/// The smallest failing input found. `fails` answers `Break` when no more tries are wanted.
///
/// `input` must be in exactly the statement's format, and for the first pass.
pub fn shrink(
    task: Task,
    input: &str,
    mut fails: impl FnMut(&str) -> ControlFlow<(), bool>,
) -> String {
    let (header_lines, write): (usize, fn(&[String]) -> String) = match task.problem().shrinking {
        Shrinking::Crop(write) => (1, write),
        Shrinking::Clear(_) => (0, |rows| rows.join("\n") + "\n"),
    };
    let body = Lines::new(input).skip(header_lines);
    let mut rows: Vec<String> =
        body.filter_map(|line| line.words().last().map(String::from)).collect();
    let mut next = 0;
    let mut refused_in_a_row = 0;
    loop {
        let cuts = cuts(task, &rows);
        if refused_in_a_row >= cuts.len() {
            break;
        }
        let smaller = apply(&cuts[next % cuts.len()], &rows);
        let text = write(&smaller);
        let is_candidate = smaller != rows && (task.problem().canonical_input)(&text).is_ok();
        match if is_candidate { fails(&text) } else { ControlFlow::Continue(false) } {
            ControlFlow::Break(()) => break,
            ControlFlow::Continue(true) => {
                // The same place in the new list holds a cut of about the same size.
                rows = smaller;
                refused_in_a_row = 0;
            }
            ControlFlow::Continue(false) => {
                next = next % cuts.len() + 1;
                refused_in_a_row += 1;
            }
        }
    }
    write(&rows)
}

fn cuts(task: Task, rows: &[String]) -> Vec<Cut> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    if let Shrinking::Clear(empty) = task.problem().shrinking {
        return pieces(rows.len() * width).map(|range| Cut::Squares(range, empty)).collect();
    }
    let mut cuts: Vec<Cut> =
        pieces(rows.len()).map(Cut::Rows).chain(pieces(width).map(Cut::Columns)).collect();
    cuts.sort_by_key(|(Cut::Rows(range) | Cut::Columns(range) | Cut::Squares(range, _))| {
        std::cmp::Reverse(range.len())
    });
    cuts
}

/// The halves of `0..length`, then its quarters, and so on down to single places.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    })
    .flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

fn apply(cut: &Cut, rows: &[String]) -> Vec<String> {
    let cut_row = |(number, row): (usize, &String)| {
        let letters = row.char_indices();
        match cut {
            Cut::Rows(range) => (!range.contains(&number)).then(|| row.clone()),
            Cut::Columns(range) => Some(
                letters.filter(|(column, _)| !range.contains(column)).map(|(_, c)| c).collect(),
            ),
            Cut::Squares(range, empty) => {
                let is_cut = |column| range.contains(&(number * row.len() + column));
                Some(letters.map(|(column, c)| if is_cut(column) { *empty } else { c }).collect())
            }
        }
    };
    rows.iter().enumerate().filter_map(cut_row).filter(|row: &String| !row.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridwright_base::choice::Choice;

    fn smallest(task: &str, input: &str, fails: impl Fn(&str) -> bool) -> String {
        shrink(Task::named(task).unwrap(), input, |text| ControlFlow::Continue(fails(text)))
    }

    #[test]
    fn only_what_causes_the_failure_is_left() {
        let words = "1 3\n5 apple\n4 quiz\n4 pear\n";
        assert_eq!(smallest("sudoku", words, |text| text.contains('z')), "1 1\n1 z\n");

        let tray = "4 5\nNNNNN\nNNZNN\nNNNZZ\nNNNNN\n";
        assert_eq!(smallest("sandwich", tray, |text| text.contains("ZZ")), "1 2\nZZ\n");

        let board = smallest("slime", &"SSCSMSSSS\n".repeat(10), |text| text.contains('C'));
        let mut left: Vec<char> = board.chars().filter(char::is_ascii_alphabetic).collect();
        left.sort();
        assert_eq!((left, board.len()), (vec!['C', 'S'], 100));
    }

    #[test]
    fn a_spent_budget_leaves_the_input_whole() {
        let tray = "2 2\nNZ\nZN\n";
        assert_eq!(shrink(Task::Sandwich, tray, |_| ControlFlow::Break(())), tray);
    }
}
