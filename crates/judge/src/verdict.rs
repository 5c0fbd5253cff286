//! What a judge says of a test, and of a whole suite.

use gridwright_base::{Term, term};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::OutputLimit,
        Verdict::RuntimeError,
        Verdict::CompileError,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }

    pub fn meaning(self) -> Term {
        match self {
            Verdict::Accepted => term!("verdict-accepted", "accepted"),
            Verdict::WrongAnswer => term!("verdict-wrong-answer", "wrong answer"),
            Verdict::TimeLimit => term!("verdict-time", "too slow"),
            Verdict::MemoryLimit => term!("verdict-memory", "too much memory"),
            Verdict::OutputLimit => term!("verdict-output", "too much output"),
            Verdict::RuntimeError => term!("verdict-crash", "crashed"),
            Verdict::CompileError => term!("verdict-compile", "does not compile"),
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.code()
    }
}

impl TryFrom<String> for Verdict {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Verdict, Self::Error> {
        Verdict::ALL.into_iter().find(|verdict| verdict.code() == code).ok_or("no such verdict")
    }
}
