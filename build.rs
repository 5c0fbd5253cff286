//! Computes the tables of the Sudoku numbering, so that no run has to, and finds out whether the
//! compiler knows AVX-512.

#![allow(dead_code, unused_imports, reason = "of the library's files this only builds tables")]

#[path = "src/base"]
mod base {
    mod operators;
    pub mod vector;
}

#[path = "src/sudoku/numbering"]
mod numbering {
    mod completions;
    mod gangs;
    mod lanes;
    mod partitions;
    pub mod radix;
    mod table;
    mod tracks;
    mod weights;
}

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The minor version of the first Rust with AVX-512.
const AVX512_SINCE: u32 = 89;

fn main() {
    // Cargo runs this again whenever one of its own sources changes.
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name: &str| env::var(name).expect("Cargo sets it");

    // The debugging form of the tables is Rust.
    let tables = format!("{:?}", base::vector::run(numbering::radix::Build));
    let file = Path::new(&setting("OUT_DIR")).join("numbering.rs");
    fs::write(file, tables).expect("Cargo made the folder");

    let version = Command::new(setting("RUSTC")).arg("--version").output().expect("rustc runs");
    let minor = String::from_utf8_lossy(&version.stdout).split('.').nth(1).map(str::parse::<u32>);
    if setting("CARGO_CFG_TARGET_ARCH") == "x86_64" && matches!(minor, Some(Ok(AVX512_SINCE..))) {
        println!("cargo::rustc-cfg=avx512");
    }
}
