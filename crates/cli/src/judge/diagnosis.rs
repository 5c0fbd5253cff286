//! From a failing input to the bug: what to show of the run, and what sanitizers say.

use super::exhibits::Exhibits;
use gridwright_api::judging::Counterexample;
use gridwright_base::{Error, Language};
use gridwright_host::process::compile::SourceFile;
use gridwright_host::process::sanitizer;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::{Contestant, Finding, Trial, Verdict};

/// `file` holds the input, for the command that explains more.
pub fn examine(
    contestant: &Contestant<'_>,
    source: Option<&SourceFile<'_>>,
    case: &Case,
    trial: Trial,
    file: Option<&str>,
    language: Language,
) -> Result<Counterexample, Error> {
    let may_be_undefined = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let sanitizer = match source {
        Some(source) if may_be_undefined => sanitize(contestant, source, case, language)?,
        _ => None,
    };
    let exhibits = Exhibits::of(contestant.task, case, &trial, language)?;
    Ok(Counterexample {
        input: case.input.clone(),
        explain: file.and_then(|file| exhibits.explaining_command(file)),
        panels: exhibits.panels,
        reason: language.say(trial.reason),
        stderr: trial.used.stderr,
        sanitizer,
        file: None,
        repeat: None,
    })
}

fn sanitize(
    contestant: &Contestant<'_>,
    source: &SourceFile<'_>,
    case: &Case,
    language: Language,
) -> Result<Option<Finding>, Error> {
    let Some(program) = sanitizer::compile(source)? else { return Ok(None) };
    let limits = sanitizer::widened(contestant.limits);
    let checked = Contestant { limits, run: &|launch| program.run(launch), ..*contestant };
    Ok(sanitizer::finding(source, &checked.test(case)?.used.stderr, language))
}
