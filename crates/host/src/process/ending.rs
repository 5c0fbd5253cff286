//! How a program ended, from what the system reports.

use gridwright_judge::crash::{Cause, Crash};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub fn describe(status: ExitStatus) -> Crash {
    if let Some(code) = status.code() {
        return Crash::Status(code);
    }
    let cause = match status.signal() {
        Some(libc::SIGSEGV | libc::SIGBUS) => Some(Cause::MemoryAccess),
        Some(libc::SIGFPE) => Some(Cause::Division),
        Some(libc::SIGABRT) => Some(Cause::Abort),
        Some(libc::SIGILL | libc::SIGTRAP) => Some(Cause::IllegalInstruction),
        Some(libc::SIGXFSZ) => Some(Cause::FileSize),
        Some(libc::SIGSYS) => Some(Cause::SystemCall),
        _ => None,
    };
    Crash::Signal(status.to_string().trim_start_matches("signal: ").into(), cause)
}
