//! The user's own words, the title and the footer, set as large as fits.

use super::press::{SMALLEST_TYPE, ink};
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Term, phrase, term};
use gridwright_picture::{Align, Face, Point, Scene, TextStyle, missing_glyph, text_width};

const MAX_CHARACTERS: usize = 200;
/// The distance between lines, in font sizes.
const LEADING: f32 = 1.25;
/// Each font size that is tried is so much of the one before.
const SHRINKING: f32 = 0.88;

/// What errors call them.
pub const TITLE: Term = term!("print-title", "title");
pub const FOOTER: Term = term!("print-footer", "footer");

/// One line of text, of which the font has every character.
pub struct Wording {
    text: String,
    face: Face,
}

impl Wording {
    /// `noun` is what an error calls it. Its face is `preferred` if that has every character.
    pub fn new(text: &str, noun: Term, preferred: Face) -> Result<Wording, Error> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            let message = phrase!(
                "print-too-long",
                "the {noun} is longer than {max_characters} characters",
                noun,
                max_characters = MAX_CHARACTERS
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let words = text.split(|c: char| c == ' ' || c.is_control());
        let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let Some(missing) = missing_glyph(&text, preferred) else {
            return Ok(Wording { text, face: preferred });
        };
        let mut faces = [Face::Regular, Face::Bold].into_iter();
        if let Some(face) = faces.find(|&face| missing_glyph(&text, face).is_none()) {
            return Ok(Wording { text, face });
        }
        let missing = missing_glyph(&text, Face::Regular).unwrap_or(missing);
        let shown = quote(&missing.to_string());
        let code = format!("{:04X}", u32::from(missing));
        let message = phrase!(
            "print-no-glyph",
            "the {noun} has {shown} (U+{code}), which the built-in font lacks",
            noun,
            shown,
            code
        );
        Err(Error::new(ErrorKind::Usage, message).with_help(phrase!(
            "print-no-glyph-help",
            "the font covers Latin, Greek, Cyrillic, Hebrew, Arabic and many symbols"
        )))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In lines of at most `width`, and in the largest size from `size` down at which those fit
    /// into `height`. In the smallest type they take the height that they need.
    pub fn fit(&self, width: f32, height: f32, mut size: f32, align: Align) -> Heading {
        loop {
            let style = ink(size, self.face, align);
            let lines = wrap(&self.text, |line| text_width(line, style.size, style.face) <= width);
            let heading = Heading { lines, style };
            if heading.height() <= height || size <= SMALLEST_TYPE {
                return heading;
            }
            size *= SHRINKING;
        }
    }

    /// In one line of at most `width`, which ends in an ellipsis if it is cut short.
    pub fn abridged(&self, width: f32, size: f32, align: Align) -> Heading {
        let style = ink(size, self.face, align);
        let fits = |line: &str| text_width(line, style.size, style.face) <= width;
        let line = match fits(&self.text) {
            true => self.text.clone(),
            false => wrap(&self.text, |line| fits(&format!("{line}…"))).swap_remove(0) + "…",
        };
        Heading { lines: vec![line], style }
    }
}

/// A wording that is broken into lines.
pub struct Heading {
    lines: Vec<String>,
    style: TextStyle,
}

impl Heading {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.size * LEADING
    }

    /// `anchor` lies level with the middle of the lines.
    pub fn draw(&self, scene: &mut Scene, anchor: Point) {
        let middle = (self.lines.len() as f32 - 1.0) / 2.0;
        for (at, line) in self.lines.iter().enumerate() {
            let y = anchor.y + (at as f32 - middle) * self.style.size * LEADING;
            scene.text(line, Point::new(anchor.x, y), self.style);
        }
    }
}

/// Fills each line in turn, breaking at a space if the line has one.
fn wrap(mut text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let ends: Vec<_> = text.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
        let mut end = ends[ends.partition_point(|&end| fits(&text[..end])).saturating_sub(1)];
        if end < text.len() && !text[end..].starts_with(' ') {
            end = text[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(text[..end].to_owned());
        text = text[end..].trim_start_matches(' ');
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_title_keeps_to_its_width_and_keeps_its_letters() {
        let sentence = "Ἀρχὴ ἥμισυ παντός, тише едешь — дальше будешь. ".repeat(4);
        for title in ["", "Sudoku", &sentence, &"W".repeat(200), &"WWWWWWWWWWWW ".repeat(15)] {
            let wording = Wording::new(title, TITLE, Face::Bold).unwrap();
            let heading = wording.fit(500.0, 40.0, 26.0, Align::Centre);
            assert!(heading.height() <= 40.0);
            assert_eq!(heading.lines.concat().replace(' ', ""), title.replace(' ', ""));
            for Heading { lines, style } in [heading, wording.abridged(500.0, 8.0, Align::Left)] {
                assert!(lines.iter().all(|line| text_width(line, style.size, style.face) <= 500.0));
            }
        }
    }
}
