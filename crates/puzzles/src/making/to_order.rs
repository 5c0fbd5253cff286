//! Making a puzzle to order: by drawing if only stars or a level are asked, and else by a climb.

use super::by_level::make;
use super::by_stars::{make_by_stars, mixed_with};
use super::climb::{HillClimb, ScoredPuzzle, Specification};
use super::order::{Order, usage};
use crate::logic::{Rated, grade_unchecked};
use gridwright_base::{Error, ErrorKind};
use gridwright_base::{Rng, phrase};
use gridwright_sudoku::Grid;
use gridwright_sudoku::Puzzle;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A puzzle that meets the order and whose only solution is `grid`. Of a list of stars it takes
/// the first. For stars alone it takes about a millisecond, and for a level alone it is the puzzle
/// of [`make`].
///
/// # Errors
/// [`ErrorKind::Usage`]: at once for an order that contradicts itself or asks for a rating that no
/// puzzle has, and otherwise if a fixed amount of work, some seconds' worth, finds no such puzzle.
/// The message then describes the nearest one.
///
/// ```
/// use gridwright::sudoku::puzzle::{self, Order, Stars};
/// use gridwright::{Rng, sudoku};
///
/// let mut order = Order::default();
/// order.stars = vec![Stars::new(3)?];
/// let made = puzzle::make_to_order(&sudoku::encode("dawn")?, &order, &mut Rng::from_seed(1))?;
/// assert_eq!(puzzle::rate(&made)?.rating.stars().count(), 3);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn make_to_order(grid: &Grid, order: &Order, rng: &mut Rng) -> Result<Puzzle, Error> {
    make_until(grid, order, rng, &AtomicBool::new(false))
}

/// Like [`make_to_order`], but gives up early once `stop` is true.
///
/// # Errors
/// Those of [`make_to_order`], and [`ErrorKind::Interrupted`] if it gave up.
pub fn make_until(
    grid: &Grid,
    order: &Order,
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Result<Puzzle, Error> {
    let Order { strategy, level, clues, symmetry, .. } = *order;
    let stars = order.stars.first().copied();
    let mut mixed = stars.map(|_| mixed_with(grid, rng));
    let rng = mixed.as_mut().unwrap_or(rng);
    let is_exact = order.rating.is_some() || strategy.is_some() || clues.is_some();
    match (stars, level) {
        (Some(stars), None) if !is_exact => return Ok(make_by_stars(grid, stars, symmetry, rng)),
        (None, Some(level)) if !is_exact => return Ok(make(grid, level, symmetry, rng)),
        _ => {}
    }
    let wanted = Specification { ratings: order.ratings(stars)?, strategy, level, clues };
    HillClimb::new(grid, wanted).run(symmetry, rng, stop).map_err(|nearest| {
        match stop.load(Relaxed) {
            true => Error::new(
                ErrorKind::Interrupted,
                phrase!("search-stopped", "the search for a puzzle was stopped"),
            ),
            false => shortfall(order, &nearest),
        }
    })
}

fn shortfall(order: &Order, nearest: &ScoredPuzzle) -> Error {
    let Rated { rating, strategy } = nearest.rated;
    let clues = nearest.puzzle.clue_count();
    let mut message = phrase!(
        "nearest-puzzle",
        "found no such puzzle; the nearest has {clues} clues and is rated {rating} for \
             {strategy}",
        clues,
        rating,
        strategy = strategy.to_string()
    );
    if order.level.is_some() {
        let level = grade_unchecked(&nearest.puzzle).level().to_string();
        message = phrase!("nearest-level", "{message}, at the level {level}", message, level);
    }
    usage(message).with_help(match order.clues {
        Some(asked) if asked < clues => {
            phrase!(
                "ask-more-clues",
                "ask for more clues, or for no symmetry, or take another grid"
            )
        }
        _ => phrase!("ask-less", "ask for less, or try another seed, grid or symmetry"),
    })
}
