//! Finding the one clue that was mistyped, by trying each repair against the checksum or tag.

use super::key::MAX_DERIVATIONS;
use super::sealed::Keys;
use super::spared::{self, Group};
use super::{Recovered, plain, solution};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use gridwright_sudoku::Grid;
use gridwright_sudoku::numbering::rank;
use gridwright_sudoku::puzzle::cells::Cell;
use gridwright_sudoku::puzzle::{Puzzle, count_solutions};
use std::collections::HashSet;
use std::fmt;

/// The most puzzles that are searched when each has one solution, so that any may be at fault.
const MAX_SUSPECTS: usize = 1000;

/// The one puzzle of a message that was mistyped. It is displayed as what should be changed, as in
/// "the 7 in row 2, column 5 should be 1".
#[derive(Clone, Debug)]
pub struct Repair {
    index: usize,
    typed: Puzzle,
    solution: Grid,
    /// Why `reveal` refuses the puzzles as they are.
    refusal: ErrorKind,
    /// Whether the message has spares, so that any further puzzle would do as well.
    has_spares: bool,
}

/// For puzzles that `reveal` refuses: the message of version 1, if a repair of one clue gives exactly one.
pub fn search(
    puzzles: &[Puzzle],
    passphrase: Option<&str>,
    refusal: ErrorKind,
) -> Option<Recovered> {
    let ranks = ranks_of(puzzles);
    let unsolved: Vec<_> = (0..ranks.len()).filter(|&index| ranks[index].is_none()).collect();
    let suspects = match unsolved[..] {
        [] if puzzles.len() <= MAX_SUSPECTS => 0..puzzles.len(),
        [index] => index..index + 1,
        _ => return None,
    };
    let mut numbers: Vec<_> = ranks.iter().map(|rank| rank.unwrap_or(0)).collect();
    let mut opener = Opener::new(&numbers, passphrase)?;
    let mut found = None;
    for index in suspects {
        let typed = puzzles[index];
        for solution in other_solutions(typed) {
            numbers[index] = rank(&solution);
            let Some(message) = opener.open(&numbers) else { continue };
            let repair = Some(Repair { index, typed, solution, refusal, has_spares: false });
            if found.replace(Recovered { repair, ..Recovered::whole(message) }).is_some() {
                return None;
            } else if passphrase.is_some() {
                // No second repair can match a tag of 128 bits.
                return found;
            }
        }
        numbers[index] = ranks[index].unwrap_or(0);
    }
    found
}

/// The message with spares, if a repair of one clue gives the one grid that `group` lacks.
pub fn complete(group: &Group, puzzles: &[Puzzle], passphrase: Option<&str>) -> Option<Recovered> {
    let mut ranks = ranks_of(puzzles);
    let is_suspect = |&index: &usize| !ranks[index].is_some_and(|number| group.takes(number));
    let suspects: Vec<_> = (0..puzzles.len()).filter(is_suspect).take(MAX_SUSPECTS).collect();
    let mut opener = spared::Opener::new(passphrase);
    for index in suspects {
        let typed = puzzles[index];
        for solution in other_solutions(typed) {
            let number = rank(&solution);
            let Some(completed) = group.with(number) else { continue };
            let Ok(opened) = opener.open(&completed).ok()? else { continue };
            ranks[index] = Some(number);
            let refusal = ErrorKind::NoMessage;
            let repair = Some(Repair { index, typed, solution, refusal, has_spares: true });
            return Some(Recovered { repair, ..opened.among(&ranks) });
        }
    }
    None
}

fn ranks_of(puzzles: &[Puzzle]) -> Vec<Option<u128>> {
    puzzles.iter().map(|puzzle| solution(puzzle).ok().map(|grid| rank(&grid))).collect()
}

/// The new solutions that a repair of one clue can give a puzzle, each once.
fn other_solutions(typed: Puzzle) -> impl Iterator<Item = Grid> {
    let own = solution(&typed).ok();
    // No one clue changes the solution of a full grid that has one.
    let is_settled = own.is_some() && typed.clue_count() == 81;
    let mut seen: HashSet<Grid> = own.into_iter().collect();
    let repaired = repairs(typed).take_while(move |_| !is_settled);
    repaired.filter_map(|it| only_solution(&it)).filter(move |&grid| seen.insert(grid))
}

/// Checks the numbers of grids, and derives no key twice.
enum Opener<'a> {
    Plain,
    Sealed { passphrase: &'a str, keys: Keys, derivations_left: usize },
}

impl<'a> Opener<'a> {
    fn new(numbers: &[u128], passphrase: Option<&'a str>) -> Option<Self> {
        let Some(passphrase) = passphrase else { return Some(Opener::Plain) };
        let keys = Keys::derive(passphrase, *numbers.first_chunk()?).ok()?;
        // Keys that unmask a header show that the salt is right.
        let derivations_left = if keys.header(numbers[1]).is_some() { 0 } else { MAX_DERIVATIONS };
        Some(Opener::Sealed { passphrase, keys, derivations_left })
    }

