//! The pictures of the statement and the editorial: the top left of a board, before and after an
//! action that the engine plays.

use crate::material::Figure;
use gridwright_base::{Language, Phrase, phrase};
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, TextStyle};
use gridwright_slime::{Action, Board, COLUMNS, Cell, ROWS, Square};

const SIDE: f32 = 30.0;
const MARGIN: f32 = 24.0;
const INK: Color = Color::hex(0x1f2328);
const SLIME: Color = Color::hex(0x00855f);
const ARROW: Color = Color::hex(0xd55e00);
const FINISHED: Color = Color::hex(0xb3d7ee);
const NEW: Color = Color::hex(0xffe9a8);

pub const FIGURES: &[Figure] = &[
    Figure {
        name: "slime-capture",
        draw: |language| {
            Diagram::new(&[".....", ".CS..", "..M..", "....."], [2, 2, 2, 3]).draw(language)
        },
    },
    Figure {
        name: "slime-split",
        draw: |language| {
            Diagram::new(&["M....", "..S..", "..C..", "....."], [1, 1, 2, 3]).draw(language)
        },
    },
    Figure {
        name: "slime-example",
        draw: |language| {
            Diagram::new(&["C..CSC...", "....CCM..", "........."], [2, 7, 1, 5]).draw(language)
        },
    },
    Figure {
        name: "slime-sweep",
        draw: |language| {
            let step = Diagram::new(&["..M.SS", ".MS..S", ".S..M.", "SS.S.S"], [3, 5, 2, 3]);
            Diagram {
                is_finished: |at| at.row() + at.column() <= 4 || (at.row(), at.column()) == (1, 4),
                ..step
            }
            .draw(language)
        },
    },
];

struct Diagram {
    board: Board,
    /// The last square that is shown.
    corner: Square,
    action: Action,
    is_finished: fn(Square) -> bool,
}

impl Diagram {
    fn new(rows: &[&str], [a, b, c, d]: [usize; 4]) -> Diagram {
        let square = |row, column| Square::new(row, column).expect("it is on the board");
        let line = |row| format!("{:.<COLUMNS$}\n", rows.get(row).unwrap_or(&""));
        let board = (0..ROWS).map(line).collect::<String>().parse().expect("the rows are valid");
        let corner = square(rows.len(), rows[0].len());
        let action = Action::new(square(a, b), square(c, d));
        Diagram { board, corner, action, is_finished: |_| false }
    }

    fn draw(&self, language: Language) -> Scene {
        let mut after = self.board.clone();
        let effect = after.play(self.action).expect("the action is legal");
        let mut first =
            self.panel(&self.board, &[], &language.say(phrase!("figure-before", "before")));
        let [from, to] =
            [self.action.from(), self.action.to()].map(|square| rect_of(square).centre());
        first.arrow(from, to, 0.3 * SIDE, 2.0, ARROW);
        let second =
            self.panel(&after, effect.spawned(), &language.say(phrase!("figure-after", "after")));
        let width = first.width();
        let height = first.height();
        let mut scene = Scene::new(
            (2.0 * width).max(360.0),
            height + 24.0,
            &language.say(phrase!("figure-action", "An action of slime chess")),
        );
        let left = scene.width() / 2.0 - width;
        scene.place(first, Point::new(left, 0.0), 1.0);
        scene.place(second, Point::new(left + width, 0.0), 1.0);
        let mut keys = vec![phrase!("figure-pieces", "♜ rook    ♞ knight    ● slime")];
        if !effect.spawned().is_empty() {
            keys.push(phrase!("figure-new", "on yellow: new"));
        }
        let legend = language.say(Phrase::joined(keys, "    "));
        scene.text(legend, Point::new(scene.width() / 2.0, height + 8.0), style(12.0, INK));
        scene
    }

    fn panel(&self, board: &Board, spawned: &[Square], caption: &str) -> Scene {
        let end = rect_of(self.corner).corners()[2];
        let mut scene = Scene::new(end.x + MARGIN, end.y + MARGIN + 4.0, caption);
        let is_shown =
            |at: &Square| at.row() <= self.corner.row() && at.column() <= self.corner.column();
        for square in Square::all().filter(is_shown) {
            let rect = rect_of(square);
            let centre = rect_of(square).centre();
            if spawned.contains(&square) || (self.is_finished)(square) {
                scene.fill_rect(rect, if spawned.contains(&square) { NEW } else { FINISHED });
            }
            scene.stroke_rect(rect, 0.75, Color::hex(0x8c9199));
            match board.get(square) {
                Cell::Empty => {}
                Cell::Slime => scene.text("●", centre, style(22.0, SLIME)),
                Cell::Knight => scene.text("♞", centre, style(26.0, INK)),
                Cell::Rook => scene.text("♜", centre, style(26.0, INK)),
            }
            if square.row() == 1 {
                scene.text(
                    square.column().to_string(),
                    Point::new(centre.x, MARGIN - 10.0),
                    style(11.0, INK),
                );
            }
            if square.column() == 1 {
                scene.text(
                    square.row().to_string(),
                    Point::new(MARGIN - 10.0, centre.y),
                    style(11.0, INK),
                );
            }
        }
        scene.text(caption, Point::new((MARGIN + end.x) / 2.0, end.y + 13.0), style(12.0, INK));
        scene
    }
}

fn rect_of(square: Square) -> Rect {
    let start = |number: usize| MARGIN + (number - 1) as f32 * SIDE;
    Rect::new(start(square.column()), start(square.row()), SIDE, SIDE)
}

fn style(size: f32, color: Color) -> TextStyle {
    TextStyle { size, face: Face::Regular, color, align: Align::Centre }
}
