//! The terms of a contest, in the statement and in each judge's settings.

use super::package_with;
use crate::{Export, Format, Medium, Options, export, handout};
use gridwright_base::Language;
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::terms::{OwnTest, Scoring, Terms};
use std::time::Duration;

const SEED: u64 = 918_273_645;
const OWN_BOARD: &str = "SMCC.....\n.........\n.........\n.........\n.........\n\
                         .........\n.........\n.........\n.........\n.........\n";

fn own_terms() -> Terms {
    let case = Case::new(Task::Slime, "mine.in".into(), OWN_BOARD).unwrap();
    Terms {
        scoring: Scoring::Steps,
        time_limit: Duration::from_millis(750),
        memory_limit_mib: 100,
        suite_seed: Some(SEED),
        added: vec![OwnTest { task: Task::Slime, case }],
    }
}

/// The numbers that follow `key`.
fn numbers_after(text: &str, key: &str) -> Vec<f64> {
    let number = |rest: &str| rest.split([',', '}', '\n']).next().unwrap().parse().unwrap();
    text.split(key).skip(1).map(number).collect()
}

#[test]
fn the_terms_reach_every_package_and_the_seed_shows_in_none() {
    let settings = [
        (Format::Cms, "task.yaml", "time_limit: 0.75\nmemory_limit: 100\n"),
        (Format::Dmoj, "README.md", "-tl 0.75 -ml 102400"),
        (Format::Hydro, "testdata/config.yaml", "time: 750ms\nmemory: 100m\n"),
        (Format::Oj, "README.md", "--tle 0.75 --mle 100"),
        (Format::IcpcLegacy, "domjudge-problem.ini", "timelimit=0.75"),
        (Format::Icpc2023, "problem.yaml", "memory: 100\n  time_limit: 0.75\n"),
        (Format::Icpc2025, "problem.yaml", "time_resolution: 0.75\n"),
    ];
    let suite = own_terms().suite(Task::Slime).unwrap();
    for (format, file, limits) in settings {
        let options = Options { terms: own_terms(), ..Options::default() };
        let files = package_with(Task::Slime, format, options).unwrap();
        assert!(files[file].contains(limits), "{}", files[file]);
        let holds = |text: &str| files.values().any(|it| it == text);
        assert!(holds(OWN_BOARD) && suite.iter().all(|case| holds(&case.input)), "{format}");
        assert_eq!(holds("YouJie\n"), format != Format::Oj, "the verdict alone is an answer");
        assert!(files.values().all(|text| !text.contains(&SEED.to_string())));

        let is_statement = |path: &str| path.ends_with(".html") && !path.starts_with("editorial");
        let (_, statement) = files.iter().find(|(path, _)| is_statement(path)).unwrap();
        for words in ["0.75 s", "100 MiB", "private seed", "added 1 test"] {
            assert!(statement.contains(words), "{format}: {words}");
        }
        assert_eq!(statement.contains("at least 45 pieces"), format != Format::Oj);
    }
}

#[test]
fn sudoku_earns_points_for_each_input_on_every_judge_that_scores() {
    let file =
        |format, name: &str| super::package(Task::Sudoku, format, true).unwrap()[name].clone();
    let secret = Task::Sudoku.suite().unwrap().len() - 1;
    let cms = numbers_after(&file(Format::Cms, "task.yaml"), "- [");
    let dmoj = numbers_after(&file(Format::Dmoj, "init.yml"), "points: ");
    assert_eq!((cms[0], dmoj[secret]), (0.0, 0.0));
    for shares in [&cms[1..], &dmoj[..secret]] {
        assert_eq!(shares, vec![100.0 / secret as f64; secret]);
    }
    let hydro = file(Format::Hydro, "testdata/config.yaml");
    assert!(hydro.contains("score: 100\n    type: sum") && hydro.contains("rate: {java: 1"));
    assert!(file(Format::Icpc2023, "data/secret/testdata.yaml").contains("grader_flags: avg"));
    assert!(file(Format::Icpc2025, "problem.yaml").contains("[scoring, multi-pass]"));
}

#[test]
fn the_answer_file_of_an_icpc_example_is_a_right_output() {
    let files = super::package(Task::Sudoku, Format::Icpc2025, false).unwrap();
    let [input, answer] = ["in", "ans"].map(|it| &files[&format!("data/sample/sample-1.{it}")]);
    Task::Sudoku.check(input, answer).unwrap();
}

#[test]
fn hydro_refuses_too_many_tests() {
    let task = Task::Sandwich;
    let test = |cols| {
        let input = format!("1 {cols}\n{}\n", "N".repeat(cols));
        OwnTest { task, case: Case::new(task, "row".into(), &input).unwrap() }
    };
    let terms = Terms { added: (1..100).map(test).collect(), ..Terms::default() };
    let error = export(task, Format::Hydro, &Options { terms, ..Options::default() }).unwrap_err();
    assert!(error.message().contains("100 tests"));
}

#[test]
fn what_pupils_get_gives_nothing_away() {
    let terms = own_terms();
    let booklet = handout::booklet(&terms, Medium::Markdown, Language::ENGLISH).unwrap();
    let booklet = String::from_utf8(booklet).unwrap();
    for &task in Task::ALL {
        let options = Options { markdown: true, terms: terms.clone(), ..Options::default() };
        let Ok(Export::File(file)) = export(task, Format::Statement, &options) else { panic!() };
        let statement = String::from_utf8(file.bytes).unwrap();
        assert!(statement.lines().all(|line| booklet.contains(line)));
        for step in task.problem().steps {
            assert!(statement.contains(&format!("{} points: {}", step.points, step.about)));
            assert!(!booklet.contains(step.hint.unwrap()));
        }
    }
    let prose = booklet.split("data:image").next().unwrap();
    for spoiler in ["JOI", "ridwright", "Hint", "three pieces", "never clear", "SMCC", "918"] {
        assert!(!prose.contains(spoiler), "{spoiler}");
    }
}
