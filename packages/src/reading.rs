//! A task's statement and editorial in parts, for the page to lay out. The texts are HTML, with
//! their figures inside.

use crate::contents::Edition;
use crate::document::Document;
use crate::material::material;
use crate::statement::{Exchange, exchanges};
use crate::{editorial, statement};
use gridwright_base::task::Sample;
use gridwright_base::{Error, Language};
use gridwright_judge::Task;
use gridwright_judge::terms::Terms;
use serde::Serialize;

#[derive(Serialize)]
pub struct Statement {
    /// All that stands between the title and the examples.
    rules: String,
    examples: Vec<Example>,
    /// The time limit.
    seconds: f64,
}

#[derive(Serialize)]
struct Example {
    runs: Vec<Exchange>,
    note: String,
}

#[derive(Serialize)]
pub struct Editorial {
    hints: Vec<String>,
    solution: String,
    programs: Vec<Program>,
    appendix: String,
}

/// All in plain text.
#[derive(Serialize)]
struct Program {
    file: &'static str,
    caption: String,
    source: &'static str,
}

pub fn statement(task: Task, terms: &Terms, language: Language) -> Result<Statement, Error> {
    let statement::Sections { rules, notes } =
        statement::sections(&Edition::new(task, terms, language));
    let example = |(note, sample): (&String, &Sample)| {
        Ok(Example {
            runs: exchanges(task, sample.input, sample.output)?,
            note: html(task, language, note)?,
        })
    };
    let examples = notes.iter().zip(task.problem().samples).map(example);
    Ok(Statement {
        rules: html(task, language, rules.split_once('\n').unwrap_or_default().1)?,
        examples: examples.collect::<Result<_, Error>>()?,
        seconds: terms.time_limit.as_secs_f64(),
    })
}

pub fn editorial(task: Task, language: Language) -> Result<Editorial, Error> {
    let material = material(task);
    let editorial::Sections { hints, solution, appendix } = editorial::sections(material, language);
    let hints = hints.split("</summary>").filter_map(|rest| rest.split_once("</details>"));
    let programs = material.solutions.iter().filter(|it| it.is_offered).map(|it| Program {
        file: it.file,
        caption: language.say(editorial::caption(task, it)),
        source: it.text,
    });
    Ok(Editorial {
        hints: hints.map(|(hint, _)| html(task, language, hint)).collect::<Result<_, _>>()?,
        solution: html(task, language, &format!("{solution}\n{}\n", material.credit(language)))?,
        programs: programs.collect(),
        appendix: html(task, language, &appendix)?,
    })
}

fn html(task: Task, language: Language, markdown: &str) -> Result<String, Error> {
    let figures = material(task).figures.iter().collect();
    Document { markdown: markdown.into(), language, figures }.html_body()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_hold_every_example_hint_and_figure() {
        let in_each =
            |&task| gridwright_languages::languages().map(move |language| (task, language));
        for (task, language) in Task::ALL.iter().flat_map(in_each) {
            let Statement { rules, examples, .. } =
                statement(task, &Terms::default(), language).unwrap();
            assert_eq!(examples.len(), task.problem().samples.len());
            assert!(rules.contains("data:image/svg+xml") && !rules.contains("<h1>"));
            let Editorial { hints, solution, .. } = editorial(task, language).unwrap();
            let text = crate::material::text(language, material(task).editorial);
            assert_eq!(hints.len(), text.matches("<summary>").count());
            assert!(hints.len() >= 3 && !solution.contains("figures/"));
        }
    }
}
