//! `gridwright export`.

use crate::base::error::{Error, ErrorKind};
use crate::cli::output::{self, Overwrite, folder_of, unwritable};
use crate::cli::report::{Outcome, Status};
use crate::cli::terminal;
use crate::host::interrupt;
use crate::judge::export::{self, File, Format};
use crate::task::Task;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridwright export sandwich --format submission --out sandwich.rs
  gridwright export sudoku --format icpc-2025-09 --out sudoku")]
pub struct Export {
    task: Task,
    /// What to write
    #[arg(long, value_name = "F")]
    format: Format,
    /// The file or folder to create; for a submission, `-` is standard output
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Export {
    pub fn run(self) -> Outcome {
        let to_stdout = self.out == Path::new("-");
        match export::export(self.task, self.format)? {
            export::Export::File(text) if to_stdout => output::print(text)?,
            export::Export::File(text) => self.overwrite.write(&self.out, text.as_bytes())?,
            export::Export::Folder(_) if to_stdout => {
                return Err(
                    Error::new(ErrorKind::Usage, "a folder cannot go to standard output").into()
                );
            }
            export::Export::Folder(files) => self.write_folder(&files)?,
        }
        Ok(Status::Done)
    }

    /// Fills a hidden folder beside the target and renames it, so the package appears whole.
    fn write_folder(&self, files: &[File]) -> Result<(), Error> {
        // Without a final slash, and with the link itself replaced by what it points to.
        let out = self.out.canonicalize().unwrap_or_else(|_| self.out.components().collect());
        let is_empty = fs::read_dir(&out).is_ok_and(|mut entries| entries.next().is_none());
        if !is_empty {
            self.overwrite.check(&self.out)?;
        }
        if out.exists() && !is_empty && !out.join("submissions/accepted/gridwright.rs").is_file() {
            let message =
                format!("{} is not an exported package, so it is not replaced", self.out.display());
            return Err(Error::new(ErrorKind::Usage, message).with_help("choose another name"));
        }
        if std::env::current_dir().is_ok_and(|here| here.starts_with(&out)) {
            let message = "the package would replace the folder that this command runs in";
            return Err(Error::new(ErrorKind::Usage, message).with_help("name a new folder"));
        }

        interrupt::catch_interrupt();
        let failed = |error| unwritable(&self.out, error);
        let mut scratch = tempfile::Builder::new()
            .prefix(".gridwright")
            .tempdir_in(folder_of(&out))
            .map_err(failed)?;
        let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
        for file in files {
            write_file(&new, file).map_err(failed)?;
            interrupt::stop_if_interrupted()?;
        }
        if out.exists() {
            fs::rename(&out, &old).map_err(failed)?;
        }
        if let Err(error) = fs::rename(&new, &out) {
            scratch.disable_cleanup(old.exists() && fs::rename(&old, &out).is_err());
            return Err(failed(error));
        }

        let is_short_name = |name: &str| {
            name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        };
        if self.format != Format::Oj
            && !out.file_name().and_then(|name| name.to_str()).is_some_and(is_short_name)
        {
            terminal::note("ICPC tools want the folder's name to be small letters and digits only");
        }
        Ok(())
    }
}

fn write_file(folder: &Path, file: &File) -> io::Result<()> {
    let path = folder.join(&file.path);
    fs::create_dir_all(folder_of(&path))?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if file.text.starts_with("#!/") { 0o777 } else { 0o666 },
    );
    options.write(true).create_new(true).open(path)?.write_all(file.text.as_bytes())
}
