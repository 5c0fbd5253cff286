//! What several targets check, or what needs more than the public items. Each panics on a broken promise.

use gridwright::ErrorKind;
use gridwright_api::{Context, call, json_routes};
use gridwright_judge::Task;
use gridwright_judge::output::{Spacing, check_output};
use std::sync::atomic::AtomicBool;

/// Any bytes as the input of a task.
pub fn input(task: Task, bytes: &[u8]) {
    let input = String::from_utf8_lossy(bytes);
    let canonical = (task.problem().canonical_input)(&input);
    match task.answer(&input) {
        Ok(answer) => {
            assert_eq!((task.problem().check)(&input, &answer).unwrap().canonical, answer);
            assert!(canonical.iter().all(|clean| task.answer(clean).unwrap() == answer));
        }
        Err(error) => drop(gridwright_cli::report::Failure::from(error).rendered()),
    }
}

/// Any bytes as an output for the first example of each task.
pub fn output(bytes: &[u8]) {
    for task in Task::ALL {
        let check = |spacing| {
            check_output(bytes, spacing, |it| {
                (task.problem().check)(task.problem().samples[0].input, it)
            })
        };
        match check(Spacing::Free) {
            Ok(it) => assert_eq!(check(Spacing::Strict).is_ok(), bytes == it.canonical.as_bytes()),
            Err(error) => assert_eq!(error.kind(), ErrorKind::WrongAnswer),
        }
    }
}

/// A byte that picks a route, then any bytes as its body.
pub fn api(bytes: &[u8]) {
    let Some((&route, body)) = bytes.split_first() else { return };
    let routes: Vec<_> = json_routes().collect();
    let route = routes[usize::from(route) % routes.len()];
    let stop = AtomicBool::new(true);
    assert!(
        !call(route.name, body, Context::new(&Default::default).stop_on(&stop)).bytes.is_empty()
    );
}
