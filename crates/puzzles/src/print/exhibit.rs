//! Numbered grids under their captions, and how they share a page. Lengths are in points.

use super::frame::Frame;
use super::options::PrintOptions;
use super::press::ink;
use crate::logic::{Rated, Rating, Stars, Strategy, rate_up_to, stars_unchecked};
use gridwright_base::{Phrase, Term, phrase, term};
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, text_width};
use gridwright_sudoku::Grid;
use gridwright_sudoku::puzzle::Puzzle;
use std::cell::OnceCell;

pub const RULES: Term = term!("print-rules", "Each row, column and box holds the digits 1 to 9.");
pub const SOLUTIONS_PER_PAGE: usize = 12;
/// The least space beside a grid, and above its caption.
const GUTTER: f32 = 22.0;
const ROW_GAP: f32 = 12.0;
/// The height of a caption with the space below it, in its type sizes.
const CAPTION_HEIGHT: f32 = 1.6;
/// Captions have their full size on a page with this much room across, and shrink on narrower ones.
const FULL_WIDTH: f32 = 511.0;
/// The share of a page's height that the previous solution takes.
const PREVIOUS_SHARE: f32 = 0.3;

/// A numbered puzzle with its only solution.
pub struct Exhibit {
    pub number: usize,
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// Rating takes far longer than solving, so it waits until the stars are wanted.
    stars: OnceCell<Stars>,
}

/// What a grid shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles { per_page: usize },
    Solutions,
}

impl Part {
    pub fn per_page(self) -> usize {
        match self {
            Part::Puzzles { per_page } => per_page,
            Part::Solutions => SOLUTIONS_PER_PAGE,
        }
    }

    /// The columns and rows of a page.
    fn arrangement(self) -> [usize; 2] {
        let columns = match self {
            Part::Puzzles { per_page: 1 | 2 } => 1,
            Part::Puzzles { .. } => 2,
            Part::Solutions => 3,
        };
        [columns, self.per_page() / columns]
    }

    fn caption_size(self) -> f32 {
        match self {
            Part::Puzzles { per_page: 1 } => 15.0,
            Part::Puzzles { per_page: 2 } => 12.0,
            Part::Puzzles { .. } => 10.5,
            Part::Solutions => 8.5,
        }
    }
}

/// As in "★★☆☆☆".
pub fn star_signs(stars: Stars) -> String {
    (1..=Stars::MOST.count()).map(|star| if star <= stars.count() { '★' } else { '☆' }).collect()
}

/// The numbers of some exhibits, as in "Puzzle 7" or "Puzzles 7–12". There is at least one.
pub fn numbers_of(exhibits: &[Exhibit], part: Part) -> Phrase {
    let first = exhibits[0].number;
    let last = first + exhibits.len() - 1;
    match part {
        Part::Solutions if first == last => phrase!("print-solution", "Solution {first}", first),
        Part::Solutions => phrase!("print-solutions", "Solutions {first}–{last}", first, last),
        Part::Puzzles { .. } if first == last => phrase!("print-puzzle", "Puzzle {first}", first),
        Part::Puzzles { .. } => phrase!("print-puzzles", "Puzzles {first}–{last}", first, last),
    }
}

/// Draws the grids of one page.
pub struct Display<'a> {
    pub options: &'a PrintOptions,
    pub scene: &'a mut Scene,
}

