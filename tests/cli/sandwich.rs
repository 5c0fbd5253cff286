//! `run sandwich` and the `sandwich` commands.

use super::support::{pasted, run};

const EXAMPLE: &str = include_str!("../../examples/sandwich.txt");
const LOOP: &str = include_str!("../../examples/sandwich-2.txt");
const RING: &str = include_str!("../../examples/sandwich-3.txt");

#[test]
fn run_answers_the_examples() {
    assert_eq!(run(&["run", "sandwich", "examples/sandwich.txt"], "").ok(), "10 8 2\n8 6 4\n");
    assert_eq!(run(&["run", "sandwich"], LOOP).ok(), "-1 -1\n-1 -1\n");
    let ring = "10 12 14 16 2\n8 -1 -1 -1 4\n6 -1 -1 -1 6\n4 -1 -1 -1 8\n2 16 14 12 10\n";
    assert_eq!(run(&["run", "sandwich", "-"], RING).ok(), ring);
}

#[test]
fn run_reads_a_pasted_example() {
    for input in pasted(EXAMPLE) {
        assert_eq!(run(&["run", "sandwich"], input).ok(), "10 8 2\n8 6 4\n");
    }
}

#[test]
fn run_refuses_bad_input_with_its_place() {
    let refuse = |input: &str, phrases: &[&str]| run(&["run", "sandwich"], input).fails(2, phrases);
    refuse("2 3\nNZN\nZXN\n", &["line 3, column 2", "expected `N` or `Z`, found `X`"]);
    refuse("2 3\nNZN\nZZ\n", &["line 3, column 3", "expected 3 letters, found 2"]);
    refuse("2 3\nNZN\n", &["expected 2 rows, found 1"]);
    refuse("2 3\nNZN\nZZN\n10 8 2\n", &["line 4", "leftover data"]);
    refuse("20000 20000\nNZN\n", &["line 1", "100000000 cells"]);
}
