//! Loose pages: puzzles under a title, and perhaps their solutions after them. Lengths are in points.

use super::exhibit::{Display, Exhibit, Part, RULES, numbers_of};
use super::heading::{FOOTER, Heading, Wording};
use super::press::{THINNEST_LINE, ink, rule};
use super::{Pages, Printout};
use gridwright_base::{Error, Phrase, Term, phrase, term};
use gridwright_picture::{Align, Face, Point, Rect, Scene, text_width};

const MARGIN: f32 = 42.0;
/// Above the title and below the footer.
const END_MARGIN: f32 = 30.0;
const TITLE_SIZE: f32 = 26.0;
const TITLE_HEIGHT: f32 = 40.0;
const FOOTER_SIZE: f32 = 7.5;
const FOOTER_HEIGHT: f32 = 20.0;
/// Between a text and its rule, and between the two parts of the footer.
const SPACE: f32 = 4.0;
const SOLUTION_LEGEND: Term = term!("print-clues-bold", "Clues are in bold.");

pub struct Sheets<'a> {
    printout: &'a Printout<'a>,
    /// The index of the first of `exhibits` in the printout.
    start: usize,
    exhibits: &'a [Exhibit],
    puzzles: Part,
    /// A day's file goes into a newspaper, which has its own page numbers.
    is_numbered: bool,
    title: Heading,
    /// The footer's words, on pages of puzzles and of solutions.
    remarks: [Heading; 2],
}

impl<'a> Sheets<'a> {
    pub fn all(printout: &'a Printout<'a>) -> Result<Sheets<'a>, Error> {
        Sheets::new(printout, 0..printout.exhibits.len(), true)
    }

    /// The pages of one puzzle.
    pub fn day(printout: &'a Printout<'a>, index: usize) -> Result<Sheets<'a>, Error> {
        Sheets::new(printout, index..index + 1, false)
    }

    fn new(
        printout: &'a Printout<'a>,
        shown: std::ops::Range<usize>,
        is_numbered: bool,
    ) -> Result<Sheets<'a>, Error> {
        let width = printout.options.paper.area().width - 2.0 * MARGIN;
        // All digits are equally wide, and no page has a number with more than this.
        let language = printout.options.language;
        let widest_number = language.say(Sheets::page_label(2 * shown.len(), 2 * shown.len()));
        let number_width = text_width(&widest_number, FOOTER_SIZE, Face::Regular);
        let remark = |usual: Term| {
            let usual = Wording::new(&language.say(usual), FOOTER, Face::Regular)?;
            let wording = printout.footer.as_ref().unwrap_or(&usual);
            let room = width - number_width - 2.0 * SPACE;
            Ok::<_, Error>(wording.fit(room, FOOTER_HEIGHT, FOOTER_SIZE, Align::Left))
        };
        Ok(Sheets {
            printout,
            start: shown.start,
            puzzles: Part::Puzzles { per_page: printout.options.per_page_for(shown.len()) },
            exhibits: &printout.exhibits[shown],
            is_numbered,
            title: printout.title.fit(width, TITLE_HEIGHT, TITLE_SIZE, Align::Centre),
            remarks: [remark(RULES)?, remark(SOLUTION_LEGEND)?],
        })
    }

    fn page_label(number: usize, count: usize) -> Phrase {
        phrase!("print-page", "Page {number} of {count}", number, count)
    }

    fn per_page(&self, part: Part) -> usize {
        if self.printout.options.bare { 1 } else { part.per_page() }
    }

    fn pages_of(&self, part: Part) -> usize {
        self.exhibits.len().div_ceil(self.per_page(part))
    }

    /// Draws the title over a double rule, and says where that ends.
    fn draw_title(&self, scene: &mut Scene, text: Rect) -> f32 {
        if self.printout.title.text().is_empty() {
            return text.y;
        }
        let height = self.title.height().max(TITLE_HEIGHT);
        self.title.draw(scene, Rect { height, ..text }.centre());
        let y = text.y + height + SPACE;
        rule(scene, Point::new(text.x, y), text.width, 2.0);
        rule(scene, Point::new(text.x, y + 3.0), text.width, THINNEST_LINE);
        y + SPACE
    }

    /// Draws the footer under a rule, and says where that begins.
    fn draw_footer(
        &self,
        scene: &mut Scene,
        text: Rect,
        number: usize,
        page: (Part, &[Exhibit]),
    ) -> f32 {
        let (part, exhibits) = page;
        let bottom = text.y + text.height;
        let footer = self.printout.footer.as_ref();
        if footer.is_some_and(|footer| footer.text().is_empty()) {
            return bottom;
        }
        let remark = &self.remarks[usize::from(part == Part::Solutions)];
        let top = bottom - remark.height() - SPACE;
        let y = bottom - remark.height() / 2.0;
        rule(scene, Point::new(text.x, top), text.width, THINNEST_LINE);
        remark.draw(scene, Point::new(text.x, y));
        if !self.is_numbered {
            return top;
        }
        let language = self.printout.options.language;
        let mut label = language.say(Sheets::page_label(number, self.count()));
        if footer.is_none() {
            let mut numbers = numbers_of(exhibits, part);
            if self.printout.options.first_number == 1 {
                numbers = phrase!(
                    "print-of-total",
                    "{numbers} of {total}",
                    numbers,
                    total = self.exhibits.len()
                );
            }
            let longer = format!("{}  ·  {label}", language.say(numbers));
            let line = format!("{}  {longer}", language.say(RULES));
            let taken = text_width(&line, FOOTER_SIZE, Face::Regular);
            if taken <= text.width {
                label = longer;
            }
        }
        let style = ink(FOOTER_SIZE, Face::Regular, Align::Right);
        scene.text(label, Point::new(text.x + text.width, y), style);
        top
    }
}

impl Pages for Sheets<'_> {
    fn count(&self) -> usize {
        let back = if self.printout.options.solutions { self.pages_of(Part::Solutions) } else { 0 };
        self.pages_of(self.puzzles) + back
    }

    fn draw(&self, number: usize, scene: &mut Scene) {
        let options = self.printout.options;
        let (part, index) = match (number - 1).checked_sub(self.pages_of(self.puzzles)) {
            None => (self.puzzles, number - 1),
            Some(index) => (Part::Solutions, index),
        };
        let exhibits = self.exhibits.chunks(self.per_page(part)).nth(index).expect("it is a page");
        let area = options.area();
        if options.bare {
            return exhibits[0].draw(scene, part, area);
        }
        let text = Rect::new(
            MARGIN,
            END_MARGIN,
            area.width - 2.0 * MARGIN,
            area.height - 2.0 * END_MARGIN,
        );
        let top = self.draw_title(scene, text);
        let bottom = self.draw_footer(scene, text, number, (part, exhibits));
        let body = Rect { y: top, height: bottom - top, ..text };
        let mut display = Display { options, scene };
        if options.previous_solution && part != Part::Solutions {
            let previous = self.printout.exhibits[..self.start + index].last();
            display.above(&exhibits[0], previous, body);
        } else {
            display.spread(exhibits, part, body);
        }
    }
}
