//! Solving as a person does, with pencil marks and named techniques.
//!
//! A technique looks at the `marks` and offers each `deduction` that it sees to the `findings`.
//! `grade` and `path` choose among those. A step's rating, `words`, JSON and picture all come from
//! its deduction.

mod chains;
pub(crate) mod deduction;
mod exclusion;
mod findings;
mod grade;
mod hint;
mod ladder;
mod level;
mod links;
pub(crate) mod marks;
mod path;
mod scale;
mod singles;
mod step;
mod subsets;
mod uniqueness;
mod wings;
mod words;

pub use self::grade::{grade, grade_unchecked, hardest_step};
pub use self::hint::{Hint, hint};
pub use self::level::{Level, Technique};
pub use self::marks::Candidate;
pub use self::path::{Explanation, Rated, explain, rate, rate_up_to};
pub use self::scale::{Rating, Strategy, rating_range};
pub use self::step::Step;

#[cfg(all(test, feature = "api"))]
mod tests;
