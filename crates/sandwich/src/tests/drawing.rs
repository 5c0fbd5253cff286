use super::generated;
use crate::drawing::palette::{NO_VALUE, scale_color};
use crate::{Cell, DrawOptions, Tray, draw};
use gridwright_picture::Pixmap;
use gridwright_picture::{Color, PictureFormat};

fn picture(tray: &Tray, cell: Option<Cell>, format: PictureFormat) -> Vec<u8> {
    draw(tray, &DrawOptions { cell, ..DrawOptions::default() }, format).unwrap()
}

/// The texts of a picture, in the order in which they are drawn.
fn texts(tray: &str, cell: Option<Cell>) -> Vec<String> {
    let svg = String::from_utf8(picture(&tray.parse().unwrap(), cell, PictureFormat::Svg)).unwrap();
    svg.split("aria-label=\"").skip(1).map(|rest| rest[..rest.find('"').unwrap()].into()).collect()
}

#[test]
fn small_trays_carry_their_numbers_and_a_legend() {
    let example = texts("2 3\nNZN\nZZN", None).join("|");
    assert!(example.ends_with("2|10|triangles to take|10|8|2|8|6|4"), "{example}");
    let order = texts("2 3\nNZN\nZZN", Some(Cell { row: 1, col: 1 })).join("|");
    assert!(order.ends_with("stays|1|2|3|4|5|6"), "{order}");
    let blocked = texts("2 2\nNZ\nZN", None).join("|");
    assert!(blocked.ends_with("never be emptied|-1|-1|-1|-1"), "{blocked}");
    let loops = texts("2 2\nNZ\nZN", Some(Cell { row: 0, col: 0 })).join("|");
    assert!(loops.contains("bottom left") && loops.contains("top right"), "{loops}");
}

#[test]
fn large_and_thin_trays_give_pictures_of_bounded_size() {
    for (rows, cols) in [(1, 300_000), (300_000, 2), (1500, 130)] {
        let tray = generated("uniform", 1, rows, cols);
        for cell in [None, Some(Cell { row: rows / 2, col: cols / 2 })] {
            let image = Pixmap::decode_png(&picture(&tray, cell, PictureFormat::Png)).unwrap();
            assert!(image.width().max(image.height()) < 2400);
        }
    }
}

#[test]
fn a_heat_map_sets_impossible_cells_apart() {
    let share_without_value = |family| {
        let png = picture(&generated(family, 1, 30, 2000), None, PictureFormat::Png);
        let image = Pixmap::decode_png(&png).unwrap();
        let colors = image.pixels().iter().map(|p| Color { r: p.red(), g: p.green(), b: p.blue() });
        colors.filter(|&color| color == NO_VALUE).count() as f64 / (2000.0 * 120.0)
    };
    assert!(share_without_value("random") > 0.9 && share_without_value("grown") < 0.01);
}

#[test]
fn the_scale_reads_by_lightness_alone() {
    let lightness =
        |c: Color| 0.21 * f64::from(c.r) + 0.72 * f64::from(c.g) + 0.07 * f64::from(c.b);
    let steps: Vec<f64> =
        (0..=10).map(|step| lightness(scale_color(f64::from(step) / 10.0))).collect();
    assert!(steps.windows(2).all(|pair| pair[0] + 10.0 < pair[1]));
    assert!(steps[10] + 15.0 < lightness(NO_VALUE));
}
