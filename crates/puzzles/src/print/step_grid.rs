//! The grid of one step, with all that shows why it holds. Lengths are in points.
//!
//! A single is found without pencil marks, so its grid has none. It shows the digits that force it.

use super::frame::Frame;
use super::press::{SMALLEST_TYPE, THINNEST_LINE, ink};
use crate::logic::deduction::Argument;
use crate::logic::forcing::Forcing;
use crate::logic::marks::Slot;
use crate::logic::{Candidate, Step};
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, TextStyle};
use gridwright_sudoku::puzzle::cells::{Cell, Cells};

/// The room for the numbers of the rows and columns.
const RULER: f32 = 9.0;

const SHADE: Color = Color::hex(0xfff5d1);
const PREMISE: Color = Color::hex(0xb9dcf7);
const FORCING: Color = Color::hex(0xffc78a);
const HATCH: Color = Color::hex(0xf0a04b);
const MARK: Color = Color::hex(0x333333);
const ENTRY: Color = Color::hex(0x1f4fa8);
const REMOVED: Color = Color::hex(0xc01c28);
const PLACED: Color = Color::hex(0x0b7a4b);
/// One for each chain of a step.
const ARROWS: [Color; 4] =
    [Color::hex(0x0a58ca), Color::hex(0xb35900), Color::hex(0x8a2be2), Color::hex(0x007c7c)];

/// A square scene of the grid and its rulers.
pub fn picture(step: &Step, side: f32) -> Scene {
    let frame = Frame(Rect::new(RULER, RULER, side - RULER, side - RULER));
    let mut grid = StepGrid { scene: Scene::new(side, side, ""), frame, step };
    let forcing = Forcing::of(&step.marks, &step.deduction);
    grid.shade();
    if step.is_single() {
        grid.cross_hatch(&forcing.written);
    }
    grid.fill_cells(forcing.written.iter().map(|it| it.cell).collect(), FORCING);
    frame.draw_lines(&mut grid.scene);
    grid.rulers();
    grid.digits();
    if step.is_single() {
        grid.single(&forcing.struck);
    } else {
        grid.arrows();
        grid.candidates();
    }
    grid.scene
}

struct StepGrid<'a> {
    scene: Scene,
    frame: Frame,
    step: &'a Step,
}

