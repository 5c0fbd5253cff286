//! Text to positioned glyph outlines, in DejaVu Sans.

use super::scene::{Align, Face, Point, TextStyle};
use harfrust::{Direction, ShaperData, UnicodeBuffer};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::cell::RefCell;
use std::collections::HashMap;
use tiny_skia::{Path, PathBuilder};
use unicode_bidi::ParagraphBidiInfo;

/// Outlines are in font units, with y growing upwards.
pub const UNITS_PER_EM: f32 = 2048.0;
const CAPITAL_HEIGHT: f32 = 1493.0;
const MOST_REMEMBERED_WIDTHS: usize = 4096;

impl Face {
    // Inlined, it would put another copy of the fonts into the binary for each caller.
    #[inline(never)]
    pub(super) fn data(self) -> &'static [u8] {
        match self {
            Face::Regular => dejavu::sans::regular(),
            Face::Bold => dejavu::sans::bold(),
            Face::Mono => dejavu::sans_mono::regular(),
        }
    }

    fn font(self) -> FontRef<'static> {
        FontRef::new(self.data()).expect("the embedded font is valid")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Glyph {
    pub face: Face,
    pub id: u32,
}

impl Glyph {
    /// `None` for a glyph with no ink, such as the space.
    pub fn outline(self) -> Option<Path> {
        let mut pen = Pen(PathBuilder::new());
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        let outlines = self.face.font().outline_glyphs();
        outlines.get(GlyphId::new(self.id))?.draw(settings, &mut pen).ok()?;
        pen.0.finish()
    }
}

/// A glyph, the character it stands for, and where its origin lies.
#[derive(Clone, Copy)]
pub struct Placed {
    pub glyph: Glyph,
    pub character: char,
    pub origin: Point,
}

/// A line of text in font units, starting at 0.
struct Shaped {
    glyphs: Vec<Placed>,
    width: f32,
}

/// Sets text, remembering each string: a picture repeats a few numbers very many times.
#[derive(Default)]
pub struct Typesetter(HashMap<(Face, String), Shaped>);

impl Typesetter {
    /// The glyphs of `text` in scene coordinates.
    pub fn set(
        &mut self,
        text: &str,
        anchor: Point,
        style: TextStyle,
    ) -> impl Iterator<Item = Placed> {
        let shaped =
            self.0.entry((style.face, text.into())).or_insert_with(|| shape(text, style.face));
        let scale = style.size / UNITS_PER_EM;
        let start = match style.align {
            Align::Left => 0.0,
            Align::Centre => -shaped.width / 2.0,
            Align::Right => -shaped.width,
        };
        shaped.glyphs.iter().map(move |placed| {
            let x = anchor.x + (start + placed.origin.x) * scale;
            let y = anchor.y + (CAPITAL_HEIGHT / 2.0 - placed.origin.y) * scale;
            Placed { origin: Point { x, y }, ..*placed }
        })
    }
}

pub fn text_width(text: &str, size: f32, face: Face) -> f32 {
    thread_local! {
        /// Long texts are made of few words, and shaping one takes far longer than looking it up.
        static WIDTHS: RefCell<HashMap<(Face, String), f32>> = RefCell::default();
    }
    let width = WIDTHS.with_borrow_mut(|widths| {
        if widths.len() >= MOST_REMEMBERED_WIDTHS {
            widths.clear();
        }
        *widths.entry((face, text.into())).or_insert_with(|| shape(text, face).width)
    });
    width * size / UNITS_PER_EM
}

/// The first character of `text` that the font lacks and would draw as a box.
pub fn missing_glyph(text: &str, face: Face) -> Option<char> {
    shape(text, face)
        .glyphs
        .iter()
        .find(|placed| placed.glyph.id == 0)
        .map(|placed| placed.character)
}

fn shape(text: &str, face: Face) -> Shaped {
    let mut shaped = Shaped { glyphs: Vec::new(), width: 0.0 };
    let text = text.replace(char::is_control, " ");
    if text.is_empty() {
        return shaped;
    }
    let font = face.font();
    let tables = ShaperData::new(&font);
    let shaper = tables.shaper(&font).build();
    let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
    for run in runs {
        let mut buffer = UnicodeBuffer::new();
        let leftwards = levels[run.start].is_rtl();
        let run = &text[run];
        buffer.push_str(run);
        buffer.set_direction(if leftwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // A ligature would stand for two characters, and a PDF's text could not be searched.
        let no_ligatures = [harfrust::Feature::new(harfrust::Tag::new(b"liga"), 0, ..)];
        let glyphs = shaper.shape(buffer, &no_ligatures);
        for (info, position) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            shaped.glyphs.push(Placed {
                glyph: Glyph { face, id: info.glyph_id },
                character: run[info.cluster as usize..].chars().next().unwrap_or(' '),
                origin: Point::new(
                    shaped.width + position.x_offset as f32,
                    position.y_offset as f32,
                ),
            });
            shaped.width += position.x_advance as f32;
        }
    }
    shaped
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
