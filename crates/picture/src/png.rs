//! A scene as a PNG file.

use super::font::{Typesetter, UNITS_PER_EM};
use super::scene::{Color, Item, MITRE_LIMIT, Raster, Scene};
use ::png::{ColorType, Encoder, PixelDimensions, Unit};
use gridwright_base::{Error, ErrorKind, phrase};
use std::collections::HashMap;
use tiny_skia::{FillRule, IntSize, Paint, Pixmap, PixmapPaint, Stroke, Transform};

/// The most pixels of one picture: 400 MB while it is drawn.
const MAX_PIXELS: u64 = 100_000_000;
const POINTS_PER_METRE: f32 = 72.0 / 0.0254;

/// The file states its resolution, for a unit of one point.
pub fn png(scene: &Scene, scale: f32) -> Result<Vec<u8>, Error> {
    let width = (scene.width * scale).round();
    let height = (scene.height * scale).round();
    let mut canvas = white_canvas(width as u32, height as u32)?;
    let view = Transform::from_scale(scale, scale);
    let mut typesetter = Typesetter::default();
    let mut outlines = HashMap::new();
    for item in &scene.items {
        match item {
            Item::Fill { path, color } => {
                canvas.fill_path(path, &paint(*color), FillRule::Winding, view, None);
            }
            Item::Stroke { path, width, color } => {
                let stroke =
                    Stroke { width: *width, miter_limit: MITRE_LIMIT, ..Stroke::default() };
                canvas.stroke_path(path, &paint(*color), &stroke, view, None);
            }
            Item::Text { text, anchor, style } => {
                let size = style.size / UNITS_PER_EM;
                for placed in typesetter.set(text, *anchor, *style) {
                    let outline =
                        outlines.entry(placed.glyph).or_insert_with(|| placed.glyph.outline());
                    let Some(outline) = outline else { continue };
                    let at =
                        view.pre_translate(placed.origin.x, placed.origin.y).pre_scale(size, -size);
                    canvas.fill_path(outline, &paint(style.color), FillRule::Winding, at, None);
                }
            }
            Item::Raster(raster) => {
                let Raster { area, columns, rows, .. } = *raster;
                let stretch = (area.width / columns as f32, area.height / rows as f32);
                let at = view.pre_translate(area.x, area.y).pre_scale(stretch.0, stretch.1);
                canvas.draw_pixmap(
                    0,
                    0,
                    pixmap(raster)?.as_ref(),
                    &PixmapPaint::default(),
                    at,
                    None,
                );
            }
        }
    }
    encode(canvas, Some(scale))
}

fn white_canvas(width: u32, height: u32) -> Result<Pixmap, Error> {
    let pixels = u64::from(width) * u64::from(height);
    let size = IntSize::from_wh(width, height).filter(|_| pixels <= MAX_PIXELS);
    let size = size.ok_or_else(|| too_large(width, height))?;
    // The encoder cannot report a lack of memory, so try for its share here as well.
    let mut rgba = Vec::new();
    let bytes = 4 * pixels as usize;
    rgba.try_reserve_exact(2 * bytes).map_err(|_| {
        Error::new(
            ErrorKind::Memory,
            phrase!("no-memory-for-picture", "not enough memory for the picture"),
        )
    })?;
    rgba.resize(bytes, u8::MAX);
    rgba.shrink_to_fit();
    Pixmap::from_vec(rgba, size).ok_or_else(|| too_large(width, height))
}

/// A raster alone, one pixel to a pixel.
pub fn raster_png(raster: &Raster) -> Result<Vec<u8>, Error> {
    encode(pixmap(raster)?, None)
}

fn pixmap(raster: &Raster) -> Result<Pixmap, Error> {
    IntSize::from_wh(raster.columns, raster.rows)
        .and_then(|size| Pixmap::from_vec(raster.rgba(), size))
        .ok_or_else(|| too_large(raster.columns, raster.rows))
}

/// Every pixel is opaque, so the file has no alpha, and only one channel if all pixels are grey.
fn encode(pixmap: Pixmap, pixels_per_point: Option<f32>) -> Result<Vec<u8>, Error> {
    let width = pixmap.width();
    let height = pixmap.height();
    let mut samples = pixmap.take();
    let pixels = samples.as_chunks::<4>().0;
    let is_grey = pixels.iter().all(|&[r, g, b, _]| Color { r, g, b }.is_grey());
    if is_grey {
        keep_channels::<1>(&mut samples);
    } else {
        keep_channels::<3>(&mut samples);
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(if is_grey { ColorType::Grayscale } else { ColorType::Rgb });
    encoder.set_pixel_dims(pixels_per_point.map(|scale| {
        let per_metre = (scale * POINTS_PER_METRE).round() as u32;
        PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }
    }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&samples)?;
        writer.finish()
    });
    written.map(|()| file).map_err(|_| too_large(width, height))
}

/// Cuts each pixel of four samples down to its first ones, in place.
fn keep_channels<const KEPT: usize>(samples: &mut Vec<u8>) {
    let pixels = samples.len() / 4;
    for pixel in 0..pixels {
        samples.copy_within(4 * pixel..4 * pixel + KEPT, KEPT * pixel);
    }
    samples.truncate(KEPT * pixels);
}

fn too_large(width: u32, height: u32) -> Error {
    Error::new(
        ErrorKind::Limit,
        phrase!("png-too-large", "cannot make a PNG of {width} x {height} pixels", width, height),
    )
}

fn paint(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(color.r, color.g, color.b, u8::MAX);
    paint
}
