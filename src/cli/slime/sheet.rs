//! A replay as text: boards side by side. Each mark is a sign as well as a colour, so that it
//! survives a pipe.

use crate::slime::replay::{Frame, FrameKind};
use crate::slime::{COLUMNS, ROWS};
use anstyle::{AnsiColor, Style};

/// Three boards and their gaps fit 80 columns.
const ACROSS: usize = 3;
const BOARD_WIDTH: usize = 3 + 2 * COLUMNS;
const GAP: &str = "     ";
const LEGEND: &str = "M knight   C rook   S slime   < from   > to   + new slime   ! illegal";

const FAINT: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

/// All frames, with colour codes.
pub fn draw(frames: &[Frame]) -> String {
    let mut sheet = format!("{FAINT}{LEGEND}{FAINT:#}\n");
    for (index, group) in frames.chunks(ACROSS).enumerate() {
        let steps = ACROSS * index..;
        let boards: Vec<_> = steps.zip(group).map(|(step, frame)| lines(step, frame)).collect();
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
fn lines(step: usize, frame: &Frame) -> Vec<String> {
    let verb = match frame.kind {
        FrameKind::Capture => "takes",
        FrameKind::Swap => "swaps",
        _ => "to",
    };
    let title = match frame.action {
        Some([a, b, c, d]) => format!("{step}: {a},{b} {verb} {c},{d}"),
        None => "start".into(),
    };
    let padding = " ".repeat(BOARD_WIDTH.saturating_sub(title.len()));
    let numbers: String = (1..=COLUMNS).map(|column| format!(" {column}")).collect();
    let mut lines =
        vec![format!("{BOLD}{title}{BOLD:#}{padding}"), format!("   {FAINT}{numbers}{FAINT:#}")];
    for (row, letters) in (1..=ROWS).zip(&frame.rows) {
        let cells = (1..).zip(letters.chars()).map(|(column, c)| cell(frame, [row, column], c));
        lines.push(format!("{FAINT}{row:2}{FAINT:#} {}", cells.collect::<String>()));
    }
    lines
}

fn cell(frame: &Frame, place: [usize; 2], letter: char) -> String {
    let is_from = frame.action.is_some_and(|action| action[..2] == place);
    let is_to = frame.action.is_some_and(|action| action[2..] == place);
    let marked = |colour: AnsiColor| AnsiColor::Black.on(colour);
    let (sign, style) = match letter {
        _ if (is_from || is_to) && frame.kind == FrameKind::Illegal => {
            ('!', marked(AnsiColor::Red))
        }
        _ if frame.spawned.contains(&place) => ('+', marked(AnsiColor::Green)),
        _ if is_to => ('>', marked(AnsiColor::Yellow)),
        _ if is_from => ('<', AnsiColor::Yellow.on_default().bold()),
        'S' => (' ', AnsiColor::Green.on_default()),
        'M' => (' ', AnsiColor::Cyan.on_default().bold()),
        'C' => (' ', AnsiColor::Magenta.on_default().bold()),
        _ => (' ', FAINT),
    };
    format!("{style}{sign}{letter}{style:#}")
}
