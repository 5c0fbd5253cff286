//! The interior of a book. Lengths are in points.
//!
//! ```text
//! title | contents | how to play | chapter for each level of stars ... | solutions
//! ```
//!
//! An odd page is a *recto*, on the right of the spine, and an even one a *verso*. Every chapter
//! opens on a recto, after an empty verso if need be, and the last page is a verso.

use super::exhibit::{Display, Exhibit, Part, numbers_of, star_signs};
use super::heading::Heading;
use super::press::{INCH, THINNEST_LINE, ink, least_inner_margin, rule};
use super::{Pages, Printout};
use crate::Stars;
use gridwright_base::{Language, Phrase, Term, phrase, term};
use gridwright_picture::{Align, Face, Point, Rect, Scene, Span};

/// At the top, the bottom and the open edge.
const OUTER_MARGIN: f32 = 0.5 * INCH;
/// What the inner margin has beyond the least, so that a pencil reaches every cell.
const ROOM_TO_WRITE: f32 = 0.25 * INCH;
/// Of a running head and of a page number, and the height that each takes.
const MARGINAL_SIZE: f32 = 8.5;
const MARGINAL_HEIGHT: f32 = 14.0;
/// What a footer leaves free on either side, for the page number.
const NUMBER_WIDTH: f32 = 40.0;
const TITLE_SIZE: f32 = 40.0;
const HEADING_SIZE: f32 = 24.0;
const TEXT_SIZE: f32 = 11.0;
/// Between the parts of an opening page, and the lines of the contents.
const STEP: f32 = 32.0;

const SOLUTIONS: Term = term!("book-solutions", "Solutions");
/// By stars: a chapter's name, and what its puzzles take.
const LEVELS: [[Term; 2]; 5] = [
    [
        term!("book-level-1", "Very easy"),
        term!(
            "book-advice-1",
            "There is always a digit that has only one place left in a row, column or box."
        ),
    ],
    [
        term!("book-level-2", "Easy"),
        term!("book-advice-2", "Also look for cells in which only one digit fits."),
    ],
    [
        term!("book-level-3", "Medium"),
        term!(
            "book-advice-3",
            "Pencil marks begin to help. Look for pairs that keep two cells to themselves."
        ),
    ],
    [
        term!("book-level-4", "Hard"),
        term!("book-advice-4", "These need pencil marks, and patterns such as triples and wings."),
    ],
    [
        term!("book-level-5", "Very hard"),
        term!("book-advice-5", "Expect to follow long chains of reasons."),
    ],
];
const HOW_TO_PLAY: [Term; 3] = [
    term!(
        "book-rule",
        "Write a digit from 1 to 9 into every empty cell, so that each row, each column \
             and each box of nine cells has every digit once."
    ),
    term!(
        "book-stars",
        "Every puzzle has exactly one solution. The more stars it has, the harder is its \
             hardest step."
    ),
    term!(
        "book-back",
        "The solutions are at the back, under the puzzles' numbers, with the clues in bold."
    ),
];

struct Chapter<'a> {
    /// The solutions have none.
    stars: Option<Stars>,
    part: Part,
    exhibits: &'a [Exhibit],
    first_page: usize,
}

impl Chapter<'_> {
    fn level(&self) -> Option<[Term; 2]> {
        self.stars.map(|stars| LEVELS[usize::from(stars.count()) - 1])
    }

    fn name(&self) -> Term {
        self.level().map_or(SOLUTIONS, |[name, _]| name)
    }
}

#[derive(Clone, Copy)]
enum Page<'a> {
    Empty,
    Title,
    HowToPlay,
    Contents,
    Opening { chapter: usize },
    Grids { chapter: usize, exhibits: &'a [Exhibit] },
}

pub struct Book<'a> {
    printout: &'a Printout<'a>,
    chapters: Vec<Chapter<'a>>,
    pages: Vec<Page<'a>>,
    inner_margin: f32,
    /// The width between the margins.
    width: f32,
    running_title: Heading,
    footer: Option<Heading>,
}

