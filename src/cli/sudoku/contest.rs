//! `gridwright run sudoku`.

use crate::cli::input::Input;
use crate::cli::output;
use crate::cli::report::{Outcome, Status};
use crate::cli::work::Threads;
use crate::error::Error;
use crate::sudoku::contest::decode_all;
use crate::sudoku::format::{self, Problem};
use crate::sudoku::solver::words;
use rayon::prelude::*;

/// The words or grids that a thread takes at a time.
const PIECE: usize = 2048;
/// The pieces whose results are held in memory together.
const PIECES_AT_ONCE: usize = 64;

pub fn run(mut input: Input, threads: Threads) -> Outcome {
    let text = input.read_text(format::MAX_INPUT_BYTES)?;
    match format::read(&text, format::MAX_ITEMS).map_err(|error| input.blame(error))? {
        Problem::Encode { words, had_capitals } => {
            if had_capitals {
                super::note_capitals();
            }
            let encode = |_, words: &[_]| {
                let mut out = Vec::with_capacity(90 * words.len());
                words
                    .iter()
                    .try_for_each(|&word| format::write_grid(&words::encode(word), &mut out))?;
                Ok(out)
            };
            in_pieces(&words, threads, encode, output::print)?;
        }
        Problem::Decode { grids } => {
            let decode = |first, grids: &[_]| {
                let mut out = Vec::new();
                let words = decode_all(&text, first, grids)?;
                words.iter().try_for_each(|word| format::write_word(word, &mut out))?;
                Ok(out)
            };
            // Nothing is written unless every grid holds a word.
            let mut pieces = Vec::new();
            let keep = |piece| {
                pieces.push(piece);
                Ok(())
            };
            in_pieces(&grids, threads, decode, keep).map_err(|error| input.blame(error))?;
            pieces.into_iter().try_for_each(output::print)?;
        }
    }
    Ok(Status::Done)
}

/// Hands `emit` the result of `work` on each piece, in order. `work` also gets the piece's offset.
fn in_pieces<T: Sync>(
    items: &[T],
    threads: Threads,
    work: impl Fn(usize, &[T]) -> Result<Vec<u8>, Error> + Sync,
    mut emit: impl FnMut(Vec<u8>) -> Result<(), Error>,
) -> Result<(), Error> {
    if items.len() <= PIECE {
        return emit(work(0, items)?);
    }
    let pool = threads.pool()?;
    let pieces: Vec<_> = (0..).step_by(PIECE).zip(items.chunks(PIECE)).collect();
    for round in pieces.chunks(PIECES_AT_ONCE) {
        let results: Vec<_> =
            pool.install(|| round.par_iter().map(|&(first, piece)| work(first, piece)).collect());
        results.into_iter().try_for_each(|result| emit(result?))?;
    }
    Ok(())
}
