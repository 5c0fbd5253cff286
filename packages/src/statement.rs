//! A task's statement, with the terms of one judge. It names no source, since a contestant could
//! look the solution up by it.

use super::contents::Edition;
use super::document::Document;
use crate::material::material;
use gridwright_base::Error;
use gridwright_base::task::{FULL_POINTS, Rubric, Sample, Subtask};
use gridwright_base::text::count;
use gridwright_judge::Task;

/// One run of an example.
#[derive(serde::Serialize)]
pub struct Exchange {
    pub input: String,
    pub output: String,
}

/// The one or two runs of a right program that prints `output` for `input`.
pub fn exchanges(task: Task, input: &str, output: &str) -> Result<Vec<Exchange>, Error> {
    let mut runs = vec![Exchange { input: input.into(), output: output.into() }];
    if let Some(pass) = &task.problem().second_pass {
        let input = (pass.input_from)(&(task.problem().check)(input, output)?);
        runs.push(Exchange { output: task.answer(&input)?, input });
    }
    Ok(runs)
}

/// A statement's Markdown, cut before each example.
pub struct Sections {
    /// From the title to the scoring.
    pub rules: String,
    /// What explains each example.
    pub notes: Vec<String>,
}

pub fn sections(edition: &Edition<'_>) -> Sections {
    let text = material(edition.task).statement.replace('\r', "");
    let mut sections = text.split("\n## Example ");
    let rules = sections.next().unwrap_or_default();
    let below_heading = |section: &str| section.split_once('\n').unwrap_or_default().1.to_owned();
    Sections {
        rules: [rules, &limits(edition), &scoring(edition), &tests(edition)].concat(),
        notes: sections.map(below_heading).collect(),
    }
}

/// Without `shows_samples` the examples are only explained, for a judge that prints them itself.
pub fn statement(edition: &Edition<'_>, shows_samples: bool) -> Result<Document, Error> {
    let task = edition.task;
    let Sections { rules: mut markdown, notes } = sections(edition);
    for (number, (note, sample)) in (1..).zip(notes.iter().zip(task.problem().samples)) {
        markdown += &match shows_samples {
            true => format!("\n## Example {number}\n{}{note}", listing(task, sample)?),
            false => format!("\n## Note on example {number}\n{note}"),
        };
    }
    Ok(Document { markdown, figures: material(task).figures.iter().collect() })
}

fn limits(edition: &Edition<'_>) -> String {
    let runs = match (&edition.task.problem().second_pass, edition.adds_runs) {
        (None, _) => "",
        (Some(_), true) => ", for both runs together",
        (Some(_), false) => ", for each run",
    };
    let memory = edition.terms.memory_limit_mib;
    format!("\n## Limits\n\n- Time: {}{runs}.\n- Memory: {memory} MiB.\n", edition.time)
}

fn scoring(edition: &Edition<'_>) -> String {
    let text = match edition.rubric() {
        _ if !edition.has_points => {
            "This judge gives no partial points: a program must pass every test.\n".into()
        }
        Rubric::EachTest => format!(
            "The {FULL_POINTS} points are spread evenly over the tests. You earn the share of each \
             test that you pass. The example earns nothing.\n"
        ),
        Rubric::Subtasks([_]) => format!("You earn {FULL_POINTS} points if you pass every test.\n"),
        Rubric::Subtasks(subtasks) => {
            let line = |(number, Subtask { points, about, .. }): (usize, &Subtask)| {
                format!("- Subtask {number}, {points} points: {about}.\n")
            };
            let lines: String = (1..).zip(subtasks).map(line).collect();
            let is_partial = subtasks.iter().any(|subtask| subtask.partial_check.is_some());
            let note = material(edition.task).partial_answer.filter(|_| is_partial);
            format!(
                "You earn the points of a subtask if you pass all its tests, and those of the \
                 subtasks before it.\n\n{lines}{}",
                note.map(|note| format!("\n{note}\n")).unwrap_or_default()
            )
        }
    };
    format!("\n## Scoring\n\n{text}")
}

/// How the tests differ from the usual ones. The seed itself would give them away.
fn tests(edition: &Edition<'_>) -> String {
    let mut sentences = Vec::new();
    if edition.terms.suite_seed.is_some() {
        sentences.push("The tests were drawn from a private seed for this contest.".to_owned());
    }
    let added = edition.terms.added_to(edition.task).count();
    if added > 0 {
        sentences.push(format!("The organisers have added {} of their own.", count(added, "test")));
    }
    if sentences.is_empty() { String::new() } else { format!("\n{}\n", sentences.join(" ")) }
}

fn listing(task: Task, sample: &Sample) -> Result<String, Error> {
    let runs = exchanges(task, sample.input, sample.output)?;
    let names =
        if runs.len() == 1 { &[""][..] } else { &[" of the first run", " of the second run"] };
    let blocks = runs.iter().zip(names).map(|(Exchange { input, output }, run)| {
        format!("\n**Input{run}**\n\n```\n{input}```\n\n**Output{run}**\n\n```\n{output}```\n")
    });
    Ok(blocks.collect())
}
