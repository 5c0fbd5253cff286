//! The help texts of all commands, found by following the lists in them.

use super::run;

pub struct Help {
    /// As in "gridwright sudoku solve".
    pub command: String,
    /// What the parent's list says of it.
    pub listed_as: Option<String>,
    /// The texts of `-h` and of `--help`.
    pub short: String,
    pub long: String,
}

impl Help {
    /// The entries under a heading of the short text, as a name and its description.
    pub fn entries(&self, heading: &str) -> Vec<(String, String)> {
        let list = self.short.split_once(&format!("\n{heading}:\n")).unwrap_or_default().1;
        let mut entries: Vec<(String, String)> = Vec::new();
        for line in list.lines().take_while(|line| !line.is_empty()) {
            let text = line.trim();
            match entries.last_mut() {
                Some((_, about)) if line.starts_with("       ") => *about += &format!(" {text}"),
                _ => {
                    let (name, about) = text.split_once("  ").unwrap_or((text, ""));
                    entries.push((name.into(), about.trim().into()));
                }
            }
        }
        entries
    }
}

/// Every command and group of commands, the program itself first.
pub fn every_help() -> Vec<Help> {
    below("gridwright".into(), None)
}

fn below(command: String, listed_as: Option<String>) -> Vec<Help> {
    let text = |flag| run(&command.split(' ').skip(1).chain([flag]).collect::<Vec<_>>(), "").ok();
    let (short, long) = (text("-h"), text("--help"));
    let help = Help { command: command.clone(), listed_as, short, long };
    let children = help.entries("Commands").into_iter().filter(|(name, _)| name != "help");
    let children =
        children.flat_map(|(name, about)| below(format!("{command} {name}"), Some(about)));
    std::iter::once(help).chain(children).collect()
}
