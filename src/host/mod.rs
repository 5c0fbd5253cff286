//! What needs an operating system: sockets, child processes and signals.

pub mod interrupt;
#[cfg(unix)]
pub mod process;
pub mod server;
