//! The English statements. They are kept as Markdown with `$` for mathematics.

use crate::kit::Task;

pub fn markdown(task: Task) -> &'static str {
    match task {
        Task::Sudoku => include_str!("../../../kit/statements/sudoku.md"),
        Task::Slime => include_str!("../../../kit/statements/slime.md"),
        Task::Sandwich => include_str!("../../../kit/statements/sandwich.md"),
    }
}

pub fn title(task: Task) -> &'static str {
    markdown(task).lines().next().unwrap_or_default().trim_start_matches("# ")
}

/// Converts the little Markdown that the statements use: headings, lists and code spans.
pub fn latex(task: Task) -> String {
    let convert = |paragraph: &str| {
        let spans = paragraph.split('`').enumerate();
        let text: String = spans
            .map(|(n, span)| if n % 2 == 1 { format!("\\texttt{{{span}}}") } else { span.into() })
            .collect();
        match text.split_once(' ') {
            Some(("#", name)) => format!("\\problemname{{{name}}}"),
            Some(("##", heading)) => format!("\\section*{{{heading}}}"),
            Some(("-", items)) => {
                let items = items.replace("\n- ", "\n\\item ");
                format!("\\begin{{itemize}}\n\\item {items}\n\\end{{itemize}}")
            }
            _ => text,
        }
    };
    let source = markdown(task).replace("\r\n", "\n");
    source.trim_end().split("\n\n").map(convert).collect::<Vec<_>>().join("\n\n") + "\n"
}
