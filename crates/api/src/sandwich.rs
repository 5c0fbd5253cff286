//! The routes `sandwich/...`.

use super::Context;
use super::explanation::Explained;
use super::reply::{Answer, Body, Reply, about, past_limit};
use gridwright_base::{Error, ErrorKind, phrase};
use gridwright_sandwich::format::read_tray;
use gridwright_sandwich::problem::check::STATEMENT_SIDE;
use gridwright_sandwich::{self as sandwich, Cell, Tray, scale};
use serde::{Deserialize, Serialize};

const PALETTE_STEPS: u8 = 127;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    tray: String,
    /// A row and a column, from 1.
    cell: Option<[usize; 2]>,
}

impl Request {
    pub fn tray(&self) -> Answer<Tray> {
        // A size that cannot be read is refused in terms of the page's limit.
        let tray = self.tray.parse().or_else(|_| read_tray(&self.tray, STATEMENT_SIDE));
        let tray: Tray = tray.map_err(about("tray"))?;
        check_size(tray.rows(), tray.cols()).map_err(about("tray"))?;
        Ok(tray)
    }

    pub fn cell(&self) -> Answer<Option<Cell>> {
        match self.cell {
            None => Ok(None),
            Some([row, col]) if row.min(col) > 0 => Ok(Some(Cell { row: row - 1, col: col - 1 })),
            Some(_) => Err(about("cell")(Error::new(
                ErrorKind::Usage,
                phrase!("count-from-one", "rows and columns count from 1"),
            ))),
        }
    }
}

pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    if rows.max(cols) > STATEMENT_SIDE {
        return Err(past_limit(phrase!(
            "limit-cells",
            "{side} x {side} cells",
            side = STATEMENT_SIDE
        )));
    }
    Ok(())
}

#[derive(Serialize)]
pub struct Solved {
    rows: Vec<String>,
    answers: Vec<i64>,
    palette: Vec<String>,
}

pub fn solve(request: Request, _: Context<'_>) -> Answer<Solved> {
    let tray = request.tray()?;
    let color = |step| format!("#{:x}", scale::color(f64::from(step) / f64::from(PALETTE_STEPS)));
    Ok(Solved {
        rows: tray.to_string().lines().skip(1).map(String::from).collect(),
        answers: sandwich::solve(&tray)?.iter().map(|it| it.map_or(-1, i64::from)).collect(),
        palette: (0..=PALETTE_STEPS).map(color).collect(),
    })
}

/// An [`Explained`], which is written out here because it borrows the tray.
pub fn explain(request: Request, _: Context<'_>) -> Answer<Reply> {
    let missing =
        || about("cell")(Error::new(ErrorKind::Usage, phrase!("name-a-cell", "name a cell")));
    let tray = request.tray()?;
    let cell = request.cell()?.ok_or_else(missing)?;
    let explanation = sandwich::explain(&tray, cell).map_err(about("cell"))?;
    Ok(Explained::new(cell, &explanation).reply())
}
