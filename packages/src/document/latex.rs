//! A statement as the LaTeX of ICPC packages.

use super::Document;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

/// Points to a unit of a figure, and the most that one may be wide.
const SCALE: f32 = 0.75;
const MAX_WIDTH: f32 = 400.0;

impl Document {
    /// Converts headings, lists, code spans and figures, which it expects as PNG files beside it. It
    /// panics on any other Markdown, so that the tests notice when a statement needs more.
    pub fn latex(&self) -> String {
        let convert = |event| match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".into(),
            Event::Start(Tag::Heading { .. }) => "\n\\section*{".into(),
            Event::End(TagEnd::Heading(_)) => "}\n".into(),
            Event::Start(Tag::List(None)) => "\n\\begin{itemize}\n".into(),
            Event::End(TagEnd::List(_)) => "\\end{itemize}\n".into(),
            Event::Start(Tag::Item) => r"\item ".into(),
            Event::Start(Tag::Paragraph) | Event::SoftBreak => "\n".into(),
            Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n".into(),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let figure = self.figure(&dest_url);
                let width = ((figure.draw)(self.language).width() * SCALE).min(MAX_WIDTH).round();
                format!(
                    "\\begin{{center}}\n\\includegraphics[width={width}pt]{{{}}}\n\n",
                    self.picture_name(figure)
                )
            }
            Event::End(TagEnd::Image) => "\n\\end{center}".into(),
            Event::Text(text) => escaped(&text),
            Event::Code(code) => format!(r"\texttt{{{}}}", escaped(&code)),
            other => panic!("a statement cannot hold {other:?}"),
        };
        Parser::new(&self.markdown).map(convert).collect()
    }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '\u{a0}' => "~".into(),
        '×' => r"$\times$".into(),
        c if r"#$%&_{}~^\".contains(c) => format!(r"\char{}{{}}", c as u8),
        c => String::from(c),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_is_converted_and_text_stays_text() {
        let expected = "\\problemname{T}\n\n5\\char37{} of 3 $\\times$ 3\n\n\\begin{itemize}\n\
                        \\item \\texttt{a\\char95{}b}\n\\end{itemize}\n";
        let markdown = "# T\r\n\r\n5% of 3 × 3\n\n- `a_b`\n".into();
        assert_eq!(
            super::Document { markdown, language: Default::default(), figures: Vec::new() }.latex(),
            expected
        );
    }
}
