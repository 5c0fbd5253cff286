//! Whole puzzles on one line, and the signs that a line was meant to hold one.

use super::cut;
use super::row::{Row, has_date};
use crate::game::Game;
use crate::layout::symbol::{BAND, Symbol, bare_puzzle, damage, game, is_bracket, is_cell};
use crate::layout::symbol::{is_quote, offset, symbols, syntax};
use gridwright_base::text::{Line, is_blank, quote};
use gridwright_base::{Error, Phrase, phrase};
use std::borrow::Cow;

/// Fewer digits than this among a run of signs are a rule or a line of contents with its number.
const LEAST_DIGITS: usize = 4;
/// The shortest word that counts as the start of a puzzle wherever it stands: more than a row.
const LEAST_START: usize = 10;
/// A spreadsheet shows 81 digits as a power of ten that is far above any true measurement.
const LEAST_ROUNDED_POWER: u8 = 40;
/// One cell beyond a letter may be a label, as in `v2`. This many are the puzzle going on.
const LEAST_CELLS_BEYOND_SLIP: usize = 2;
/// Nine rows, each with a sign behind it. The last sign may be missing.
const JOINED_CELLS: usize = 9 * JOINED_ROW;
const JOINED_ROW: usize = 9 + 1;
/// A place for each candidate of each cell.
const CANDIDATE_PLACES: usize = 9 * 81;
/// One letter may stand for a blank or a slip. This many make a label.
const LEAST_LABEL_LETTERS: usize = 2;
/// Fewer spaces might as well stand between groups, and would then shift digits into a clash.
const LEAST_SPACES: usize = 9;
/// A title may have as many digits as a row.
const MAX_TITLE_DIGITS: usize = 9;
/// A damaged puzzle has more than this many cells for each letter of its label. Prose has fewer.
const CELLS_PER_LETTER: usize = 2;
/// Up to this length, a word such as `07` or `.5` is a number and no start of a puzzle.
const MAX_PADDED_NUMBER: usize = 2;
/// Even an easy puzzle has a blank in one cell of this many.
const CELLS_PER_BLANK: usize = 3;
/// The signs of a word that are tried as its blank: the first may be a slip or a prefix.
const TRIED_SIGNS: usize = 2;
/// The lengths of the parts of a UUID, whose digits and dashes are no cells.
const UUID_GROUPS: [usize; 5] = [8, 4, 4, 4, 12];

/// The puzzles that stand unbroken among the other words and fields of a line.
pub fn unbroken(line: &Line<'_>) -> Result<Vec<Game>, Error> {
    let mut games = Vec::new();
    let mut words = line.text.as_bytes().split(|byte| matches!(byte, b' ' | b',' | b'<'));
    if line.text.len() < BAND || words.all(|word| word.len() < BAND) {
        return Ok(games);
    }
    let mut broken = None;
    let ends_field = |c| matches!(c, ',' | ';' | '=' | '|' | '<' | '>') || is_bracket(c);
    let fields = line.text.split(|c| ends_field(c) || is_quote(c) || is_blank(c));
    for field in fields.filter(|field| field.len() >= BAND) {
        if let Some(game) = spelled(field) {
            games.push(game);
        } else if let Some((_, id)) = field.split_once("3x3:") {
            let error = || {
                syntax(phrase!(
                    "no-solo-id",
                    "this is no game id of Solo for a plain Sudoku of 81 cells"
                ))
            };
            games.push(solo(id).ok_or_else(|| line.blame(field, error()))?);
        } else if let Some(game) = field.rsplit([':', '/']).find_map(oddly_spelled) {
            games.push(game);
        } else {
            for run in runs(field).filter(|run| is_long(run)) {
                let game = spelled(run).or_else(|| ending_sentence(line, run));
                match game.filter(|_| !goes_on(field, run)) {
                    Some(game) => games.push(game),
                    None => broken = broken.or(Some(field)),
                }
            }
        }
    }
    match broken {
        Some(field) if !games.is_empty() => Err(fragment(line, field)),
        _ => Ok(games),
    }
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_cell(c) && c != '+')
}

