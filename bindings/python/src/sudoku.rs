//! Sudoku. A batch of grids or puzzles is 81 bytes for each, with 0 for a blank.

use crate::batch::{Pace, listed, packed};
use crate::fault::{Fault, Outcome};
use crate::picture_format;
use gridwright::Error;
use gridwright::api::embedding::{self, Clues, GRIDS_PER_STREAM};
use gridwright::sudoku::puzzle::{self, Order, PrintOptions, Puzzle};
use gridwright::sudoku::{self, Grid};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyByteArray, PyBytes, PyInt};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

type Packed<'py> = Outcome<Bound<'py, PyByteArray>>;

crate::register!(
    read,
    read_each,
    show,
    grid_svg,
    encode,
    decode,
    rank,
    unrank,
    random,
    solve,
    solve_one,
    count_solutions,
    solutions,
    canonical,
    rate,
    technique,
    grade,
    make,
    hide,
    reveal,
    print,
    explain,
    draw_steps,
    hint
);

#[derive(Clone, Copy)]
struct Batch<'a>(&'a [[u8; 81]]);

impl<'a> Batch<'a> {
    fn new(cells: &'a [u8]) -> Self {
        Batch(cells.as_chunks().0)
    }

    fn len(self) -> usize {
        self.0.len()
    }

    fn puzzle(self, index: usize) -> Result<Puzzle, Error> {
        Puzzle::new(self.0[index])
    }

    fn grid(self, index: usize) -> Result<Grid, Error> {
        Grid::new(self.0[index])
    }

    fn all(self) -> Outcome<Vec<Puzzle>> {
        let one = |index| self.puzzle(index).map_err(|error| Fault::of(&error, Some(index)));
        (0..self.len()).map(one).collect()
    }
}

#[pyfunction]
fn read<'py>(py: Python<'py>, text: &str) -> Outcome<Bound<'py, PyBytes>> {
    let cells: Vec<_> = sudoku::read_puzzles(text)?.into_iter().map(|it| *it.cells()).collect();
    Ok(PyBytes::new(py, cells.as_flattened()))
}

#[pyfunction]
fn read_each(py: Python<'_>, texts: Vec<PyBackedStr>) -> Packed<'_> {
    packed(py, texts.len(), Pace::Nanoseconds, |at, _| Ok(*texts[at].parse::<Puzzle>()?.cells()))
}

#[pyfunction]
fn show(cells: [u8; 81], layout: &str) -> Outcome<String> {
    Ok(embedding::layout(layout)?.show(Puzzle::new(cells)?))
}

#[pyfunction]
fn grid_svg(cells: [u8; 81]) -> Outcome<Vec<u8>> {
    Ok(embedding::grid_svg(&Puzzle::new(cells)?)?)
}

#[pyfunction]
fn encode(py: Python<'_>, words: Vec<PyBackedStr>) -> Packed<'_> {
    packed(py, words.len(), Pace::Nanoseconds, |at, _| Ok(*sudoku::encode(&words[at])?.digits()))
}

#[pyfunction]
fn decode(py: Python<'_>, cells: &[u8]) -> Outcome<Vec<String>> {
    let batch = Batch::new(cells);
    listed(py, batch.len(), Pace::Nanoseconds, |at, _| sudoku::decode(&batch.grid(at)?))
}

#[pyfunction]
fn rank<'py>(py: Python<'py>, cells: &[u8]) -> Outcome<Vec<Bound<'py, PyAny>>> {
    let batch = Batch::new(cells);
    let numbers =
        listed(py, batch.len(), Pace::Nanoseconds, |at, _| Ok(sudoku::rank(&batch.grid(at)?)))?;
    // The stable ABI makes a wide integer in five steps. With the few high parts kept, it takes two.
    let mut highs = vec![None; (sudoku::GRID_COUNT >> 64) as usize + 1];
    let wide = |number: u128| {
        let high = highs[(number >> 64) as usize]
            .get_or_insert_with(|| PyInt::new(py, number >> 64 << 64));
        high.add(number as u64)
    };
    Ok(numbers.into_iter().map(wide).collect::<PyResult<_>>()?)
}