    fn open(&mut self, numbers: &[u128]) -> Option<Vec<u8>> {
        let Opener::Sealed { passphrase, keys, derivations_left } = self else {
            return plain::open(numbers)?.ok();
        };
        let opening = *numbers.first_chunk()?;
        if keys.belong_to(opening) {
            return keys.open(numbers).ok();
        }
        *derivations_left = derivations_left.checked_sub(1)?;
        Keys::derive(passphrase, opening).ok()?.open(numbers).ok()
    }
}

fn only_solution(puzzle: &Puzzle) -> Option<Grid> {
    (count_solutions(puzzle, 2) == 1).then(|| solution(puzzle).ok())?
}

fn with(puzzle: Puzzle, cell: Cell, digit: u8) -> Puzzle {
    let mut cells = *puzzle.cells();
    cells[cell.index()] = digit;
    Puzzle::new_unchecked(cells)
}

/// The blanks above, below, before and after a cell, each with the puzzle that has its clue there.
fn moves(typed: Puzzle, from: Cell) -> impl Iterator<Item = (Cell, Puzzle)> {
    let digit = move |cell: Cell| typed.cells()[cell.index()];
    let is_next = move |to: &Cell| [1, 9].contains(&to.index().abs_diff(from.index()));
    let blanks = Cell::all().filter(is_next).filter(move |&to| digit(to) == 0 && digit(from) > 0);
    blanks.map(move |to| (to, with(with(typed, from, 0), to, digit(from))))
}

/// Every puzzle with one clue changed, added, removed or moved by one cell.
fn repairs(typed: Puzzle) -> impl Iterator<Item = Puzzle> {
    // A further clue helps only where there are several solutions.
    let lacks_clue = count_solutions(&typed, 2) > 1;
    let cells = Cell::all().filter(move |cell| lacks_clue || typed.cells()[cell.index()] > 0);
    cells.flat_map(move |cell| {
        let changed = (0..=9).map(move |digit| with(typed, cell, digit));
        changed.chain(moves(typed, cell).map(|(_, moved)| moved))
    })
}

impl Repair {
    /// Which puzzle it is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The solution that it should have had.
    pub fn solution(&self) -> Grid {
        self.solution
    }

    /// For a caller who may not repair: the verdict of `reveal`, with this as its cause.
    #[doc(hidden)]
    pub fn as_refusal(&self) -> Error {
        let repair = self.phrase();
        let message = if self.has_spares {
            phrase!("repair-or-more", "{repair}; without it, 1 more puzzle is needed", repair)
        } else {
            repair
        };
        Error::new(self.refusal, message)
    }

    /// The clue that the true solution contradicts. There is none if a clue is missing.
    pub fn wrong_clue(&self) -> Option<Cell> {
        let fits = |at: usize| [0, self.solution.digits()[at]].contains(&self.typed.cells()[at]);
        Cell::all().find(|cell| !fits(cell.index()))
    }
}

/// Says what the true solution shows. Where several slips lead to it, that is all of them.
impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl Repair {
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        let or = |first: Phrase, second: Phrase| {
            phrase!("or-remedy", "{first}, or {second}", first, second)
        };
        let Repair { typed, solution, .. } = *self;
        let given = |cell: Cell| typed.cells()[cell.index()];
        let right = |cell: Cell| solution.digits()[cell.index()];
        let fits = |puzzle: &Puzzle| only_solution(puzzle) == Some(solution);
        let Some(cell) = self.wrong_clue() else {
            let missing = Cell::all().filter(|&cell| fits(&with(typed, cell, right(cell))));
            let clues = missing
                .map(|cell| phrase!("missing-clue", "{digit} in {cell}", digit = right(cell), cell))
                .reduce(or);
            return phrase!(
                "clue-missing",
                "a clue is missing: {clues}",
                clues = clues.expect("a repair was found")
            );
        };
        let changed = fits(&with(typed, cell, right(cell)))
            .then(|| phrase!("remedy-change", "be {digit}", digit = right(cell)));
        let moved = moves(typed, cell)
            .filter(|(_, it)| fits(it))
            .map(|(to, _)| phrase!("remedy-move", "stand in {to}", to));
        let removed = fits(&with(typed, cell, 0)).then(|| phrase!("remedy-remove", "be a blank"));
        let remedies = changed.into_iter().chain(moved).chain(removed).reduce(or);
        phrase!(
            "clue-should",
            "the {digit} in {cell} should {remedies}",
            digit = given(cell),
            cell,
            remedies = remedies.expect("a repair was found")
        )
    }
}
