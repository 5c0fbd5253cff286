//! Running text, broken into lines.

use super::font::text_width;
use super::scene::{Align, Face, Point, Scene, TextStyle};

/// The height of a line, in text sizes.
const LEADING: f32 = 1.4;

/// Text in one face.
#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub face: Face,
}

impl Scene {
    /// A scene of this width that is as tall as the text. Lines break after spaces.
    pub fn paragraph(spans: &[Span], width: f32, style: TextStyle) -> Scene {
        let width_of = |spans: &[Span]| -> f32 {
            spans.iter().map(|span| text_width(&span.text, style.size, span.face)).sum()
        };
        let pieces = spans.iter().flat_map(|span| {
            span.text.split_inclusive(' ').map(|text| Span { text: text.into(), face: span.face })
        });
        let pieces: Vec<Span> = pieces.collect();
        let mut lines = Vec::<Vec<Span>>::new();
        let mut used = f32::INFINITY;
        for word in pieces.split_inclusive(|piece| piece.text.ends_with(' ')) {
            if used + width_of(word) > width {
                lines.push(Vec::new());
                used = 0.0;
            }
            used += width_of(word);
            lines.last_mut().into_iter().for_each(|line| line.extend_from_slice(word));
        }

        let mut scene = Scene::new(width, lines.len() as f32 * LEADING * style.size, "");
        for (index, line) in lines.iter().enumerate() {
            let y = (index as f32 + 0.5) * LEADING * style.size;
            let mut x = match style.align {
                Align::Left => 0.0,
                Align::Centre => (width - width_of(line)) / 2.0,
                Align::Right => width - width_of(line),
            };
            let mut runs = line.chunk_by(|a, b| a.face == b.face).peekable();
            while let Some(run) = runs.next() {
                let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
                let face = run[0].face;
                let start = Point::new(x, y);
                if runs.peek().is_some() {
                    x += text_width(&text, style.size, face);
                }
                scene.text(text, start, TextStyle { face, align: Align::Left, ..style });
            }
        }
        scene
    }
}