#[pyfunction]
fn unrank(py: Python<'_>, numbers: Vec<u128>) -> Packed<'_> {
    packed(py, numbers.len(), Pace::Nanoseconds, |at, _| Ok(*sudoku::unrank(numbers[at])?.digits()))
}

/// At least `count` grids, since they come in whole runs.
#[pyfunction]
fn random(py: Python<'_>, count: usize, seed: Option<u64>) -> Packed<'_> {
    const RUN: usize = GRIDS_PER_STREAM as usize;
    let rng = embedding::rng(seed)?;
    packed(py, count.div_ceil(RUN), Pace::Microseconds, |run, _| {
        let (mut rng, mut cells) = (embedding::stream(&rng, run as u64), [0; 81 * RUN]);
        cells.as_chunks_mut().0.fill_with(|| *sudoku::random(&mut rng).digits());
        Ok(cells)
    })
}

#[pyfunction]
fn solve<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Pace::Microseconds, |at, _| {
        Ok(*puzzle::solve(&batch.puzzle(at)?)?.digits())
    })
}

/// One puzzle takes about as long as setting up a batch would.
#[pyfunction]
fn solve_one<'py>(py: Python<'py>, cells: &[u8]) -> Outcome<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(py, puzzle::solve(&Batch::new(cells).puzzle(0)?)?.digits()))
}

/// Visits up to `limit` solutions, and gives their number.
fn search(puzzle: &Puzzle, limit: u64, stop: &AtomicBool, mut visit: impl FnMut(Grid)) -> u64 {
    let mut count = 0;
    puzzle::for_each_solution(puzzle, |grid| {
        visit(grid);
        count += 1;
        if count < limit && !stop.load(Relaxed) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    count
}

#[pyfunction]
fn count_solutions<'py>(py: Python<'py>, cells: &[u8], limit: u64) -> Packed<'py> {
    let (batch, pace) =
        (Batch::new(cells), if limit <= 1000 { Pace::Microseconds } else { Pace::Seconds });
    packed(py, batch.len(), pace, |at, stop| {
        Ok(search(&batch.puzzle(at)?, limit, stop, drop).to_ne_bytes())
    })
}

#[pyfunction]
fn solutions(py: Python<'_>, cells: [u8; 81], limit: u64) -> Packed<'_> {
    let found = listed(py, 1, Pace::Seconds, |_, stop| {
        let mut found = Vec::new();
        search(&Puzzle::new(cells)?, limit, stop, |grid| found.extend_from_slice(grid.digits()));
        Ok(found)
    })?;
    Ok(PyByteArray::new(py, &found[0]))
}

#[pyfunction]
fn canonical<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Pace::Microseconds, |at, _| {
        Ok(*puzzle::canonical(&batch.puzzle(at)?)?.cells())
    })
}

#[pyfunction]
fn rate<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Pace::Milliseconds, |at, _| {
        Ok(f64::from(puzzle::rate(&batch.puzzle(at)?)?.rating).to_ne_bytes())
    })
}

#[pyfunction]
fn technique(py: Python<'_>, cells: &[u8]) -> Outcome<Vec<String>> {
    let batch = Batch::new(cells);
    listed(py, batch.len(), Pace::Milliseconds, |at, _| {
        Ok(puzzle::rate(&batch.puzzle(at)?)?.strategy.to_string())
    })
}

#[pyfunction]
fn grade(py: Python<'_>, cells: &[u8]) -> Outcome<Vec<String>> {
    let batch = Batch::new(cells);
    listed(py, batch.len(), Pace::Microseconds, |at, _| {
        Ok(puzzle::grade(&batch.puzzle(at)?)?.level().to_string())
    })
}

/// An order, in the words of the command's flags.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Wanted {
    difficulty: Option<String>,
    rating: Option<String>,
    technique: Option<String>,
    clues: Option<usize>,
    symmetry: String,
}

