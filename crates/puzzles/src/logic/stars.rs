//! Stars: five bands of the rating.

use super::scale::Rating;
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The highest rating of each band: that of hidden singles, of all that places a digit at once, of
/// pairs, of all patterns below chains, and of the scale.
const TOPS: [Rating; 5] = [Rating(15), Rating(25), Rating(34), Rating(64), Rating::MAX];

/// How hard a puzzle is, from one star to five. It parses from and displays as that number.
///
/// ```
/// use gridwright::sudoku::puzzle::{Rating, Stars};
///
/// assert_eq!("3.2".parse::<Rating>()?.stars(), Stars::new(3)?);
/// assert_eq!(Stars::new(3)?.ratings(), Rating::parse_range("2.6..3.4")?);
/// # Ok::<(), gridwright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stars(u8);

impl Stars {
    pub(crate) const FEWEST: Stars = Stars(1);
    pub(crate) const MOST: Stars = Stars(TOPS.len() as u8);

    /// So many stars.
    ///
    /// # Errors
    /// [`ErrorKind::Usage`] unless `count` is from 1 to 5.
    pub fn new(count: u8) -> Result<Stars, Error> {
        let is_on_the_scale = (Stars::FEWEST.0..=Stars::MOST.0).contains(&count);
        is_on_the_scale.then_some(Stars(count)).ok_or_else(|| no_stars(count))
    }

    /// From 1 to 5.
    pub fn count(self) -> u8 {
        self.0
    }

    /// The ratings that earn them.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let band = usize::from(self.0 - 1);
        let least = band.checked_sub(1).map_or(Rating::ZERO, |below| TOPS[below].plus(1));
        least..=TOPS[band]
    }
}

impl Rating {
    /// One star up to 1.5, two up to 2.5, three up to 3.4, four up to 6.4, and five above.
    pub fn stars(self) -> Stars {
        Stars(1 + TOPS.partition_point(|&top| top < self) as u8)
    }
}

fn no_stars(found: impl Into<Phrase>) -> Error {
    Error::new(
        ErrorKind::Usage,
        phrase!("no-stars", "expected 1 to 5 stars, found {found}", found = found.into()),
    )
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Stars {
    type Err = Error;

    fn from_str(text: &str) -> Result<Stars, Error> {
        Stars::new(text.trim().parse().map_err(|_| no_stars(quote(text)))?)
    }
}
