//! `check`, `gen`, `judge`, `export` and `class`.

mod check;
#[cfg(unix)]
pub mod class;
mod export;
mod generate;
mod handout;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod reports;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod sandbox;
#[cfg(unix)]
mod selection;
#[cfg(unix)]
mod solutions_toolchain;
#[cfg(unix)]
mod terms;
#[cfg(unix)]
mod toolchain;

const TASKS: [&str; 3] = ["sudoku", "slime", "sandwich"];
