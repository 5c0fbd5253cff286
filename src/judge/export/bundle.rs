//! Modules of this library as one Rust file.
//!
//! Files are pasted whole but for their comments. So none of them may hold tests or name a feature.

use crate::task::material::Source;

/// As in `sudoku/numbering`.
fn module_path(source: &Source) -> &'static str {
    source.path.trim_end_matches(".rs").trim_end_matches("/mod")
}

/// The modules that `sources` make up below `prefix`. A folder whose `mod.rs` is not among them
/// holds just those of its files that are.
pub fn bundle(prefix: &str, sources: &[Source]) -> String {
    let inside = sources.iter().filter_map(|source| module_path(source).strip_prefix(prefix));
    let names: std::collections::BTreeSet<_> =
        inside.filter_map(|path| path.split('/').next()).collect();
    let write =
        |name| format!("pub mod {name} {{\n{}}}\n", module(&format!("{prefix}{name}"), sources));
    names.into_iter().map(write).collect()
}

fn module(path: &str, sources: &[Source]) -> String {
    let Some(source) = sources.iter().find(|source| module_path(source) == path) else {
        return bundle(&format!("{path}/"), sources);
    };
    let write = |line: &str| {
        let code = line.trim_start();
        let indent = "\t".repeat((line.len() - code.len()) / 4);
        match code.trim_start_matches("pub ").strip_prefix("mod ").and_then(|m| m.strip_suffix(';'))
        {
            Some(name) => {
                code.replace(';', " {\n") + &module(&format!("{path}/{name}"), sources) + "}\n"
            }
            None if code.is_empty() || code.starts_with("//") => String::new(),
            None => indent + code + "\n",
        }
    };
    source.text.lines().map(write).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modules_nest_and_comments_go() {
        let outer = "//! Doc.\n#[allow(x)]\nmod inner;\n\nfn kept() {\n    // Why.\n    c();\n}\n";
        let sources = [
            Source { path: "task/outer/mod.rs", text: outer },
            Source { path: "task/outer/inner.rs", text: "const A: u8 = 1;\r\n" },
        ];
        let expected = "pub mod task {\npub mod outer {\n#[allow(x)]\nmod inner {\nconst A: u8 = 1;\n}\n\
                        fn kept() {\n\tc();\n}\n}\n}\n";
        assert_eq!(bundle("", &sources), expected);
    }

    #[test]
    fn no_exported_file_depends_on_tests_or_features() {
        use super::super::programs::{rust_checker, rust_solution};
        for task in crate::TASKS {
            for text in [rust_solution(task), rust_checker(task)] {
                let mut conditions = text.split("cfg").skip(1);
                assert!(conditions.all(|rest| rest.starts_with("(target_arch")), "{task}");
            }
        }
    }
}
