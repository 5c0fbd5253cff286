//! A task in the Italian format of CMS.

use super::contents::{Edition, Test, share};
use super::programs::{self, Convention};
use super::solutions::{self, Partial};
use super::statement::statement;
use super::{Build, File};

use gridwright_base::task::Rubric;
use gridwright_base::{Error, ErrorKind, phrase};

pub fn package(edition: &Edition<'_>, build: Option<Build>) -> Result<Vec<File>, Error> {
    let task = edition.task;
    let mut files = Vec::new();
    if let Some(source) = programs::checker(task, Convention::Cms) {
        // CMS does not compile it, and without the binary it compares files in silence.
        let path =
            if task.problem().second_pass.is_some() { "check/manager" } else { "check/checker" };
        let no_compiler = || Error::new(ErrorKind::Usage, "CMS needs a compiler for its checker");
        let build = build.ok_or_else(no_compiler)?;
        files.push(File { is_program: true, ..File::new(path, build(&source)?) });
        files.push(File::new(format!("{path}.cpp"), source));
    }
    files.extend(edition.papers("statement/statement", edition.text("readme-cms.md"))?);
    for translation in edition.translations() {
        let name = translation.language.say(phrase!("cms-language", "english"));
        files.push(File::new(
            format!("statement/{name}.pdf"),
            statement(&translation, true)?.pdf()?,
        ));
    }
    files.push(File::new("validator.cpp", programs::input_validator(task, Convention::Cms)));
    // The loader fails on a task of two runs that has no folder of this name.
    files.extend(solutions::filed(edition, "sol", Partial::Intended));

    let tests = edition.tests()?;
    for (index, test) in tests.iter().enumerate() {
        files.push(File::new(format!("input/input{index}.txt"), test.case.input.as_str()));
        files.push(File::new(format!("output/output{index}.txt"), test.answer()));
    }
    let runs = if task.problem().second_pass.is_some() {
        "num_processes: 2\nuser_io: std_io\n"
    } else {
        ""
    };
    let settings = format!(
        "name: {task}\ntitle: {}\nprimary_language: {}\nn_input: {}\ninfile: ''\noutfile: ''\n\
         time_limit: {}\nmemory_limit: {}\n{runs}\
         token_mode: disabled\npublic_testcases: all\n{}",
        edition.title(),
        edition.language,
        tests.len(),
        edition.seconds(),
        edition.terms.memory_limit_mib,
        scoring(edition, &tests)
    );
    files.push(File::new("task.yaml", settings));
    Ok(files)
}

/// CMS names the tests 000, 001 and so on. Only patterns let a subtask include the one before.
fn scoring(edition: &Edition<'_>, tests: &[Test]) -> String {
    let name = |index: usize| format!("{index:03}$");
    let mut groups = String::new();
    let mode = match edition.rubric() {
        Rubric::EachTest => {
            for (index, test) in tests.iter().enumerate() {
                groups += &format!("  - [{}, '{}']\n", share(test, tests), name(index));
            }
            // The tests that different submissions pass must not add up.
            "max"
        }
        Rubric::Subtasks(_) => {
            for group in edition.groups(tests) {
                let names: Vec<_> = (0..group.start + group.tests.len()).map(name).collect();
                groups += &format!("  - [{}, '{}']\n", group.points, names.join("|"));
            }
            "max_subtask"
        }
    };
    format!("score_mode: {mode}\nscore_type: GroupMin\nscore_type_parameters:\n{groups}")
}
