//! The texts that exported programs are made of.

/// A file of this library, named by its path under `src/`.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

pub struct Solution {
    /// In a folder named for the verdict that it earns, as packages file it.
    pub path: &'static str,
    /// The text with `main` in it.
    pub main: &'static str,
    /// The file whose `answer` it calls, if it does not stand alone.
    pub calls: Option<Source>,
}

macro_rules! source {
    ($path:expr) => {
        $crate::task::program::Source {
            path: $path,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)),
        }
    };
}

/// The files `NAME.rs` of one folder.
macro_rules! sources {
    ($folder:literal: $($name:literal)*) => {
        &[$($crate::task::program::source!(concat!($folder, "/", $name, ".rs"))),*]
    };
}

/// Files under `packages/`, one after the other.
macro_rules! packaged {
    ($first:expr $(, $more:expr)*) => {
        concat!(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/packages/", $first))
            $(, "\n", $crate::task::program::packaged!($more))*
        )
    };
}

/// A line `PATH = FILES`, with `calls SOURCE` if it does, for each solution.
macro_rules! solutions {
    ($($path:literal = $($file:literal)+ $(calls $source:literal)?;)*) => {
        &[$($crate::task::program::Solution {
            path: $path,
            main: $crate::task::program::packaged!($(concat!("solutions/", $file)),+),
            calls: [$(Some($crate::task::program::source!($source)),)? None][0],
        }),*]
    };
}

pub(crate) use {packaged, solutions, source, sources};