impl<'a> Book<'a> {
    /// The printout's exhibits are in the order of their stars.
    pub fn new(printout: &'a Printout<'a>) -> Book<'a> {
        let all = &printout.exhibits[..];
        let puzzles = Part::Puzzles { per_page: printout.options.per_page_for(all.len()) };
        let levels = all.chunk_by(|one, other| one.stars() == other.stars());
        let front = levels.map(|exhibits| (Some(exhibits[0].stars()), puzzles, exhibits));
        let mut chapters = Vec::new();
        let mut pages = vec![Page::Title, Page::Empty, Page::Contents, Page::HowToPlay];
        for (chapter, (stars, part, exhibits)) in
            front.chain([(None, Part::Solutions, all)]).enumerate()
        {
            chapters.push(Chapter { stars, part, exhibits, first_page: pages.len() + 1 });
            pages.push(Page::Opening { chapter });
            let grids = exhibits.chunks(part.per_page());
            pages.extend(grids.map(|exhibits| Page::Grids { chapter, exhibits }));
            pages.resize(pages.len().next_multiple_of(2), Page::Empty);
        }

        let inner_margin = least_inner_margin(pages.len()) + ROOM_TO_WRITE;
        let width = printout.options.paper.area().width - inner_margin - OUTER_MARGIN;
        let footer = printout.footer.as_ref().map(|footer| {
            footer.fit(width - 2.0 * NUMBER_WIDTH, MARGINAL_HEIGHT, MARGINAL_SIZE, Align::Centre)
        });
        let running_title = printout.title.abridged(width, MARGINAL_SIZE, Align::Left);
        Book { printout, chapters, pages, inner_margin, width, running_title, footer }
    }

    fn language(&self) -> Language {
        self.printout.options.language
    }

    fn draw_title_page(&self, scene: &mut Scene, text: Rect) {
        let title =
            self.printout.title.fit(text.width, text.height / 3.0, TITLE_SIZE, Align::Centre);
        let mut column = Column {
            scene,
            text,
            language: self.language(),
            y: text.y + text.height / 3.0 + title.height() / 2.0,
        };
        title.draw(column.scene, Point::new(text.centre().x, text.y + text.height / 3.0));
        column.y += STEP / 2.0;
        column.ornament();
        let puzzles = self.printout.exhibits.len();
        column.line(
            phrase!("book-subtitle", "{puzzles} {puzzles|puzzle|puzzles} with solutions", puzzles),
            14.0,
            Face::Regular,
        );
        let stars: Vec<_> = self.chapters.iter().filter_map(|chapter| chapter.stars).collect();
        let range = match stars[..] {
            [easiest, .., hardest] => {
                phrase!(
                    "book-range",
                    "{easiest}  to  {hardest}",
                    easiest = star_signs(easiest),
                    hardest = star_signs(hardest)
                )
            }
            _ => star_signs(stars[0]).into(),
        };
        column.line(range, 14.0, Face::Regular);
    }

    fn draw_contents(&self, mut column: Column<'_>) {
        column.line(phrase!("book-contents", "Contents"), HEADING_SIZE, Face::Bold);
        column.ornament();
        let Column { scene, text, language, mut y } = column;
        let width = text.width.min(30.0 * TEXT_SIZE);
        let left = text.centre().x - width / 2.0;
        for chapter in &self.chapters {
            let numbers =
                chapter.stars.map(|_| language.say(numbers_of(chapter.exhibits, chapter.part)));
            // Each with its place across the table, and its face.
            let cells = [
                (language.say(chapter.name()), 0.0, Face::Bold, Align::Left),
                (
                    chapter.stars.map(star_signs).unwrap_or_default(),
                    0.25,
                    Face::Regular,
                    Align::Left,
                ),
                (numbers.unwrap_or_default(), 0.47, Face::Regular, Align::Left),
                (chapter.first_page.to_string(), 1.0, Face::Regular, Align::Right),
            ];
            for (words, share, face, align) in cells.into_iter().filter(|cell| !cell.0.is_empty()) {
                scene.text(words, Point::new(left + share * width, y), ink(TEXT_SIZE, face, align));
            }
            y += STEP;
        }
    }

    fn draw_opening(&self, mut column: Column<'_>, chapter: &Chapter<'_>) {
        if let Some(stars) = chapter.stars {
            column.line(star_signs(stars), HEADING_SIZE, Face::Regular);
            column.y += STEP / 4.0;
        }
        column.line(chapter.name(), HEADING_SIZE, Face::Bold);
        column.ornament();
        let puzzles = Part::Puzzles { per_page: 1 };
        column.line(numbers_of(chapter.exhibits, puzzles), TEXT_SIZE, Face::Bold);
        column.paragraph(
            chapter
                .level()
                .map_or(term!("book-clues-bold", "The clues are in bold."), |[_, advice]| advice),
        );
    }

    /// A verso has the book's title, and a recto the chapter's.
    fn draw_running_head(
        &self,
        scene: &mut Scene,
        text: Rect,
        is_recto: bool,
        chapter: &Chapter<'_>,
    ) {
        let y = text.y + MARGINAL_SIZE / 2.0;
        if is_recto {
            let stars = chapter.stars.map(|stars| format!("  {}", star_signs(stars)));
            let head =
                format!("{}{}", self.language().say(chapter.name()), stars.unwrap_or_default());
            let style = ink(MARGINAL_SIZE, Face::Bold, Align::Right);
            scene.text(head, Point::new(text.x + text.width, y), style);
        } else {
            self.running_title.draw(scene, Point::new(text.x, y));
        }
        rule(scene, Point::new(text.x, text.y + MARGINAL_HEIGHT), text.width, THINNEST_LINE);
    }

    /// Draws the page number at the open edge and the footer beside it, and says where they begin.
    fn draw_foot(&self, scene: &mut Scene, text: Rect, number: usize) -> f32 {
        let height = self.footer.as_ref().map_or(0.0, Heading::height).max(MARGINAL_HEIGHT);
        let top = text.y + text.height - height;
        let y = top + height / 2.0;
        let (x, align) = if is_recto(number) {
            (text.x + text.width, Align::Right)
        } else {
            (text.x, Align::Left)
        };
        scene.text(number.to_string(), Point::new(x, y), ink(MARGINAL_SIZE, Face::Regular, align));
        if let Some(footer) = &self.footer {
            footer.draw(scene, Point::new(text.centre().x, y));
        }
        top
    }
}

