//! A problem for Hydro. Its flat, numbered test data also suit Polygon and Luogu.

use super::File;
use super::contents::{Edition, Group, Test, in_seconds};
use super::programs::{self, Convention};
use super::solutions::{self, Partial};
use super::statement::statement;

use gridwright_base::task::{FULL_POINTS, Rubric};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::time::Duration;

/// Hydro refuses a problem that has more tests, or whose tests have more time than this together.
const MAX_TESTS: usize = 100;
const TOTAL_TIME: Duration = Duration::from_secs(60);
/// For a small test, where it mostly pays for starting up.
const SMALL_TIME: Duration = Duration::from_millis(500);
/// Hydro would double the times for these languages, and then find their total too long.
const SAME_TIME_FOR_ALL: &str = "time_limit_rate: {java: 1, kt: 1, kt.jvm: 1}\n";

pub fn package(edition: Edition<'_>) -> Result<Vec<File>, Error> {
    let task = edition.task;
    let tests = edition.tests()?;
    if tests.len() > MAX_TESTS {
        let message =
            format!("Hydro takes {MAX_TESTS} tests at most, and these are {}", tests.len());
        return Err(Error::new(ErrorKind::Limit, message).with_help("add fewer tests"));
    }
    let times = Times::shared_among(&edition, &tests);
    let edition = Edition { time: times.in_words(), adds_runs: false, ..edition };
    let mut files = edition.papers("additional_file/statement", edition.text("readme-hydro.md"))?;
    files.push(File::new("problem.yaml", format!("title: {}\n", edition.title())));
    // With a plain `problem.md`, Hydro would import none of these.
    for translation in edition.translations() {
        let statement = statement(&translation, true)?;
        files.push(File::new(
            format!("problem_{}.md", translation.language),
            statement.linking_to("file://"),
        ));
        files.extend(statement.pictures("additional_file")?);
    }
    files.push(File::new("validator.cpp", programs::input_validator(task, Convention::Testlib)));
    files.extend(solutions::filed(&edition, "solutions", Partial::Intended));

    let mut settings = format!(
        "type: default\ntime: {}ms\nmemory: {}m\n{SAME_TIME_FOR_ALL}",
        times.usual.as_millis(),
        edition.terms.memory_limit_mib
    );
    let (convention, keys) = match task.problem().second_pass {
        Some(_) => (Convention::Icpc, "checker_type: kattis\nmulti_pass: 2\n"),
        None => (Convention::Testlib, "checker_type: testlib\n"),
    };
    if let Some(checker) = programs::checker(task, convention) {
        settings += &format!("checker: checker.cpp\n{keys}");
        files.push(File::new("testdata/checker.cpp", checker));
    }
    for (stem, test) in (1..).zip(&tests) {
        files.push(File::new(format!("testdata/{stem}.in"), test.case.input.as_str()));
        files.push(File::new(format!("testdata/{stem}.out"), test.answer()));
    }
    files.push(File::new("testdata/config.yaml", settings + &subtasks(&edition, &tests, &times)));
    Ok(files)
}

fn subtasks(edition: &Edition<'_>, tests: &[Test], times: &Times) -> String {
    let mut text = "subtasks:\n".to_owned();
    let mut write = |group: &Group<'_>, kind: &str, needs: &[usize]| {
        let Group { number, points, start, tests } = *group;
        let time = times.of_subtask(tests[0].case.subtask).as_millis();
        text += &format!(
            "  - id: {number}\n    score: {points}\n    type: {kind}\n    time: {time}ms\n    if: {needs:?}\n    cases:\n"
        );
        for stem in start + 1..=start + tests.len() {
            text += &format!("      - {{input: {stem}.in, output: {stem}.out}}\n");
        }
    };
    match edition.rubric() {
        // Hydro spreads the points of a `sum` over its tests, in whole numbers.
        Rubric::EachTest => {
            let start = tests.partition_point(|test| test.case.is_sample());
            let (samples, secret) = tests.split_at(start);
            write(&Group { number: 1, points: 0, start: 0, tests: samples }, "sum", &[]);
            write(&Group { number: 2, points: FULL_POINTS, start, tests: secret }, "sum", &[]);
        }
        Rubric::Subtasks(_) => {
            for group in edition.groups(tests) {
                write(&group, "min", &(1..group.number).collect::<Vec<_>>());
            }
        }
    }
    text
}

/// The time limits, cut down until they fit Hydro's total.
struct Times {
    /// How many subtasks bound the size of the input, and so can do with less.
    small_subtasks: usize,
    small: Duration,
    usual: Duration,
}

impl Times {
    fn shared_among(edition: &Edition<'_>, tests: &[Test]) -> Times {
        let limit = edition.terms.time_limit;
        if limit * tests.len() as u32 <= TOTAL_TIME {
            return Times { small_subtasks: 0, small: limit, usual: limit };
        }
        let last_small = edition.rubric().subtasks().iter().rposition(|it| it.side.is_some());
        let small_subtasks = last_small.map_or(0, |index| index + 1);
        let small_tests = tests.partition_point(|test| test.case.subtask < small_subtasks);
        let left = TOTAL_TIME - SMALL_TIME * small_tests as u32;
        let share = left / (tests.len() - small_tests) as u32;
        let whole_tenths = Duration::from_millis(share.as_millis() as u64 / 100 * 100);
        Times { small_subtasks, small: SMALL_TIME, usual: whole_tenths.min(limit) }
    }

    fn of_subtask(&self, index: usize) -> Duration {
        if index < self.small_subtasks { self.small } else { self.usual }
    }

    fn in_words(&self) -> Phrase {
        let usual = in_seconds(self.usual);
        match self.small_subtasks {
            0 => usual,
            last => phrase!(
                "hydro-times",
                "{small} up to subtask {last}, and then {usual}",
                small = in_seconds(self.small),
                last,
                usual
            ),
        }
    }
}
