//! What `explain` and `hint` say.

use gridwright_base::{Language, Phrase, Term, phrase, term};
use gridwright_puzzles::{Advice, Candidate, Explanation, Rated, Step, Strategy};

const LEGEND: Term = term!(
    "advice-legend",
    "r2c7 is the cell in row 2, column 7. A cell sees those in its row, column and box."
);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Detail {
    /// Where to look
    Nudge,
    /// Also the technique, and how it works
    Technique,
    /// Every step, with its reason
    Full,
}

pub fn explanation(Explanation { rated, steps, .. }: &Explanation, language: Language) -> String {
    let Rated { rating, strategy, .. } = *rated;
    let stars = rating.stars().count();
    let rated = match strategy {
        Strategy::Trial => phrase!(
            "advice-rated-at-least",
            "Rated at least {rating}, {stars} {stars|star|stars}.",
            rating,
            stars
        ),
        _ => phrase!("advice-rated", "Rated {rating}, {stars} {stars|star|stars}.", rating, stars),
    };
    let hardest = steps.iter().find(|step| step.strategy() == strategy && step.rating() == rating);
    let cause = match hardest {
        None => phrase!("advice-solved-already", "The puzzle is solved already."),
        Some(_) if strategy == Strategy::Trial => {
            phrase!("advice-unfinished", "No technique here finishes it.")
        }
        Some(step) => {
            phrase!("advice-hardest", "Its hardest step: {name}.", name = step.name_phrase())
        }
    };
    let head = language.say(Phrase::sentences([rated, cause]));
    format!("{head}\n{}", numbered(steps, language))
}

pub fn hint(advice: &Advice, detail: Detail, language: Language) -> String {
    let wrong = |it: &Candidate| {
        phrase!(
            "advice-wrong",
            "The {digit} in {cell} is wrong.",
            digit = it.digit(),
            cell = it.cell()
        )
    };
    let lost = |it: &Candidate| match detail {
        Detail::Full => {
            phrase!(
                "advice-struck",
                "The {digit} in {cell} was struck out, but belongs there.",
                digit = it.digit(),
                cell = it.cell()
            )
        }
        _ => phrase!(
            "advice-marks-lack",
            "The marks in {cell} lack the digit that belongs there.",
            cell = it.cell()
        ),
    };
    let line = |phrase: Phrase| language.say(phrase) + "\n";
    let faults: String = advice
        .mistakes
        .iter()
        .map(wrong)
        .chain(advice.lost_marks.iter().map(lost))
        .map(line)
        .collect();
    if !faults.is_empty() {
        return faults;
    }
    let Some(at) = advice.stuck_on() else {
        return line(phrase!("advice-solved", "The puzzle is solved."));
    };
    let step = &advice.steps[at];
    let nudge = match at {
        0 => step.nudge().into(),
        _ => phrase!(
            "advice-easier-first",
            "Some easier removals come first, but give no digit. {nudge}",
            nudge = step.nudge()
        ),
    };
    match detail {
        Detail::Nudge => line(nudge),
        Detail::Technique => {
            let technique = phrase!(
                "advice-technique",
                "The technique: {name} ({key}).",
                name = step.name_phrase(),
                key = step.strategy().to_string()
            );
            line(Phrase::sentences([nudge, technique])) + &step.lesson() + "\n"
        }
        Detail::Full => line(nudge) + &numbered(&advice.steps, language),
    }
}

/// The legend, and a line for each step and inner step.
fn numbered(steps: &[Step], language: Language) -> String {
    let line = |(number, step): (usize, &Step)| {
        let rating = language.say(step.rating());
        let reason = format!("{step}\n");
        let (outline, beneath) = reason.split_once('\n').expect("it ends a line");
        format!("{number}. {}. {outline} ({}, {rating})\n{beneath}", step.title(), step.strategy())
    };
    language.say(LEGEND) + "\n\n" + &(1..).zip(steps).map(line).collect::<String>()
}
