//! A statement as LaTeX.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// Converts headings, lists, code spans and mathematics. It panics on any other Markdown, so that
/// the tests notice when a statement needs more.
pub fn latex(markdown: &str) -> String {
    let convert = |event| match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".into(),
        Event::Start(Tag::Heading { .. }) => "\n\\section*{".into(),
        Event::End(TagEnd::Heading(_)) => "}\n".into(),
        Event::Start(Tag::List(None)) => "\n\\begin{itemize}\n".into(),
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n".into(),
        Event::Start(Tag::Item) => r"\item ".into(),
        Event::Start(Tag::Paragraph) | Event::SoftBreak => "\n".into(),
        Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n".into(),
        Event::Text(text) => escaped(&text),
        Event::Code(code) => format!(r"\texttt{{{}}}", escaped(&code)),
        Event::InlineMath(formula) => format!("${formula}$"),
        other => panic!("a statement cannot hold {other:?}"),
    };
    Parser::new_ext(markdown, Options::ENABLE_MATH).map(convert).collect()
}

fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if r"#$%&_{}~^\".contains(c) { format!(r"\char{}{{}}", c as u8) } else { c.into() }
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_is_converted_and_text_stays_text() {
        let expected = "\\problemname{T}\n\n5\\char37{} of $a_1$\n\n\\begin{itemize}\n\
                        \\item \\texttt{a\\char95{}b}\n\\end{itemize}\n";
        assert_eq!(super::latex("# T\r\n\r\n5% of $a_1$\n\n- `a_b`\n"), expected);
    }
}
