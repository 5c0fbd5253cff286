//! Pictures of a tray: all its answers, or the reason for one.

mod marks;
pub mod palette;
mod shades;
mod sheet;

use super::answers::solve;
use super::explain::{Chain, Explanation, Order, explain};
use super::model::{Cell, Tray};
use gridwright_base::{Error, Language, Term, phrase, term};
use gridwright_picture::{PictureFormat, Scene};
use marks::{TrayCanvas, cells};
use palette::{CHAINS, INK, MARK, NO_VALUE};
use shades::Shades;
use sheet::{LegendLine, TraySheet};

const PIXELS_PER_UNIT: f32 = 2.0;

/// What [`draw`] shows. The default is every answer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Show this cell's explanation instead: what goes and what stays, or the loops that block it.
    pub cell: Option<Cell>,
    /// That of the heading and the legend.
    pub language: Language,
}

/// A picture of the tray with a legend, as the bytes of a file.
///
/// Up to 100 cells a side the triangles are drawn, with numbers where those fit. A larger tray
/// becomes a heat map of at most 1000 blocks a side, so a PNG is under 2400 pixels a side. The
/// cost is that of [`solve`] or [`explain`], and up to about 70 MB for the picture.
///
/// # Errors
/// [`ErrorKind::Usage`](gridwright_base::ErrorKind::Usage) if the cell is not on the tray;
/// [`ErrorKind::Memory`](gridwright_base::ErrorKind::Memory).
///
/// ```
/// use gridwright::PictureFormat;
/// use gridwright::sandwich::{Cell, DrawOptions, draw};
///
/// let mut options = DrawOptions::default();
/// options.cell = Some(Cell { row: 1, col: 1 });
/// let svg = draw(&"2 3\nNZN\nZZN".parse()?, &options, PictureFormat::Svg)?;
/// assert!(svg.starts_with(b"<svg"));
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn draw(tray: &Tray, options: &DrawOptions, format: PictureFormat) -> Result<Vec<u8>, Error> {
    scene(tray, options)?.render(format, PIXELS_PER_UNIT, options.language)
}

pub fn scene(tray: &Tray, options: &DrawOptions) -> Result<Scene, Error> {
    let language = options.language;
    let canvas = match options.cell {
        None => of_answers(tray, language)?,
        Some(cell) => match explain(tray, cell)? {
            Explanation::Order(order) => of_order(tray, cell, order, language)?,
            Explanation::Blocked(chains) => of_chains(tray, cell, &chains, language)?,
        },
    };
    Ok(canvas.sheet.scene)
}

fn of_answers(tray: &Tray, language: Language) -> Result<TrayCanvas<'_>, Error> {
    let answers = solve(tray)?;
    let mut shades = Shades::new(tray)?;
    for (cell, answer) in cells(tray).zip(answers.iter()) {
        if let Some(answer) = answer {
            shades.set(cell, answer);
        }
    }
    let heading = phrase!(
        "drawn-answers",
        "Answers of a tray of {rows} x {cols}",
        rows = tray.rows(),
        cols = tray.cols()
    );
    let legend = legend(
        &shades,
        term!("drawn-to-take", "triangles to take"),
        term!("drawn-never", "-1: can never be emptied"),
        language,
    );
    let mut canvas = canvas(tray, &shades, &language.say(heading), &legend);
    canvas.draw_edges();
    canvas.write_answers(answers.iter(), *shades.range().end());
    Ok(canvas)
}

fn of_order<'a>(
    tray: &'a Tray,
    cell: Cell,
    order: Order<'_>,
    language: Language,
) -> Result<TrayCanvas<'a>, Error> {
    let mut shades = Shades::new(tray)?;
    // A cell is shaded by the place of its second triangle.
    for (place, triangle) in (1..).zip(order.clone()).skip(1).step_by(2) {
        shades.set(triangle.cell, place);
    }
    shades.start_scale_at(1);
    let heading = phrase!(
        "drawn-order",
        "Emptying {cell} takes {count} triangles",
        cell,
        count = order.len()
    );
    let mut canvas = canvas(
        tray,
        &shades,
        &language.say(heading),
        &legend(
            &shades,
            term!("drawn-goes", "goes, in this order"),
            term!("drawn-stays", "stays"),
            language,
        ),
    );
    canvas.draw_edges();
    canvas.write_order(order);
    canvas.mark(cell, MARK);
    Ok(canvas)
}

fn of_chains<'a>(
    tray: &'a Tray,
    cell: Cell,
    chains: &[Chain<'_>; 2],
    language: Language,
) -> Result<TrayCanvas<'a>, Error> {
    let key = |(chain, [color, _]): (&Chain<'_>, [_; 2])| {
        let corner = chain.blocked().corner.in_words();
        LegendLine::Swatch(
            color,
            language.say(phrase!(
                "drawn-loop",
                "the needs of its {corner} triangle lead into a loop",
                corner
            )),
        )
    };
    let legend: Vec<LegendLine> = chains.iter().zip(CHAINS).map(key).collect();
    let heading = phrase!("drawn-blocked", "The cell in {cell} can never be emptied", cell);
    let mut canvas = canvas(tray, &Shades::new(tray)?, &language.say(heading), &legend);
    canvas.fill_chains(chains);
    canvas.draw_edges();
    canvas.mark(cell, INK);
    canvas.draw_chains(chains);
    Ok(canvas)
}

fn canvas<'a>(
    tray: &'a Tray,
    shades: &Shades,
    heading: &str,
    legend: &[LegendLine],
) -> TrayCanvas<'a> {
    TrayCanvas::new(TraySheet::new(shades.down, shades.across, heading, legend), tray, shades)
}

/// Explains the colours that occur.
fn legend(shades: &Shades, values: Term, no_value: Term, language: Language) -> Vec<LegendLine> {
    let mut legend = Vec::new();
    if !shades.range().is_empty() {
        legend.push(LegendLine::Scale(shades.range(), language.say(values)));
    }
    if shades.has_cells_without_value() {
        legend.push(LegendLine::Swatch(NO_VALUE, language.say(no_value)));
    }
    let rows = shades.down.largest_block();
    let cols = shades.across.largest_block();
    if rows * cols > 1 {
        legend.push(LegendLine::Note(language.say(phrase!(
            "drawn-mean",
            "each point is the mean of up to {rows} x {cols} cells",
            rows,
            cols
        ))));
    }
    legend
}
