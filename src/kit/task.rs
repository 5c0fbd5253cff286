//! The three tasks behind one type.

use crate::accepted::Accepted;
use crate::error::{Error, ErrorKind};
use crate::family::Family;
use crate::random::Rng;
use crate::sandwich::generate::Shape;
use crate::text::{self, Line, quote};
use crate::{sandwich, slime, sudoku};
use std::fmt;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Words to solved grids and back
    Sudoku,
    /// Clear a board of splitting slimes
    Slime,
    /// The fewest triangles to take for each cell of a tray
    Sandwich,
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Task::Sudoku => "sudoku",
            Task::Slime => "slime",
            Task::Sandwich => "sandwich",
        })
    }
}

impl Task {
    pub fn max_input_bytes(self) -> usize {
        match self {
            Task::Sudoku => sudoku::format::MAX_INPUT_BYTES,
            Task::Slime => slime::format::MAX_INPUT_BYTES,
            Task::Sandwich => sandwich::format::MAX_INPUT_BYTES,
        }
    }

    /// The names and descriptions of the input families. The first is the default.
    pub fn families(self) -> Vec<Family<()>> {
        fn listed<Make>(families: &[Family<Make>]) -> Vec<Family<()>> {
            families
                .iter()
                .map(|&Family { name, about, .. }| Family { name, about, make: () })
                .collect()
        }
        match self {
            Task::Sudoku => listed(sudoku::generate::FAMILIES),
            Task::Slime => listed(slime::generate::FAMILIES),
            Task::Sandwich => listed(sandwich::generate::FAMILIES),
        }
    }

    /// An input of the named family, or of the default one. Only a tray has a `shape`.
    pub fn generate(self, family: Option<&str>, seed: u64, shape: Shape) -> Result<String, Error> {
        let names: Vec<&str> = self.families().iter().map(|family| family.name).collect();
        let wanted = family.unwrap_or(names[0]);
        let index =
            names.iter().position(|name| name.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
                Error::new(ErrorKind::Usage, format!("{self} has no family {}", quote(wanted)))
                    .with_help(format!("its families are {}", names.join(", ")))
            })?;
        if self != Task::Sandwich && shape.rows.or(shape.cols).is_some() {
            return Err(Error::new(ErrorKind::Usage, "only a sandwich tray has a size to choose"));
        }
        shape.check()?;
        let rng = &mut Rng::from_seed(seed);
        Ok(match self {
            Task::Sudoku => (sudoku::generate::FAMILIES[index].make)(rng),
            Task::Slime => (slime::generate::FAMILIES[index].make)(rng),
            Task::Sandwich => (sandwich::generate::FAMILIES[index].make)(rng, shape),
        })
    }

    /// The input in exactly the statement's format, if it keeps the statement's limits.
    pub fn canonical_input(self, input: &str) -> Result<String, Error> {
        match self {
            Task::Sudoku => sudoku::check::canonical_input(input),
            Task::Slime => slime::check::canonical_input(input),
            Task::Sandwich => sandwich::check::canonical_input(input),
        }
    }

    /// Our own output for an input.
    pub fn answer(self, input: &str) -> Result<String, Error> {
        let mut out = Vec::new();
        match self {
            Task::Sudoku => sudoku::contest::answer(input, &mut out),
            Task::Slime => slime::contest::answer(input, &mut out),
            Task::Sandwich => sandwich::contest::answer(input, &mut out),
        }?;
        Ok(text::decode::decode(&out))
    }

    /// Judges one output. An error of kind `WrongAnswer` is about it, any other about the input.
    pub fn check(self, input: &str, output: &str) -> Result<Accepted, Error> {
        match self {
            Task::Sudoku => sudoku::check::check(input, output),
            Task::Slime => slime::check::check(input, output),
            Task::Sandwich => sandwich::check::check(input, output),
        }
    }
}

/// Strict checking: a right output must also be spaced byte for byte as the statement shows.
pub fn check_spacing(output: &str, accepted: &Accepted) -> Result<(), Error> {
    let wanted = accepted.canonical.as_str();
    if output == wanted {
        return Ok(());
    }
    // The canonical form is ASCII, so the common start ends between two characters.
    let same = output.bytes().zip(wanted.bytes()).take_while(|(a, b)| a == b).count();
    let name = |rest: &str| match rest.chars().next() {
        None => "the end of the output".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some('\t') => "a tab".to_owned(),
        Some('\n') => "a line feed".to_owned(),
        Some('\r') => "a carriage return".to_owned(),
        Some('\u{feff}') => "a byte order mark".to_owned(),
        Some(other) => quote(&other.to_string()),
    };
    let (before, rest) = output.split_at(same);
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    let end = rest.find('\n').map_or(output.len(), |at| same + at);
    let line = Line::new(1 + before.matches('\n').count(), &output[start..end]);
    let message = format!("expected {}, found {}", name(&wanted[same..]), name(rest));
    let error = line.error(&rest[..0], ErrorKind::WrongAnswer, message);
    Err(error.with_help("the answer is right but for its spacing"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strict_spacing_names_the_invisible_difference() {
        let accepted = Accepted { summary: String::new(), canonical: "1 2\n3 4\n".into() };
        let fault = |output| check_spacing(output, &accepted).unwrap_err().to_string();
        assert!(check_spacing("1 2\n3 4\n", &accepted).is_ok());
        assert_eq!(fault("1 2\n3 4 \n"), "line 2, column 4: expected a line feed, found a space");
        assert!(fault("1 2\r\n3 4\r\n").ends_with("found a carriage return"));
        assert!(fault("1 2\n3 4").ends_with("found the end of the output"));
        assert!(fault("\u{feff}1 2\n3 4\n").ends_with("expected `1`, found a byte order mark"));
    }
}
