//! ICPC problem packages. No version of the format suits both problemtools and BAPCtools.

use super::{File, programs, statement};
use crate::base::error::Error;
use crate::judge::limits::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::judge::suite::{Case, suite};
use crate::task::Task;
use sha2::{Digest, Sha256};

/// A validator in any language but C, C++ and Python must come with a script that builds it.
const BUILD_SCRIPT: &str =
    "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec rustc -O --edition 2021 main.rs -o run\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Legacy,
    Draft2023,
    Final2025,
}

/// Everything but the submissions.
pub fn package(task: Task, version: Version) -> Result<Vec<File>, Error> {
    let (statement_folder, validator_folder) = match version {
        Version::Legacy => ("problem_statement", "output_validators/check"),
        Version::Draft2023 => ("statement", "output_validator/check"),
        Version::Final2025 => ("statement", "output_validator"),
    };
    let mut files = vec![
        File::new("problem.yaml", metadata(task, version)),
        File::new(format!("{statement_folder}/problem.en.tex"), statement::latex(task.statement)),
        File::new("input_validators/validate/main.rs", programs::input_validator(task)),
        File::new("input_validators/validate/build", BUILD_SCRIPT),
        File::new(format!("{validator_folder}/main.rs"), programs::output_validator(task)),
        File::new(format!("{validator_folder}/build"), BUILD_SCRIPT),
    ];
    if version == Version::Final2025 {
        let grammar = task.second_pass.as_ref().map(|pass| pass.grammar);
        files.extend(grammar.map(|text| File::new("answer_validators/words.ctd", text)));
        // Without this flag, BAPCtools demands that an answer's words pass in any letter case.
        if task.answer(task.samples[0])?.contains(char::is_alphabetic) {
            let flag = "output_validator_args: [case_sensitive]\n";
            files.push(File::new("data/test_group.yaml", flag));
        }
    }
    for (number, case) in (1..).zip(suite(task)?) {
        let stem = match case.is_sample {
            true => format!("data/sample/{}", case.name),
            false => format!("data/secret/{number:02}-{}", case.name),
        };
        let with_stem = |file: File| File { path: format!("{stem}.{}", file.path), ..file };
        files.extend(test_files(task, case)?.into_iter().map(with_stem));
    }
    Ok(files)
}

/// The files of one test, each named by its extension alone.
fn test_files(task: Task, case: Case) -> Result<Vec<File>, Error> {
    let output = task.answer(&case.input)?;
    let mut files = vec![File::new("in", &case.input)];
    let Some(second_pass) = &task.second_pass else {
        files.push(File::new("ans", output));
        return Ok(files);
    };
    if case.is_sample {
        let second_input = (second_pass.input_from)(&(task.check)(&case.input, &output)?);
        let marked = |mark: char, text: &str| {
            text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>()
        };
        let first = marked('<', &case.input) + &marked('>', &output);
        let second = marked('<', &second_input) + &marked('>', &task.answer(&second_input)?);
        files.push(File::new("interaction", format!("{first}---\n{second}")));
        files.push(File::new("in.download", &case.input));
        files.push(File::new("ans.download", output));
    }
    // The second pass's validator sees no other trace of the first input.
    files.push(File::new("ans", case.input));
    Ok(files)
}

fn metadata(task: Task, version: Version) -> String {
    let kind = if task.second_pass.is_some() { "multi-pass" } else { "pass-fail" };
    let modern = |name| format!("problem_format_version: {name}\ntype: {kind}\n");
    let (head, time_limit) = match version {
        // This version takes its time limit from the accepted submissions.
        Version::Legacy => ("validation: custom\n".to_owned(), None),
        Version::Draft2023 => (modern("2023-07-draft"), Some(TIME_LIMIT_SECONDS)),
        Version::Final2025 => (modern("2025-09"), Some(TIME_LIMIT_SECONDS)),
    };
    let time_limit =
        time_limit.map(|seconds| format!("  time_limit: {seconds}\n")).unwrap_or_default();
    // The same task is the same problem in every export, so its identifier follows from its name.
    let digest = Sha256::digest(format!("gridwright {task}"));
    let uuid =
        uuid::Builder::from_custom_bytes(std::array::from_fn(|index| digest[index])).into_uuid();
    format!(
        "{head}name: {}\nuuid: {uuid}\nsource: Gridwright\nlicense: permission\n\
         rights_owner: Gridwright\nlimits:\n  memory: {MEMORY_LIMIT_MIB}\n{time_limit}",
        task.title()
    )
}
