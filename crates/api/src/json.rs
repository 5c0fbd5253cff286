//! The documents that the command prints under `--json`. Rows and columns count from 1.
//!
//! ```
//! use gridwright::sudoku::{encode, puzzle::explain};
//!
//! let explanation = explain(&encode("dawn")?.into())?;
//! assert!(gridwright::api::json::explanation(&explanation).contains(r#""steps":[]"#));
//! # Ok::<(), gridwright::Error>(())
//! ```

use crate::slime::Planned;
use crate::steps::{ExplanationJson, HintJson};
use gridwright_base::Language;
use gridwright_puzzles::{Advice, Explanation, Hint};
use gridwright_slime::{Obstacle, Plan};
use serde::Serialize;

/// That of `sudoku explain`.
pub fn explanation(explanation: &Explanation) -> String {
    text(&ExplanationJson::from(explanation))
}

/// That of `sudoku hint`.
pub fn advice(advice: &Advice) -> String {
    text(&HintJson::from(advice))
}

/// The same, for an attempt without pencil marks.
pub fn hint(hint: &Hint) -> String {
    advice(&hint.clone().into())
}

/// That of `slime plan`.
pub fn plan(plan: &Result<Plan, Obstacle>) -> String {
    text(&Planned::of(plan, Language::ENGLISH))
}

fn text(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("every key is a string")
}
