//! How a program ended, if not with status 0, in words that say where to look.

use gridwright_base::{Phrase, Term, phrase, term};
use serde::{Deserialize, Serialize};

/// Its phrase follows "ended with".
#[derive(Clone, Serialize, Deserialize)]
pub enum Crash {
    Status(i32),
    /// The system's name for it, as in "8 (SIGFPE)".
    Signal(String, Option<Cause>),
    /// A machine without signals has stopped it.
    Trap(Cause),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Cause {
    MemoryAccess,
    Division,
    Abort,
    IllegalInstruction,
    /// WebAssembly has one trap for both of those.
    Unreachable,
    FileSize,
    SystemCall,
}

impl Cause {
    fn words(self) -> Term {
        match self {
            Cause::MemoryAccess => term!(
                "crash-memory",
                "a bad memory access, such as an index out of range or endless recursion"
            ),
            Cause::Division => term!("crash-division", "a division by zero"),
            Cause::Abort => {
                term!("crash-abort", "a failed assertion, an uncaught exception or a damaged heap")
            }
            Cause::IllegalInstruction => {
                term!("crash-instruction", "an illegal instruction, as after a missing `return`")
            }
            Cause::Unreachable => term!(
                "crash-unreachable",
                "a failed assertion, an uncaught exception or a missing `return`"
            ),
            Cause::FileSize => term!("crash-file-size", "a file that grew too large"),
            Cause::SystemCall => term!("crash-system-call", "a forbidden system call"),
        }
    }
}

impl Crash {
    pub fn phrase(&self) -> Phrase {
        match self {
            Crash::Status(status) => {
                phrase!("crash-status", "exit status: {status}", status = status.to_string())
            }
            Crash::Signal(name, cause) => {
                let signal = phrase!("crash-signal", "signal: {name}", name);
                Phrase::joined([signal].into_iter().chain(cause.map(|it| it.words().into())), ", ")
            }
            Crash::Trap(cause) => cause.words().into(),
        }
    }
}
