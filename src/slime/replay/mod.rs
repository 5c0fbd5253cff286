//! A game as a list of pictures, for the terminal and for `web/replay.js`.

pub mod page;

use crate::base::text::count;
use crate::slime::{Action, ActionKind, Board, Cell, Square};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameKind {
    Start,
    Move,
    Capture,
    Swap,
    Illegal,
}

/// The board after an action, and what to mark on it.
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    pub rows: Vec<String>,
    pub action: Option<[usize; 4]>,
    pub kind: FrameKind,
    pub spawned: Vec<[usize; 2]>,
    pub slimes: usize,
    /// What happened, in whole sentences.
    pub caption: String,
}

/// An action as the statement writes it.
pub fn numbers(action: Action) -> [usize; 4] {
    let ([a, b], [c, d]) = (place(action.from()), place(action.to()));
    [a, b, c, d]
}

pub fn place(square: Square) -> [usize; 2] {
    [square.row(), square.column()]
}

/// A frame for the start and one for each action. An illegal action gives the last frame.
pub fn frames(start: &Board, actions: &[Action]) -> Vec<Frame> {
    let mut board = start.clone();
    let mut frames = vec![Frame::start(&board)];
    for &action in actions {
        frames.push(Frame::play(&mut board, action));
        if frames.last().is_some_and(|frame| frame.kind == FrameKind::Illegal) {
            break;
        }
    }
    frames
}

impl Frame {
    pub fn start(board: &Board) -> Frame {
        let number = |cell, noun| count(board.count(cell), noun);
        let (knights, rooks) = (number(Cell::Knight, "knight"), number(Cell::Rook, "rook"));
        Frame {
            rows: board.to_string().lines().map(String::from).collect(),
            action: None,
            kind: FrameKind::Start,
            spawned: Vec::new(),
            slimes: board.count(Cell::Slime),
            caption: format!("{knights} and {rooks} against {}.", number(Cell::Slime, "slime")),
        }
    }

    /// Plays `action` on `board`, which an illegal one leaves as it is.
    pub fn play(board: &mut Board, action: Action) -> Frame {
        let name = |square| if board.get(square) == Cell::Rook { "rook" } else { "knight" };
        let (piece, partner, to) = (name(action.from()), name(action.to()), action.to());
        let piece = format!("The {piece} on {}", action.from());
        let played = board.play(action);
        let spawned = played.as_ref().map_or(&[][..], |effect| effect.spawned());
        let (kind, caption) = match played.as_ref().map(|effect| effect.kind()) {
            Ok(ActionKind::Move) => (FrameKind::Move, format!("{piece} moves to {to}.")),
            Ok(ActionKind::Swap) => {
                (FrameKind::Swap, format!("{piece} swaps with the {partner} on {to}."))
            }
            Ok(ActionKind::Capture) => {
                let result = match spawned.len() {
                    0 if board.is_won() => "That was the last slime".into(),
                    0 => "No new slime".into(),
                    new => count(new, "new slime"),
                };
                (FrameKind::Capture, format!("{piece} captures on {to}. {result}."))
            }
            Err(error) => (FrameKind::Illegal, format!("Illegal: {}.", error.message())),
        };
        let spawned = spawned.iter().copied().map(place).collect();
        Frame { action: Some(numbers(action)), kind, spawned, caption, ..Frame::start(board) }
    }
}