fn digits(text: &str) -> usize {
    text.chars().filter(|&c| Symbol::of(c).has_digit()).count()
}

/// No title has a run of as many cells as a band. A grid's number has 22.
fn is_long(run: &str) -> bool {
    run.len() >= BAND
        && (digits(run) >= LEAST_DIGITS || run.len() >= 81 && run.contains(['.', '0']))
}

/// Whether only one letter parts a run from more cells of its field, so that it is a slip.
fn goes_on(field: &str, run: &str) -> bool {
    fn has_more(mut side: impl Iterator<Item = char>) -> bool {
        side.next().is_some_and(char::is_alphabetic)
            && (0..LEAST_CELLS_BEYOND_SLIP).all(|_| side.next().is_some_and(is_cell))
    }
    let start = offset(run, field);
    has_more(field[..start].chars().rev()) || has_more(field[start + run.len()..].chars())
}

/// 81 cells, nine rows joined by one sign, or nine places for the candidates of each cell.
fn spelled(word: &str) -> Option<Game> {
    if let Some(puzzle) = bare_puzzle(word) {
        return Some(puzzle.into());
    } else if !word.contains(char::is_numeric) || runs(word).nth(1).is_some() {
        return None;
    }
    let all = symbols(word);
    let cells = match all.len() {
        length if length == JOINED_CELLS || length + 1 == JOINED_CELLS => without_joints(&all)?,
        CANDIDATE_PLACES => all.chunks(9).map(candidates_in_place).collect::<Option<_>>()?,
        _ => all,
    };
    game(&cells).ok()
}

/// The cells of nine rows that are joined by one sign, and have one sign for blanks.
fn without_joints(all: &[Symbol]) -> Option<Vec<Symbol>> {
    let joint = all[9];
    let is_joined =
        !joint.has_digit() && all[9..].iter().step_by(JOINED_ROW).all(|&it| it == joint);
    let cells: Vec<_> = all.chunks(JOINED_ROW).flat_map(|row| &row[..9]).copied().collect();
    let mut blanks = cells.iter().filter(|cell| !cell.has_digit());
    let first = blanks.next();
    // Ten rows are as many cells, and their every tenth may be a blank.
    let may_be_ten_rows = all.len() == JOINED_CELLS && first == Some(&joint);
    (is_joined && blanks.all(|blank| Some(blank) == first) && !may_be_ten_rows).then_some(cells)
}

fn candidates_in_place(places: &[Symbol]) -> Option<Symbol> {
    let is_in_place = (1..).zip(places).all(|(digit, it)| it.clue() == 0 || it.clue() == digit);
    let digits = places.iter().fold(0_u16, |all, it| all | 1 << it.clue()) & !1;
    match digits.count_ones() {
        1 if is_in_place => Some(Symbol::Clue(digits.trailing_zeros() as u8)),
        2.. if is_in_place => Some(Symbol::Candidates(digits)),
        _ => None,
    }
}

/// 81 characters with an unusual sign for blanks.
fn oddly_spelled(word: &str) -> Option<Game> {
    game(&cut::unspaced(word, 81)?).ok().filter(|_| digits(word) >= LEAST_DIGITS)
}

/// Letters count blanks, from `a` for one, and `_` parts two clues.
fn solo(id: &str) -> Option<Game> {
    let mut cells = Vec::new();
    for c in id.trim_end_matches(['.', '?', '!']).chars().filter(|&c| c != '_').take(81 + 1) {
        match c {
            'a'..='z' => cells.extend(('a'..=c).map(|_| Symbol::Empty)),
            _ => cells.push(Some(Symbol::of(c)).filter(|cell| cell.has_digit())?),
        }
    }
    game(&cells).ok()
}

