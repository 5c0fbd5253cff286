//! Gridwright's words in each language: one folder for each, beside `src/`.
//!
//! A folder's `.ftl` files translate the engines' phrases, whose English stands in the code. Its
//! `.md` files are long texts. `docs/translating.md` says how to add a folder.

mod catalogue;

use self::catalogue::Catalogue;
use gridwright_base::choice::unknown_choice;
use gridwright_base::{Error, Language, Phrase};
use std::sync::OnceLock;

struct Folder {
    code: &'static str,
    /// The sources in Fluent.
    messages: &'static [&'static str],
    /// Each long text, after the name of its file.
    texts: &'static [(&'static str, &'static str)],
}

/// English is the first.
const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

/// The messages in each language's `page/`, as a script for `web/translator.js`.
pub const PAGE_MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
/// The same with only those that the page of a replay needs.
pub const REPLAY_MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/replay.js"));

/// Every language, English first.
pub fn languages() -> impl Iterator<Item = Language> {
    let others = FOLDERS[1..].iter().map(|folder| Language::new(folder.code, translate));
    [Language::ENGLISH].into_iter().chain(others)
}

/// The language of this code, in either letter case: `en` or `de`.
///
/// ```
/// use gridwright::sudoku::{encode, puzzle};
///
/// let almost: puzzle::Puzzle = format!(".{}", &encode("dawn")?.to_string()[1..]).parse()?;
/// let steps = puzzle::explain(&almost)?.in_language(gridwright::language("de")?).steps;
/// assert_eq!(steps[0].title(), "Letzte Ziffer");
/// # Ok::<(), gridwright::Error>(())
/// ```
///
/// # Errors
/// [`Usage`](gridwright_base::ErrorKind::Usage) for any other code. The message lists them all.
pub fn language(code: &str) -> Result<Language, Error> {
    let found = languages().find(|language| language.code().eq_ignore_ascii_case(code));
    found.ok_or_else(|| unknown_choice(languages().map(Language::code).collect(), code))
}

/// The long text in the file of this name. A test holds that no language lacks one of English.
pub fn text(language: Language, name: &str) -> Option<&'static str> {
    let texts = FOLDERS[index(language.code())].texts;
    texts.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}

fn index(code: &str) -> usize {
    FOLDERS.iter().position(|folder| folder.code == code).unwrap_or_default()
}

fn translate(code: &str, phrase: &Phrase) -> String {
    static CATALOGUES: [OnceLock<Catalogue>; FOLDERS.len()] =
        [const { OnceLock::new() }; FOLDERS.len()];
    let at = index(code);
    CATALOGUES[at].get_or_init(|| Catalogue::new(code, FOLDERS[at].messages)).say(phrase)
}
