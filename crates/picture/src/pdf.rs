//! Scenes as the pages of a PDF file. Its text can be searched and copied.

use super::font::Typesetter;
use super::scene::{Color, Face, Item, MITRE_LIMIT, Raster, Scene, TextStyle};
use gridwright_base::{Error, ErrorKind, Language};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, image::Image, metadata::Metadata, page::PageSettings};
use tiny_skia::PathSegment;

/// One page for each scene. Scenes are taken one at a time; the first gives the title.
pub fn pdf(scenes: impl IntoIterator<Item = Scene>, language: Language) -> Result<Vec<u8>, Error> {
    let font = |face: Face| Font::new(face.data().to_vec().into(), 0).expect("the font is valid");
    let fonts = [Face::Regular, Face::Bold, Face::Mono].map(font);
    let mut document = Document::new();
    let mut typesetter = Typesetter::default();
    let mut title = None;
    for scene in scenes {
        let mut page = document.start_page_with(PageSettings::new(scene.width, scene.height));
        let mut surface = page.surface();
        // A call for each digit would take several times as long as one for a grid's digits.
        for run in scene.items.chunk_by(are_texts_alike) {
            draw(&mut surface, run, &fonts, &mut typesetter);
        }
        title.get_or_insert(scene.title);
    }
    document.set_metadata(
        Metadata::new()
            .title(title.unwrap_or_default())
            .language(language.code().into())
            .producer("gridwright".into()),
    );
    let failed = |error| Error::new(ErrorKind::Io, format!("cannot make the PDF: {error:?}"));
    document.finish().map_err(failed)
}

fn are_texts_alike(a: &Item, b: &Item) -> bool {
    matches!((a, b), (Item::Text { style: a, .. }, Item::Text { style: b, .. }) if a == b)
}

/// Draws one shape, or texts of one style.
fn draw(surface: &mut Surface, run: &[Item], fonts: &[Font; 3], typesetter: &mut Typesetter) {
    let filled = |color| Some(Fill { paint: paint(color), ..Fill::default() });
    surface.set_fill(None);
    surface.set_stroke(None);
    match run[0] {
        Item::Fill { ref path, color } => {
            surface.set_fill(filled(color));
            surface.draw_path(&traced(path));
        }
        Item::Stroke { ref path, width, color } => {
            let paint = paint(color);
            let miter_limit = MITRE_LIMIT;
            surface.set_stroke(Some(Stroke { paint, width, miter_limit, ..Stroke::default() }));
            surface.draw_path(&traced(path));
        }
        Item::Text { style: TextStyle { size, face, color, .. }, .. } => {
            let ((text, glyphs), font) = (set(run, typesetter), fonts[face as usize].clone());
            surface.set_fill(filled(color));
            surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font, &text, size, false);
        }
        Item::Raster(ref raster @ Raster { area, columns, rows, .. }) => {
            let size = Size::from_wh(area.width, area.height).expect("it has an area");
            surface.push_transform(&Transform::from_translate(area.x, area.y));
            surface.draw_image(Image::from_rgba8(raster.rgba(), columns, rows), size);
            surface.pop();
        }
    }
}

/// The characters of some texts, and their glyphs, each at its own place.
fn set(run: &[Item], typesetter: &mut Typesetter) -> (String, Vec<KrillaGlyph>) {
    let mut characters = String::new();
    let mut glyphs = Vec::new();
    for item in run {
        let &Item::Text { ref text, anchor, style } = item else { continue };
        for placed in typesetter.set(text, anchor, style) {
            let id = GlyphId::new(placed.glyph.id);
            let start = characters.len();
            let x = placed.origin.x / style.size;
            let y = -placed.origin.y / style.size;
            characters.push(placed.character);
            glyphs.push(KrillaGlyph::new(id, 0.0, x, y, 0.0, start..characters.len(), None));
        }
    }
    (characters, glyphs)
}

/// A press sets DeviceGray in black ink alone, and RGB's black in all four inks.
fn paint(color: Color) -> Paint {
    match color.is_grey() {
        true => krilla::color::luma::Color::new(color.r).into(),
        false => krilla::color::rgb::Color::new(color.r, color.g, color.b).into(),
    }
}

fn traced(path: &tiny_skia::Path) -> Path {
    let mut traced = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => traced.move_to(to.x, to.y),
            PathSegment::LineTo(to) => traced.line_to(to.x, to.y),
            // Scenes have no curves.
            _ => traced.close(),
        }
    }
    traced.finish().expect("it is a copy of a valid path")
}
