//! The standings as a page.

use super::html;
use gridwright_api::class::{Standing, Standings, TaskResult};
use gridwright_base::text::capitalized;
use gridwright_base::{Language, phrase, term};
use gridwright_judge::Task;
use gridwright_judge::terms::Terms;
use gridwright_judge::trial::Verdict;

/// `feedback` has the path of each contestant's page.
pub fn page(
    standings: &Standings,
    feedback: &[String],
    terms: &Terms,
    language: Language,
) -> String {
    let mut headings = [
        html::number_heading(term!("column-rank", "Rank"), language),
        html::heading(term!("column-name", "Name"), language),
        html::number_heading(term!("column-total", "Total"), language),
    ]
    .concat();
    headings.extend(Task::ALL.iter().map(|task| html::number_heading(capitalized(task), language)));
    let rows = standings.contestants.iter().zip(feedback).map(|(standing, path)| {
        let Standing { rank, name, total, .. } = standing;
        let name = format!(r#"<th scope="row"><a href="{path}">{}</a></th>"#, html::text(name));
        let cells: String = standing.results().map(|(_, result)| cell(result, language)).collect();
        format!(
            r#"<td class="number">{rank}</td>{name}<td class="number"><b>{total}</b></td>{cells}"#
        )
    });
    let legend = Verdict::ALL
        .map(|verdict| format!("{}: {}", verdict.code(), language.say(verdict.meaning())));
    let legend = format!("<p class=\"quiet\">{}.</p>\n", legend.join(". "));
    html::page(
        phrase!("scoreboard", "Scoreboard"),
        terms,
        &(html::table(&headings, rows) + &legend),
        language,
    )
}

fn cell(result: &TaskResult, language: Language) -> String {
    let content = match result.verdict {
        Some(verdict) => format!("{} <small>{}</small>", result.points, verdict.code()),
        None => language.say(result.outcome()),
    };
    format!(r#"<td class="number {}">{content}</td>"#, html::tint(result))
}
