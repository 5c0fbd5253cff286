//! Three olympiad grid tasks: [`sudoku`], [`slime`] chess and [`sandwich`] trays.

mod error;
mod text;

pub mod sandwich;
pub mod slime;
pub mod sudoku;

#[cfg(feature = "cli")]
mod accepted;
#[cfg(feature = "extras")]
mod family;
#[cfg(feature = "cli")]
mod kit;
#[cfg(feature = "extras")]
mod picture;
#[cfg(feature = "extras")]
mod random;

/// The entry point of the `gridwright` binary. No part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use error::{Error, ErrorKind, Place};
#[cfg(feature = "extras")]
pub use {picture::PictureFormat, random::Rng};
