//! `gridwright slime replay`.

use super::sheet;
use crate::choices::Lang;
use crate::input::{Input, keep_apart};
use crate::overwrite::Overwrite;
use crate::report::{Outcome, Status};
use crate::terminal;
use gridwright_api::replay_page;
use gridwright_base::{Error, ErrorKind};
use gridwright_slime::Replay;
use gridwright_slime::format::MAX_INPUT_BYTES;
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
    #[command(flatten)]
    lang: Lang,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        self.refuse_misuse()?;
        let board = super::read_board(Input::open(Some(&self.input))?)?;
        let mut output = Input::open(self.output.as_deref())?;
        let language = self.lang.language;
        let replay = Replay::new(&board, &output.read_text(MAX_INPUT_BYTES)?).in_language(language);

        if let Some(path) = &self.out {
            self.overwrite.write(path, replay_page(&replay).as_bytes())?;
            terminal::note(format_args!("wrote {}", Overwrite::name(path)));
        } else {
            let mut out = anstream::AutoStream::auto(io::stdout().lock());
            let shown = out
                .write_all(sheet::draw(replay.frames(), language).as_bytes())
                .and_then(|()| out.flush());
            // A reader that has seen enough does not make a wrong plan right.
            if replay.verdict().is_ok() {
                shown?;
            }
        }
        terminal::note(replay.verdict().map_err(|error| output.blame(error.clone()))?);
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