impl StepGrid<'_> {
    /// Where a candidate is written.
    fn spot(&self, candidate: Candidate) -> Rect {
        let cell = self.frame.cell(candidate.cell.index());
        let digit = candidate.digit.index();
        let pitch = 0.3 * cell.width;
        let edge = 0.05 * cell.width;
        let [x, y] = [digit % 3, digit / 3].map(|at| edge + at as f32 * pitch);
        Rect::new(cell.x + x, cell.y + y, pitch, pitch)
    }

    fn fill_cells(&mut self, cells: Cells, color: Color) {
        self.scene.fill(cells.map(|cell| self.frame.cell(cell.index()).corners()), color);
    }

    /// The cells and candidates that the step rests on.
    fn shade(&mut self) {
        let step = self.step;
        let mut premises = Vec::new();
        step.deduction.argument.add_outline_slots(&mut premises);
        premises.sort();
        premises.dedup();
        let shaded = match &step.deduction.argument {
            Argument::Chains { .. } | Argument::Nested { .. } => {
                step.links().iter().flat_map(|link| [link.from.cell, link.to.cell]).collect()
            }
            _ => premises.iter().fold(Cells::NONE, |all, slot| all | slot.cells()),
        };
        self.fill_cells(shaded | step.placed().map(|it| it.cell).into_iter().collect(), SHADE);
        if !step.is_single() {
            let rested_on = premises.iter().flat_map(|&slot| step.marks.options(slot));
            let spots: Vec<_> = rested_on.map(|it| self.spot(it).corners()).collect();
            self.scene.fill(spots, PREMISE);
        }
    }

    /// For a hidden single, a line from each forcing digit through the blanks that it rules out.
    fn cross_hatch(&mut self, forcing: &[Candidate]) {
        let Argument::Single(Slot::House(home, _)) = self.step.deduction.argument else { return };
        let centre = |cell: Cell| self.frame.cell(cell.index()).centre();
        let blanks = home.cells() & self.step.marks.blanks();
        let lines = forcing.iter().flat_map(|given| {
            (given.cell.peers() & blanks).map(|blank| [centre(given.cell), centre(blank)])
        });
        let lines: Vec<_> = lines.collect();
        let radius = self.frame.cell(0).width / 10.0;
        let dot =
            |end: Point| Rect::new(end.x - radius, end.y - radius, 2.0 * radius, 2.0 * radius);
        self.scene.fill(lines.iter().map(|&[_, end]| dot(end).corners()), HATCH);
        self.scene.stroke(lines, 0.9, HATCH);
    }

    fn rulers(&mut self) {
        let style = ink(SMALLEST_TYPE, Face::Regular, Align::Centre);
        for at in 0..9 {
            let middle = self.frame.cell(10 * at).centre();
            let label = (at + 1).to_string();
            self.scene.text(&label, Point::new(middle.x, RULER / 2.0 - 1.0), style);
            self.scene.text(label, Point::new(RULER / 2.0 - 1.0, middle.y), style);
        }
    }

    fn digits(&mut self) {
        let clues = self.step.clues();
        for (at, &digit) in self.step.grid().cells().iter().enumerate() {
            let (face, color) = match clues.cells()[at] {
                _ if digit == 0 => continue,
                0 => (Face::Regular, ENTRY),
                _ => (Face::Bold, Color::BLACK),
            };
            self.frame.write(&mut self.scene, at, digit, face, color);
        }
    }

    /// The digit, and those of its rivals that only an earlier step has removed.
    fn single(&mut self, struck: &[Candidate]) {
        let placed = self.step.deduction.effect.candidates()[0];
        self.frame.write(&mut self.scene, placed.cell.index(), placed.digit(), Face::Bold, PLACED);
        for &rival in struck.iter().filter(|rival| rival.cell != placed.cell) {
            self.strike(rival);
        }
    }

    fn arrows(&mut self) {
        for link in self.step.links() {
            let [from, to] = [link.from, link.to].map(|it| self.spot(it).centre());
            let color = ARROWS[link.chain % ARROWS.len()];
            match link.makes_true {
                true => self.scene.arrow(from, to, 2.6, THINNEST_LINE, color),
                false => self.scene.dashed_arrow(from, to, 2.6, THINNEST_LINE, color),
            }
        }
    }

    fn candidates(&mut self) {
        let step = self.step;
        // What a pattern removes on its way to a hidden single.
        let spent: Vec<_> = match step.deduction.argument {
            Argument::Direct(_, slot) => step.marks.options(slot).collect(),
            _ => Vec::new(),
        };
        for candidate in Cell::all().flat_map(|cell| step.candidates(cell)) {
            if step.placed() == Some(candidate) {
                self.mark(candidate, Face::Bold, PLACED);
            } else if step.removed().contains(&candidate) || spent.contains(&candidate) {
                self.strike(candidate);
            } else {
                self.mark(candidate, Face::Regular, MARK);
            }
        }
    }

    fn mark(&mut self, candidate: Candidate, face: Face, color: Color) {
        let spot = self.spot(candidate);
        let style = TextStyle { color, ..ink(0.92 * spot.width, face, Align::Centre) };
        self.scene.text(candidate.digit.to_string(), spot.centre(), style);
    }

    fn strike(&mut self, candidate: Candidate) {
        self.mark(candidate, Face::Bold, REMOVED);
        let [_, top_right, _, bottom_left] = self.spot(candidate).corners();
        self.scene.stroke([[top_right, bottom_left]], THINNEST_LINE, REMOVED);
    }
}
