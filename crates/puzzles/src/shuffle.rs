//! A random equivalent of a puzzle.

use gridwright_base::Rng;
use gridwright_sudoku::Puzzle;
use std::array::from_fn;

/// An equivalent of a puzzle, by a symmetry that is drawn uniformly from those which
/// [`canonical`](crate::canonical) names. The draws do not depend on the puzzle, so a copy of the
/// generator takes its solution the same way.
///
/// ```
/// use gridwright::Rng;
/// use gridwright::sudoku::puzzle::{self, Puzzle};
///
/// let puzzle: Puzzle =
///     "..2.8...1.6....3.5.4.6......3...287....8.9....891...2......4.9.2.6....3.4...1.6..".parse()?;
/// let other = puzzle::shuffle(&puzzle, &mut Rng::from_seed(1));
/// assert_ne!(other, puzzle);
/// assert_eq!(puzzle::canonical(&other)?, puzzle::canonical(&puzzle)?);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn shuffle(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let rows = shuffled_lines(rng);
    let columns = shuffled_lines(rng);
    let is_transposed = rng.below(2) == 1;
    // A blank stays 0.
    let mut names: [u8; 10] = from_fn(|digit| digit as u8);
    rng.shuffle(&mut names[1..]);
    Puzzle::new_unchecked(from_fn(|cell| {
        let row = rows[cell / 9];
        let column = columns[cell % 9];
        let source = if is_transposed { 9 * column + row } else { 9 * row + column };
        names[usize::from(puzzle.cells()[source])]
    }))
}

/// Nine rows or columns in an order that keeps each chute together.
fn shuffled_lines(rng: &mut Rng) -> [usize; 9] {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut chutes);
    chutes.iter_mut().for_each(|lines| rng.shuffle(lines));
    from_fn(|at| chutes[at / 3][at % 3])
}

#[cfg(all(test, not(twins_only)))]
mod tests {
    use super::*;

    #[test]
    fn a_clue_goes_to_every_cell_and_digit_alike() {
        let mut cells = [0; 81];
        cells[1] = 5;
        let puzzle = Puzzle::new(cells).unwrap();
        let mut rng = Rng::from_seed(1);
        let mut counts = [[0; 9]; 81];
        for _ in 0..729 * 100 {
            let shuffled = shuffle(&puzzle, &mut rng);
            let cell = shuffled.cells().iter().position(|&it| it != 0).unwrap();
            counts[cell][usize::from(shuffled.cells()[cell]) - 1] += 1;
        }
        assert!(counts.as_flattened().iter().all(|count| (55..150).contains(count)));
    }

    #[test]
    fn two_clues_of_a_row_end_in_a_row_or_in_a_column_equally_often() {
        let puzzle = format!("1..2{}", ".".repeat(77)).parse().unwrap();
        let mut rng = Rng::from_seed(2);
        let is_in_a_row = |it: &Puzzle| {
            it.cells().chunks(9).any(|row| row.iter().filter(|&&it| it != 0).count() == 2)
        };
        let in_a_row = (0..1000).map(|_| shuffle(&puzzle, &mut rng)).filter(is_in_a_row).count();
        assert!((440..560).contains(&in_a_row), "{in_a_row}");
    }
}
