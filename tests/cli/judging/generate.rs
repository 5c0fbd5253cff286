use super::TASKS;
use crate::support::run;

#[test]
fn every_listed_family_gives_a_valid_input() {
    for task in TASKS {
        let list = run(&["gen", task, "--list"], "").ok();
        assert!(list.lines().count() >= 5, "{list}");
        for family in list.lines().map(|line| line.split(' ').next().unwrap()) {
            let input = run(&["gen", task, "--family", family, "--seed", "7"], "").ok();
            run(&["run", task], &input).ok();
        }
        assert_ne!(
            run(&["gen", task, "--seed", "1"], "").ok(),
            run(&["gen", task, "--seed", "2"], "").ok()
        );
    }
}

#[test]
fn a_tray_takes_the_size_asked_for() {
    let tray = run(&["gen", "sandwich", "--rows", "3", "--cols", "500"], "").ok();
    assert_eq!(tray.lines().map(str::len).collect::<Vec<_>>(), [5, 500, 500, 500]);
    run(&["gen", "sandwich", "--rows", "0"], "").fails(2, &[]);
    run(&["gen", "sandwich", "--rows", "99999999999", "--cols", "99999999999"], "").fails(2, &[]);
    run(&["gen", "slime", "--rows", "3"], "").fails(2, &["slime has no size"]);
}

#[test]
fn an_unknown_family_is_answered_with_the_known_ones() {
    run(&["gen", "sandwich", "--family", "nope"], "").fails(2, &["`nope`", "spiral"]);
}
