//! The statement's formats: a board in, a verdict and a plan out.

use super::model::{Action, Board, COLUMNS, Cell, ROWS, Square};
use gridwright_base::text::{Line, Lines, THE_INPUT, check_length, is_blank, quote};
use gridwright_base::{Error, ErrorKind, phrase};
use std::fmt;

/// The longest text that is read as a board or as a plan.
pub const MAX_INPUT_BYTES: usize = 16 << 20;
pub const WINNABLE: &str = "YouJie";
pub const UNWINNABLE: &str = "WuJie";

fn cell_of(letter: char) -> Option<Cell> {
    let cells = [Cell::Empty, Cell::Slime, Cell::Knight, Cell::Rook];
    cells.iter().copied().find(|cell| cell.letter() == letter.to_ascii_uppercase())
}

/// Whether a line is no attempt at a row: most of it is foreign, and it is not one word of a row's
/// length unless it has room to stand above all the rows.
fn is_title(line: &Line<'_>, has_room: bool) -> bool {
    let marks = || line.text.chars().filter(|&c| !is_blank(c));
    let known = marks().filter(|&c| cell_of(c).is_some() || c == '…').count();
    let has_row_shape = marks().count() == COLUMNS && line.words().count() == 1;
    2 * known < marks().count() && (has_room || !has_row_shape)
}

fn read_row(line: &Line<'_>, row: usize, board: &mut Board) -> Result<(), Error> {
    let marks = line.text.char_indices().filter(|&(_, c)| !is_blank(c));
    let wrong_length = |part: &str| {
        let found = marks.clone().count();
        line.error(
            part,
            ErrorKind::Syntax,
            phrase!(
                "board-row-length",
                "row {row} has {found} {found|square|squares}, expected {columns}",
                row,
                found,
                columns = COLUMNS
            ),
        )
    };
    for (index, (at, letter)) in marks.clone().enumerate() {
        let part = &line.text[at..at + letter.len_utf8()];
        let cell = cell_of(letter).ok_or_else(|| {
            let message = phrase!(
                "board-foreign",
                "{sign} cannot stand in row {row}",
                sign = quote(part),
                row
            );
            line.error(part, ErrorKind::Syntax, message).with_help(phrase!(
                "board-foreign-help",
                "write . for an empty square, S for a slime, M for a knight, C for a rook"
            ))
        })?;
        board.set(Square::new(row, index + 1).ok_or_else(|| wrong_length(&line.text[at..]))?, cell);
    }
    if marks.clone().count() < COLUMNS { Err(wrong_length(line.end())) } else { Ok(()) }
}

/// Reads ten rows of nine squares, in linear time. Blanks, letter case and a title above the rows
/// do not matter. A fault is [`ErrorKind::Syntax`], with its place; a text of more than 16 MiB is
/// [`ErrorKind::Limit`].
impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        check_length(THE_INPUT, text.len(), MAX_INPUT_BYTES)?;
        let mut lines = Lines::new(text);
        let has_room = lines.clone().nth(ROWS).is_some();
        lines.skip_title(|line| is_title(line, has_room))?;
        let mut board = Board::default();
        for row in 1..=ROWS {
            let line = lines.next().ok_or_else(|| {
                lines.error_at_end(phrase!(
                    "board-too-few-rows",
                    "expected {rows} rows, found {found}",
                    rows = ROWS,
                    found = row - 1
                ))
            })?;
            read_row(&line, row, &mut board)?;
        }
        lines.finish(phrase!("board-rows", "the {rows} rows", rows = ROWS))?;
        Ok(board)
    }
}

/// Ten lines, each with its line end.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::all().try_for_each(|square| {
            let end = if square.column() == COLUMNS { "\n" } else { "" };
            write!(f, "{}{end}", self.get(square).letter())
        })
    }
}

/// The statement's output for a plan, or for `None` on a board that cannot be won.
pub fn answer_text(plan: Option<&[Action]>) -> String {
    plan.map_or(format!("{UNWINNABLE}\n"), |actions| {
        let lines: String = actions.iter().map(|action| format!("{action}\n")).collect();
        format!("{WINNABLE}\n{}\n{lines}", actions.len())
    })
}