/// A puzzle with the stop of a sentence behind it. A cell too many would shift digits into a clash.
fn ending_sentence(line: &Line<'_>, run: &str) -> Option<Game> {
    let (cells, stop) = run.split_at_checked(81)?;
    if !matches!(stop, "." | "?" | "..." | "…") {
        return None;
    }
    let (before, after) = line.text.split_at(offset(run, line.text));
    let is_prose = before.trim_end().ends_with(|c: char| c.is_alphabetic() || c == ':');
    let sentence_goes_on = after[81 + stop.len()..].trim_start().starts_with(char::is_lowercase);
    spelled(cells).filter(|game| is_prose && !sentence_goes_on && !game.clues.has_clash())
}

/// 81 cells in even groups or in fields, with or without a label. `row` is the line cut as a row.
pub fn spread_out(raw: &str, text: &str, row: Option<&Row>) -> Option<Game> {
    let has_label = || text.matches(char::is_alphabetic).count() >= LEAST_LABEL_LETTERS;
    match row.map(|row| &row.cells[..]) {
        _ if text.len() < 81 => return None,
        // With spaces for blanks, a whole puzzle may look like a row of words.
        Some(cells) if cells.len() < 81 && raw.len() != 81 => return None,
        Some(cells) if cells.len() == 81 && !has_label() => {
            return game(cells).ok().filter(|_| has_ink(cells));
        }
        _ => {}
    }
    let read = |text: &str| {
        let mut cells = cut::cells(text)?;
        // A delimiter may end the last field too.
        if cells.len() == 81 + 1 && !text.trim_end().ends_with(",,") {
            cells.pop_if(|last| *last == Symbol::Empty);
        }
        game(&cells).ok().filter(|_| has_ink(&cells))
    };
    let is_name = |field: &str| field.len() > 1 && field.contains(char::is_alphabetic);
    let named = || text.split_once(cut::DELIMITERS).filter(|(first, _)| is_name(first));
    let labelled = || text.split_once([':', '=']).or_else(named).and_then(|(_, cells)| read(cells));
    // With the cells of a second grid on the line, the part with the most is not all of it.
    let has_one_grid = || text.matches(is_cell).count() / 81 <= 1;
    let among_words = || read(cut::between_words(text)?).filter(|_| has_one_grid());
    let is_believed =
        |game: &Game| 81 - game.clues.clue_count() >= LEAST_SPACES || !game.clues.has_clash();
    let spaced = || oddly_spelled(raw).filter(is_believed);
    read(text).or_else(labelled).or_else(among_words).or_else(spaced)
}

/// Whether the cells are more than a rule or a row of empty fields.
fn has_ink(cells: &[Symbol]) -> bool {
    cells.iter().any(|it| it.has_digit() || matches!(it, Symbol::Blank('.' | '0')))
}

/// Whether a line has the first few cells of a puzzle, with blanks as no number has them.
pub fn is_start(text: &str) -> bool {
    let has_blanks = |word: &str| {
        word.contains("..") || word.len() > MAX_PADDED_NUMBER && word.starts_with(['.', '0'])
    };
    // A longer one with more digits is a `fault` wherever it stands.
    (text.len() < BAND || digits(text) < LEAST_DIGITS)
        && text
            .split([' ', ',', ';', '\t'])
            .any(|word| word.chars().all(is_cell) && has_blanks(word) && !has_date(word))
}

