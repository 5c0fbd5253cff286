//! A task's editorial as one document. Only its headings stand open: each hint is folded, and so is
//! all that follows the hints.

use super::document::Document;
use crate::material::{Excerpt, Material, Solution, material};
use gridwright_judge::Task;
use pulldown_cmark::{Event, Parser, Tag};

/// The heading in an editorial's text with which the hints end.
const SOLUTION_START: &str = "## The key observation";

/// An editorial's Markdown.
pub struct Sections {
    /// The title, and each hint in a `<details>`.
    pub hints: String,
    pub solution: String,
    /// Empty if there is none.
    pub appendix: String,
}

pub fn sections(material: &Material) -> Sections {
    let mut text = material.editorial.to_owned();
    let mut appendix = String::new();
    if let Some(method) = &material.method {
        text = text.replace(method.link, "#method");
        appendix = format!(
            "\n<a id=\"method\"></a>\n\n# Appendix: the method, from Gridwright's manual\n\n{}",
            unlinked(part_of(method))
        );
    }
    let solution = text.split_off(text.find(SOLUTION_START).expect("it has this heading"));
    Sections { hints: text, solution, appendix }
}

pub fn editorial(task: Task) -> Document {
    let material = material(task);
    let Sections { hints, solution, appendix } = sections(material);
    let markdown = format!(
        "{hints}{}\n<details class=\"solution\"><summary>The solution</summary>\n\n\
         {solution}\n## Programs\n\n{}{appendix}\n</details>\n\n{}\n",
        step_hints(task),
        programs(task, material),
        material.credit()
    );
    Document { markdown, figures: material.figures.iter().collect() }
}

fn folded(summary: &str, markdown: &str) -> String {
    format!("<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>\n")
}

fn step_hints(task: Task) -> String {
    let mut text =
        "## Hints for each step\n\nThese are for a contest that is scored by steps.\n\n".to_owned();
    for (number, step) in (1..).zip(task.problem().steps) {
        let summary = format!("Step {number}, {} points: {}", step.points, step.about);
        text += &folded(&summary, step.hint.unwrap_or_default());
    }
    text
}

fn programs(task: Task, material: &Material) -> String {
    let programs = material.solutions.iter().filter(|it| it.is_offered).map(|solution| {
        let language = solution.file.rsplit('.').next().unwrap_or_default();
        let listing = format!("```{language}\n{}```", solution.text);
        folded(&caption(task, solution), &listing)
    });
    programs.collect()
}

/// A program's name, and what it earns.
pub fn caption(task: Task, solution: &Solution) -> String {
    let file = solution.file;
    match solution.steps {
        steps if steps == task.problem().steps.len() => format!("{file}, for all points"),
        1 => format!("{file}, for step 1"),
        steps => format!("{file}, for steps 1 to {steps}"),
    }
}

fn part_of(excerpt: &Excerpt) -> &'static str {
    let at = |words| excerpt.page.find(words).expect("the page has these words");
    &excerpt.page[at(excerpt.from)..at(excerpt.until)]
}

/// The rest of the manual is not at hand, so links become their text.
fn unlinked(markdown: &str) -> String {
    let links = Parser::new(markdown).into_offset_iter();
    let links = links.filter(|(event, _)| matches!(event, Event::Start(Tag::Link { .. })));
    links.fold(markdown.to_owned(), |text, (_, place)| {
        let link = &markdown[place];
        text.replace(link, link[1..].split("](").next().unwrap_or_default())
    })
}
