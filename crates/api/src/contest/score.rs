//! The route `judge/score`.

use super::{Contest, misuse};
use crate::Context;
use crate::judging::SubtaskRow;
use crate::reply::Answer;
use gridwright_base::phrase;
use gridwright_judge::score::{self, Mark, Score};
use gridwright_judge::trial::{Trial, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    task: String,
    scoring: Option<String>,
    /// Of the tests that were run, in order. `None` where the caller's machine could not decide.
    #[serde(default)]
    verdicts: Vec<Option<Verdict>>,
}

#[derive(Serialize)]
pub struct Standing {
    tests: Vec<TestName>,
    /// The name of the test to run now.
    next: Option<String>,
    /// That of the first failure. There is none while nothing has failed and not all has passed.
    verdict: Option<Verdict>,
    points: u32,
    /// What the program would earn if it passed the tests that are not decided.
    most_points: u32,
    subtasks: Vec<SubtaskRow>,
    hint: Option<String>,
}

#[derive(Serialize)]
struct TestName {
    name: String,
    is_skipped: bool,
}

pub fn standing(request: Request, Context { language, .. }: Context<'_>) -> Answer<Standing> {
    let contest = Contest::named(&request.task, request.scoring.as_deref())?;
    let rubric = contest.terms().rubric(contest.task);
    let mut verdicts = request.verdicts.into_iter();
    let mut next = None;
    let mut tests = Vec::new();
    let mut marks = Vec::new();
    // The same marks, with the benefit of every doubt.
    let mut best_marks = Vec::new();
    for case in contest.suite()?.iter() {
        let is_skipped = !score::is_worth_running(Some(rubric), case, &best_marks);
        let given = if is_skipped { Some(None) } else { verdicts.next() };
        if given.is_none() && next.is_none() {
            next = Some(case.name.clone());
        }
        let verdict = given.flatten();
        let best = verdict.or((!is_skipped).then_some(Verdict::Accepted));
        tests.push(TestName { name: case.name.clone(), is_skipped });
        marks.push(Mark { case: case.clone(), trial: verdict.map(Trial::with_verdict) });
        best_marks.push(Mark { case: case.clone(), trial: best.map(Trial::with_verdict) });
    }
    if verdicts.next().is_some() {
        return Err(misuse(
            "verdicts",
            phrase!("too-many-verdicts", "there are more verdicts than tests to run"),
        ));
    }
    let score = Score::of(rubric, &marks);
    let best_score = Score::of(rubric, &best_marks);
    let failure = score::first_failure(&marks).map(|(_, trial)| trial.verdict);
    Ok(Standing {
        tests,
        next,
        verdict: failure.or(marks.iter().all(Mark::is_passed).then_some(Verdict::Accepted)),
        points: score.total(),
        most_points: best_score.total(),
        subtasks: score.parts.iter().map(|part| SubtaskRow::of(part, language)).collect(),
        hint: best_score.next_hint.map(|hint| language.say(hint)),
    })
}
