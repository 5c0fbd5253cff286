//! What can be asked of a puzzle, and the orders that no puzzle meets.

use super::by_level::Symmetry;
use crate::logic::{Level, Rating, Stars, Strategy};
use gridwright_base::choice::Choice;
use gridwright_base::text::count;
use gridwright_base::{Error, ErrorKind, Phrase};
use std::ops::RangeInclusive;

/// No puzzle with one solution has fewer.
const FEWEST_CLUES: usize = 17;
/// With five blanks or fewer, some row or column always has just one, unless four of them form a
/// rectangle that can be filled in two ways.
const CLUES_FOR_LAST_DIGITS: usize = 76;
/// Puzzles with a higher rating are so rare that no climb comes near one.
const HIGHEST_MADE: Rating = Rating(99);

/// What [`make_to_order`](crate::make_to_order) is to meet. Start from the default, which asks
/// nothing, and set fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The stars of the first puzzle, of the second, and so round the list; see [`Order::nth`].
    /// With any, the grid goes into the seed, so that patterns of blanks do not repeat.
    pub stars: Vec<Stars>,
    /// The least and the greatest rating.
    pub rating: Option<RangeInclusive<Rating>>,
    /// The hardest technique, as [`rate`](crate::rate) names it.
    pub strategy: Option<Strategy>,
    /// The level, as [`grade`](crate::grade) gives it.
    pub level: Option<Level>,
    /// The exact number of clues.
    pub clues: Option<usize>,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
}

/// The ratings that one part of an order leaves, and how a message speaks of that part.
struct Demand {
    subject: String,
    ratings: Vec<Rating>,
}

impl Order {
    /// The order for the puzzle with this index in a batch, from 0, which has its own stars.
    #[must_use]
    pub fn nth(&self, index: u64) -> Order {
        let turn = index.checked_rem(self.stars.len() as u64);
        Order {
            stars: turn.map(|turn| self.stars[turn as usize]).into_iter().collect(),
            rating: self.rating.clone(),
            ..*self
        }
    }

    /// Refuses an order that some puzzle of its batch cannot meet, before any is made.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        let mut asked: Vec<_> = self.stars.iter().copied().map(Some).chain([None]).collect();
        asked.sort();
        asked.dedup();
        asked.into_iter().try_for_each(|stars| self.ratings(stars).map(drop))
    }

    /// The ratings to search for a puzzle of these stars, unless no puzzle can meet the order.
    pub(super) fn ratings(&self, stars: Option<Stars>) -> Result<RangeInclusive<Rating>, Error> {
        if let Some(clues) = self.clues.filter(|clues| !(FEWEST_CLUES..=81).contains(clues)) {
            return Err(usage(format!("a puzzle has {FEWEST_CLUES} to 81 clues, not {clues}")));
        }
        if let Some(asked) = &self.rating {
            check_range(asked)?;
        }
        let demands = self.demands(stars);
        for (at, one) in demands.iter().enumerate() {
            let excludes =
                |other: &&Demand| !one.ratings.iter().any(|it| other.ratings.contains(it));
            if let Some(other) = demands[at + 1..].iter().find(excludes) {
                let message = format!("no puzzle meets this order: {one}, but {other}");
                return Err(usage(message).with_help("leave out one of the two"));
            }
        }
        // The level and the clues stay out of this: the climb weighs them apart.
        let bounds =
            [self.rating.clone(), self.strategy.map(Strategy::ratings), stars.map(Stars::ratings)];
        Ok(bounds.into_iter().flatten().fold(Rating::ZERO..=Rating::MAX, |both, next| {
            *both.start().max(next.start())..=*both.end().min(next.end())
        }))
    }

    fn demands(&self, stars: Option<Stars>) -> Vec<Demand> {
        let within = |subject, range| Demand { subject, ratings: made_within(&range).collect() };
        let strategy = self.strategy.map(|strategy| Demand {
            subject: format!("{strategy} is rated"),
            ratings: made_within(&strategy.ratings()).filter(|&it| strategy.earns(it)).collect(),
        });
        let stars = stars.map(|stars| {
            let subject = format!("a puzzle of {} is rated", count(stars.count().into(), "star"));
            within(subject, stars.ratings())
        });
        let level = self
            .level
            .map(|level| within(format!("the level {level} is rated"), ratings_of(level)));
        let clues = self.clues.map(|clues| {
            within(format!("a puzzle with {clues} clues is rated"), ratings_with(clues))
        });
        let rating = self.rating.clone().map(|asked| within("the rating is to be".into(), asked));
        [strategy, stars, level, clues, rating].into_iter().flatten().collect()
    }
}

impl std::fmt::Display for Demand {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.ratings[..] {
            [one, other] => write!(f, "{} {one} or {other}", self.subject),
            [least, .., most] => write!(f, "{} {least} to {most}", self.subject),
            only => write!(f, "{} {}", self.subject, only[0]),
        }
    }
}

pub fn usage(message: impl Into<Phrase>) -> Error {
    Error::new(ErrorKind::Usage, message)
}

/// The ratings in a range that a puzzle can have, from the least.
fn made_within(range: &RangeInclusive<Rating>) -> impl Iterator<Item = Rating> + use<> {
    let ratings = (range.start().tenths()..=HIGHEST_MADE.min(*range.end()).tenths()).map(Rating);
    ratings.filter(|&rating| Strategy::ALL.iter().any(|strategy| strategy.earns(rating)))
}

fn check_range(asked: &RangeInclusive<Rating>) -> Result<(), Error> {
    let (&least, &most) = (asked.start(), asked.end());
    if least > most {
        return Err(usage(format!("the rating {least} is above {most}")));
    }
    if made_within(asked).next().is_some() {
        return Ok(());
    }
    let below = made_within(&(Rating::ZERO..=least)).last().unwrap_or_default();
    let Some(above) = made_within(&(most..=Rating::MAX)).next() else {
        return Err(usage(format!("no puzzle that is made here is rated above {below}"))
            .with_help("the hardest that come up in seconds are rated about 9.2"));
    };
    let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(usage(format!("no technique is rated {range}"))
        .with_help(format!("the nearest ratings are {below} and {above}")))
}

/// A level's techniques always offer a step, which bounds the rating from above. A puzzle with a
/// lower rating than these would fall to the techniques of a lower level.
fn ratings_of(level: Level) -> RangeInclusive<Rating> {
    match level {
        Level::Easy => Rating::ZERO..=Strategy::NakedSingle.rating(),
        Level::Medium => Strategy::DirectPointing.rating()..=Strategy::HiddenPair.rating(),
        Level::Hard => Strategy::DirectHiddenTriple.rating()..=Rating::MAX,
        Level::Expert => Strategy::Skyscraper.rating()..=Rating::MAX,
    }
}

fn ratings_with(clues: usize) -> RangeInclusive<Rating> {
    match clues {
        81 => Strategy::None.ratings(),
        CLUES_FOR_LAST_DIGITS.. => Strategy::LastDigit.ratings(),
        _ => Strategy::LastDigit.rating()..=Rating::MAX,
    }
}
