//! One pupil's page: the points, and for each task the way to the first bug. It names nobody else.

use super::html::{self, heading, number_heading, preformatted, text};
use super::marking::INPUT_FILE;
use crate::judge::excerpt;
use gridwright_api::class::{Standing, TaskResult};
use gridwright_api::judging::{Counterexample, Judged, Panel, SubtaskRow, TestRow};
use gridwright_base::task::FULL_POINTS;
use gridwright_base::text::capitalized;
use gridwright_base::{Language, Phrase, Term, phrase, term};
use gridwright_judge::Task;
use gridwright_judge::terms::Terms;
use gridwright_judge::trial::{Finding, Verdict};

const POINTS: Term = term!("column-points", "Points");
const VERDICT: Term = term!("column-verdict", "Verdict");

/// A phrase's words are ours and need no escaping, so its arguments may be markup.
fn element(tag: &str, words: Phrase, language: Language) -> String {
    format!("<{tag}>{}</{tag}>\n", language.say(words))
}

fn code(name: &str) -> String {
    format!("<code>{}</code>", text(name))
}

pub fn page(standing: &Standing, terms: &Terms, language: Language) -> String {
    let rows = standing.results().map(|(task, result)| {
        let name = capitalized(task);
        let outcome =
            language.say(result.verdict.map_or(result.outcome(), |it| it.meaning().into()));
        let points = format!(r#"<td class="number {}">{}</td>"#, html::tint(result), result.points);
        format!(r##"<th scope="row"><a href="#{task}">{name}</a></th>{points}<td>{outcome}</td>"##)
    });
    let total = format!(
        r#"<th scope="row">{}</th><td class="number"><b>{}</b></td><td></td>"#,
        language.say(term!("column-total", "Total")),
        standing.total
    );
    let headings = [
        heading(term!("column-task", "Task"), language),
        number_heading(POINTS, language),
        heading(VERDICT, language),
    ];
    let mut body = html::table(&headings.concat(), rows.chain([total]));
    body.extend(standing.results().map(|(task, result)| section(task, result, language)));
    html::page(
        phrase!("feedback-title", "Feedback for {name}", name = &standing.name),
        terms,
        &body,
        language,
    )
}

fn section(task: Task, result: &TaskResult, language: Language) -> String {
    let title = phrase!(
        "feedback-task",
        "{task}: {points} of {full_points} points",
        task = capitalized(task),
        points = result.points,
        full_points = FULL_POINTS
    );
    let mut html = format!("<h2 id=\"{task}\">{}</h2>\n", language.say(title));
    let Some(file) = &result.file else {
        return html
            + &element(
                "p",
                phrase!("feedback-no-file", "No file for this task was found."),
                language,
            );
    };
    let origin = match &result.other_files[..] {
        [] => phrase!("feedback-from", "From {file}.", file = code(file)),
        others => phrase!(
            "feedback-from-not",
            "From {file}, and not {others}.",
            file = code(file),
            others = code(&others.join(", "))
        ),
    };
    html += &format!("<p class=\"quiet\">{}</p>\n", language.say(origin));
    match (&result.report, &result.not_judged) {
        (Some(report), _) => html + &findings(report, language),
        (None, cause) => {
            let cause = text(cause.as_deref().unwrap_or_default());
            html + &element(
                "p",
                phrase!(
                    "feedback-not-judged",
                    "It could not be judged, through no fault of yours: {cause}.",
                    cause
                ),
                language,
            )
        }
    }
}

fn findings(report: &Judged, language: Language) -> String {
    if let Some(messages) = &report.compile_error {
        return element("p", phrase!("feedback-uncompiled", "It does not compile."), language)
            + &preformatted(&excerpt::start_of(messages, language));
    }
    let passed = report.passed;
    let skipped = report.tests.iter().filter(|test| test.verdict.is_none()).count();
    let failed = report.tests.len() - passed - skipped;
    let mut sentences = vec![phrase!(
        "feedback-passed",
        "{passed} {passed|test|tests} passed, and {failed} failed.",
        passed,
        failed
    )];
    if skipped > 0 {
        sentences.push(phrase!(
            "feedback-skipped",
            "The other {skipped} could no longer change the points.",
            skipped
        ));
    }
    if report.near_time_limit {
        sentences.push(phrase!(
            "feedback-close-call",
            "A test ended near the time limit, so another machine might judge otherwise."
        ));
    }
    let mut html = element("p", Phrase::sentences(sentences), language);
    if report.subtasks.len() > 1 {
        html += &subtasks(&report.subtasks, language);
    }
    if let Some(failure) = &report.failure {
        html += &counterexample(failure, language);
        if !report.warnings.trim().is_empty() {
            html +=
                &element("h3", phrase!("feedback-warnings", "The compiler's warnings"), language);
            html += &preformatted(&excerpt::start_of(&report.warnings, language));
        }
    }
    if let Some(hint) = &report.hint {
        html += &folded(
            &language.say(phrase!("feedback-hint", "A hint for the next step")),
            &format!("<p>{}</p>\n", html::message(hint)),
        );
    }
    html + &folded(
        &language.say(phrase!("feedback-all-tests", "All tests")),
        &tests(&report.tests, language),
    )
}

fn subtasks(subtasks: &[SubtaskRow], language: Language) -> String {
    let rows = (1..).zip(subtasks).map(|(number, SubtaskRow { about, earned, points })| {
        let tint = if earned == points { "full" } else { "none" };
        let earned =
            language.say(phrase!("feedback-earned", "{earned} of {points}", earned, points));
        format!(r#"<td>{number}: {}</td><td class="number {tint}">{earned}</td>"#, text(about))
    });
    html::table(
        &(heading(term!("column-subtask", "Subtask"), language)
            + &number_heading(POINTS, language)),
        rows,
    )
}

fn counterexample(failure: &Counterexample, language: Language) -> String {
    let mut html =
        element("h3", phrase!("feedback-smallest", "The smallest failing input found"), language);
    html += &format!("<p>{}</p>\n", html::message(&capitalized(&failure.reason)));
    html += "<div class=\"panels\">\n";
    html += &figure(&language.say(phrase!("panel-input", "input")), &preformatted(&failure.input));
    html.extend(failure.panels.iter().map(panel));
    html += "</div>\n";
    if let Some(command) = &failure.explain {
        html += &element(
            "p",
            phrase!(
                "feedback-see-more",
                "To see more, save the input as {file} and run:",
                file = code(INPUT_FILE)
            ),
            language,
        );
        html += &preformatted(command);
    }
    if let Some(Finding { fault, file, line, code }) = &failure.sanitizer {
        html += &element(
            "h3",
            phrase!("feedback-look-at", "Look at line {line} of {file}", line, file = text(file)),
            language,
        );
        html += &element(
            "p",
            phrase!(
                "feedback-sanitizer",
                "A run under sanitizers stopped there: {fault}",
                fault = text(fault)
            ),
            language,
        );
        html += &preformatted(code);
    }
    if !failure.stderr.trim().is_empty() {
        html +=
            &element("h3", phrase!("feedback-stderr", "The program's standard error"), language);
        html += &preformatted(&excerpt::ends_of(&failure.stderr, language));
    }
    html
}

fn panel(panel: &Panel) -> String {
    let lines = panel.lines.iter().enumerate().map(|(index, line)| match panel.marked {
        Some(marked) if marked == index => format!("<mark>{}</mark>\n", text(line)),
        _ => text(line) + "\n",
    });
    // A parser drops the line break that follows the tag, and so keeps an empty first line.
    figure(&panel.title, &format!("<pre tabindex=\"0\">\n{}</pre>", lines.collect::<String>()))
}

fn figure(caption: &str, content: &str) -> String {
    format!("<figure><figcaption>{}</figcaption>{content}</figure>\n", text(caption))
}

fn tests(tests: &[TestRow], language: Language) -> String {
    let rows = tests.iter().map(|TestRow { name, verdict, seconds, megabytes, reason, .. }| {
        let name = text(name);
        let Some(verdict) = *verdict else {
            let skipped = language.say(phrase!("feedback-skipped-test", "skipped"));
            return format!(r#"<td>{name}</td><td class="quiet" colspan="4">{skipped}</td>"#);
        };
        let tint = if verdict == Verdict::Accepted { "full" } else { "none" };
        let seconds = language.say(Phrase::decimal(format_args!("{seconds:.2}")));
        let megabytes = language.say(Phrase::decimal(format_args!("{megabytes:.1}")));
        let used =
            format!(r#"<td class="number">{seconds} s</td><td class="number">{megabytes} MB</td>"#);
        format!(
            r#"<td>{name}</td><td class="{tint}">{}</td>{used}<td>{}</td>"#,
            verdict.code(),
            html::message(reason)
        )
    });
    let headings = [
        heading(term!("column-test", "Test"), language),
        heading(VERDICT, language),
        number_heading(term!("column-time", "Time"), language),
        number_heading(term!("column-memory", "Memory"), language),
        heading(term!("column-why", "Why"), language),
    ];
    html::table(&headings.concat(), rows)
}

fn folded(summary: &str, content: &str) -> String {
    format!("<details><summary>{summary}</summary>\n{content}</details>\n")
}