impl Wanted {
    fn order(self) -> Result<Order, Error> {
        let mut order = Order::default();
        order.level = self.difficulty.as_deref().map(str::parse).transpose()?;
        order.rating = self.rating.as_deref().map(embedding::rating_range).transpose()?;
        order.strategy = self.technique.as_deref().map(str::parse).transpose()?;
        (order.clues, order.symmetry) = (self.clues, self.symmetry.parse()?);
        Ok(order)
    }
}

#[pyfunction]
fn make<'py>(py: Python<'py>, cells: &[u8], wanted: Wanted, seed: Option<u64>) -> Packed<'py> {
    let (batch, order, rng) = (Batch::new(cells), wanted.order()?, embedding::rng(seed)?);
    let is_quick = order.rating.is_none() && order.strategy.is_none() && order.clues.is_none();
    packed(
        py,
        batch.len(),
        if is_quick { Pace::Milliseconds } else { Pace::Seconds },
        |at, stop| {
            let mut rng = embedding::stream(&rng, at as u64);
            Ok(*embedding::make_until(&batch.grid(at)?, &order, &mut rng, stop)?.cells())
        },
    )
}

#[pyfunction]
fn hide<'py>(
    py: Python<'py>,
    message: &[u8],
    passphrase: Option<&str>,
    wanted: Wanted,
    seed: Option<u64>,
) -> Packed<'py> {
    let (order, clues) = (wanted.order()?, Clues::new(seed, passphrase.is_some())?);
    let grids = py.detach(|| sudoku::hide(message, passphrase))?;
    packed(py, grids.len(), Pace::Seconds, |at, stop| match order == Order::default() {
        true => Ok(*grids[at].digits()),
        false => Ok(*clues.puzzle(at as u64, &grids[at], &order, stop)?.cells()),
    })
}

#[pyfunction]
fn reveal(py: Python<'_>, cells: &[u8], passphrase: Option<&str>) -> Outcome<Vec<u8>> {
    let puzzles = Batch::new(cells).all()?;
    Ok(py.detach(|| sudoku::reveal(&puzzles, passphrase))?)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Printing {
    paper: String,
    per_page: Option<usize>,
    title: String,
    solutions: bool,
    levels: bool,
    ratings: bool,
    first_number: u32,
    footer: Option<String>,
    bare: bool,
    page: Option<usize>,
}

#[pyfunction]
fn print(py: Python<'_>, cells: &[u8], format: &str, printing: Printing) -> Outcome<Vec<u8>> {
    let mut it = PrintOptions::default();
    it.paper = embedding::paper(&printing.paper)?;
    Printing {
        per_page: it.per_page,
        title: it.title,
        solutions: it.solutions,
        levels: it.levels,
        ratings: it.ratings,
        first_number: it.first_number,
        footer: it.footer,
        bare: it.bare,
        page: it.page,
        ..
    } = printing;
    let (puzzles, format) = (Batch::new(cells).all()?, picture_format(format)?);
    Ok(py.detach(|| puzzle::print(&puzzles, format, &it))?)
}

#[pyfunction]
fn explain(py: Python<'_>, cells: [u8; 81]) -> Outcome<String> {
    Ok(embedding::explanation_json(&py.detach(|| puzzle::explain(&Puzzle::new(cells)?))?))
}

#[pyfunction]
fn draw_steps(py: Python<'_>, cells: [u8; 81], format: &str) -> Outcome<Vec<u8>> {
    let format = picture_format(format)?;
    Ok(py.detach(|| puzzle::draw_steps(&puzzle::explain(&Puzzle::new(cells)?)?.steps, format))?)
}

#[pyfunction]
fn hint(py: Python<'_>, cells: [u8; 81], attempt: [u8; 81]) -> Outcome<String> {
    Ok(embedding::hint_json(
        &py.detach(|| puzzle::hint(&Puzzle::new(cells)?, &Puzzle::new(attempt)?))?,
    ))
}
