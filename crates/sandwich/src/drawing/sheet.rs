//! The page around the tray: its size, the heading, the rulers and the legend.

use super::palette::{FAINT_INK, INK, scale_color};
use super::shades::{Axis, LEAST_BREADTH, MAX_BLOCKS};
use crate::model::Cell;
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, TextStyle, text_width};
use std::ops::RangeInclusive;

const MARGIN: f32 = 20.0;
const HEADING_SIZE: f32 = 16.0;
const SMALL_SIZE: f32 = 12.0;
/// The height of a line of the legend, and of the ruler above the tray.
const LINE: f32 = 24.0;
const SCALE_WIDTH: f32 = 220.0;
const SWATCH: f32 = 14.0;
const GAP: f32 = 8.0;
/// The side of a cell: at most, and the least at which its triangles are drawn.
const LARGEST_CELL: usize = 64;
const SMALLEST_CUT_CELL: usize = 10;
/// More numbers on a ruler would be clutter, however much room there is.
const MAX_TICKS: f32 = 20.0;

/// A line of the legend.
pub enum LegendLine {
    /// The colour scale, and what it measures.
    Scale(RangeInclusive<u32>, String),
    Swatch(Color, String),
    Note(String),
}

/// A scene with a place for the tray.
pub struct TraySheet {
    pub scene: Scene,
    pub area: Rect,
    down: Axis,
    across: Axis,
}

fn small_text(color: Color, align: Align) -> TextStyle {
    TextStyle { size: SMALL_SIZE, face: Face::Regular, color, align }
}

fn small_width(text: &str) -> f32 {
    text_width(text, SMALL_SIZE, Face::Regular)
}

/// Whether a tray with these axes is drawn triangle by triangle.
pub fn shows_triangles(down: Axis, across: Axis) -> bool {
    down.cells.max(across.cells) <= MAX_BLOCKS / SMALLEST_CUT_CELL
}

impl TraySheet {
    /// Draws all but the tray itself.
    pub fn new(down: Axis, across: Axis, heading: &str, legend: &[LegendLine]) -> TraySheet {
        let longest = down.cells.max(across.cells);
        // A whole number of units to a cell keeps its edges sharp.
        let side = (MAX_BLOCKS / longest).min(LARGEST_CELL);
        let least = if shows_triangles(down, across) { 1 } else { LEAST_BREADTH };
        let extent = |axis: Axis| (axis.blocks * side.max(least.div_ceil(axis.blocks))) as f32;
        let left = (MARGIN + small_width(&down.cells.to_string()) + GAP).ceil();
        let area = Rect::new(left, MARGIN + 2.0 * LINE, extent(across), extent(down));
        let heading_width = text_width(heading, HEADING_SIZE, Face::Bold);
        let text_width = legend.iter().map(LegendLine::width).fold(heading_width, f32::max);
        let overhang = small_width(&across.cells.to_string()) / 2.0;
        let width = (left + (area.width + overhang).max(text_width) + MARGIN).ceil();
        let legend_top = area.y + area.height + GAP;
        let height = legend_top + legend.len() as f32 * LINE + MARGIN - GAP;

        let mut sheet = TraySheet { scene: Scene::new(width, height, heading), area, down, across };
        let style =
            TextStyle { size: HEADING_SIZE, face: Face::Bold, ..small_text(INK, Align::Left) };
        sheet.scene.text(heading, Point::new(left, MARGIN + GAP), style);
        sheet.draw_rulers();
        for (line, key) in legend.iter().enumerate() {
            key.draw(&mut sheet.scene, Point::new(left, legend_top + (line as f32 + 0.5) * LINE));
        }
        sheet
    }

    pub fn rect_of(&self, cell: Cell) -> Rect {
        let width = self.area.width / self.across.cells as f32;
        let height = self.area.height / self.down.cells as f32;
        let x = cell.col as f32 * width;
        let y = cell.row as f32 * height;
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }

    fn draw_rulers(&mut self) {
        let label_width = small_width(&self.across.cells.to_string()) + 2.0 * GAP;
        for number in ticks(self.across.cells, self.area.width / label_width) {
            let x = self.rect_of(Cell { row: 0, col: number - 1 }).centre().x;
            let anchor = Point::new(x, self.area.y - GAP - 3.0);
            self.scene.text(number.to_string(), anchor, small_text(FAINT_INK, Align::Centre));
        }
        for number in ticks(self.down.cells, self.area.height / LINE) {
            let y = self.rect_of(Cell { row: number - 1, col: 0 }).centre().y;
            let anchor = Point::new(self.area.x - GAP, y);
            self.scene.text(number.to_string(), anchor, small_text(FAINT_INK, Align::Right));
        }
    }
}

/// 1, and round numbers up to `last`: no more of them than there is `room` for.
fn ticks(last: usize, room: f32) -> impl Iterator<Item = usize> {
    let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step =
        steps.find(|&step| last as f32 / step as f32 <= room.clamp(1.0, MAX_TICKS)).unwrap_or(last);
    // The first round number is left out if it would crowd the 1.
    let first = if step == 1 || (step == 2 && room < last as f32) { 2 * step } else { step };
    std::iter::once(1).chain((first..=last).step_by(step))
}

impl LegendLine {
    fn width(&self) -> f32 {
        match self {
            LegendLine::Scale(range, what) => {
                let text = format!("{}{}{what}", range.start(), range.end());
                small_width(&text) + SCALE_WIDTH + 4.0 * GAP
            }
            LegendLine::Swatch(_, text) => SWATCH + GAP + small_width(text),
            LegendLine::Note(text) => small_width(text),
        }
    }

    /// `at` is the middle of the line's left end.
    fn draw(&self, scene: &mut Scene, at: Point) {
        let mut write = |text: &str, x: f32, color| {
            scene.text(text, Point::new(x, at.y), small_text(color, Align::Left));
            (x + small_width(text) + GAP).round()
        };
        let bar = |x, width| Rect::new(x, at.y - SWATCH / 2.0, width, SWATCH);
        match self {
            LegendLine::Scale(range, what) => {
                let x = write(&range.start().to_string(), at.x, INK);
                let end = write(&range.end().to_string(), x + SCALE_WIDTH + GAP, INK);
                write(what, end + GAP, FAINT_INK);
                let steps = if range.start() == range.end() { 1 } else { SCALE_WIDTH as usize };
                let color = |step| scale_color(step as f64 / f64::from(SCALE_WIDTH - 1.0));
                scene.raster(bar(x, SCALE_WIDTH), steps, (0..steps).map(color).collect());
            }
            LegendLine::Swatch(color, text) => {
                write(text, at.x + SWATCH + GAP, INK);
                scene.fill_rect(bar(at.x, SWATCH), *color);
                scene.stroke_rect(bar(at.x, SWATCH), 0.5, FAINT_INK);
            }
            LegendLine::Note(text) => _ = write(text, at.x, FAINT_INK),
        }
    }
}
