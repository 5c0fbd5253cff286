//! The native side of the benchmarks of Python and WebAssembly: `time-calls CALL < PUZZLES` prints
//! the seconds that the call takes for them all, with its results kept as a batch keeps them.

use gridwright::sudoku::{self, puzzle};
use gridwright::{Rng, api};
use std::hint::black_box;
use std::time::{Duration, Instant};

fn seconds<T, R>(items: &[T], mut call: impl FnMut(&T) -> R) -> f64 {
    // A process that has run for a while has its memory already.
    let mut results: Vec<_> = items.iter().map(|_| black_box(None)).collect();
    black_box(call(&items[0]));
    let started = Instant::now();
    results.iter_mut().zip(items).for_each(|(result, item)| *result = Some(call(item)));
    black_box(&results);
    started.elapsed().as_secs_f64()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let puzzles = sudoku::read_puzzles(&text).unwrap();
    let grids: Vec<_> = puzzles.iter().filter_map(|it| puzzle::solve(it).ok()).collect();
    let (numbers, mut rng): (Vec<_>, _) =
        (grids.iter().map(sudoku::rank).collect(), Rng::from_seed(1));
    let taken = match std::env::args().nth(1).as_deref() {
        Some("solve") => seconds(&puzzles, |it| puzzle::solve(it).unwrap()),
        Some("solve-text") => seconds(&text.lines().collect::<Vec<_>>(), |it| {
            puzzle::solve(&it.parse().unwrap()).unwrap()
        }),
        Some("canonical") => seconds(&puzzles, |it| puzzle::canonical(it).unwrap()),
        Some("rate") => seconds(&puzzles, |it| puzzle::rate(it).unwrap()),
        Some("random") => seconds(&grids, |_| sudoku::random(&mut rng)),
        Some("rank") => seconds(&grids, sudoku::rank),
        Some("unrank") => seconds(&numbers, |&it| sudoku::unrank(it).unwrap()),
        Some("read") => seconds(&[serde_json::json!({ "text": text }).to_string()], |request| {
            api::call("sudoku/read", request.as_bytes(), api::Context::new(&|| Duration::ZERO))
        }),
        other => panic!("no such call: {other:?}"),
    };
    println!("{taken}");
}
