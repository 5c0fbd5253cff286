//! A task's editorial as one document. Only its headings stand open: each hint is folded, and so is
//! all that follows the hints.

use super::document::Document;
use crate::material::{Excerpt, Material, Solution, material, text};
use gridwright_base::{Language, Phrase, phrase};
use gridwright_judge::Task;
use pulldown_cmark::{Event, Parser, Tag};

/// An editorial's Markdown.
pub struct Sections {
    /// The title, and each hint in a `<details>`.
    pub hints: String,
    pub solution: String,
    /// Empty if there is none.
    pub appendix: String,
}

pub fn sections(material: &Material, language: Language) -> Sections {
    let text = text(language, material.editorial);
    let last_hint = text.rfind("</details>").expect("it has hints");
    let (hints, solution) =
        text.split_at(last_hint + text[last_hint..].find("## ").expect("a heading follows"));
    let appendix = material.method.as_ref().map(|method| {
        let heading =
            phrase!("editorial-appendix", "Appendix: the method, from Gridwright's manual");
        let body = gridwright_languages::text(language, method.translation)
            .unwrap_or_else(|| part_of(method));
        format!("\n<a id=\"method\"></a>\n\n# {}\n\n{}", language.say(heading), unlinked(body))
    });
    Sections {
        hints: hints.into(),
        solution: solution.into(),
        appendix: appendix.unwrap_or_default(),
    }
}

pub fn editorial(task: Task, language: Language) -> Document {
    let material = material(task);
    let Sections { hints, solution, appendix } = sections(material, language);
    let markdown = format!(
        "{hints}{}\n<details class=\"solution\"><summary>{}</summary>\n\n\
         {solution}\n## {}\n\n{}{appendix}\n</details>\n\n{}\n",
        step_hints(task, language),
        language.say(phrase!("editorial-solution", "The solution")),
        language.say(phrase!("editorial-programs", "Programs")),
        programs(task, material, language),
        material.credit(language)
    );
    Document { markdown, language, figures: material.figures.iter().collect() }
}

fn folded(summary: &str, markdown: &str) -> String {
    format!("<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>\n")
}

fn step_hints(task: Task, language: Language) -> String {
    let heading = phrase!("editorial-step-hints", "Hints for each step");
    let remark =
        phrase!("editorial-step-remark", "These are for a contest that is scored by steps.");
    let mut text = format!("## {}\n\n{}\n\n", language.say(heading), language.say(remark));
    for (number, step) in (1_usize..).zip(task.problem().steps) {
        let summary = phrase!(
            "editorial-step",
            "Step {number}, {points} points: {about}",
            number,
            points = step.points,
            about = step.about_phrase()
        );
        let hint = step.hint_phrase().map(|hint| language.say(hint));
        text += &folded(&language.say(summary), &hint.unwrap_or_default());
    }
    text
}

fn programs(task: Task, material: &Material, language: Language) -> String {
    let programs = material.solutions.iter().filter(|it| it.is_offered).map(|solution| {
        let ending = solution.file.rsplit('.').next().unwrap_or_default();
        let listing = format!("```{ending}\n{}```", solution.text);
        folded(&language.say(caption(task, solution)), &listing)
    });
    programs.collect()
}

/// A program's name, and what it earns.
pub fn caption(task: Task, solution: &Solution) -> Phrase {
    let file = solution.file;
    match solution.steps {
        steps if steps == task.problem().steps.len() => {
            phrase!("editorial-for-all", "{file}, for all points", file)
        }
        1 => phrase!("editorial-for-first", "{file}, for step 1", file),
        steps => phrase!("editorial-for-steps", "{file}, for steps 1 to {steps}", file, steps),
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
