//! `gridwright slime replay`.

use super::sheet;
use crate::base::error::{Error, ErrorKind};
use crate::cli::input::{Input, keep_apart};
use crate::cli::overwrite::Overwrite;
use crate::cli::report::{Outcome, Status};
use crate::cli::terminal;
use crate::slime::format::MAX_INPUT_BYTES;
use crate::slime::problem::check::{Reading, follow};
use crate::slime::replay::{frames, page};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board; `-` is standard input
    input: PathBuf,
    /// The plan, in the statement's output format; standard input if left out or `-`
    output: Option<PathBuf>,
    /// Write one self-contained page, with play, step and a slider; `-` is standard output
    #[arg(long, value_name = "X.html")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        self.refuse_misuse()?;
        let board = super::read_board(Input::open(Some(&self.input))?)?;
        let mut output = Input::open(self.output.as_deref())?;
        let mut actions = Vec::new();
        let verdict =
            follow(&board, &output.read_text(MAX_INPUT_BYTES)?, Reading::Pasted, &mut actions);
        let frames = frames(&board, &actions);

        if let Some(path) = &self.out {
            self.overwrite.write(path, page::write(&frames, &verdict).as_bytes())?;
            terminal::note(format_args!("wrote {}", Overwrite::name(path)));
        } else {
            let mut out = anstream::AutoStream::auto(io::stdout().lock());
            let shown = out.write_all(sheet::draw(&frames).as_bytes()).and_then(|()| out.flush());
            // A reader that has seen enough does not make a wrong plan right.
            if verdict.is_ok() {
                shown?;
            }
        }
        terminal::note(verdict.map_err(|error| output.blame(error))?);
        Ok(Status::Done)
    }

    fn refuse_misuse(&self) -> Result<(), Error> {
        keep_apart([Some(&*self.input), self.output.as_deref()])?;
        let Some(path) = &self.out else { return Ok(()) };
        let ending = path.extension().map(|ending| ending.to_ascii_lowercase());
        if ending.is_some_and(|ending| ending != "html" && ending != "htm") {
            let message = format!("cannot write {}: a replay is an HTML page", path.display());
            return Err(Error::new(ErrorKind::Usage, message).with_help("end the name in .html"));
        }
        self.overwrite.check(path)
    }
}
