//! Ways into the private parsers, for the targets in `fuzz/`. Each panics on a broken promise.

use crate::api::{Context, ROUTES, call};
use crate::base::choice::Choice;
use crate::base::error::ErrorKind;
use crate::judge::output::{Spacing, check_output};
use crate::task::Task;
use std::sync::atomic::AtomicBool;

/// Any bytes as the input of the named task.
pub fn input(task: &str, bytes: &[u8]) {
    let (task, input) = (Task::named(task).unwrap(), String::from_utf8_lossy(bytes));
    let canonical = (task.canonical_input)(&input);
    match task.answer(&input) {
        Ok(answer) => {
            assert_eq!((task.check)(&input, &answer).unwrap().canonical, answer);
            assert!(canonical.iter().all(|clean| task.answer(clean).unwrap() == answer));
        }
        Err(error) => drop(super::report::Failure::from(error).rendered()),
    }
}

/// Any bytes as an output for the first example of each task.
pub fn output(bytes: &[u8]) {
    for task in Task::ALL {
        let check =
            |spacing| check_output(bytes, spacing, |it| (task.check)(task.samples[0].input, it));
        match check(Spacing::Free) {
            Ok(it) => assert_eq!(check(Spacing::Strict).is_ok(), bytes == it.canonical.as_bytes()),
            Err(error) => assert_eq!(error.kind(), ErrorKind::WrongAnswer),
        }
    }
}

/// A byte that picks a route, then any bytes as its body.
pub fn api(bytes: &[u8]) {
    let Some((&route, body)) = bytes.split_first() else { return };
    let (route, stop) = (&ROUTES[usize::from(route) % ROUTES.len()], AtomicBool::new(true));
    assert!(
        !call(route.name, body, Context::new(&Default::default).stop_on(&stop)).bytes.is_empty()
    );
}
