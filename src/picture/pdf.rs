//! Scenes as the pages of a PDF file.
//!
//! The glyphs in use are gathered into Type 3 fonts, which are made of outlines. So the text can be
//! searched and copied, and the file holds no more of the font than it shows.

use super::font::{Glyph, Placed, Typesetter, UNITS_PER_EM};
use super::scene::{Color, Item, MITRE_LIMIT, Raster, Scene};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::HashMap;
use tiny_skia::{Path, PathSegment};

const GLYPHS_PER_FONT: usize = 256;
/// Readers expect a glyph space of 1000 units to the em.
const GLYPH_SCALE: f32 = 1000.0 / UNITS_PER_EM;

/// One page for each scene. Scenes are taken one at a time; the first gives the title.
pub fn pdf(scenes: impl IntoIterator<Item = Scene>) -> Vec<u8> {
    let mut document = Document::new();
    let (tree, resources) = (document.allocate(), document.allocate());
    let (mut pages, mut title) = (Vec::new(), None);
    for scene in scenes {
        let content = document.draw(&scene);
        let (contents, id) = (document.stream(&content), document.allocate());
        let mut page = document.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, scene.width, scene.height));
        page.contents(contents).pair(Name(b"Resources"), resources);
        pages.push(id);
        title.get_or_insert(scene.title);
    }
    document.write_resources(resources);
    let (catalog, info) = (document.allocate(), document.allocate());
    let mut pdf = document.pdf;
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info)
        .title(TextStr(&title.unwrap_or_default()))
        .producer(TextStr("gridwright"));
    pdf.finish()
}

struct Document {
    pdf: Pdf,
    next_id: Ref,
    typesetter: Typesetter,
    /// Glyph n of this list has code n % 256 in font n / 256.
    glyphs: Vec<Placed>,
    glyph_numbers: HashMap<Glyph, usize>,
    images: Vec<Ref>,
}

impl Document {
    fn new() -> Self {
        let (typesetter, glyphs, glyph_numbers, images) = Default::default();
        Document {
            pdf: Pdf::new(),
            next_id: Ref::new(1),
            typesetter,
            glyphs,
            glyph_numbers,
            images,
        }
    }

    fn allocate(&mut self) -> Ref {
        self.next_id.bump()
    }

    fn stream(&mut self, data: &[u8]) -> Ref {
        let id = self.allocate();
        self.pdf.stream(id, &deflate(data)).filter(Filter::FlateDecode);
        id
    }

