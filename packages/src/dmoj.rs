//! A problem folder for DMOJ.

use super::File;
use super::contents::{Edition, Test, share};
use super::programs::{self, Convention};
use super::solutions::{self, Partial};
use super::statement::statement;
use crate::material::packaged;
use gridwright_base::Error;
use gridwright_base::task::Rubric;

const KIB_IN_A_MIB: u64 = 1024;

pub fn package(edition: &Edition<'_>) -> Result<Vec<File>, Error> {
    let task = edition.task;
    // DMOJ keeps the limits on its site, and not with the tests.
    let usage = edition
        .text("readme-dmoj.md")
        .replace("{seconds}", &edition.seconds().to_string())
        .replace("{kilobytes}", &(edition.terms.memory_limit_mib * KIB_IN_A_MIB).to_string());
    let mut files = edition.papers("statement", &usage)?;
    let statement = statement(edition, true)?;
    files.push(File::new("statement.md", statement.linking_to("figures/")));
    files.extend(statement.pictures("figures")?);
    files.push(File::new("validator.cpp", programs::input_validator(task, Convention::Testlib)));
    files.extend(solutions::filed(edition, "solutions", Partial::Intended));

    let runs_twice = task.problem().second_pass.is_some();
    let checker =
        programs::checker(task, if runs_twice { Convention::Icpc } else { Convention::Testlib });
    let mut settings = String::new();
    if runs_twice {
        settings += "custom_judge: grader.py\n";
        files.push(File::new("grader.py", packaged!("checkers/dmoj_grader.py")));
    } else if checker.is_some() {
        // With no language named, DMOJ takes its newest C++.
        settings +=
            "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: null, type: testlib}\n";
    }
    files.extend(checker.map(|text| File::new("checker.cpp", text)));

    let tests = edition.tests()?;
    for test in &tests {
        files.push(File::new(format!("{}.in", stem(test)), test.case.input.as_str()));
        files.push(File::new(format!("{}.out", stem(test)), test.answer()));
    }
    files.push(File::new("init.yml", settings + &test_cases(edition, &tests)));
    Ok(files)
}

fn stem(test: &Test) -> String {
    format!("data/{}", test.case.name)
}

fn test_cases(edition: &Edition<'_>, tests: &[Test]) -> String {
    let files_of = |test| format!("in: {0}.in, out: {0}.out", stem(test));
    let mut text = "test_cases:\n".to_owned();
    match edition.rubric() {
        Rubric::EachTest => {
            // DMOJ stops after a failed test that is worth nothing, so the examples come last.
            let (samples, secret): (Vec<_>, Vec<_>) =
                tests.iter().partition(|test| test.case.is_sample());
            for test in secret.into_iter().chain(samples) {
                text += &format!("  - {{{}, points: {}}}\n", files_of(test), share(test, tests));
            }
        }
        Rubric::Subtasks(_) => {
            for group in edition.groups(tests) {
                let earlier: Vec<usize> = (1..group.number).collect();
                let points = group.points;
                text +=
                    &format!("  - points: {points}\n    dependencies: {earlier:?}\n    batched:\n");
                for test in group.tests {
                    text += &format!("      - {{{}}}\n", files_of(test));
                }
            }
        }
    }
    text
}
