//! `rate` beside a public bank of rated puzzles: `cargo bench --bench ratings -- FILE...`.
//!
//! Each line of a file holds a puzzle of 81 characters and ends in its rating. The benchmark fails
//! if the agreement falls below what docs/methods/performance.md states.

mod support;

use gridwright::sudoku::puzzle::{Puzzle, Rating, rate};
use std::process::ExitCode;
use std::time::Instant;
use support::show;

/// A rating within so many tenths of the bank's is near it.
const NEAR_TENTHS: u8 = 3;
/// The least shares of equal and of near ratings: a point below those on unseen puzzles, which
/// allows for the chance in a sample of some thousands.
const LEAST: Agreement = Agreement { equal: 0.92, near: 0.97 };
/// The same for a list of some hundreds that all need nested chains, whose lengths vary far more.
const LEAST_IF_NESTED: Agreement = Agreement { equal: 0.5, near: 0.95 };
const NESTED_TENTHS: u8 = 95;

#[derive(Debug)]
struct Agreement {
    equal: f64,
    near: f64,
}

struct Comparison {
    ours: Rating,
    banks: Rating,
}

fn main() -> ExitCode {
    let mut agrees = true;
    for file in std::env::args().skip(1).filter(|word| !word.starts_with('-')) {
        let text = std::fs::read_to_string(&file).unwrap();
        let started = Instant::now();
        let all: Vec<_> = text.lines().filter(|line| !line.is_empty()).map(compare).collect();
        let each = started.elapsed().as_secs_f64() / all.len() as f64;
        let share_within = |tenths| {
            let is_within =
                |it: &&Comparison| it.ours.tenths().abs_diff(it.banks.tenths()) <= tenths;
            all.iter().filter(is_within).count() as f64 / all.len() as f64
        };
        let equal = share_within(0);
        let near = share_within(NEAR_TENTHS);
        let correlation = correlation(&ranks(&all, |it| it.ours), &ranks(&all, |it| it.banks));
        println!("{file}: {} puzzles, {} each", all.len(), show(each));
        println!("  equal {:.1}%, near {:.1}%", 100.0 * equal, 100.0 * near);
        println!("  rank correlation {correlation:.4}");
        let is_nested = all.iter().all(|it| it.banks.tenths() >= NESTED_TENTHS);
        let least = if is_nested { LEAST_IF_NESTED } else { LEAST };
        if equal < least.equal || near < least.near {
            eprintln!("below {least:?}");
            agrees = false;
        }
    }
    if agrees { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn compare(line: &str) -> Comparison {
    let cells = line.split_whitespace().find(|word| word.len() == 81);
    let puzzle: Puzzle = cells.expect("each line has a puzzle").parse().unwrap();
    let banks = line.split_whitespace().last().unwrap().parse().unwrap();
    Comparison { ours: rate(&puzzle).unwrap().rating, banks }
}

/// Each rating's place among all. Equal ones share the mean of their places.
fn ranks(all: &[Comparison], rating: fn(&Comparison) -> Rating) -> Vec<f64> {
    let mut sorted: Vec<Rating> = all.iter().map(rating).collect();
    sorted.sort();
    let rank = |own: Rating| {
        let first = sorted.partition_point(|&other| other < own);
        let past_last = sorted.partition_point(|&other| other <= own);
        (first + past_last) as f64 / 2.0
    };
    all.iter().map(rating).map(rank).collect()
}

/// Pearson's, which for ranks is Spearman's.
fn correlation(first: &[f64], second: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |one: &[f64], other: &[f64]| {
        let products: Vec<f64> = one.iter().zip(other).map(|(a, b)| a * b).collect();
        mean(&products) - mean(one) * mean(other)
    };
    covariance(first, second) / (covariance(first, first) * covariance(second, second)).sqrt()
}
