//! The pictures of the statement and the editorial.

use crate::material::Figure;
use gridwright_base::{Language, phrase};
use gridwright_picture::{Align, Color, Face, Point, Rect, Scene, TextStyle};
use gridwright_sandwich::drawing::palette::{CHAINS, INK};
use gridwright_sandwich::drawing::{DrawOptions, scene};
use gridwright_sandwich::{Cell, Corner, Cut, Explanation, Tray, explain};

const CHAINED: &str = gridwright_manual::SANDWICH_METHOD_TRAY;

pub const FIGURES: &[Figure] = &[
    Figure { name: "sandwich-cuts", draw: cuts },
    Figure { name: "sandwich-order", draw: order },
    Figure {
        name: "sandwich-loops",
        draw: |language| {
            explained(language, gridwright_judge::Task::Sandwich.problem().samples[2].input, 2, 2)
        },
    },
    Figure { name: "sandwich-state", draw: |language| explained(language, CHAINED, 4, 5) },
    Figure { name: "sandwich-west", draw: |language| explained(language, CHAINED, 4, 4) },
    Figure { name: "sandwich-north", draw: |language| explained(language, CHAINED, 3, 5) },
];

fn explained(language: Language, tray: &str, row: usize, col: usize) -> Scene {
    let mut options = DrawOptions::default();
    options.cell = Some(Cell { row, col });
    options.language = language;
    tray.parse().and_then(|tray| scene(&tray, &options)).expect("the cell is on a valid tray")
}

fn cuts(language: Language) -> Scene {
    let mut scene =
        Scene::new(300.0, 140.0, &language.say(phrase!("figure-cuts", "The cuts N and Z")));
    for (letter, x) in [("N", 30.0), ("Z", 174.0)] {
        let cell = Rect::new(x, 8.0, 96.0, 96.0);
        let [nw, ne, se, sw] = cell.corners();
        let halves =
            if letter == "N" { [[nw, se, sw], [nw, se, ne]] } else { [[ne, sw, nw], [ne, sw, se]] };
        for ([a, b, c], [_, fill]) in halves.into_iter().zip(CHAINS) {
            scene.fill([[a, b, c]], fill);
            scene.stroke([[a, b, c, a]], 1.5, INK);
        }
        let style =
            TextStyle { size: 20.0, face: Face::Mono, color: Color::BLACK, align: Align::Centre };
        scene.text(letter, Point::new(cell.centre().x, 122.0), style);
    }
    scene
}

/// The first example, with the sandwiches numbered that go when row 2, column 2 is emptied.
fn order(language: Language) -> Scene {
    const SIDE: f32 = 72.0;
    const MARGIN: f32 = 24.0;
    let input = gridwright_judge::Task::Sandwich.problem().samples[0].input;
    let tray: Tray = input.parse().expect("the example is valid");
    let Ok(Explanation::Order(order)) = explain(&tray, Cell { row: 1, col: 1 }) else {
        unreachable!("this cell can be emptied")
    };
    let start = |line: usize| MARGIN + line as f32 * SIDE;
    let rect_of = |cell: Cell| Rect::new(start(cell.col), start(cell.row), SIDE, SIDE);
    let style = |size| TextStyle { size, face: Face::Regular, color: INK, align: Align::Centre };
    let width = start(tray.cols()) + MARGIN;
    let mut scene = Scene::new(
        width,
        start(tray.rows()) + 2.0,
        &language.say(phrase!("figure-order", "Six sandwiches, in order")),
    );
    for (number, sandwich) in (1..).zip(order) {
        let [nw, ne, se, sw] = rect_of(sandwich.cell).corners();
        let [a, b, c] = match sandwich.corner {
            Corner::NorthWest => [sw, nw, ne],
            Corner::NorthEast => [nw, ne, se],
            Corner::SouthEast => [ne, se, sw],
            Corner::SouthWest => [se, sw, nw],
        };
        scene.fill([[a, b, c]], CHAINS[0][1]);
        let centre = Point::new((a.x + b.x + c.x) / 3.0, (a.y + b.y + c.y) / 3.0);
        scene.text(number.to_string(), centre, style(18.0));
    }
    let middle = |line: usize| start(line) + SIDE / 2.0;
    for row in 0..tray.rows() {
        scene.text((row + 1).to_string(), Point::new(MARGIN / 2.0, middle(row)), style(12.0));
        for cell in (0..tray.cols()).map(|col| Cell { row, col }) {
            let [nw, ne, se, sw] = rect_of(cell).corners();
            scene.stroke_rect(rect_of(cell), 1.5, INK);
            scene.stroke([if tray.cut(cell) == Cut::N { [nw, se] } else { [ne, sw] }], 1.0, INK);
        }
    }
    for col in 0..tray.cols() {
        scene.text((col + 1).to_string(), Point::new(middle(col), MARGIN / 2.0), style(12.0));
    }
    scene
}