fn is_recto(number: usize) -> bool {
    number % 2 == 1
}

impl Pages for Book<'_> {
    fn count(&self) -> usize {
        self.pages.len()
    }

    fn draw(&self, number: usize, scene: &mut Scene) {
        let options = self.printout.options;
        let left = if is_recto(number) { self.inner_margin } else { OUTER_MARGIN };
        let height = options.paper.area().height - 2.0 * OUTER_MARGIN;
        let text = Rect::new(left, OUTER_MARGIN, self.width, height);
        let page = self.pages[number - 1];
        let bottom = match page {
            Page::Empty | Page::Title => text.y + text.height,
            _ => self.draw_foot(scene, text, number),
        };
        let mut column =
            Column { scene, text, language: self.language(), y: text.y + text.height / 4.0 };
        match page {
            Page::Empty => {}
            Page::Title => self.draw_title_page(scene, text),
            Page::Contents => self.draw_contents(column),
            Page::HowToPlay => {
                column.line(phrase!("book-how-to-play", "How to play"), HEADING_SIZE, Face::Bold);
                column.ornament();
                HOW_TO_PLAY.into_iter().for_each(|words| column.paragraph(words));
            }
            Page::Opening { chapter } => self.draw_opening(column, &self.chapters[chapter]),
            Page::Grids { chapter, exhibits } => {
                let chapter = &self.chapters[chapter];
                self.draw_running_head(scene, text, is_recto(number), chapter);
                let top = text.y + MARGINAL_HEIGHT;
                let body = Rect { y: top, height: bottom - top, ..text };
                Display { options, scene }.spread(exhibits, chapter.part, body);
            }
        }
    }
}

/// Centred things, one below the other.
struct Column<'a> {
    scene: &'a mut Scene,
    text: Rect,
    language: Language,
    /// Where the next one goes.
    y: f32,
}

impl Column<'_> {
    fn line(&mut self, words: impl Into<Phrase>, size: f32, face: Face) {
        let middle = Point::new(self.text.centre().x, self.y);
        self.scene.text(self.language.say(words), middle, ink(size, face, Align::Centre));
        self.y += STEP;
    }

    /// A short rule.
    fn ornament(&mut self) {
        let start = Point::new(self.text.centre().x - INCH / 2.0, self.y);
        rule(self.scene, start, INCH, 2.0 * THINNEST_LINE);
        self.y += STEP;
    }

    fn paragraph(&mut self, words: impl Into<Phrase>) {
        let width = self.text.width.min(26.0 * TEXT_SIZE);
        let spans = [Span { text: self.language.say(words), face: Face::Regular }];
        let lines = Scene::paragraph(&spans, width, ink(TEXT_SIZE, Face::Regular, Align::Centre));
        let corner = Point::new(self.text.centre().x - width / 2.0, self.y - TEXT_SIZE);
        self.y += lines.height() + TEXT_SIZE;
        self.scene.place(lines, corner, 1.0);
    }
}
