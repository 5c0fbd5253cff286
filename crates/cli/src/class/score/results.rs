//! The folder that `--out` names. A later run renews the files in it that nobody has edited.

use super::{feedback, scoreboard, table};
use crate::overwrite::{self, Overwrite};
use crate::{package, terminal};
use gridwright_api::class::Standings;
use gridwright_base::text::count;
use gridwright_base::{Error, ErrorKind, Language};
use gridwright_judge::terms::Terms;
use gridwright_packages::File;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

const SCOREBOARD: &str = "scoreboard.html";
const SPREADSHEET: &str = "results.csv";
/// Of a pupil's name, the most that goes into that of a file.
const MAX_NAME_LETTERS: usize = 50;

/// Whether an earlier run wrote this folder.
pub fn is_results(folder: &Path) -> bool {
    let listing = folder.join(package::LISTING);
    let names_ours = |text: String| text.lines().any(|line| line.ends_with(SCOREBOARD));
    listing.is_file() && fs::read_to_string(listing).is_ok_and(names_ours)
}

/// Refuses a path that holds anything else. Call it before any long work.
pub fn check(out: &Path) -> Result<(), Error> {
    let is_empty = fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    let is_free = out.symlink_metadata().is_err() && !overwrite::is_stdout(out);
    if is_empty || is_free || is_results(out) {
        return Overwrite { force: true }.check(out);
    }
    let message = format!("{} is neither a new folder nor one of earlier results", out.display());
    Err(Error::new(ErrorKind::Usage, message).with_help("choose another name"))
}

pub fn write(
    out: &Path,
    standings: &Standings,
    terms: &Terms,
    language: Language,
) -> Result<(), Error> {
    let mut taken = HashSet::new();
    let paths: Vec<String> =
        standings.contestants.iter().map(|it| feedback_path(&it.name, &mut taken)).collect();
    let pages = standings.contestants.iter().zip(&paths);
    let mut files: Vec<File> = pages
        .map(|(standing, path)| File::new(path, feedback::page(standing, terms, language)))
        .collect();
    files.push(File::new(SCOREBOARD, scoreboard::page(standings, &paths, terms, language)));
    files.push(File::new(SPREADSHEET, table::csv(standings)));
    package::write(out, files, Overwrite { force: true })?;
    terminal::note(format_args!(
        "wrote {}, {SPREADSHEET} and the feedback for {}",
        out.join(SCOREBOARD).display(),
        count(paths.len(), "pupil")
    ));
    Ok(())
}

/// One that needs no escaping in a link, and differs from those `taken` in more than letter case.
fn feedback_path(name: &str, taken: &mut HashSet<String>) -> String {
    let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
    let letters: String = name.chars().take(MAX_NAME_LETTERS).map(safe).collect();
    let stem = Some(letters.trim_matches('-')).filter(|it| !it.is_empty()).unwrap_or("pupil");
    let mut free = stem.to_owned();
    let mut number = 1;
    while !taken.insert(free.to_lowercase()) {
        number += 1;
        free = format!("{stem}_{number}");
    }
    format!("feedback/{free}.html")
}
