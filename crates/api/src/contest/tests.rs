use crate::{Context, call};
use gridwright_judge::Task;
use serde_json::{Value, json};

fn ask(route: &str, request: &Value) -> Value {
    let reply = call(route, request.to_string().as_bytes(), Context::new(&Default::default));
    serde_json::from_slice(&reply.bytes).unwrap()
}

/// The last reply, when `program` makes each run from its input.
fn tested(mut request: Value, program: impl Fn(&str) -> Value) -> Value {
    let mut runs = Vec::new();
    loop {
        request["runs"] = json!(runs);
        let reply = ask("judge/test", &request);
        let Some(input) = reply["next"]["input"].as_str() else { return reply };
        runs.push(program(input));
    }
}

/// The last standing, when `verdict` judges each test from its name.
fn scored(task: &str, verdict: impl Fn(&str) -> Value) -> Value {
    let mut verdicts = Vec::new();
    loop {
        let reply = ask("judge/score", &json!({ "task": task, "verdicts": verdicts }));
        let Some(name) = reply["next"].as_str() else { return reply };
        verdicts.push(verdict(name));
    }
}

#[test]
fn two_runs_share_one_scaled_time_limit() {
    let request = json!({ "task": "sudoku", "test": "sample-1", "time_factor": 1.3 });
    let row = |milliseconds: u32| {
        let program = |input: &str| json!({ "output": Task::Sudoku.answer(input).unwrap(), "milliseconds": milliseconds });
        tested(request.clone(), program)["row"].take()
    };
    assert_eq!(row(3200)["verdict"], "AC");
    assert_eq!(row(3300)["reason"], "decoding: used more than 6.5 s of CPU time");
}

#[test]
fn a_failure_names_its_cause_and_the_first_wrong_word() {
    let request = json!({ "task": "sandwich", "input": "2 3\nNZN\nZZN", "explain": true });
    let reply = tested(request.clone(), |_| json!({ "output": "10 8 2\n8 7 4" }));
    assert_eq!(reply["failure"]["wanted"]["first_missed"], 4);
    assert_eq!(reply["failure"]["line"], 2);
    for (run, verdict) in [
        (json!({ "trap": "division" }), "RE"),
        (json!({ "status": 1 }), "RE"),
        (json!({ "memory_bytes": 1 << 29 }), "MLE"),
        (json!({ "output_bytes": 1 << 27 }), "OLE"),
    ] {
        assert_eq!(tested(request.clone(), |_| run.clone())["row"]["verdict"], verdict);
    }
}

#[test]
fn an_undecided_test_is_neither_passed_nor_failed() {
    let standing = scored("slime", |name| json!((name != "sample-2").then_some("AC")));
    assert_eq!(standing["verdict"], Value::Null);
    assert_eq!([&standing["points"], &standing["most_points"]], [0, 100]);
    assert_eq!(scored("slime", |_| json!("AC"))["points"], 100);
}

#[test]
fn hopeless_tests_are_skipped() {
    let standing = scored("slime", |_| json!("TLE"));
    let tests = standing["tests"].as_array().unwrap();
    assert_eq!(tests.iter().filter(|test| test["is_skipped"] == false).count(), 3);
    assert_eq!(standing["verdict"], "TLE");
}

#[test]
fn shrinking_by_requests_finds_what_the_library_finds() {
    let fails = |input: &str| input.contains("ZZ");
    let suite = Task::Sandwich.suite().unwrap();
    let case = suite.iter().find(|case| case.input.len() > 100 && fails(&case.input)).unwrap();
    let mut tries = Vec::new();
    let smallest = loop {
        let request =
            json!({ "task": "sandwich", "test": case.name, "verdict": "WA", "tries": tries });
        let mut reply = ask("judge/shrink", &request);
        let Some(input) = reply["next"].as_str() else { break reply["smallest"].take() };
        tries.push(if fails(input) { "WA" } else { "AC" });
    };
    assert_eq!(smallest, Task::Sandwich.shrink(&case.input, fails).unwrap());
}

#[test]
fn a_request_that_makes_no_sense_is_blamed() {
    for (field, request) in [
        ("test", json!({ "task": "slime" })),
        ("test", json!({ "task": "slime", "test": "none" })),
        ("input", json!({ "task": "slime", "input": "S" })),
        ("time_factor", json!({ "task": "slime", "test": "sample-1", "time_factor": 1e300 })),
        ("runs", json!({ "task": "slime", "test": "sample-1", "runs": [{}, {}] })),
    ] {
        assert_eq!(ask("judge/test", &request)["error"]["field"], field);
    }
}
