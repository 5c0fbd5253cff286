//! Which tests `judge` runs, and in which order.

use crate::support::{BINARY, Run, Scratch, pasted};
use serde_json::Value;

/// Judges a shell script, in which `$0` is our own binary.
fn judge(scratch: &Scratch, options: &str, script: &str) -> Run {
    let options: Vec<&str> = options.split(' ').collect();
    scratch.run(
        &[&["judge", "--json"], &options[..], &["--", "sh", "-c", script, BINARY]].concat(),
        "",
    )
}

fn report(result: Run) -> Value {
    serde_json::from_str(&result.out).expect(&result.err)
}

/// The names of the tests that were run.
fn names(report: &Value) -> Vec<&str> {
    let tests = report["tests"].as_array().unwrap().iter();
    tests
        .filter(|test| !test["verdict"].is_null())
        .map(|test| test["name"].as_str().unwrap())
        .collect()
}

#[test]
fn the_first_failure_ends_a_fast_run_and_small_tests_come_first() {
    let script = "tee in | \"$0\" run sandwich; ! grep -qx '1 1' in";
    let report = report(judge(&Scratch::new(), "sandwich --fail-fast", script));
    assert_eq!(names(&report), ["sample-1", "sample-2", "sample-3", "single-1"]);
    assert_eq!((&report["verdict"], &report["points"]), (&"RE".into(), &0.into()));
}

#[test]
fn patterns_choose_tests_and_earn_no_points() {
    let scratch = Scratch::new();
    let report =
        report(judge(&scratch, "sandwich --only SINGLE --only s*e-2", "\"$0\" run sandwich"));
    assert_eq!((names(&report), &report["points"]), (vec!["sample-2", "single-1"], &Value::Null));
    judge(&scratch, "sandwich --only tiny --only nope", "true").fails(2, &["`nope`", "sample-1"]);
}

#[test]
fn own_tests_are_read_however_they_were_saved() {
    let scratch = Scratch::new();
    std::fs::create_dir_all(scratch.path("mine/more")).unwrap();
    judge(&scratch, "sandwich --tests mine", "true").fails(2, &["holds no input"]);
    let saved = pasted("2 3\nNZN\nZZN\n");
    for (number, bytes) in saved.iter().enumerate() {
        scratch.write(&format!("mine/{number}.txt"), bytes);
    }
    scratch.write("mine/more/z.in", "1 1\nZ\n");
    scratch.write("mine/more/z.out", "2\n");
    let result = judge(&scratch, "sandwich --tests mine", "\"$0\" run sandwich");
    assert!(result.err.contains("passed over 1 file"), "{result:?}");
    let passed = report(result);
    assert_eq!((names(&passed)[0], &passed["passed"]), ("more/z.in", &(saved.len() + 1).into()));

    scratch.write("mine/bad.in", "1 2\nZX\n");
    judge(&scratch, "sandwich --tests mine", "true").fails(2, &["bad.in", "line 2, column 2"]);
}

#[test]
fn stress_finds_shrinks_and_saves_what_the_suite_misses() {
    let (scratch, script) = (Scratch::new(), "sed s/qzj/qzk/ | \"$0\" run sudoku");
    assert_eq!(report(judge(&scratch, "sudoku", script))["verdict"], "AC");
    let [first, again] =
        [(); 2].map(|()| report(judge(&scratch, "sudoku --stress 200 --seed 1", script)));
    assert_eq!((&first["verdict"], &first["stress"]), (&"WA".into(), &again["stress"]));
    assert_eq!(first["passed"].as_u64().unwrap() + 1, first["stress"]["inputs"]);
    assert_eq!(scratch.read("sudoku-failure-1.txt"), "1 1\n3 qzj\n");

    let passed = report(judge(&scratch, "slime --stress 0.2 --only one-piece", "echo WuJie"));
    assert!(passed["verdict"] == "AC" && names(&passed)[0].starts_with("one-piece-"), "{passed}");
}
