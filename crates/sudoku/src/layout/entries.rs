//! Where both tiers put what they find: puzzles, faults, and the tally of what was passed over.

use super::options::Format;
use super::symbol::syntax;
use crate::game::Game;
use crate::model::Grid;
use crate::nouns::numbered;
use crate::puzzle::Puzzle;
use gridwright_base::text::Line;
use gridwright_base::{Error, ErrorKind, Phrase, Term, phrase};

/// A puzzle, and where it stood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its clues.
    pub puzzle: Puzzle,
    /// How many came before it.
    pub index: u64,
    /// The line of its first row, from 1. It is 0 for a puzzle from a picture.
    pub line: usize,
    /// Boxed, since most puzzles have only clues, and lists of them are long.
    game: Option<Box<Result<Game, Error>>>,
}

impl Entry {
    #[doc(hidden)]
    pub fn from_picture(game: Game, index: u64) -> Entry {
        Entry { puzzle: game.clues, index, line: 0, game: Some(Box::new(Ok(game))) }
    }

    /// The clues, with the entries and pencil marks that were saved with them.
    ///
    /// # Errors
    /// If those are damaged, or contradict the clues. The puzzle itself is sound even then.
    pub fn game(&self) -> Result<Game, Error> {
        self.game.as_deref().cloned().unwrap_or_else(|| Ok(self.puzzle.into()))
    }

    /// The entry as a solved grid.
    ///
    /// # Errors
    /// [`ErrorKind::Rule`] for a blank or a repeated digit.
    pub fn grid(&self) -> Result<Grid, Error> {
        Grid::new(*self.puzzle.cells()).map_err(|error| match 81 - self.puzzle.clue_count() {
            0 => error,
            blanks => {
                let message = phrase!(
                    "not-solved",
                    "expected a solved grid, but it has {blanks} {blanks|blank|blanks}",
                    blanks
                );
                Error::new(ErrorKind::Rule, message)
                    .with_help(phrase!("not-solved-help", "solve it first"))
            }
        })
    }

    /// Makes an error say which entry it is about, as in "grid 3 (line 19): ...".
    #[doc(hidden)]
    pub fn blame(&self, noun: Term, error: Error) -> Error {
        error.within(self.name(noun))
    }

    /// As in "grid 3 (line 19)".
    #[doc(hidden)]
    pub fn name(&self, noun: Term) -> Phrase {
        match self.line {
            0 => numbered(noun, self.index + 1),
            line => phrase!(
                "entry-at-line",
                "{noun} {number} (line {line})",
                noun,
                number = self.index + 1,
                line
            ),
        }
    }
}

#[derive(Default)]
pub struct Findings {
    /// The format that was asked for.
    pub format: Option<Format>,
    /// What has not been handed out yet.
    pub ready: Vec<Result<Entry, Error>>,
    pub puzzles: u64,
    pub faults: u64,
    /// Solutions and states that followed their puzzles in plain text.
    pub passed_grids: usize,
    passed_lines: usize,
    first_passed_line: usize,
}

impl Findings {
    pub fn new(format: Option<Format>) -> Findings {
        Findings { format, ..Findings::default() }
    }

    #[inline]
    pub fn puzzle(&mut self, puzzle: Puzzle, line: usize, written: Format) {
        if let Some(asked) = self.format.filter(|asked| !asked.admits(written)) {
            return self.refuse_format(line, written, asked);
        }
        self.ready.push(Ok(Entry { puzzle, index: self.puzzles, line, game: None }));
        self.puzzles += 1;
    }

    #[cold]
    fn refuse_format(&mut self, line: usize, written: Format, asked: Format) {
        let error = syntax(phrase!(
            "other-format",
            "this puzzle is written as `{written}`, not as `{asked}`",
            written = written.to_string(),
            asked = asked.to_string()
        ));
        self.fault(Line::new(line, "").blame("", error));
    }

    pub fn game(&mut self, game: Game, line: usize, written: Format) {
        self.puzzle(game.clues, line, written);
        if let Some(Ok(entry)) = self.ready.last_mut()
            && (game.has_entries() || game.has_marks())
        {
            entry.game = Some(Box::new(Ok(game)));
        }
    }

    /// Adds a later state to the latest puzzle, unless that has been handed out.
    pub fn state(&mut self, state: Result<Game, Error>) {
        if let Some(Ok(entry)) = self.ready.last_mut() {
            entry.game = Some(Box::new(entry.game().and_then(|game| game.continued(&state?))));
        }
    }

    pub fn fault(&mut self, error: Error) {
        self.ready.push(Err(error));
        self.faults += 1;
    }

    /// Counts a line that gave nothing, if it has a digit.
    pub fn pass(&mut self, line: &Line<'_>) {
        if line.text.contains(char::is_numeric) {
            if self.passed_lines == 0 || line.number < self.first_passed_line {
                self.first_passed_line = line.number;
            }
            self.passed_lines += 1;
        }
    }

    pub fn notes(&self) -> Vec<Phrase> {
        let mut notes = Vec::new();
        if self.passed_lines > 0 {
            let lines = self.passed_lines;
            let first = self.first_passed_line;
            notes.push(phrase!(
                "passed-lines",
                "passed over {lines} {lines|line|lines} with digits; the first is line {first}",
                lines,
                first
            ));
        }
        if self.passed_grids > 0 {
            notes.push(phrase!(
                "passed-grids",
                "passed over {grids} {grids|grid|grids} with the solution or a later state of the \
             puzzle before; --from reads every grid",
                grids = self.passed_grids
            ));
        }
        notes
    }
}
