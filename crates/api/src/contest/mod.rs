//! The routes `judge/...`: the judge, for a caller that runs the program itself.
//!
//! No route can wait for a program, or remember a caller. So each request brings all that has
//! happened so far. The route goes through the judge's own code with that, and where it runs out,
//! replies with what the judge would do next.
//!
//! ```text
//! judge/score    the verdicts so far   ──►  the next test, and the points
//! judge/test     a test's runs so far  ──►  the next run, or the verdict
//! judge/shrink   the tries so far      ──►  the next smaller input
//! ```

pub mod score;
pub mod shrink;
pub mod test;
#[cfg(test)]
mod tests;

use crate::reply::{Answer, about};
use gridwright_base::choice::Choice;
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::terms::{Scoring, Terms};
use std::sync::{Arc, Mutex, PoisonError};

/// What the keys `task` and `scoring` of a request name.
#[derive(Clone, Copy, PartialEq)]
pub struct Contest {
    pub task: Task,
    scoring: Scoring,
}

impl Contest {
    pub fn named(task: &str, scoring: Option<&str>) -> Answer<Contest> {
        let scoring = scoring.map(Scoring::named).transpose().map_err(about("scoring"))?;
        let task = Task::named(task).map_err(about("task"))?;
        Ok(Contest { task, scoring: scoring.unwrap_or_default() })
    }

    pub fn terms(self) -> Terms {
        Terms { scoring: self.scoring, ..Terms::default() }
    }

    /// It is drawn once, since judging one program takes a hundred requests.
    fn suite(self) -> Result<Arc<[Case]>, Error> {
        static DRAWN: Mutex<Vec<(Contest, Arc<[Case]>)>> = Mutex::new(Vec::new());
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, suite)) = drawn.iter().find(|(contest, _)| *contest == self) {
            return Ok(Arc::clone(suite));
        }
        let suite: Arc<[Case]> = self.terms().suite(self.task)?.into();
        drawn.push((self, Arc::clone(&suite)));
        Ok(suite)
    }

    fn case(self, name: &str) -> Answer<Case> {
        let found = self.suite()?.iter().find(|case| case.name == name).cloned();
        found.ok_or_else(|| {
            misuse("test", phrase!("no-test", "the suite has no test {name}", name = quote(name)))
        })
    }
}

fn misuse(field: &str, message: impl Into<Phrase>) -> crate::Refusal {
    about(field)(Error::new(ErrorKind::Usage, message))
}
