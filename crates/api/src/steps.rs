//! The JSON form of Sudoku's ratings, steps and hints. Rows and columns count from 1.

use gridwright_base::Error;
use gridwright_base::choice::Choice;
use gridwright_puzzles::{Advice, Candidate, Explanation, InnerStep, Link, Rated, Step, Strategy};
use gridwright_sudoku::puzzle::cells::Cell;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct RatedJson {
    rating: f64,
    stars: u8,
    technique: &'static str,
    is_lower_bound: bool,
}

#[derive(Serialize)]
pub struct ExplanationJson {
    #[serde(flatten)]
    rated: RatedJson,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
pub struct HintJson {
    mistakes: Vec<CandidateJson>,
    lost_marks: Vec<CandidateJson>,
    steps: Vec<StepJson>,
    stuck_on: Option<usize>,
}

#[derive(Serialize)]
struct CandidateJson {
    row: usize,
    col: usize,
    digit: u8,
}

#[derive(Serialize)]
struct LinkJson {
    from: CandidateJson,
    to: CandidateJson,
    makes_true: bool,
    chain: usize,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    name: &'static str,
    title: String,
    about: String,
    rating: f64,
    text: String,
    nudge: String,
    placed: Vec<CandidateJson>,
    removed: Vec<CandidateJson>,
    premises: Vec<Vec<CandidateJson>>,
    links: Vec<LinkJson>,
    assumes_uniqueness: bool,
    deadly_pattern: Vec<CandidateJson>,
    focus: Vec<usize>,
    forcing: Vec<CandidateJson>,
    clues: String,
    grid: String,
    candidates: Vec<String>,
    assumed: Vec<CandidateJson>,
    inner_steps: Vec<InnerStepJson>,
}

/// It leaves out what is the same as in its outer step, since one of those may have dozens.
#[derive(Serialize)]
struct InnerStepJson {
    label: String,
    chain: usize,
    given: Vec<CandidateJson>,
    technique: &'static str,
    title: String,
    text: String,
    removed: Vec<CandidateJson>,
    premises: Vec<Vec<CandidateJson>>,
    links: Vec<LinkJson>,
    assumed: Vec<CandidateJson>,
    inner_steps: Vec<InnerStepJson>,
}

/// An item of the list that `rate` prints.
pub fn rating_json(rated: &Result<Rated, Error>) -> Value {
    match rated {
        Ok(rated) => json!(RatedJson::from(*rated)),
        Err(error) => unrated_json(error),
    }
}

/// What stands in a list for a puzzle with no solution, or several.
pub fn unrated_json(error: &Error) -> Value {
    json!({ "rating": null, "error": error.message() })
}

fn all<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Vec<CandidateJson> {
    candidates.into_iter().map(|&candidate| candidate.into()).collect()
}

fn links(step: &Step) -> Vec<LinkJson> {
    let listed = |Link { from, to, makes_true, chain, .. }| LinkJson {
        from: from.into(),
        to: to.into(),
        makes_true,
        chain,
    };
    step.links().into_iter().map(listed).collect()
}

impl From<Candidate> for CandidateJson {
    fn from(candidate: Candidate) -> Self {
        CandidateJson {
            row: candidate.row() + 1,
            col: candidate.column() + 1,
            digit: candidate.digit(),
        }
    }
}

impl From<Rated> for RatedJson {
    fn from(Rated { rating, strategy, .. }: Rated) -> Self {
        let is_lower_bound = strategy == Strategy::Trial;
        let stars = rating.stars().count();
        RatedJson { rating: rating.into(), stars, technique: strategy.name(), is_lower_bound }
    }
}

impl From<&Step> for StepJson {
    fn from(step: &Step) -> Self {
        let digit = |candidate: &Candidate| candidate.digit().to_string();
        let digits = |cell| step.candidates(cell).iter().map(digit).collect();
        StepJson {
            technique: step.strategy().name(),
            name: step.name(),
            title: step.title(),
            about: step.lesson(),
            rating: step.rating().into(),
            text: step.to_string(),
            nudge: step.nudge(),
            placed: all(&step.placed()),
            removed: all(step.removed()),
            premises: step.premises().iter().map(all).collect(),
            links: links(step),
            assumes_uniqueness: step.assumes_uniqueness(),
            deadly_pattern: all(step.deadly_pattern()),
            focus: step.focus().into_iter().map(Cell::index).collect(),
            forcing: all(&step.forcing()),
            clues: step.clues().to_string(),
            grid: step.grid().to_string(),
            candidates: Cell::all().map(digits).collect(),
            assumed: all(&step.assumed()),
            inner_steps: step.inner_steps().into_iter().map(Into::into).collect(),
        }
    }
}

impl From<InnerStep> for InnerStepJson {
    fn from(InnerStep { label, chain, given, step, .. }: InnerStep) -> Self {
        InnerStepJson {
            label,
            chain,
            given: all(&given),
            technique: step.strategy().name(),
            title: step.title(),
            text: step.to_string(),
            removed: all(step.removed()),
            premises: step.premises().iter().map(all).collect(),
            links: links(&step),
            assumed: all(&step.assumed()),
            inner_steps: step.inner_steps().into_iter().map(Into::into).collect(),
        }
    }
}

impl From<&Explanation> for ExplanationJson {
    fn from(Explanation { rated, steps, .. }: &Explanation) -> Self {
        ExplanationJson { rated: (*rated).into(), steps: steps.iter().map(Into::into).collect() }
    }
}

impl From<&Advice> for HintJson {
    fn from(advice: &Advice) -> Self {
        HintJson {
            mistakes: all(&advice.mistakes),
            lost_marks: all(&advice.lost_marks),
            steps: advice.steps.iter().map(Into::into).collect(),
            stuck_on: advice.stuck_on(),
        }
    }
}
