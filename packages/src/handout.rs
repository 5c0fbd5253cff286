//! What the pupils of a class get. Nothing in it gives a solution away, not even this program's name.

use super::contents::Edition;
use super::document::{Document, Medium};
use super::statement::{exchanges, statement};
use crate::File;
use crate::material::{material, text};
use gridwright_base::task::FULL_POINTS;
use gridwright_base::{Error, Language, phrase};
use gridwright_judge::Task;
use gridwright_judge::terms::Terms;

/// A page of rules, and then every statement.
pub fn booklet(terms: &Terms, medium: Medium, language: Language) -> Result<Vec<u8>, Error> {
    crate::check_terms(terms)?;
    let line = |&task: &Task| {
        let words = phrase!(
            "handout-task",
            "{title}: hand in as `{task}`, for {full_points} points.",
            title = material(task).title(language),
            task = task.to_string(),
            full_points = FULL_POINTS
        );
        format!("- {}\n", language.say(words))
    };
    let tasks: String = Task::ALL.iter().map(line).collect();
    let markdown = text(language, "handout.md").replace("{tasks}", tasks.trim_end());
    let mut booklet = Document { markdown, language, figures: Vec::new() };
    for &task in Task::ALL {
        booklet.append(statement(&Edition::new(task, terms, language), true)?);
    }
    booklet.render(medium)
}

/// The booklet for print and for the screen, and each example as `examples/TASK/N.in` and `N.out`.
pub fn folder(terms: &Terms, language: Language) -> Result<Vec<File>, Error> {
    let mut files = vec![
        File::new("handout.pdf", booklet(terms, Medium::Pdf, language)?),
        File::new("handout.html", booklet(terms, Medium::Html, language)?),
    ];
    for &task in Task::ALL {
        for (number, sample) in (1..).zip(task.problem().samples) {
            let runs = exchanges(task, sample.input, sample.output)?;
            let passes = task.problem().second_pass.as_ref().map(|pass| pass.names);
            for (index, run) in runs.into_iter().enumerate() {
                let pass = passes.map(|names| format!("-{}", names[index])).unwrap_or_default();
                let stem = format!("examples/{task}/{number}{pass}");
                files.push(File::new(format!("{stem}.in"), run.input));
                files.push(File::new(format!("{stem}.out"), run.output));
            }
        }
    }
    Ok(files)
}
