//! The puzzles of a file, be it text in any layout or a picture.

use super::scan::{note_doubts, read_picture};
use super::source::{Faults, Source};
use crate::choices::one_of;
use crate::input::{Extent, Input};
use crate::report::Failure;
use crate::terminal;
use gridwright_base::{Error, ErrorKind};
use gridwright_photo::is_picture;
use gridwright_sudoku::Game;
use gridwright_sudoku::layout::{Entry, Format, ReadOptions, Reader};
use gridwright_sudoku::nouns::PUZZLE;
use std::path::PathBuf;

// No doc comment: clap would show it as the description of a command that has these flags.
#[derive(Clone, Default, clap::Args)]
pub struct Reading {
    /// Refuse any other format, and take every grid as a record of its own [default: detect it]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<Format>())]
    from: Option<Format>,
    /// The key of JSON or the column of a table that holds the puzzle [default: detect it]
    #[arg(long, value_name = "NAME")]
    field: Option<String>,
    /// Report a bad record, leave it out and go on; the exit code is then 2
    #[arg(long)]
    keep_going: bool,
}

impl Reading {
    /// Opens a file, or standard input for `None` and `-`.
    pub fn open(self, path: Option<PathBuf>) -> Result<Entries, Failure> {
        let mut options = ReadOptions::default();
        options.format = self.from;
        options.field = self.field;
        options.file_name = path.as_ref().map(|path| path.to_string_lossy().into());
        let mut input = Input::open(path.as_deref())?;
        let is_picture = input.starts_as(is_picture)?;
        if is_picture && (options.format.is_some() || options.field.is_some()) {
            let message =
                format!("--from and --field are for text, but {} is a picture", input.name());
            return Err(Error::new(ErrorKind::Usage, message).into());
        }
        Ok(Entries {
            input,
            reader: (!is_picture).then(|| Reader::new(&options)),
            faults: Faults { keep_going: self.keep_going, count: 0 },
            wants_games: false,
            earlier: 0,
        })
    }

    /// The puzzles of several files, numbered on from one to the next. More than `limit` are refused.
    pub fn read_files(
        self,
        paths: Vec<PathBuf>,
        limit: usize,
    ) -> Result<(Vec<Entry>, Faults), Failure> {
        let mut all = Vec::new();
        let mut all_faults = Faults { keep_going: self.keep_going, count: 0 };
        for path in paths {
            let entries = Entries { earlier: all.len(), ..self.clone().open(Some(path))? };
            let (entries, faults) = entries.read_all(limit)?;
            all.extend(entries);
            all_faults.count += faults.count;
        }
        Ok((all, all_faults))
    }
}

/// The grids or puzzles of a file.
pub struct Entries {
    input: Input,
    /// None for a picture.
    reader: Option<Reader>,
    faults: Faults,
    /// Whether a puzzle waits for the player's state that may follow it.
    wants_games: bool,
    /// The puzzles of the files before this one.
    earlier: usize,
}

impl Entries {
    /// The only one, with what a player has written into it.
    pub fn read_game(mut self, wanted: &str) -> Result<(Game, Faults), Failure> {
        self.wants_games = true;
        let entry = self.only(wanted)?;
        Ok((entry.game().map_err(|error| self.input.blame(error))?, self.faults))
    }

    /// The only one. The error for more names `wanted`, as in "`explain` takes one puzzle".
    pub fn read_one(mut self, wanted: &str) -> Result<(Entry, Faults), Failure> {
        Ok((self.only(wanted)?, self.faults))
    }

    fn only(&mut self, wanted: &str) -> Result<Entry, Failure> {
        let mut entries = Vec::new();
        while self.read(&mut entries)? && entries.len() < 2 {}
        if self.reader.is_none() {
            return Ok(only_in_picture(entries, wanted)?);
        }
        let message = match entries.get(1) {
            Some(second) => format!("{wanted}, but a second begins on line {}", second.line),
            None => match entries.pop() {
                Some(only) => return Ok(only),
                None => format!("{wanted}, and there is none"),
            },
        };
        Err(self.input.blame(Error::new(ErrorKind::Usage, message)))
    }

    /// All of them at once; more than `limit` are refused.
    pub fn read_all(mut self, limit: usize) -> Result<(Vec<Entry>, Faults), Failure> {
        let (mut entries, mut more) = (Vec::new(), true);
        while more {
            more = self.read(&mut entries)?;
            if self.earlier + entries.len() > limit {
                let message = format!("the input holds more than the limit of {limit} grids");
                return Err(Error::new(ErrorKind::Limit, message).into());
            }
        }
        Ok((entries, self.faults))
    }
}

/// A newspaper prints yesterday's solution beside the puzzle.
fn only_in_picture(mut entries: Vec<Entry>, wanted: &str) -> Result<Entry, Error> {
    let found = entries.len();
    if found > 1 {
        entries.retain(|entry| entry.puzzle.clue_count() < 81);
    }
    let [only] = <[Entry; 1]>::try_from(entries).map_err(|_| {
        Error::new(ErrorKind::Usage, format!("{wanted}, but the picture shows {found}"))
            .with_help("crop it, or take one line of what `sudoku scan` prints")
    })?;
    if found > 1 {
        terminal::note(format_args!(
            "took {}, since the picture's other grids are solved",
            only.name(PUZZLE)
        ));
    }
    Ok(only)
}

impl Source for Entries {
    type Item = Entry;

    fn read(&mut self, entries: &mut Vec<Entry>) -> Result<bool, Failure> {
        let Entries { input, reader, faults, wants_games, earlier } = self;
        let Some(reader) = reader else {
            for (scan, index) in read_picture(input)?.iter().zip(*earlier..) {
                note_doubts(input, index, scan);
                entries.push(Entry::from_picture(scan.game(), index as u64));
            }
            return Ok(false);
        };
        let is_last = !input.next_block()?;
        let fed = reader.feed(input.block().rest, is_last);
        let found = reader.take(*wants_games);
        entries.reserve(found.size_hint().0);
        for entry in found {
            match entry {
                Ok(mut entry) => {
                    entry.index += *earlier as u64;
                    entries.push(entry);
                }
                Err(error) => faults.report(input.blame(error))?,
            }
        }
        fed.map_err(|error| input.blame(error))?;
        if reader.is_over() {
            reader.notes().iter().for_each(terminal::note);
        }
        Ok(!reader.is_over())
    }

    fn extent(&self) -> Extent {
        self.input.extent()
    }

    fn faults(&self) -> Faults {
        self.faults
    }
}
