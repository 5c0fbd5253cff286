//! A replay as text: boards side by side. Each mark is a sign as well as a colour, so that it
//! survives a pipe.

use anstyle::{AnsiColor, Style};
use gridwright_base::{Language, Term, phrase, term};
use gridwright_slime::{ActionKind, COLUMNS, Effect, Frame, ROWS, Square};

/// Three boards and their gaps fit 80 columns.
const ACROSS: usize = 3;
const BOARD_WIDTH: usize = 3 + 2 * COLUMNS;
const GAP: &str = "     ";
const LEGEND: Term =
    term!("sheet-legend", "M knight   C rook   S slime   < from   > to   + new slime   ! illegal");

const FAINT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

/// All frames, with colour codes.
pub fn draw(frames: &[Frame], language: Language) -> String {
    let mut sheet = format!("{FAINT}{}{FAINT:#}\n", language.say(LEGEND));
    for (index, group) in frames.chunks(ACROSS).enumerate() {
        let steps = ACROSS * index..;
        let boards: Vec<_> =
            steps.zip(group).map(|(step, frame)| lines(step, frame, language)).collect();
        sheet.push('\n');
        for line in 0..boards[0].len() {
            let parts: Vec<&str> = boards.iter().map(|board| board[line].as_str()).collect();
            sheet += parts.join(GAP).trim_end();
            sheet.push('\n');
        }
    }
    sheet
}

/// One board under its title, in lines of `BOARD_WIDTH` visible characters.
pub fn lines(step: usize, frame: &Frame, language: Language) -> Vec<String> {
    let verb = match frame.effect().map(Effect::kind) {
        Some(ActionKind::Capture) => phrase!("sheet-takes", "takes"),
        Some(ActionKind::Swap) => phrase!("sheet-swaps", "swaps"),
        _ => phrase!("sheet-to", "to"),
    };
    let place = |square: Square| format!("{},{}", square.row(), square.column());
    let title = match frame.action() {
        Some(action) => format!(
            "{step}: {} {} {}",
            place(action.from()),
            language.say(verb),
            place(action.to())
        ),
        None => language.say(phrase!("sheet-start", "start")),
    };
    let padding = " ".repeat(BOARD_WIDTH.saturating_sub(title.chars().count()));
    let numbers: String = (1..=COLUMNS).map(|column| format!(" {column}")).collect();
    let mut lines =
        vec![format!("{BOLD}{title}{BOLD:#}{padding}"), format!("   {FAINT}{numbers}{FAINT:#}")];
    for row in 1..=ROWS {
        let cells = Square::all().filter(|at| at.row() == row).map(|at| cell(frame, at));
        lines.push(format!("{FAINT}{row:2}{FAINT:#} {}", cells.collect::<String>()));
    }
    lines
}

fn cell(frame: &Frame, square: Square) -> String {
    let letter = frame.board().get(square).letter();
    let is_from = frame.action().is_some_and(|action| action.from() == square);
    let is_to = frame.action().is_some_and(|action| action.to() == square);
    let is_new = frame.effect().is_some_and(|effect| effect.spawned().contains(&square));
    let marked = |colour: AnsiColor| AnsiColor::Black.on(colour);
    let (sign, style) = match letter {
        _ if (is_from || is_to) && frame.effect().is_none() => ('!', marked(AnsiColor::Red)),
        _ if is_new => ('+', marked(AnsiColor::Green)),
        _ if is_to => ('>', marked(AnsiColor::Yellow)),
        _ if is_from => ('<', AnsiColor::Yellow.on_default().bold()),
        'S' => (' ', AnsiColor::Green.on_default()),
        'M' => (' ', AnsiColor::Cyan.on_default().bold()),
        'C' => (' ', AnsiColor::Magenta.on_default().bold()),
        _ => (' ', FAINT),
    };
    format!("{style}{sign}{letter}{style:#}")
}
