use super::TASKS;
use crate::support::{Run, Scratch, run};

const TRAY: &str = "2 3\nNZN\nZZN\n";
const ANSWERS: &str = "10 8 2\n8 6 4\n";

fn check(task: &str, files: &[&[u8]], flags: &[&str]) -> Run {
    let scratch = Scratch::new();
    let paths: Vec<_> =
        (0..).zip(files).map(|(n, bytes)| scratch.write(&format!("{n}"), bytes)).collect();
    let args: Vec<&str> =
        ["check", task].into_iter().chain(paths.iter().map(String::as_str)).collect();
    run(&[&args, flags].concat(), "")
}

#[test]
fn spacing_counts_only_in_strict_mode() {
    assert!(
        check("sandwich", &[TRAY.as_bytes(), ANSWERS.as_bytes()], &["--strict"])
            .ok()
            .starts_with("accepted")
    );
    for loose in
        ["10 8 2\r\n8 6 4\r\n", "\u{feff}10 8 2\n8 6 4\n", "10 8 2 \n8 6 4", "10 8 2 8 6 4\n"]
    {
        let files = [TRAY.as_bytes(), loose.as_bytes()];
        assert_eq!(check("sandwich", &files, &[]).code, 0, "{loose:?}");
        assert_eq!(check("sandwich", &files, &["--strict"]).code, 1, "{loose:?}");
    }
}

#[test]
fn strict_mode_is_about_bytes() {
    let marked = format!("\u{feff}{ANSWERS}");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide: Vec<u8> = marked.encode_utf16().flat_map(unit).collect();
        assert_eq!(check("sandwich", &[TRAY.as_bytes(), &wide], &[]).code, 0);
        let strict = check("sandwich", &[TRAY.as_bytes(), &wide], &["--strict"]);
        assert!(strict.code == 1 && strict.out.contains("UTF-16"), "{strict:?}");
        assert_eq!(check("sandwich", &[TRAY.as_bytes(), &wide[2..]], &["--strict"]).code, 1);
    }
}

#[test]
fn only_ascii_white_space_parts_tokens() {
    for task in TASKS {
        let input = run(&["gen", task, "--seed", "3"], "").ok();
        let right = run(&["run", task], &input).ok();
        let code = |output: String| check(task, &[input.as_bytes(), output.as_bytes()], &[]).code;
        assert_eq!(code(right.replace('\n', " \t\x0b\x0c\r")), 0);
        for blank in ['\u{a0}', '\u{200b}', '\u{feff}', '\u{2028}', '\u{85}', '\u{3000}', '\x1a'] {
            for gap in [format!("{blank}"), format!("{blank}\n"), format!("\n{blank}")] {
                assert_eq!(code(right.replacen('\n', &gap, 1)), 1, "{task} {gap:?}");
            }
            assert_eq!(code(format!("{right}{blank}\n")), 1, "{task} {blank:?}");
        }
    }
}

#[test]
fn a_wrong_value_is_named_with_its_place() {
    let result = check("sandwich", &[TRAY.as_bytes(), b"10 8 2\n8 7 4\n"], &["--json"]);
    let report: serde_json::Value = serde_json::from_str(&result.out).unwrap();
    assert_eq!((result.code, &report["verdict"]), (1, &"WA".into()));
    assert_eq!((&report["line"], &report["column"]), (&2.into(), &3.into()));
    let message = report["message"].as_str().unwrap();
    assert!(message.contains('6') && message.contains('7'), "{message}");
}

#[test]
fn junk_output_is_a_wrong_answer_and_junk_input_is_an_error() {
    let huge = "9".repeat(5000);
    let junk: [&[u8]; 5] =
        [b"", b"\0\x01\x02\xff", b"\xff\xfe\x00\xd8", huge.as_bytes(), b"YouJie\n-1\n"];
    for task in TASKS {
        let input = run(&["gen", task], "").ok();
        let right = run(&["run", task], &input).ok();
        assert_eq!(check(task, &[input.as_bytes(), right.as_bytes()], &["--strict"]).code, 0);
        assert_eq!(check(task, &[input.as_bytes(), format!("{right}1\n").as_bytes()], &[]).code, 1);
        for junk in junk {
            let result = check(task, &[input.as_bytes(), junk], &[]);
            assert!(result.code == 1 && result.out.starts_with("wrong answer: "), "{result:?}");
            check(task, &[junk, right.as_bytes()], &[]).fails(2, &[]);
            check(task, &[junk, junk], &[]).fails(2, &[]);
        }
    }
}

#[test]
fn the_second_sudoku_pass_is_judged_against_the_answer_file() {
    let grids = run(&["run", "sudoku"], "1 2\n3 one\n3 two\n").ok();
    let input = format!("2 2\n{grids}");
    let verdict = |output: &str, answer: &str| {
        check("sudoku", &[input.as_bytes(), output.as_bytes(), answer.as_bytes()], &[]).code
    };
    // Another encoder may have given these grids to other words.
    assert_eq!(verdict("red\nblue\n", "red\nblue\n"), 0);
    assert_eq!(verdict("red\nblue\n", "1 2\n3 red\n4 blue\n"), 0);
    assert_eq!(verdict("one\ntwo\n", "red\nblue\n"), 1);
    assert_eq!(verdict("one\ntwo\n", ""), 0);
    assert_eq!(verdict("red\n", "red\n"), 2);
}

#[test]
fn a_wrong_answer_file_does_not_condemn_a_right_output() {
    let result = check("sandwich", &[TRAY.as_bytes(), ANSWERS.as_bytes(), b"1 1 1\n1 1 1\n"], &[]);
    assert!(result.code == 0 && result.err.contains("is itself wrong"), "{result:?}");
}
