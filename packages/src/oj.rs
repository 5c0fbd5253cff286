//! A folder for online-judge-tools.

use super::File;
use super::contents::Edition;
use super::programs::{self, Convention};
use super::solutions::{self, Partial};
use crate::material::material;
use gridwright_base::Error;

pub fn package(edition: Edition<'_>) -> Result<Vec<File>, Error> {
    let edition = Edition { has_points: false, ..edition };
    let task = edition.task;
    let checker = programs::checker(task, Convention::Testlib);
    let test = format!(
        "oj test -c ./solution --tle {} --mle {}",
        edition.seconds(),
        edition.terms.memory_limit_mib
    );
    let commands = match checker {
        Some(_) => format!("g++ -O2 checker.cpp -o checker\n{test} --judge-command ./checker"),
        None => format!("{test} --ignore-spaces-and-newlines"),
    };
    let usage = edition.text("readme-oj.md").replace("{commands}", &commands);
    let mut files = edition.papers("statement", &usage)?;
    files.extend(checker.map(|text| File::new("checker.cpp", text)));
    files.extend(programs::rust_checker(task).map(|text| File::new("checker.rs", text)));
    files.push(File::new("validator.cpp", programs::input_validator(task, Convention::Testlib)));
    files.push(File::new("submissions/accepted/gridwright.rs", material(task).rust_solution));
    files.extend(solutions::filed(&edition, "submissions", Partial::None));
    for test in edition.tests()? {
        files.push(File::new(format!("test/{}.out", test.case.name), test.answer()));
        files.push(File::new(format!("test/{}.in", test.case.name), test.case.input));
    }
    Ok(files)
}
