//! Writing results: to standard output, or to a file that appears whole or not at all.

use crate::base::error::{Error, ErrorKind};
use crate::picture::PictureFormat;
use serde::Serialize;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

/// Buffered standard output. Flush it before returning, or a full disk goes unnoticed.
pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 << 10, io::stdout().lock())
}

/// For large blocks.
/// The standard library's own handle would split each large write in two at its last newline.
pub fn unbuffered_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout())
}

/// Writes a whole result to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    out.write_all(bytes.as_ref())?;
    Ok(out.flush()?)
}

/// Writes one JSON document to standard output.
pub fn print_json(document: &impl Serialize) -> Result<(), Error> {
    let mut out = stdout();
    serde_json::to_writer(&mut out, document).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

// No doc comment: clap would show it as the description of a command that has this flag.
#[derive(Clone, Copy, clap::Args)]
pub struct Overwrite {
    /// Replace what --out names if it exists
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Refuses a path that is taken or has no folder. Call it before any long work.
    pub fn check(self, path: &Path) -> Result<(), Error> {
        if !self.force && path.symlink_metadata().is_ok() {
            return Err(Error::new(ErrorKind::Usage, format!("{} already exists", path.display()))
                .with_help("choose another name, or pass --force to replace it"));
        }
        if !folder_of(path).is_dir() {
            return Err(unwritable(path, "its folder does not exist"));
        }
        Ok(())
    }

    /// Writes the file under a temporary name and then renames it.
    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.check(path)?;
        // Follow a link, so that the file behind it is replaced rather than the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let write = || {
            if target.metadata().is_ok_and(|data| !data.is_file()) {
                // A device or a pipe takes the bytes itself, and must not be renamed over.
                return std::fs::write(&target, bytes);
            }
            // Ctrl-C now would leave the temporary file behind, so it has to wait.
            crate::host::interrupt::catch_interrupt();
            let create = |name: &Path| std::fs::File::create_new(name);
            let mut file = tempfile::Builder::new()
                .prefix(".gridwright")
                .make_in(folder_of(&target), create)?;
            file.as_file_mut().write_all(bytes)?;
            file.as_file().sync_all()?;
            let kept =
                if self.force { file.persist(&target) } else { file.persist_noclobber(&target) };
            kept.map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| unwritable(path, error))
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot write {}: {cause}", path.display()))
}

/// The format that the extension of an `--out` path asks for.
pub fn picture_format(path: &Path) -> Result<PictureFormat, Error> {
    path.extension().and_then(|name| PictureFormat::from_extension(name.to_str()?)).ok_or_else(
        || {
            Error::new(ErrorKind::Usage, format!("cannot tell the format of {}", path.display()))
                .with_help("end the name in .pdf, .svg or .png")
        },
    )
}

/// Forgives a closed pipe, for a command whose exit code is a verdict that must not be lost.
pub fn unless_closed(written: Result<(), Error>) -> Result<(), Error> {
    written.or_else(|error| if error.kind() == ErrorKind::ClosedPipe { Ok(()) } else { Err(error) })
}
