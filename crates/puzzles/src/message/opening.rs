//! Opening a message in two stages: a verdict at once, and then the slow search for a slip.
//!
//! No grid states its version for sure, so both versions are tried, and only a checksum or tag
//! decides. If neither opens, the verdict is that of the version which explains the grids better.

use super::damage::{Damage, FEWEST_SEALED};
use super::sealed::{self, Keys, OPENING};
use super::spared::{self, Group, Progress, Shortfall};
use super::{Recovered, plain, repair, solution};
use gridwright_base::{Error, Term};
use gridwright_sudoku::Grid;
use gridwright_sudoku::nouns::{GRID, PUZZLE};
use gridwright_sudoku::numbering::rank;
use gridwright_sudoku::puzzle::Puzzle;

/// Why some puzzles gave no message, as far as can be seen without a search.
pub struct Unopened {
    pub error: Error,
    /// Whether the likeliest cause is a wrong, missing or needless passphrase.
    pub blames_passphrase: bool,
    /// How far along the reader is, if the verdict takes the message for one with spares.
    pub progress: Option<Box<Progress>>,
    /// Whether version 1 found a header.
    has_header: bool,
    /// Where a search can still find a message of version 1.
    search: Search,
    /// A message with spares that one repaired puzzle would complete.
    nearly_whole: Option<Box<Group>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Search {
    Nowhere,
    Clues,
    /// The fault may lie in the salt, where each guess needs a key of its own.
    CluesAndSalt,
}

impl From<Error> for Unopened {
    fn from(error: Error) -> Self {
        let search = if error.kind().is_verdict() { Search::Clues } else { Search::Nowhere };
        Unopened {
            error,
            blames_passphrase: false,
            progress: None,
            has_header: false,
            search,
            nearly_whole: None,
        }
    }
}

/// The message in the solutions of `puzzles`, each of which the caller has tried to solve.
pub fn open_solved(
    puzzles: &[Puzzle],
    solutions: &[Result<Grid, Error>],
    passphrase: Option<&str>,
) -> Result<Recovered, Unopened> {
    let numbers: Vec<_> = solutions.iter().map(|grid| grid.as_ref().ok().map(rank)).collect();
    let version_1 = || match solutions.iter().find_map(|grid| grid.as_ref().err()) {
        Some(error) => Err(error.clone().into()),
        None => {
            open_version_1(puzzles, &Vec::from_iter(numbers.iter().flatten().copied()), passphrase)
        }
    };
    // Version 1 goes first unless that costs a key. Then only a tag can get ahead of it.
    let early = match passphrase.is_none().then(version_1) {
        Some(Ok(recovered)) => return Ok(recovered),
        refused => refused,
    };
    let shortfall = match spared::read(&numbers, passphrase)? {
        Ok(recovered) => return Ok(recovered),
        Err(shortfall) => shortfall,
    };
    early.unwrap_or_else(version_1).map_err(|mut unopened| {
        if passphrase.is_some() && puzzles.len() < FEWEST_SEALED {
            unopened.search = Search::Nowhere;
        }
        if let Some(shortfall) = shortfall.filter(|_| unopened.error.kind().is_verdict()) {
            unopened.weigh(shortfall, &numbers, noun_for(puzzles));
        }
        unopened
    })
}

fn open_version_1(
    puzzles: &[Puzzle],
    numbers: &[u128],
    passphrase: Option<&str>,
) -> Result<Recovered, Unopened> {
    let message = match (passphrase, plain::read(numbers)) {
        (None, Err(Damage::NoStart)) => Err(Damage::NoStart),
        (None, message) => message.map_err(|damage| {
            Damage::swap(numbers, 0, |swapped| matches!(plain::open(swapped), Some(Ok(_))))
                .unwrap_or(damage)
        }),
        // Whoever gives a passphrase relies on it to vouch for the bytes.
        (Some(_), Ok(_)) => Err(Damage::NotSealed),
        (Some(passphrase), Err(_)) => sealed::read(numbers, passphrase)?,
    };
    message.map(Recovered::whole).map_err(|damage| Unopened {
        has_header: damage.has_header(),
        ..Unopened::new(Damage::repetition(numbers).unwrap_or(damage), puzzles)
    })
}

/// What the items of an input are called.
pub fn noun_for(puzzles: &[Puzzle]) -> Term {
    if puzzles.iter().all(|puzzle| puzzle.clue_count() == 81) { GRID } else { PUZZLE }
}

impl Unopened {
    fn new(damage: Damage, puzzles: &[Puzzle]) -> Unopened {
        Unopened {
            blames_passphrase: damage.blames_passphrase(puzzles.len()),
            search: match damage {
                Damage::WrongKey => Search::CluesAndSalt,
                _ if damage.may_be_a_slip() => Search::Clues,
                _ => Search::Nowhere,
            },
            ..damage.verdict(puzzles.len(), noun_for(puzzles)).into()
        }
    }

    /// Takes the verdict of version 2 instead, if that explains the grids better.
    fn weigh(&mut self, shortfall: Shortfall, numbers: &[Option<u128>], noun: Term) {
        let group = &shortfall.group;
        if group.is_certain() {
            self.search = Search::Nowhere;
        }
        if group.is_certain() || group.is_likely() && !self.has_header {
            let progress = shortfall.progress(numbers);
            self.error = shortfall.verdict(&progress, noun);
            self.blames_passphrase = shortfall.blames_passphrase();
            self.progress = Some(Box::new(progress));
        }
        self.nearly_whole = group.lacks_one().then(|| Box::new(shortfall.group));
    }

    /// Whether [`search`](Unopened::search) will derive many keys, and so take seconds.
    pub fn is_slow_to_search(&self) -> bool {
        self.search == Search::CluesAndSalt
    }

    /// The message, if a repair of one clue gives it. Otherwise the best verdict that there is.
    pub fn search(
        self,
        puzzles: &[Puzzle],
        passphrase: Option<&str>,
    ) -> Result<Recovered, Unopened> {
        let complete = |group| repair::complete(group, puzzles, passphrase);
        if let Some(recovered) = self.nearly_whole.as_deref().and_then(complete) {
            return Ok(recovered);
        }
        if self.search == Search::Nowhere {
            return Err(self);
        }
        let sealed_with = passphrase.filter(|_| self.is_slow_to_search());
        if let Some(swap) = sealed_with.and_then(|passphrase| swapped_opening(puzzles, passphrase))
        {
            return Err(Unopened::new(swap, puzzles));
        }
        repair::search(puzzles, passphrase, self.error.kind()).ok_or(self)
    }
}

/// A grid of the salt that has changed places with the next. Each try needs a key of its own.
fn swapped_opening(puzzles: &[Puzzle], passphrase: &str) -> Option<Damage> {
    let number = |puzzle| solution(puzzle).ok().map(|grid| rank(&grid));
    let numbers = puzzles.iter().map(number).collect::<Option<Vec<_>>>()?;
    let opens_if_swapped = |&at: &usize| {
        let mut swapped = numbers.clone();
        swapped.swap(at, at + 1);
        let keys = Keys::derive(passphrase, [swapped[0], swapped[1]]);
        keys.is_ok_and(|keys| keys.open(&swapped).is_ok())
    };
    (0..OPENING).find(opens_if_swapped).map(|at| Damage::Swapped(at + 1, at + 2))
}
