//! `/api/sandwich/...`

use super::{Answer, Call, Refusal, Reply, about};
use crate::cli::sandwich::json::ExplanationJson;
use crate::error::{Error, ErrorKind};
use crate::picture::PictureFormat;
use crate::sandwich::check::STATEMENT_SIDE;
use crate::sandwich::draw::palette::scale_color;
use crate::sandwich::{self, Cell, DrawOptions, Tray};
use serde::Deserialize;
use serde_json::json;

const PALETTE_STEPS: u8 = 127;

#[derive(Deserialize)]
struct Request {
    tray: String,
    /// A row and a column, from 1.
    cell: Option<[usize; 2]>,
}

impl Request {
    fn tray(&self) -> Result<Tray, Refusal> {
        let tray: Tray = self.tray.parse().map_err(about("tray"))?;
        check_size(tray.rows(), tray.cols()).map_err(about("tray"))?;
        Ok(tray)
    }

    fn cell(&self) -> Result<Option<Cell>, Refusal> {
        match self.cell {
            None => Ok(None),
            Some([row, col]) if row.min(col) > 0 => Ok(Some(Cell { row: row - 1, col: col - 1 })),
            Some(_) => {
                Err(about("cell")(Error::new(ErrorKind::Usage, "rows and columns count from 1")))
            }
        }
    }
}

pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    if rows.max(cols) > STATEMENT_SIDE {
        let message = format!("the page takes trays of up to {STATEMENT_SIDE} x {STATEMENT_SIDE}");
        return Err(Error::new(ErrorKind::Limit, message)
            .with_help("the command line takes far larger ones"));
    }
    Ok(())
}

pub fn solve(call: &Call<'_>) -> Answer {
    let tray = call.request::<Request>()?.tray()?;
    let answers: Vec<i64> =
        sandwich::solve(&tray)?.iter().map(|answer| answer.map_or(-1, i64::from)).collect();
    let text = tray.to_string();
    let rows: Vec<&str> = text.lines().skip(1).collect();
    let color = |step| scale_color(f64::from(step) / f64::from(PALETTE_STEPS)).to_string();
    let palette: Vec<String> = (0..=PALETTE_STEPS).map(color).collect();
    Ok(Reply::json(json!({ "rows": rows, "answers": answers, "palette": palette })))
}

pub fn explain(call: &Call<'_>) -> Answer {
    let request: Request = call.request()?;
    let missing = || about("cell")(Error::new(ErrorKind::Usage, "name a cell"));
    let (tray, cell) = (request.tray()?, request.cell()?.ok_or_else(missing)?);
    let explanation = sandwich::explain(&tray, cell).map_err(about("cell"))?;
    Ok(Reply::json(ExplanationJson::new(cell, &explanation)))
}

pub fn draw(call: &Call<'_>) -> Answer {
    let request: Request = call.request()?;
    let options = DrawOptions { cell: request.cell()? };
    let bytes = sandwich::draw(&request.tray()?, &options, PictureFormat::Png)?;
    Ok(Reply { content_type: "image/png", bytes })
}
