//! A task's statement, with the terms of one judge. It names no source, since a contestant could
//! look the solution up by it.

use super::contents::Edition;
use super::document::Document;
use crate::material::{material, text};
use gridwright_base::task::{FULL_POINTS, Rubric, Sample, Subtask};
use gridwright_base::{Error, Language, Phrase, Term, phrase, term};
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
    let Edition { task, language, .. } = *edition;
    let text = text(language, material(task).statement).replace('\r', "");
    let mut sections: Vec<_> = text.rsplitn(task.problem().samples.len() + 1, "\n## ").collect();
    let rules = sections.pop().unwrap_or_default();
    let below_heading = |section: &str| section.split_once('\n').unwrap_or_default().1.to_owned();
    Sections {
        rules: [rules, &limits(edition), &scoring(edition), &tests(edition)].concat(),
        notes: sections.into_iter().rev().map(below_heading).collect(),
    }
}

/// Without `shows_samples` the examples are only explained, for a judge that prints them itself.
pub fn statement(edition: &Edition<'_>, shows_samples: bool) -> Result<Document, Error> {
    let Edition { task, language, .. } = *edition;
    let Sections { rules: mut markdown, notes } = sections(edition);
    for (number, (note, sample)) in (1_usize..).zip(notes.iter().zip(task.problem().samples)) {
        let (heading, listing) = match shows_samples {
            true => (
                phrase!("statement-example", "Example {number}", number),
                listing(edition, sample)?,
            ),
            false => (phrase!("statement-note", "Note on example {number}", number), String::new()),
        };
        markdown += &format!("\n## {}\n{listing}{note}", language.say(heading));
    }
    Ok(Document { markdown, language, figures: material(task).figures.iter().collect() })
}

fn section(language: Language, heading: Phrase, body: &str) -> String {
    format!("\n## {}\n\n{body}", language.say(heading))
}

fn limits(edition: &Edition<'_>) -> String {
    let Edition { language, ref time, .. } = *edition;
    let time = match (&edition.task.problem().second_pass, edition.adds_runs) {
        (None, _) => phrase!("statement-time", "Time: {time}.", time),
        (Some(_), true) => {
            phrase!("statement-time-both", "Time: {time}, for both runs together.", time)
        }
        (Some(_), false) => phrase!("statement-time-each", "Time: {time}, for each run.", time),
    };
    let memory = phrase!(
        "statement-memory",
        "Memory: {memory} MiB.",
        memory = edition.terms.memory_limit_mib
    );
    section(
        language,
        phrase!("statement-limits", "Limits"),
        &format!("- {}\n- {}\n", language.say(time), language.say(memory)),
    )
}

fn scoring(edition: &Edition<'_>) -> String {
    let language = edition.language;
    let line = |phrase: Phrase| language.say(phrase) + "\n";
    let body = match edition.rubric() {
        _ if !edition.has_points => line(phrase!(
            "statement-pass-fail",
            "This judge gives no partial points: a program must pass every test."
        )),
        Rubric::EachTest => line(phrase!(
            "statement-each-test",
            "The {full_points} points are spread evenly over the tests. You earn the share of \
             each test that you pass. The example earns nothing.",
            full_points = FULL_POINTS
        )),
        Rubric::Subtasks([_]) => line(phrase!(
            "statement-all-or-nothing",
            "You earn {full_points} points if you pass every test.",
            full_points = FULL_POINTS
        )),
        Rubric::Subtasks(subtasks) => {
            let item = |(number, subtask): (usize, &Subtask)| {
                let words = phrase!(
                    "statement-subtask",
                    "Subtask {number}, {points} points: {about}.",
                    number,
                    points = subtask.points,
                    about = subtask.about_phrase()
                );
                format!("- {}", line(words))
            };
            let items: String = (1..).zip(subtasks).map(item).collect();
            let is_partial = subtasks.iter().any(|subtask| subtask.partial_check.is_some());
            let note = material(edition.task).partial_answer.filter(|_| is_partial);
            let rule = phrase!(
                "statement-subtasks",
                "You earn the points of a subtask if you pass all its tests, and those of the \
             subtasks before it."
            );
            let paragraphs = [line(rule), items].into_iter().chain(note.map(|it| line(it.into())));
            paragraphs.collect::<Vec<_>>().join("\n")
        }
    };
    section(language, phrase!("statement-scoring", "Scoring"), &body)
}

/// How the tests differ from the usual ones. The seed itself would give them away.
fn tests(edition: &Edition<'_>) -> String {
    let mut sentences = Vec::new();
    if edition.terms.suite_seed.is_some() {
        sentences.push(phrase!(
            "statement-private-seed",
            "The tests were drawn from a private seed for this contest."
        ));
    }
    let added = edition.terms.added_to(edition.task).count();
    if added > 0 {
        sentences.push(phrase!(
            "statement-added-tests",
            "The organisers have added {added} {added|test|tests} of their own.",
            added
        ));
    }
    if sentences.is_empty() {
        return String::new();
    }
    format!("\n{}\n", edition.language.say(Phrase::sentences(sentences)))
}

fn listing(edition: &Edition<'_>, sample: &Sample) -> Result<String, Error> {
    let runs = exchanges(edition.task, sample.input, sample.output)?;
    let labels: &[[Term; 2]] = match runs.len() {
        1 => &[[term!("statement-input", "Input"), term!("statement-output", "Output")]],
        _ => &[
            [
                term!("statement-first-input", "Input of the first run"),
                term!("statement-first-output", "Output of the first run"),
            ],
            [
                term!("statement-second-input", "Input of the second run"),
                term!("statement-second-output", "Output of the second run"),
            ],
        ],
    };
    let blocks = runs.iter().zip(labels).map(|(Exchange { input, output }, labels)| {
        let [before, after] = labels.map(|label| edition.language.say(label));
        format!("\n**{before}**\n\n```\n{input}```\n\n**{after}**\n\n```\n{output}```\n")
    });
    Ok(blocks.collect())
}
