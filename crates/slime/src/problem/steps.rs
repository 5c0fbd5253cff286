//! Steps: the verdict alone, and then plans with ever fewer pieces.

use super::generate::{boxed_in, family, mixed, scatter};
use crate::check::check;
use crate::format::WINNABLE;
use crate::model::{Board, COLUMNS, Cell, SQUARES};
use gridwright_base::task::tokens::Tokens;
use gridwright_base::task::{Accepted, Shape, Subtask};
use gridwright_base::{Error, Rng, phrase};

/// The pieces that leave room for one slime only.
const ALL_BUT_ONE: usize = SQUARES - 1;
/// Those that cover the squares of one colour.
const ONE_COLOUR: usize = SQUARES / 2;
/// Those that make a wall across the board, with one to spare.
const WALL: usize = COLUMNS + 1;

pub const STEPS: &[Subtask] = &[
    Subtask {
        points: 15,
        about: "any board, but no plan is needed",
        hint: Some(
            "Think about the very last capture. What must stand around its square, where is that \
             easiest, and which piece can make it?",
        ),
        // On a lost board the verdict is the whole answer.
        fits: |input| input.parse::<Board>().is_ok_and(|board| board.obstacle().is_some()),
        families: &[
            family("verdict-fewest", "one knight and two rooks", |rng, _| {
                scatter(1, 2, rng.between(1, 87), rng)
            }),
            family("verdict-knights", "three or four knights", |rng, _| {
                scatter(rng.between(3, 4), 0, rng.between(1, 86), rng)
            }),
            family("verdict-boxed-in", "no knight can jump at first", |rng, shape| {
                // Other boards than those of `boxed-in`, which ask for a plan.
                boxed_in(&mut Rng::from_seed(rng.bits()), shape)
            }),
        ],
        partial_check: Some(check_verdict),
        ..Subtask::WHOLE
    },
    Subtask {
        points: 10,
        about: "you have 89 pieces",
        hint: Some("There is one slime, and it cannot split. Get a knight within a jump of it."),
        fits: fits::<ALL_BUT_ONE>,
        families: &[family("just-89", "89 pieces, one a knight", just::<ALL_BUT_ONE>)],
        ..Subtask::WHOLE
    },
    Subtask {
        points: 20,
        about: "you have at least 45 pieces",
        hint: Some(
            "Colour the board like a chessboard. If your pieces stand on all the dark squares, what \
             does a capture on a light one do?",
        ),
        fits: fits::<ONE_COLOUR>,
        families: &[family("just-45", "45 pieces, one a knight", just::<ONE_COLOUR>)],
        ..Subtask::WHOLE
    },
    Subtask {
        points: 20,
        about: "you have at least 10 pieces",
        hint: Some(
            "Nine pieces make a wall that no split can cross. Move it down the board, one square \
             at a time, with the tenth.",
        ),
        fits: fits::<WALL>,
        families: &[
            family("just-10", "10 pieces, one a knight", just::<WALL>),
            family("from-10", "11 to 44 pieces", |rng, _| {
                mixed(rng.between(WALL + 1, ONE_COLOUR - 1), rng.between(1, SQUARES), rng)
            }),
        ],
        ..Subtask::WHOLE
    },
    Subtask {
        points: 35,
        hint: Some(
            "A wall need only stand where a capture is made. Grow the clean region from a corner, \
             along the diagonals, and let a search find the jumps.",
        ),
        ..Subtask::WHOLE
    },
];

fn fits<const PIECES: usize>(input: &str) -> bool {
    let pieces = |board: Board| board.count(Cell::Knight) + board.count(Cell::Rook);
    input.parse().is_ok_and(|board| pieces(board) >= PIECES)
}

fn just<const PIECES: usize>(rng: &mut Rng, _: Shape) -> String {
    scatter(1, PIECES - 1, rng.between(1, SQUARES), rng)
}

/// Reads no further than a right `YouJie`. Any other output is judged whole.
fn check_verdict(input: &str, output: &str) -> Result<Accepted, Error> {
    let can_be_won = input.parse::<Board>()?.obstacle().is_none();
    if can_be_won && Tokens::new(output).next().is_some_and(|token| token.text == WINNABLE) {
        let unread = output.split_once(WINNABLE).map_or("", |(_, rest)| rest);
        return Ok(Accepted::new(
            phrase!("winnable", "the board can be won"),
            format!("{WINNABLE}{unread}"),
        ));
    }
    check(input, output)
}