impl Display<'_> {
    /// Spreads the grids evenly over `body`, row by row, as large as they fit.
    pub fn spread(&mut self, exhibits: &[Exhibit], part: Part, body: Rect) {
        self.arrange(exhibits, part, part.arrangement(), body);
    }

    /// One puzzle, and a solution below it. Without one the puzzle still has the same place.
    pub fn above(&mut self, today: &Exhibit, previous: Option<&Exhibit>, body: Rect) {
        let lower = PREVIOUS_SHARE * body.height;
        let upper = Rect { height: body.height - lower + ROW_GAP, ..body };
        self.spread(std::slice::from_ref(today), Part::Puzzles { per_page: 1 }, upper);
        let lower = Rect { y: body.y + body.height - lower, height: lower, ..body };
        let previous = previous.map(std::slice::from_ref).unwrap_or_default();
        self.arrange(previous, Part::Solutions, [1, 1], lower);
    }

    fn arrange(&mut self, exhibits: &[Exhibit], part: Part, shape: [usize; 2], body: Rect) {
        let columns = shape[0];
        let [across, down] = shape.map(|count| count as f32);
        let caption_size = part.caption_size() * (body.width / FULL_WIDTH).min(1.0).sqrt();
        let caption = caption_size * CAPTION_HEIGHT;
        let widest = (body.width - (across - 1.0) * GUTTER) / across;
        let side = widest.min((body.height - (down + 1.0) * ROW_GAP) / down - caption);
        let gap = (body.height - down * (side + caption)) / (down + 1.0);
        let gutter = GUTTER + (widest - side) * across / (across + 1.0);
        let left = body.centre().x - (across * (side + gutter) - gutter) / 2.0;
        for (at, exhibit) in exhibits.iter().enumerate() {
            let x = left + (at % columns) as f32 * (side + gutter);
            let y = body.y + gap + (at / columns) as f32 * (caption + side + gap);
            self.caption(exhibit, part, Rect::new(x, y, side, caption_size));
            exhibit.draw(self.scene, part, Rect::new(x, y + caption, side, side));
        }
    }

    fn caption(&mut self, exhibit: &Exhibit, part: Part, line: Rect) {
        let size = line.height;
        let y = line.centre().y;
        let language = self.options.language;
        let label = language.say(match part {
            Part::Solutions => numbers_of(std::slice::from_ref(exhibit), part),
            Part::Puzzles { .. } => {
                phrase!("print-number", "No. {number}", number = exhibit.number)
            }
        });
        self.scene.text(label, Point::new(line.x, y), ink(size, Face::Bold, Align::Left));
        let has_blanks = exhibit.puzzle.clue_count() < 81;
        if part == Part::Solutions || !has_blanks {
            return;
        }
        let mut right = line.x + line.width;
        if self.options.ratings {
            let rated = rate_up_to(&exhibit.puzzle, &exhibit.solution, Rating::MAX);
            let more = |it: Rated| if it.strategy == Strategy::Trial { "+" } else { "" };
            let text = rated
                .map(|it| format!("{}{}", language.say(it.rating), more(it)))
                .unwrap_or_default();
            let style = ink(0.8 * size, Face::Regular, Align::Right);
            self.scene.text(&text, Point::new(right, y), style);
            right -= text_width(&text, style.size, style.face) + size / 2.0;
        }
        if self.options.levels {
            let style = ink(size, Face::Regular, Align::Right);
            self.scene.text(star_signs(exhibit.stars()), Point::new(right, y), style);
        }
    }
}

impl Exhibit {
    pub fn new(number: usize, puzzle: Puzzle, solution: Grid) -> Exhibit {
        Exhibit { number, puzzle, solution, stars: OnceCell::new() }
    }

    pub fn stars(&self) -> Stars {
        *self.stars.get_or_init(|| stars_unchecked(&self.puzzle, &self.solution))
    }

    /// The grid alone. A solution has its clues in bold.
    pub fn draw(&self, scene: &mut Scene, part: Part, square: Rect) {
        let frame = Frame::filling(square);
        frame.draw_lines(scene);
        for (cell, &digit) in self.solution.digits().iter().enumerate() {
            let face = match (self.puzzle.cells()[cell], part) {
                (0, Part::Puzzles { .. }) => continue,
                (1.., Part::Solutions) => Face::Bold,
                _ => Face::Regular,
            };
            frame.write(scene, cell, digit, face, Color::BLACK);
        }
    }
}
