//! Why a cell has its answer: a shortest order of triangles, or the loops that block it.
//!
//! 1. The solver tells which of the cell's two states are possible, and what they cost.
//! 2. If one is, a [`walk`] through the needs of the cheaper one yields the order, as it is read.
//! 3. If neither is, the needs of each lead into a loop, and [`search`] finds a short [`chain`] of
//!    them. docs/methods/sandwich.md says why there is always a loop.

mod chain;
mod search;
mod walk;
mod words;

pub use chain::Chain;
pub use words::{write_explanation, write_explanation_in};

use super::model::{Cell, Corner, Side, Tray};
use super::solver::{RowLeg, settle_states};
use gridwright_base::{Error, ErrorKind, Phrase, Term, phrase, term};
use search::find_chain;
use std::fmt;
use walk::{StateOnRay, Walk};

/// One half of a cell. It is displayed as in "the top left triangle of row 2, column 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle {
    /// Where it lies.
    pub cell: Cell,
    /// Where its legs meet.
    pub corner: Corner,
}

impl fmt::Display for Triangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

#[doc(hidden)]
impl From<Triangle> for Phrase {
    fn from(Triangle { cell, corner }: Triangle) -> Phrase {
        phrase!("triangle", "the {corner} triangle of {cell}", corner = corner.in_words(), cell)
    }
}

impl Corner {
    /// `NW`, `NE`, `SW` or `SE`.
    pub fn as_str(self) -> &'static str {
        match self {
            Corner::NorthWest => "NW",
            Corner::NorthEast => "NE",
            Corner::SouthWest => "SW",
            Corner::SouthEast => "SE",
        }
    }

    pub(crate) fn in_words(self) -> Term {
        match self {
            Corner::NorthWest => term!("corner-top-left", "top left"),
            Corner::NorthEast => term!("corner-top-right", "top right"),
            Corner::SouthWest => term!("corner-bottom-left", "bottom left"),
            Corner::SouthEast => term!("corner-bottom-right", "bottom right"),
        }
    }

    /// The corner of the other triangle of the cell.
    pub(crate) fn opposite(self) -> Corner {
        match self {
            Corner::NorthWest => Corner::SouthEast,
            Corner::NorthEast => Corner::SouthWest,
            Corner::SouthWest => Corner::NorthEast,
            Corner::SouthEast => Corner::NorthWest,
        }
    }
}

/// The reason for a cell's answer. There will never be a third kind.
#[derive(Clone, Debug)]
pub enum Explanation<'a> {
    /// The cell can be emptied.
    Order(Order<'a>),
    /// It cannot: for each of its triangles, the reason why that one cannot go first.
    Blocked([Chain<'a>; 2]),
}

/// The triangles to take, in a legal order of the least length. The cell's own two come last.
///
/// They are worked out as they are asked for, in constant time each on average.
#[derive(Clone, Debug)]
pub struct Order<'a> {
    walk: Walk<'a>,
    /// The second triangle of the cell that is half empty.
    second: Option<Triangle>,
    /// The number of triangles still to come.
    remaining: usize,
}

impl Iterator for Order<'_> {
    type Item = Triangle;

    fn next(&mut self) -> Option<Triangle> {
        self.remaining = self.remaining.checked_sub(1)?;
        if let Some(second) = self.second.take() {
            return Some(second);
        }
        let first = self.walk.take_next()?;
        self.second = Some(Triangle { cell: first.cell, corner: first.corner.opposite() });
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Order<'_> {}

impl std::iter::FusedIterator for Order<'_> {}

/// Explains the answer of one cell, in time linear in the cells of the tray. Memory is a bit a
/// cell and a few hundred bytes at most for each row and column, however long the order is.
///
/// # Errors
/// [`ErrorKind::Usage`] if the cell is not on the tray; [`ErrorKind::Memory`].
///
/// ```
/// use gridwright::sandwich::{Cell, Explanation, Tray, explain};
///
/// let tray: Tray = "2 3\nNZN\nZZN".parse()?;
/// let Explanation::Order(mut order) = explain(&tray, Cell { row: 1, col: 1 })? else { panic!() };
/// assert_eq!(order.len(), 6);
/// assert_eq!(order.next().unwrap().to_string(), "the top right triangle of row 1, column 3");
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn explain(tray: &Tray, cell: Cell) -> Result<Explanation<'_>, Error> {
    if !tray.contains(cell) {
        let message = phrase!(
            "tray-no-cell",
            "a tray of {rows} x {cols} has no cell in {cell}",
            rows = tray.rows(),
            cols = tray.cols(),
            cell
        );
        return Err(Error::new(ErrorKind::Usage, message));
    }
    let west = StateOnRay::new(tray, cell, Side::West);
    let east = StateOnRay::new(tray, cell, Side::East);
    let cheapest = cheapest_state(tray, cell)?;
    let mut walk = Walk::new(tray)?;
    let Some(PricedState { cost, leg }) = cheapest else {
        let chains = [find_chain(&mut walk, west)?, find_chain(&mut walk, east)?];
        return Ok(Explanation::Blocked(chains));
    };
    walk.push_goal(match leg {
        RowLeg::West => west,
        RowLeg::East => east,
    });
    Ok(Explanation::Order(Order { walk, second: None, remaining: cost as usize }))
}

/// One of a cell's two states. The lesser is the cheaper, or at equal cost the one with a west leg.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PricedState {
    cost: u32,
    leg: RowLeg,
}

/// `None` if neither state of the cell is possible.
fn cheapest_state(tray: &Tray, cell: Cell) -> Result<Option<PricedState>, Error> {
    let mut possible = Vec::new();
    settle_states(tray, |settled| {
        if let Some(cost) = settled.cost_in(cell) {
            possible.push(PricedState { cost, leg: settled.run().leg });
        }
        Ok(())
    })?;
    debug_assert!(possible.len() <= 2, "each state is settled once");
    Ok(possible.into_iter().min())
}