/// Why a line that gave neither puzzle nor row is still no title, if it is none.
pub fn fault(line: &Line<'_>) -> Option<Error> {
    let refuse =
        |cause: Phrase, help: Phrase| Some(line.blame(line.text, syntax(cause).with_help(help)));
    if is_escaped_string(line.text) {
        let cause =
            phrase!("escapes", "this string has `\\u` escapes, which are read only in JSON");
        return refuse(cause, phrase!("escapes-help", "give the file a name that ends in .jsonl"));
    } else if is_row_with_gaps(line.text) {
        return refuse(
            phrase!("row-with-gaps", "this row leaves its blanks empty between braces"),
            phrase!("row-with-gaps-help", "write a blank as `0`"),
        );
    }
    for word in line.text.split(|c| is_blank(c) || is_quote(c) || c == ',' || c == ';') {
        if is_lost_in_spreadsheet(word) {
            let message = phrase!(
                "lost-in-spreadsheet",
                "a spreadsheet has left {word} in place of a record",
                word = quote(word)
            );
            let help = phrase!(
                "lost-in-spreadsheet-help",
                "import the file again, with its columns as text"
            );
            return Some(line.blame(word, syntax(message).with_help(help)));
        } else if runs(word).any(|run| is_long(run) && digits(run) > 0 || starts_puzzle(run))
            || starts_puzzle(word)
        {
            return Some(fragment(line, word));
        }
    }
    // A puzzle in groups or with spaces for blanks, and a slip in it.
    let mut words = line.text.split(|c: char| !c.is_ascii_hexdigit() && c != '-');
    let id = words.find(|word| word.split('-').map(str::len).eq(UUID_GROUPS));
    let text = id.map_or(Cow::from(line.text), |id| line.text.replace(id, "").into());
    let cells = text.matches(is_cell).count();
    let letters = text.matches(char::is_alphabetic).count();
    let is_wide = cells > BAND || line.raw.len() >= 81;
    let is_mostly_cells = is_wide
        && digits(&text) > MAX_TITLE_DIGITS
        && cells > CELLS_PER_LETTER * letters
        && !has_date(&text);
    let is_game_id =
        line.text.contains("3x3#") || line.text.contains("3x3:") && line.text.contains('_');
    (is_mostly_cells || is_game_id).then(|| damage(line, line.text, cells))
}

/// Whether the text is one string of JSON that is long enough for a puzzle and has escapes.
fn is_escaped_string(text: &str) -> bool {
    let inner = text.trim_end_matches(',').strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.is_some_and(|it| it.len() >= 81 && it.contains("\\u") && !it.contains('"'))
}

/// Whether braces hold nine cells in all, some of them empty, as in `\setrow{,2,}{5,,1}{,9,}`.
fn is_row_with_gaps(text: &str) -> bool {
    let lists = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let cells = cut::all_cells(lists.flat_map(|list| list.split(',')));
    cells.is_some_and(|cells| cells.len() == 9 && cells.contains(&Symbol::Empty))
}

/// Whether a word has clues in several places, and one sign for a third of it or more.
/// A time stamp such as 20260101000000 does not count.
fn starts_puzzle(word: &str) -> bool {
    let is_digit = |c| Symbol::of(c).has_digit();
    let signs = || word.chars().filter(|&c| !is_digit(c));
    let is_blank_sign =
        |sign| CELLS_PER_BLANK * word.matches([sign]).count() >= word.chars().count();
    let is_time_stamp = word.starts_with("202");
    let has_several_places =
        || word.split(|c| !is_digit(c)).filter(|run| !run.is_empty()).count() > 1;
    word.len() >= LEAST_START
        && !is_time_stamp
        && has_several_places()
        && signs().take(TRIED_SIGNS).any(is_blank_sign)
}

/// A formula's error, or a number so long that it was rounded.
pub fn is_lost_in_spreadsheet(field: &str) -> bool {
    let power = field.split_once("E+").or(field.split_once("e+")).map(|(_, power)| power.parse());
    matches!(power, Some(Ok(LEAST_ROUNDED_POWER..)))
        || ["#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!"].contains(&field)
}

/// The error for a field that should have been a puzzle.
fn fragment(line: &Line<'_>, field: &str) -> Error {
    let longest = runs(field).max_by_key(|run| run.len()).filter(|run| is_long(run));
    let part = longest.filter(|_| field.chars().count() != 81).unwrap_or(field);
    damage(line, part, symbols(part).len())
}
