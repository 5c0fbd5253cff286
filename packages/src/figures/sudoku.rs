//! The pictures of the statement and the editorial: the example's grid, with some cells shaded.

use crate::material::Figure;
use gridwright_base::phrase;
use gridwright_picture::{Color, Face, Rect, Scene};
use gridwright_puzzles::print::frame::Frame;
use gridwright_sudoku::Grid;

const SIDE: f32 = 225.0;
const MARGIN: f32 = 6.0;
const SHADES: [Color; 3] = [Color::hex(0xb3d7ee), Color::hex(0xf7cfae), Color::hex(0xc5e8c0)];

pub const FIGURES: &[Figure] = &[
    Figure {
        name: "sudoku-units",
        draw: |language| {
            shaded(
                &language.say(phrase!("figure-units", "A row, a column and a box")),
                |_, cell| {
                    [cell / 9 == 1, cell % 9 == 1, cell / 9 >= 6 && cell % 9 >= 6]
                        .iter()
                        .position(|&is| is)
                },
            )
        },
    },
    Figure {
        name: "sudoku-stack",
        draw: |language| {
            shaded(
                &language.say(phrase!(
                    "figure-stack",
                    "The digits of the first stack, coloured by their column in its top box"
                )),
                |digits, cell| {
                    let in_top_box =
                        (0..27).filter(|top| top % 9 < 3).find(|&top| digits[top] == digits[cell]);
                    in_top_box.filter(|_| cell % 9 < 3).map(|top| top % 9)
                },
            )
        },
    },
];

/// `shade` gets the digits and a cell, and picks one of the `SHADES`.
fn shaded(title: &str, shade: fn(&[u8; 81], usize) -> Option<usize>) -> Scene {
    let grid: Grid = gridwright_judge::Task::Sudoku.problem().samples[0]
        .output
        .parse()
        .expect("the example is a grid");
    let mut scene = Scene::new(SIDE + 2.0 * MARGIN, SIDE + 2.0 * MARGIN, title);
    let frame = Frame(Rect::new(MARGIN, MARGIN, SIDE, SIDE));
    for (cell, &digit) in grid.digits().iter().enumerate() {
        if let Some(shade) = shade(grid.digits(), cell) {
            scene.fill_rect(frame.cell(cell), SHADES[shade]);
        }
        frame.write(&mut scene, cell, digit, Face::Regular, Color::BLACK);
    }
    frame.draw_lines(&mut scene);
    scene
}
