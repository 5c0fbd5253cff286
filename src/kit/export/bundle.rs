//! Modules of this library as one Rust file.
//!
//! The work is done line by line, and relies on the sources being formatted by rustfmt: an item
//! ends where the indentation returns to that of its first line.

/// A source file, named by its path under `src/`.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

impl Source {
    fn module_path(&self) -> &'static str {
        self.path.trim_end_matches(".rs").trim_end_matches("/mod")
    }
}

/// The modules that `sources` make up. A folder whose `mod.rs` is not among them holds just those
/// of its files that are. Comments, tests and whatever sits behind a feature are left out.
pub fn bundle(sources: &[Source]) -> String {
    let mut out = String::new();
    write_folder("", sources, &mut out);
    out
}

fn write_folder(prefix: &str, sources: &[Source], out: &mut String) {
    let inside = sources.iter().filter_map(|source| source.module_path().strip_prefix(prefix));
    let mut names: Vec<&str> = inside.filter_map(|path| path.split('/').next()).collect();
    names.sort_unstable();
    names.dedup();
    for name in names {
        *out += &format!("pub mod {name} {{\n");
        write_module(&format!("{prefix}{name}"), sources, out);
        *out += "}\n";
    }
}

fn write_module(path: &str, sources: &[Source], out: &mut String) {
    let Some(source) = sources.iter().find(|source| source.module_path() == path) else {
        return write_folder(&format!("{path}/"), sources, out);
    };
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let mut lines = source.text.lines().filter(is_code).peekable();
    let mut attributes = String::new();
    while let Some(line) = lines.next() {
        let (depth, code) = split_indent(line);
        if is_conditional(code) {
            attributes.clear();
            while let Some(line) = lines.next() {
                let continues = lines.peek().is_some_and(|next| match split_indent(next) {
                    (next_depth, next) if next_depth == depth => {
                        next.starts_with(['}', ')', ']', '{'])
                    }
                    (next_depth, _) => next_depth > depth,
                });
                if line.ends_with([';', '}', ',']) && !continues {
                    break;
                }
            }
            continue;
        }
        let line = format!("{}{code}\n", "\t".repeat(depth));
        if code.starts_with("#[") && code.ends_with(']') {
            attributes += &line;
            continue;
        }
        *out += &std::mem::take(&mut attributes);
        match declared_module(code) {
            Some(name) => {
                *out += &line.replace(";\n", " {\n");
                write_module(&format!("{path}/{name}"), sources, out);
                *out += "}\n";
            }
            None => *out += &line,
        }
    }
}

fn split_indent(line: &str) -> (usize, &str) {
    let code = line.trim_start();
    ((line.len() - code.len()) / 4, code)
}

fn is_conditional(code: &str) -> bool {
    let condition = code.strip_prefix("#[cfg(").unwrap_or_default();
    (condition.contains("test")
        || condition.contains("(feature")
        || condition.starts_with("feature"))
        && !condition.contains("not(")
}

/// The name in a line such as `pub(crate) mod name;`.
fn declared_module(code: &str) -> Option<&str> {
    let (visibility, name) = code.strip_suffix(';')?.split_once("mod ")?;
    (visibility.is_empty() || visibility.starts_with("pub")).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modules_nest_and_tests_and_features_go() {
        let outer = "//! Doc.\n#[allow(x)]\nmod inner;\n#[derive(A)]\n#[cfg(feature = \"cli\")]\n\
                     fn gone(\n    a: u8,\n) {\n    b();\n}\nfn kept() {\n    #[cfg(test)]\n    a\n        \
                     .b();\n    c();\n}\n#[cfg(test)]\nmod tests;\n";
        let sources = [
            Source { path: "task/outer/mod.rs", text: outer },
            Source { path: "task/outer/inner.rs", text: "const A: u8 = 1;\r\n" },
        ];
        let expected = "pub mod task {\npub mod outer {\n#[allow(x)]\nmod inner {\nconst A: u8 = 1;\n}\n\
                        fn kept() {\n\tc();\n}\n}\n}\n";
        assert_eq!(bundle(&sources), expected);
    }
}
