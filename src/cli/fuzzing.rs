//! Ways into the private parsers, for the targets in `fuzz/`. Each panics on a broken promise.

use super::serve::api::{Call, ROUTES};
use crate::error::ErrorKind;
use crate::kit::{Task, check_spacing, suite};
use crate::text::decode::decode;
use clap::ValueEnum;
use std::sync::atomic::AtomicBool;

/// Any bytes as the input of the named task.
pub fn input(task: &str, bytes: &[u8]) {
    let (task, input) = (Task::from_str(task, false).unwrap(), decode(bytes));
    let canonical = task.canonical_input(&input);
    match task.answer(&input) {
        Ok(answer) => {
            assert_eq!(task.check(&input, &answer).unwrap().canonical, answer);
            assert!(canonical.iter().all(|clean| task.answer(clean).unwrap() == answer));
        }
        Err(error) => drop(super::report::Failure::from(error).rendered()),
    }
}

/// Any bytes as an output for the first example of each task.
pub fn output(bytes: &[u8]) {
    let output = decode(bytes);
    for &task in Task::value_variants() {
        match task.check(suite::samples(task)[0], &output) {
            Ok(accepted) => {
                let is_exact = output == accepted.canonical;
                assert_eq!(check_spacing(&output, &accepted).is_ok(), is_exact);
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::WrongAnswer),
        }
    }
}

/// A byte that picks a route, then any bytes as its body.
pub fn api(bytes: &[u8]) {
    let Some((&route, body)) = bytes.split_first() else { return };
    let call = Call { body, stop: &AtomicBool::new(true) };
    let answer = (ROUTES[usize::from(route) % ROUTES.len()].answer)(&call);
    assert!(!answer.unwrap_or_else(|refusal| refusal.reply()).bytes.is_empty());
}