    fn draw(&mut self, scene: &Scene) -> Vec<u8> {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.height]).set_miter_limit(MITRE_LIMIT);
        for item in &scene.items {
            match item {
                Item::Fill { path, color } => {
                    let [r, g, b] = channels(*color);
                    trace(content.set_fill_rgb(r, g, b), path, 1.0).fill_nonzero();
                }
                Item::Stroke { path, width, color } => {
                    let [r, g, b] = channels(*color);
                    trace(content.set_stroke_rgb(r, g, b).set_line_width(*width), path, 1.0)
                        .stroke();
                }
                Item::Text { text, anchor, style } => {
                    let [r, g, b] = channels(style.color);
                    content.set_fill_rgb(r, g, b).begin_text();
                    for placed in self.typesetter.set(text, *anchor, *style) {
                        let number = *self.glyph_numbers.entry(placed.glyph).or_insert_with(|| {
                            self.glyphs.push(placed);
                            self.glyphs.len() - 1
                        });
                        content
                            .set_font(Name(&name('F', number / GLYPHS_PER_FONT)), style.size)
                            .set_text_matrix([
                                1.0,
                                0.0,
                                0.0,
                                -1.0,
                                placed.origin.x,
                                placed.origin.y,
                            ])
                            .show(Str(&[(number % GLYPHS_PER_FONT) as u8]));
                    }
                    content.end_text();
                }
                Item::Raster(raster) => {
                    let area = raster.area;
                    let place = [area.width, 0.0, 0.0, -area.height, area.x, area.y + area.height];
                    let image = name('I', self.images.len());
                    content.save_state().transform(place).x_object(Name(&image)).restore_state();
                    self.write_image(raster);
                }
            }
        }
        content.finish().into_vec()
    }

    fn write_image(&mut self, raster: &Raster) {
        let rgb: Vec<u8> =
            raster.pixels.iter().flat_map(|color| [color.r, color.g, color.b]).collect();
        let (id, samples) = (self.allocate(), deflate(&rgb));
        self.images.push(id);
        let mut image = self.pdf.image_xobject(id, &samples);
        image.width(raster.columns as i32).height(raster.rows as i32).bits_per_component(8);
        image.color_space().device_rgb();
        image.filter(Filter::FlateDecode);
    }

    fn write_resources(&mut self, id: Ref) {
        let glyphs = std::mem::take(&mut self.glyphs);
        let fonts: Vec<Ref> =
            glyphs.chunks(GLYPHS_PER_FONT).map(|font| self.write_font(font)).collect();
        let mut resources = self.pdf.indirect(id).dict();
        for (key, letter, objects) in [("Font", 'F', &fonts), ("XObject", 'I', &self.images)] {
            let mut named = resources.insert(Name(key.as_bytes())).dict();
            for (number, object) in objects.iter().enumerate() {
                named.pair(Name(&name(letter, number)), *object);
            }
        }
    }

    fn write_font(&mut self, glyphs: &[Placed]) -> Ref {
        // Wide enough for every glyph of the font.
        let bounds = Rect::new(-1100.0, -500.0, 2100.0, 1300.0);
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut characters = UnicodeCmap::<u8>::new(Name(b"Characters"), system);
        let (mut procedures, mut widths) = (Vec::new(), Vec::new());
        for (code, placed) in (0..=u8::MAX).zip(glyphs) {
            let (mut content, width) = (Content::new(), placed.glyph.advance() * GLYPH_SCALE);
            let outline = placed.glyph.outline();
            let [left, low, right, high] =
                outline.as_ref().map(Path::bounds).map_or([0.0; 4], |ink| {
                    [ink.left(), ink.top(), ink.right(), ink.bottom()]
                        .map(|edge| edge * GLYPH_SCALE)
                });
            content.start_shape_glyph(width, left, low, right, high);
            if let Some(outline) = &outline {
                trace(&mut content, outline, GLYPH_SCALE).fill_nonzero();
            }
            procedures.push(self.stream(&content.finish()));
            widths.push(width);
            characters.pair(code, placed.character);
        }
        let names: Vec<_> = (0..glyphs.len()).map(|code| name('g', code)).collect();
        let names = || names.iter().map(|name| Name(name));
        let (characters, id) = (self.stream(&characters.finish()), self.allocate());
        let mut font = self.pdf.type3_font(id);
        font.bbox(bounds).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]).to_unicode(characters);
        font.first_char(0).last_char((glyphs.len() - 1) as u8).widths(widths);
        font.char_procs().pairs(names().zip(procedures));
        font.encoding_custom().differences().consecutive(0, names());
        font.finish();
        id
    }
}

fn name(letter: char, number: usize) -> Vec<u8> {
    format!("{letter}{number}").into_bytes()
}

fn channels(color: Color) -> [f32; 3] {
    [color.r, color.g, color.b].map(|channel| f32::from(channel) / 255.0)
}

fn deflate(data: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(data, 4)
}

fn trace<'a>(content: &'a mut Content, path: &Path, scale: f32) -> &'a mut Content {
    let scaled = |point: tiny_skia::Point| (point.x * scale, point.y * scale);
    let mut at = (0.0, 0.0);
    for segment in path.segments() {
        let from = at;
        match segment {
            PathSegment::MoveTo(to) => {
                at = scaled(to);
                content.move_to(at.0, at.1)
            }
            PathSegment::LineTo(to) => {
                at = scaled(to);
                content.line_to(at.0, at.1)
            }
            PathSegment::QuadTo(control, to) => {
                // As a cubic: its controls lie two thirds of the way from each end to this one.
                let (x, y) = scaled(control);
                let towards = |end: (f32, f32)| ((end.0 + 2.0 * x) / 3.0, (end.1 + 2.0 * y) / 3.0);
                at = scaled(to);
                let (first, second) = (towards(from), towards(at));
                content.cubic_to(first.0, first.1, second.0, second.1, at.0, at.1)
            }
            PathSegment::CubicTo(first, second, to) => {
                let (first, second) = (scaled(first), scaled(second));
                at = scaled(to);
                content.cubic_to(first.0, first.1, second.0, second.1, at.0, at.1)
            }
            PathSegment::Close => content.close_path(),
        };
    }
    content
}
