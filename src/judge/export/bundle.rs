//! Modules of this library as one Rust file.
//!
//! Files are pasted whole but for their comments, spacing and some long names, since judges limit a
//! source's size. So none of them may hold tests, name a feature, or have a string of several lines
//! or a comment behind code. A module whose file is not among the sources is left empty.

use crate::task::material::{LongWords, Source};

/// As in `sudoku/numbering`.
fn module_path(source: &Source) -> &'static str {
    source.path.trim_end_matches(".rs").trim_end_matches("/mod")
}

/// The modules that `sources` make up below `prefix`. A folder whose `mod.rs` is not among them
/// holds just those of its files that are.
pub fn bundle(prefix: &str, sources: &[Source], long: Option<&LongWords>) -> String {
    let inside = sources.iter().filter_map(|source| module_path(source).strip_prefix(prefix));
    let names: std::collections::BTreeSet<_> =
        inside.filter_map(|path| path.split('/').next()).collect();
    let write = |name| {
        format!("pub mod {name} {{\n{}}}\n", module(&format!("{prefix}{name}"), sources, long))
    };
    names.into_iter().map(write).collect()
}

fn module(path: &str, sources: &[Source], long: Option<&LongWords>) -> String {
    let Some(source) = sources.iter().find(|source| module_path(source) == path) else {
        return bundle(&format!("{path}/"), sources, long);
    };
    let write = |line: &str| {
        let code = line.trim_start();
        match code.trim_start_matches("pub ").strip_prefix("mod ").and_then(|m| m.strip_suffix(';'))
        {
            Some(name) => {
                code.replace(';', " {\n")
                    + &module(&format!("{path}/{name}"), sources, long)
                    + "}\n"
            }
            None if code.is_empty() || code.starts_with("//") => String::new(),
            None if code.ends_with(['{', '}', '(', ')', ']', ',', ';']) => squeeze(code),
            None => squeeze(code) + "\n",
        }
    };
    let code = source.text.lines().map(write).collect::<String>().replace(",}", "}");
    match long {
        Some(long) if long.module == path => abbreviate(code, long.words),
        _ => code,
    }
}

/// Cuts each of the words to two letters, however it is capitalised.
fn abbreviate(mut code: String, words: &str) -> String {
    for word in words.split(' ') {
        let capitals = word.to_uppercase();
        for spelling in [word, &format!("{}{}", &capitals[..1], &word[1..]), &capitals] {
            code = code.replace(spelling, &spelling[..2]);
        }
    }
    code
}

/// A line without the spaces that part no two words and no two operators. Those between its first
/// and last double quote stay, and so does one after a single quote.
fn squeeze(code: &str) -> String {
    let quoted = code.find('"').unwrap_or(0)..code.rfind('"').unwrap_or(0);
    let is_word = |c: char| c.is_alphanumeric() || "_#'\"".contains(c);
    let is_needed = |at: usize| {
        let beside = [code[..at].chars().next_back(), code[at + 1..].chars().next()];
        let [before, after] = beside.map(|c| c.filter(|&c| !",:;(){}[]".contains(c)).map(is_word));
        quoted.contains(&at) || code[..at].ends_with('\'') || before.is_some() && before == after
    };
    code.char_indices().filter(|&(at, c)| c != ' ' || is_needed(at)).map(|(_, c)| c).collect()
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
        let expected = "pub mod task {\npub mod outer {\n#[allow(x)]mod inner {\nconst A:u8=1;}\n\
                        fn kept(){c();}}\n}\n";
        assert_eq!(bundle("", &sources, None), expected);
    }

    #[test]
    fn long_words_are_cut_in_their_module_alone() {
        let text = "const LANES: Lane = two_lanes;";
        let sources = [Source { path: "a.rs", text }, Source { path: "b.rs", text }];
        assert_eq!(
            bundle("", &sources, Some(&LongWords { module: "a", words: "lane" })),
            "pub mod a {\nconst LAS:La=two_las;}\npub mod b {\nconst LANES:Lane=two_lanes;}\n"
        );
    }

    #[test]
    fn only_spaces_that_mean_nothing_go() {
        let code = r#"let mut a = b < -1 && f(x, "1 + 2", ' ') || &'a mut [u8; 4];"#;
        assert_eq!(squeeze(code), r#"let mut a=b< -1&&f(x,"1 + 2",' ')|| &'a mut[u8;4];"#);
    }

    #[test]
    fn no_exported_file_holds_what_the_bundle_cannot_take() {
        use super::super::programs::{rust_checker, rust_solution};
        for task in crate::TASKS {
            for text in [rust_solution(task), rust_checker(task)] {
                let text = text.split_once("pub mod").unwrap().1.replace("target_feature", "");
                for banned in ["#[test]", "feature=", "feature =", "\\\n", "//"] {
                    assert!(!text.contains(banned), "{task} has {banned:?}");
                }
            }
        }
    }
}
