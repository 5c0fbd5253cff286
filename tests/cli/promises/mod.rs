//! What releases offer, against the listings in `tests/promises/`.
//!
//! A listing only grows. `PIN=1 cargo test promises` adds what is new to it, and removes nothing.

mod commands;
mod json;
mod seeds;

use std::collections::BTreeSet;
use std::fs;

#[track_caller]
fn assert_kept(listing: &str, offered: BTreeSet<String>) {
    let path = format!("{}/tests/promises/{listing}.txt", env!("CARGO_MANIFEST_DIR"));
    let pinned = fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    let broken: Vec<_> = BTreeSet::difference(&pinned, &offered).collect();
    assert!(broken.is_empty(), "promised in {path}, but gone or changed: {broken:#?}");
    let new: Vec<_> = offered.difference(&pinned).collect();
    if std::env::var_os("PIN").is_some() {
        fs::write(path, offered.iter().flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
    } else {
        assert!(new.is_empty(), "new; promise it with `PIN=1 cargo test promises`: {new:#?}");
    }
}

/// A listing cannot show that nothing may be added to a type. These lines stop compiling then.
#[test]
fn types_that_are_promised_whole_have_no_further_part() {
    use gridwright::sandwich::{Cell, Corner, Cut, Explanation, Tray, Triangle, explain};
    use gridwright::slime::Cell::{Empty, Knight, Rook, Slime};

    let tray: Tray = "1 1\nZ".parse().unwrap();
    let first = match explain(&tray, Cell { row: 0, col: 0 }).unwrap() {
        Explanation::Order(mut order) => order.next().unwrap(),
        Explanation::Blocked([chain, _]) => chain.blocked(),
    };
    let Triangle { cell, corner } = first;
    let (Cut::N | Cut::Z) = tray.cut(cell);
    let (Corner::NorthWest | Corner::NorthEast | Corner::SouthWest | Corner::SouthEast) = corner;
    let (Empty | Slime | Knight | Rook) = Empty;
    assert_eq!(corner, Corner::NorthWest);
}
