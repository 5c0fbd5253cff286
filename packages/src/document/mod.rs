//! Markdown with a task's figures, in the forms that people and judges read.

mod latex;
mod paper;

use super::File;
use crate::material::{Figure, packaged};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridwright_base::text::escape_markup;
use gridwright_base::{Error, Language};
use gridwright_picture::PictureFormat;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const PIXELS_PER_UNIT: f32 = 2.0;

/// It starts with its title, and shows a figure as `![caption](figures/NAME.svg)`.
pub struct Document {
    pub markdown: String,
    pub language: Language,
    pub figures: Vec<&'static Figure>,
}

/// A kind of file that a document can become.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Pdf,
    Html,
    Markdown,
}

impl Medium {
    pub const ALL: [Medium; 3] = [Medium::Pdf, Medium::Html, Medium::Markdown];

    pub fn extension(self) -> &'static str {
        match self {
            Medium::Pdf => "pdf",
            Medium::Html => "html",
            Medium::Markdown => "md",
        }
    }
}

fn source_of(figure: &Figure) -> String {
    format!("figures/{}.svg", figure.name)
}

impl Document {
    pub fn title(&self) -> &str {
        self.markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// In print, the other's title opens a new page.
    pub fn append(&mut self, other: Document) {
        self.markdown += "\n";
        self.markdown += &other.markdown;
        self.figures.extend(other.figures);
    }

    /// One file that needs no other.
    pub fn render(&self, medium: Medium) -> Result<Vec<u8>, Error> {
        match medium {
            Medium::Pdf => self.pdf(),
            Medium::Html => self.html().map(String::into_bytes),
            Medium::Markdown => self.self_contained().map(String::into_bytes),
        }
    }

    fn shown(&self) -> impl Iterator<Item = &'static Figure> {
        self.figures.iter().copied().filter(|figure| self.markdown.contains(&source_of(figure)))
    }

    /// The figure that an image names.
    fn figure(&self, source: &str) -> &'static Figure {
        self.shown().find(|figure| source_of(figure) == source).expect("each image is a figure")
    }

    /// `NAME.png`, or as in `NAME-de.png`, since the pictures of all languages share a folder.
    fn picture_name(&self, figure: &Figure) -> String {
        match self.language == Language::ENGLISH {
            true => format!("{}.png", figure.name),
            false => format!("{}-{}.png", figure.name, self.language),
        }
    }

    /// The figures that it shows, as files in `folder`.
    pub fn pictures(&self, folder: &str) -> Result<Vec<File>, Error> {
        let file = |figure: &Figure| {
            let bytes = (figure.draw)(self.language).render(
                PictureFormat::Png,
                PIXELS_PER_UNIT,
                self.language,
            )?;
            Ok(File::new(format!("{folder}/{}", self.picture_name(figure)), bytes))
        };
        self.shown().map(file).collect()
    }

    /// Markdown that finds those pictures under `prefix`.
    pub fn linking_to(&self, prefix: &str) -> String {
        self.shown().fold(self.markdown.clone(), |text, figure| {
            text.replace(&source_of(figure), &format!("{prefix}{}", self.picture_name(figure)))
        })
    }

    /// Markdown with the figures inside it.
    fn self_contained(&self) -> Result<String, Error> {
        let mut text = self.markdown.clone();
        let mut definitions = String::new();
        for figure in self.shown() {
            let data = STANDARD.encode((figure.draw)(self.language).render(
                PictureFormat::Svg,
                1.0,
                self.language,
            )?);
            text = text.replace(&format!("({})", source_of(figure)), &format!("[{}]", figure.name));
            definitions += &format!("\n[{}]: data:image/svg+xml;base64,{data}\n", figure.name);
        }
        Ok(text + &definitions)
    }

    /// A page that needs no other file.
    pub fn html(&self) -> Result<String, Error> {
        let page = packaged!("page.html")
            .replace("{lang}", self.language.code())
            .replace("{title}", &escape_markup(self.title()));
        Ok(page.replace("{body}", &self.html_body()?))
    }

    /// The same without the page around it.
    pub fn html_body(&self) -> Result<String, Error> {
        let markdown = self.self_contained()?;
        let mut events = Vec::new();
        let mut caption = String::new();
        // The text of an image is its caption too.
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            let ends_image = event == Event::End(TagEnd::Image);
            match &event {
                Event::Start(Tag::Image { .. }) => caption.clear(),
                Event::Text(text) => caption += text,
                _ => {}
            }
            events.push(event);
            if ends_image {
                let caption = escape_markup(&caption);
                events.push(Event::InlineHtml(
                    format!("<small aria-hidden=\"true\">{caption}</small>").into(),
                ));
            }
        }
        let mut body = String::new();
        pulldown_cmark::html::push_html(&mut body, events.into_iter());
        Ok(body)
    }
}
