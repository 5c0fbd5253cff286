//! What the scoreboard and the feedback share. Their pages are single files without scripts.

use crate::terminal::printable;
use gridwright_api::class::TaskResult;
use gridwright_base::task::FULL_POINTS;
use gridwright_base::text::escape_markup;
use gridwright_base::{Language, Phrase, Term, phrase};
use gridwright_judge::terms::{Scoring, Terms};

const STYLE: &str = include_str!("page.css");

pub fn page(title: Phrase, terms: &Terms, body: &str, language: Language) -> String {
    let title = text(&language.say(title));
    let scoring = match terms.scoring {
        Scoring::Statement => phrase!("points-by-statement", "Points as the statements give them"),
        Scoring::Steps => phrase!("points-by-steps", "Points by steps"),
    };
    let terms = language.say(phrase!(
        "class-terms",
        "{scoring}, {full_points} for each task. A test allows {seconds} s and {megabytes} \
             MB.",
        scoring,
        full_points = FULL_POINTS,
        seconds = Phrase::decimal(terms.time_limit.as_secs_f64()),
        megabytes = terms.memory_limit_mib
    ));
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
<main>
<h1>{title}</h1>
<p class="quiet">{terms}</p>
{body}</main>
</html>
"#
    )
}

/// One line of a user's text.
pub fn text(line: &str) -> String {
    escape_markup(&printable(line))
}

/// One of our messages, which quote between backticks.
pub fn message(line: &str) -> String {
    let parts = line.split('`').map(text).enumerate();
    parts
        .map(|(index, it)| if index % 2 == 1 { format!("<code>{it}</code>") } else { it })
        .collect()
}

pub fn preformatted(lines: &str) -> String {
    let lines: Vec<String> = lines.lines().map(text).collect();
    format!("<pre tabindex=\"0\">{}</pre>\n", lines.join("\n"))
}

/// The class that colours a result.
pub fn tint(result: &TaskResult) -> &'static str {
    match (result.verdict, result.points) {
        (None, _) => "quiet",
        (_, 0) => "none",
        (_, FULL_POINTS) => "full",
        _ => "some",
    }
}

pub fn heading(words: Term, language: Language) -> String {
    format!("<th>{}</th>", language.say(words))
}

/// That of a column of numbers.
pub fn number_heading(words: impl Into<Phrase>, language: Language) -> String {
    format!(r#"<th class="number">{}</th>"#, language.say(words))
}

/// Wide tables scroll on a narrow screen.
pub fn table(headings: &str, rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.map(|cells| format!("<tr>{cells}</tr>\n")).collect();
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table>\n<thead><tr>{headings}</tr></thead>\n\
         <tbody>\n{rows}</tbody>\n</table></div>\n"
    )
}
