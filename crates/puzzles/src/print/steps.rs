//! Steps as pictures: the grid with its candidates, and the reason beside it. Lengths are in points.

use super::options::Paper;
use super::step_grid::picture;
use crate::logic::Step;
use gridwright_base::{Error, ErrorKind, Term, term};
use gridwright_picture::{Align, Color, Face, PictureFormat, Point, Scene, Span, TextStyle};

const MARGIN: f32 = 36.0;
const GAP: f32 = 14.0;
/// Of a grid with its reason beside it.
const SIDE: f32 = 229.0;
/// The most singles that stand side by side, each with its reason below it.
const SINGLES: usize = 3;
const SHEET_COLUMNS: usize = 3;
const PIXELS_PER_POINT: f32 = 2.0;
/// A sheet of many nested chains gets fewer pixels to a point, to stay below the limit of a PNG.
const MOST_SHEET_PIXELS: f32 = 90e6;
const TITLE: Term = term!("steps-title", "Sudoku, step by step");
const LEGEND: Term = term!(
    "steps-legend",
    "r2c7 is the cell in row 2, column 7. A cell sees those in its row, column and \
             box. Clues are bold, and digits placed since are blue. Orange: the digits that \
             force a single. Shaded blue: the candidates that a step rests on. Red and struck \
             out: removed. Green: placed now. A solid arrow makes a candidate true, and a \
             dashed one makes it false."
);

/// The bytes of a file that shows the steps, numbered from 1. Singles stand three in a row.
/// A PDF has A4 pages, and an SVG or PNG is one sheet. The legend is in the first step's language.
///
/// # Errors
/// [`ErrorKind::Usage`] if there are no steps.
pub fn draw_steps(steps: &[Step], format: PictureFormat) -> Result<Vec<u8>, Error> {
    if steps.is_empty() {
        return Err(Error::new(ErrorKind::Usage, "there is no step to draw"));
    }
    let language = steps[0].language;
    let title = language.say(TITLE);
    let page = Paper::A4.area();
    let width = page.width - 2.0 * MARGIN;
    let runs =
        steps.chunk_by(|a, b| a.is_single() && b.is_single()).flat_map(|it| it.chunks(SINGLES));
    let mut number = 1;
    let mut panels = vec![Scene::paragraph(
        &[span(language.say(LEGEND), Face::Regular)],
        width,
        style(8.0, Color::BLACK),
    )];
    for run in runs {
        panels.push(match run {
            [step] if steps.len() == 1 || !step.is_single() => beside(step, number, width),
            _ => in_a_row(run, number, width),
        });
        panels.extend(run.iter().flat_map(|step| inner_steps(step, width)));
        number += run.len();
    }
    if format == PictureFormat::Pdf {
        let pages = columns(panels, page.height - 2.0 * MARGIN).into_iter().map(|column| {
            let mut scene = Scene::new(page.width, page.height, &title);
            scene.place(column, Point::new(MARGIN, MARGIN), 1.0);
            scene
        });
        return gridwright_picture::pdf(pages, language);
    }
    let total: f32 = panels.iter().map(|panel| panel.height() + GAP).sum();
    let columns = columns(panels, total.min(page.height).max(total / SHEET_COLUMNS as f32 + SIDE));
    let height = columns.iter().map(Scene::height).fold(0.0, f32::max);
    let mut sheet = Scene::new(columns.len() as f32 * (width + GAP) + GAP, height + GAP, &title);
    for (at, column) in columns.into_iter().enumerate() {
        sheet.place(column, Point::new(GAP + at as f32 * (width + GAP), GAP), 1.0);
    }
    let sharpest = (MOST_SHEET_PIXELS / (sheet.width() * sheet.height())).sqrt();
    sheet.render(format, PIXELS_PER_POINT.min(sharpest), language)
}

/// Stacks the panels into scenes of at most this height. A taller panel is shrunk.
fn columns(panels: Vec<Scene>, height: f32) -> Vec<Scene> {
    let mut columns: Vec<Scene> = Vec::new();
    for panel in panels {
        let scale = (height / panel.height()).min(1.0);
        let needed = scale * panel.height();
        let above = columns.pop_if(|column| column.height() + needed <= height);
        let top = above.as_ref().map_or(0.0, Scene::height);
        let mut column = Scene::new(panel.width(), top + needed + GAP, "");
        above.into_iter().for_each(|above| column.place(above, Point::new(0.0, 0.0), 1.0));
        column.place(panel, Point::new(0.0, top), scale);
        columns.push(column);
    }
    columns
}

fn span(text: impl Into<String>, face: Face) -> Span {
    Span { text: text.into(), face }
}

fn style(size: f32, color: Color) -> TextStyle {
    TextStyle { size, face: Face::Regular, color, align: Align::Left }
}

fn caption(step: &Step, number: usize, width: f32, size: f32) -> Scene {
    let rating = step.language.say(step.rating());
    let head = span(format!("{number}. {} ({rating}). ", step.title()), Face::Bold);
    let reason = span(step.outline(), Face::Regular);
    Scene::paragraph(&[head, reason], width, style(size, Color::BLACK))
}

/// A large grid, and the reason beside it.
fn beside(step: &Step, number: usize, width: f32) -> Scene {
    let text = caption(step, number, width - SIDE - GAP, 9.0);
    let mut scene = Scene::new(width, SIDE.max(GAP + text.height()), "");
    scene.place(picture(step, SIDE), Point::new(0.0, 0.0), 1.0);
    scene.place(text, Point::new(SIDE + GAP, GAP), 1.0);
    scene
}

/// A paragraph for each step inside a nested chain, so that they can run over pages.
fn inner_steps(step: &Step, width: f32) -> Vec<Scene> {
    let paragraph = |line: &str| {
        Scene::paragraph(&[span(line.trim_start(), Face::Regular)], width, style(7.5, Color::BLACK))
    };
    step.to_string().lines().skip(1).map(paragraph).collect()
}

/// Small grids of singles, each above its reason.
fn in_a_row(run: &[Step], first_number: usize, width: f32) -> Scene {
    let pitch = (width + GAP) / SINGLES as f32;
    let side = pitch - GAP;
    let text_top = side + GAP / 2.0;
    let numbered = (first_number..).zip(run);
    let texts: Vec<_> = numbered.map(|(number, step)| caption(step, number, side, 7.5)).collect();
    let height = text_top + texts.iter().map(Scene::height).fold(0.0, f32::max);
    let mut scene = Scene::new(width, height, "");
    for (at, (step, text)) in run.iter().zip(texts).enumerate() {
        let left = at as f32 * pitch;
        scene.place(picture(step, side), Point::new(left, 0.0), 1.0);
        scene.place(text, Point::new(left, text_top), 1.0);
    }
    scene
}
