//! Commands, their arguments and flags, and the values and defaults of those.

use super::assert_kept;
use crate::support::{Help, every_help};

/// The text inside `[label: ...]`.
fn bracket<'a>(about: &'a str, label: &str) -> Option<&'a str> {
    about.split_once(&format!("[{label}: "))?.1.split(']').next()
}

fn offered_by(help: &Help) -> Vec<String> {
    let command = &help.command;
    let usage = help.short.split_once("Usage: ").unwrap().1.lines().next().unwrap();
    let mut lines = vec![command.clone()];

    // What help calls a value is no promise, so arguments go by their place.
    let argument = |(place, (name, about)): (u8, (String, _))| {
        (format!("argument {place}"), name.starts_with('['), about)
    };
    let option = |(name, about): (String, _)| {
        let flag = name.split_once(" <").map_or(name.clone(), |(flag, _)| format!("{flag} VALUE"));
        (flag, !usage.contains(&name), about)
    };
    let arguments = (1..).zip(help.entries("Arguments")).map(argument);
    let options = help.entries("Options").into_iter().map(option);
    for (names, is_optional, about) in arguments.chain(options) {
        lines.extend(names.split(", ").map(|name| format!("{command}: {name}")));
        lines.extend(is_optional.then(|| format!("{command}: {names} may be left out")));
        let values = bracket(&about, "possible values").into_iter().flat_map(|all| all.split(", "));
        lines.extend(values.map(|value| format!("{command}: {names} takes {value}")));
        // A default of several words is a description, and free to be reworded.
        let default = bracket(&about, "default").filter(|value| !value.contains(' '));
        lines.extend(default.map(|value| format!("{command}: {names} defaults to {value}")));
    }
    lines
}

// `judge` exists only on Unix.
#[cfg_attr(not(unix), ignore)]
#[test]
fn commands_and_flags_are_kept() {
    assert_kept("commands", every_help().iter().flat_map(offered_by).collect());
}
