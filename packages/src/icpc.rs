//! ICPC problem packages. No version of the format suits both problemtools and BAPCtools.

use super::contents::{Edition, Test};
use super::programs::{self, Convention};
use super::solutions::{self, Partial};
use super::statement::{Exchange, statement};
use super::{File, Options};
use crate::material::material;

use gridwright_base::Error;
use gridwright_base::task::Rubric;
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Legacy,
    Draft2023,
    Final2025,
}

pub fn package(
    edition: Edition<'_>,
    version: Version,
    options: &Options,
) -> Result<Vec<File>, Error> {
    let (statement_folder, validator_folder) = match version {
        Version::Legacy => ("problem_statement", "output_validators/check"),
        Version::Draft2023 => ("statement", "output_validator/check"),
        Version::Final2025 => ("statement", "output_validator"),
    };
    let edition = Edition { adds_runs: false, has_points: options.asks_for_points(), ..edition };
    let task = edition.task;
    // DOMjudge looks for the statement at the top.
    let mut files = edition.papers("problem", edition.text("readme-icpc.md"))?;
    for translation in edition.translations() {
        let statement = statement(&translation, false)?;
        let path = format!("{statement_folder}/problem.{}.tex", translation.language);
        files.push(File::new(path, statement.latex()));
        files.extend(statement.pictures(statement_folder)?);
    }
    files.push(File::new("problem.yaml", metadata(&edition, version)));
    // DOMjudge takes the time limit only from here, and only in a zip. BAPCtools objects to it.
    if version != Version::Final2025 || options.zipped {
        files.push(File::new("domjudge-problem.ini", format!("timelimit={}\n", edition.seconds())));
    }
    let validator = programs::input_validator(task, Convention::Icpc);
    files.push(File::new("input_validators/validate/validate.cpp", validator));
    let checker = programs::checker(task, Convention::Icpc);
    files.extend(checker.map(|text| File::new(format!("{validator_folder}/check.cpp"), text)));
    let has_partial_verdict = edition.has_points && version != Version::Final2025;
    let partial = if has_partial_verdict { Partial::Any } else { Partial::None };
    files.extend(solutions::filed(&edition, "submissions", partial));

    let tests = edition.tests()?;
    let has_groups = edition.has_points && !edition.rubric().subtasks().is_empty();
    for (number, test) in (1..).zip(&tests) {
        let name = &test.case.name;
        let stem = match (test.case.is_sample(), has_groups) {
            (true, _) => format!("data/sample/{name}"),
            (false, true) => {
                format!("data/secret/group{}/{number:02}-{name}", test.case.subtask + 1)
            }
            (false, false) => format!("data/secret/{number:02}-{name}"),
        };
        files.extend(test_files(&stem, test));
    }
    if version == Version::Final2025 {
        let validator = material(task).answer_validator.as_ref();
        files.extend(
            validator.map(|it| File::new(format!("answer_validators/{}", it.file), it.text)),
        );
        // Without this flag, BAPCtools demands that an answer's words pass in any letter case.
        if task.problem().samples[0].output.contains(char::is_alphabetic) {
            let flag = "output_validator_args: [case_sensitive]\n";
            files.extend(
                ["sample", "secret", "valid_output"]
                    .map(|it| File::new(format!("data/{it}/test_group.yaml"), flag)),
            );
        }
    }
    if edition.has_points {
        files.extend(scoring(&edition, version, &tests));
    }
    Ok(files)
}

fn test_files(stem: &str, test: &Test) -> Vec<File> {
    let file = |extension: &str, text: &str| File::new(format!("{stem}.{extension}"), text);
    let mut files = vec![file("in", &test.case.input)];
    if let ([first, _], true) = (&test.runs[..], test.case.is_sample()) {
        // DOMjudge hands this very file to the teams, so it holds the first run's output alone.
        files.push(file("ans", &first.output));
        let marked = |mark: char, text: &str| {
            text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>()
        };
        let log = |run: &Exchange| marked('<', &run.input) + &marked('>', &run.output);
        files.push(file(
            "interaction",
            &test.runs.iter().map(log).collect::<Vec<_>>().join("---\n"),
        ));
        files.extend([file("in.download", &first.input), file("ans.download", &first.output)]);
    } else {
        files.push(file("ans", &test.answer()));
    }
    files
}

/// A group earns its points if all its tests pass, and those of the groups before it. Without groups
/// each test earns a share, which in version 2025-09 needs no setting.
fn scoring(edition: &Edition<'_>, version: Version, tests: &[Test]) -> Vec<File> {
    let mut files = Vec::new();
    for group in edition.groups(tests) {
        let folder = format!("data/secret/group{}", group.number);
        let points = group.points;
        files.push(match version {
            Version::Final2025 => {
                let earlier: Vec<_> = (1..group.number).map(|it| format!("secret/group{it}")).collect();
                let text = format!("max_score: {points}\nrequire_pass: [{}]\n", earlier.join(", "));
                File::new(format!("{folder}/test_group.yaml"), text)
            }
            Version::Legacy | Version::Draft2023 => {
                let text = format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n");
                File::new(format!("{folder}/testdata.yaml"), text)
            }
        });
    }
    if version != Version::Final2025 {
        let secret = match edition.rubric() {
            Rubric::EachTest => {
                "on_reject: continue\naccept_score: 100\nrange: 0 100\n\
                 grader_flags: avg first_error accept_if_any_accepted\n"
            }
            Rubric::Subtasks(_) => {
                "on_reject: break\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n"
            }
        };
        let settings = [
            ("data", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"),
            (
                "data/sample",
                "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n",
            ),
            ("data/secret", secret),
        ];
        files.extend(
            settings.map(|(folder, text)| File::new(format!("{folder}/testdata.yaml"), text)),
        );
    }
    files
}

fn metadata(edition: &Edition<'_>, version: Version) -> String {
    let task = edition.task;
    let kind = match (&task.problem().second_pass, edition.has_points) {
        (Some(_), true) => "[scoring, multi-pass]",
        (Some(_), false) => "multi-pass",
        (None, true) => "scoring",
        (None, false) => "pass-fail",
    };
    let seconds = edition.seconds();
    let mut timed = format!("  time_limit: {seconds}\n");
    // The limit must be a multiple of the resolution, which is a second unless it is set.
    if seconds.fract() != 0.0 {
        timed += &format!("  time_resolution: {seconds}\n");
    }
    let validation = if material(task).checker.is_some() { "custom" } else { "default" };
    let (head, time_limit) = match version {
        // This version takes its time limit from the accepted submissions.
        Version::Legacy => (format!("validation: {validation}"), ""),
        Version::Draft2023 => ("problem_format_version: 2023-07-draft".into(), timed.as_str()),
        Version::Final2025 => ("problem_format_version: 2025-09".into(), timed.as_str()),
    };
    let in_its_language = |it: Edition<'_>| format!("\n  {}: {}", it.language, it.title());
    let name = match version {
        Version::Legacy => format!(" {}", edition.title()),
        _ => edition.translations().map(in_its_language).collect(),
    };
    // The same task is the same problem in every export, so its identifier follows from its name.
    let digest = Sha256::digest(format!("gridwright {task}"));
    let uuid =
        uuid::Builder::from_custom_bytes(std::array::from_fn(|index| digest[index])).into_uuid();
    let source =
        material(task).origin.map(|origin| format!("source: {origin}\n")).unwrap_or_default();
    format!(
        "{head}\ntype: {kind}\nname:{name}\nuuid: {uuid}\n{source}license: unknown\n\
         limits:\n  memory: {}\n{time_limit}",
        edition.terms.memory_limit_mib
    )
}
