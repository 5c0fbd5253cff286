//! Pictures: a [`Scene`] of shapes and text, written as SVG, PNG or PDF.
//!
//! The origin is the top left corner and y grows downwards. A unit is a point (1/72 inch) in a PDF
//! and a pixel in an SVG. Text is set in an embedded font and written as outlines or, in a PDF,
//! as a subset of the font. So a picture looks the same on a machine with no fonts at all.

mod font;
mod paragraph;
#[cfg(feature = "pdf")]
mod pdf;
mod png;
mod scene;
mod svg;

pub use font::{missing_glyph, text_width};
pub use paragraph::Span;
#[cfg(feature = "pdf")]
pub use pdf::pdf;
pub use png::png;
pub use scene::{Align, Color, Face, Point, Rect, Scene, TextStyle};
pub use svg::svg;
/// For tests that read a PNG back.
pub use tiny_skia::Pixmap;

/// A file format for pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// Portable Document Format, the one format with pages.
    Pdf,
    /// Scalable Vector Graphics.
    Svg,
    /// Portable Network Graphics.
    Png,
}

impl PictureFormat {
    /// The format that a file name's extension stands for, in either letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "pdf" => Some(PictureFormat::Pdf),
            "svg" => Some(PictureFormat::Svg),
            "png" => Some(PictureFormat::Png),
            _ => None,
        }
    }
}

#[cfg(feature = "pdf")]
impl Scene {
    /// The bytes of a file that shows this scene. A PNG has `pixels_per_unit` pixels to a unit.
    pub fn render(
        self,
        format: PictureFormat,
        pixels_per_unit: f32,
        language: gridwright_base::Language,
    ) -> Result<Vec<u8>, gridwright_base::Error> {
        match format {
            PictureFormat::Pdf => pdf([self], language),
            PictureFormat::Svg => svg(&self).map(String::into_bytes),
            PictureFormat::Png => png(&self, pixels_per_unit),
        }
    }
}

#[cfg(all(test, feature = "pdf"))]
mod tests;
