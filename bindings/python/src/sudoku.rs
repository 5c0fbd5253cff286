//! Sudoku. A batch of grids or puzzles is 81 bytes for each, with 0 for a blank.

use crate::batch::{Slowness, fill, packed, watched, words};
use crate::fault::{Fault, Outcome};
use crate::memory::{collect, extract_all, push};
use crate::options::{self, Settings};
use crate::picture_format;
use gridwright::sudoku::puzzle::{self, Puzzle};
use gridwright::sudoku::{self, Grid, Layout, MessagePuzzles, ReadOptions};
use gridwright::{Error, PictureFormat, Rng};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyByteArray, PyBytes, PyInt, PyList};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

type Packed<'py> = Outcome<Bound<'py, PyByteArray>>;

/// Up to this limit, counting one puzzle's solutions is too quick for Ctrl-C to matter.
const QUICK_COUNT: u64 = 1000;

crate::register!(
    read,
    read_each,
    read_file,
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
    shuffle,
    rate,
    stars,
    technique,
    grade,
    make,
    hide,
    reveal,
    recover,
    print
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
        collect((0..self.len()).map(one))
    }
}

#[pyfunction]
fn read<'py>(py: Python<'py>, text: &str) -> Outcome<Bound<'py, PyBytes>> {
    let cells: Vec<_> = sudoku::read_puzzles(text)?.into_iter().map(|it| *it.cells()).collect();
    Ok(PyBytes::new(py, cells.as_flattened()))
}

/// The puzzles of a text of any size, and the notes on what was passed over.
#[pyfunction]
fn read_file<'py>(
    py: Python<'py>,
    text: &str,
    field: Option<String>,
    name: Option<String>,
) -> Outcome<(Bound<'py, PyByteArray>, Vec<String>)> {
    let mut options = ReadOptions::default();
    options.field = field;
    options.file_name = name;
    let mut entries = sudoku::read_stream(text.as_bytes(), &options);
    let puzzles = collect(entries.by_ref().map(|entry| Outcome::Ok(entry?.puzzle)))?;
    let cells = packed(py, puzzles.len(), Slowness::Nanoseconds, |at, _| Ok(*puzzles[at].cells()))?;
    Ok((cells, entries.notes()))
}

#[pyfunction]
fn read_each<'py>(py: Python<'py>, texts: &Bound<'py, PyList>) -> Packed<'py> {
    let texts: Vec<PyBackedStr> = extract_all(texts)?;
    packed(py, texts.len(), Slowness::Nanoseconds, |at, _| {
        Ok(*texts[at].parse::<Puzzle>()?.cells())
    })
}

#[pyfunction]
fn show(cells: [u8; 81], layout: &str) -> Outcome<String> {
    Ok(layout.parse::<Layout>()?.show(Puzzle::new(cells)?))
}

#[pyfunction]
fn grid_svg(cells: [u8; 81]) -> Outcome<Vec<u8>> {
    Ok(puzzle::draw(&Puzzle::new(cells)?, PictureFormat::Svg)?)
}

#[pyfunction]
fn encode<'py>(py: Python<'py>, words: &Bound<'py, PyList>) -> Packed<'py> {
    let words: Vec<PyBackedStr> = extract_all(words)?;
    packed(
        py,
        words.len(),
        Slowness::Nanoseconds,
        |at, _| Ok(*sudoku::encode(&words[at])?.digits()),
    )
}

#[pyfunction]
fn decode<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    words(py, batch.len(), Slowness::Nanoseconds, |at, _| match batch.grid(at) {
        Err(_) if batch.0[at].contains(&0) => sudoku::decode(&puzzle::solve(&batch.puzzle(at)?)?),
        grid => sudoku::decode(&grid?),
    })
}

#[pyfunction]
fn rank<'py>(py: Python<'py>, cells: &[u8]) -> Outcome<Bound<'py, PyList>> {
    let batch = Batch::new(cells);
    let mut numbers = collect((0..batch.len()).map(|_| PyResult::Ok(0)))?;
    fill(py, &mut numbers, Slowness::Nanoseconds, |at, _| Ok(sudoku::rank(&batch.grid(at)?)))?;
    // The stable ABI makes a wide integer in five steps. With the few high parts kept, it takes two.
    let mut highs = vec![None; (sudoku::GRID_COUNT >> 64) as usize + 1];
    let list = PyList::empty(py);
    for number in numbers {
        let high = highs[(number >> 64) as usize]
            .get_or_insert_with(|| PyInt::new(py, number >> 64 << 64));
        list.append(high.add(number as u64)?)?;
    }
    Ok(list)
}

#[pyfunction]
fn unrank<'py>(py: Python<'py>, numbers: &Bound<'py, PyList>) -> Packed<'py> {
    let numbers: Vec<u128> = extract_all(numbers)?;
    packed(py, numbers.len(), Slowness::Nanoseconds, |at, _| {
        Ok(*sudoku::unrank(numbers[at])?.digits())
    })
}

/// At least `count` grids, since they come in whole runs.
#[pyfunction]
fn random(py: Python<'_>, count: usize, seed: Option<u64>, start: u64) -> Packed<'_> {
    const RUN: usize = 16;
    let rng = Rng::from_seed_or_system(seed)?;
    packed(py, count.div_ceil(RUN), Slowness::Microseconds, |run, _| {
        let mut cells = [0; 81 * RUN];
        let grids = sudoku::random_grids(&rng, start + (run * RUN) as u64);
        for (place, grid) in cells.as_chunks_mut().0.iter_mut().zip(grids) {
            *place = *grid.digits();
        }
        Ok(cells)
    })
}

#[pyfunction]
fn solve<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Slowness::Microseconds, |at, _| {
        Ok(*puzzle::solve(&batch.puzzle(at)?)?.digits())
    })
}

/// One puzzle takes about as long as setting up a batch would.
#[pyfunction]
fn solve_one<'py>(py: Python<'py>, cells: &[u8]) -> Outcome<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(py, puzzle::solve(&Batch::new(cells).puzzle(0)?)?.digits()))
}

#[pyfunction]
fn count_solutions<'py>(py: Python<'py>, cells: &[u8], limit: u64) -> Packed<'py> {
    let batch = Batch::new(cells);
    let slowness = if limit <= QUICK_COUNT { Slowness::Microseconds } else { Slowness::Seconds };
    packed(py, batch.len(), slowness, |at, stop| {
        Ok(puzzle::count_solutions_until(&batch.puzzle(at)?, limit, stop).to_ne_bytes())
    })
}

#[pyfunction]
fn solutions(py: Python<'_>, cells: [u8; 81], limit: usize) -> Packed<'_> {
    let puzzle = Puzzle::new(cells)?;
    let mut found = Vec::new();
    let mut kept = Ok(());
    watched(py, |stop| {
        puzzle::for_each_solution(&puzzle, |grid| {
            kept = push(&mut found, *grid.digits());
            let goes_on = kept.is_ok() && found.len() < limit && !stop.load(Relaxed);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    })?;
    kept?;
    packed(py, found.len(), Slowness::Nanoseconds, |at, _| Ok(found[at]))
}

#[pyfunction]
fn canonical<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Slowness::Microseconds, |at, _| {
        Ok(*puzzle::canonical(&batch.puzzle(at)?)?.cells())
    })
}

/// The items of two batches with one seed go the same way.
#[pyfunction]
fn shuffle<'py>(py: Python<'py>, cells: &[u8], seed: u64) -> Packed<'py> {
    let batch = Batch::new(cells);
    let rng = Rng::from_seed(seed);
    packed(py, batch.len(), Slowness::Nanoseconds, |at, _| {
        Ok(*puzzle::shuffle(&batch.puzzle(at)?, &mut rng.stream(at as u64)).cells())
    })
}

#[pyfunction]
fn rate<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Slowness::Milliseconds, |at, stop| {
        Ok(f64::from(puzzle::rate_until(&batch.puzzle(at)?, stop)?.rating).to_ne_bytes())
    })
}

#[pyfunction]
fn stars<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    packed(py, batch.len(), Slowness::Milliseconds, |at, stop| {
        Ok([puzzle::rate_until(&batch.puzzle(at)?, stop)?.rating.stars().count()])
    })
}

#[pyfunction]
fn technique<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    words(py, batch.len(), Slowness::Milliseconds, |at, stop| {
        Ok(puzzle::rate_until(&batch.puzzle(at)?, stop)?.strategy.to_string())
    })
}

#[pyfunction]
fn grade<'py>(py: Python<'py>, cells: &[u8]) -> Packed<'py> {
    let batch = Batch::new(cells);
    words(py, batch.len(), Slowness::Microseconds, |at, _| {
        Ok(puzzle::grade(&batch.puzzle(at)?)?.level().to_string())
    })
}

#[pyfunction]
fn make<'py>(
    py: Python<'py>,
    cells: &[u8],
    wanted: &Settings<'py>,
    seed: Option<u64>,
    start: u64,
) -> Packed<'py> {
    let batch = Batch::new(cells);
    let order = options::order(wanted)?;
    let rng = Rng::from_seed_or_system(seed)?;
    let is_quick = order.rating.is_none() && order.strategy.is_none() && order.clues.is_none();
    let slowness = if is_quick { Slowness::Milliseconds } else { Slowness::Seconds };
    packed(py, batch.len(), slowness, |at, stop| {
        let index = start + at as u64;
        let mut rng = rng.stream(index);
        let order = order.nth(index);
        Ok(*puzzle::make_until(&batch.grid(at)?, &order, &mut rng, stop)?.cells())
    })
}

#[pyfunction]
fn hide<'py>(
    py: Python<'py>,
    message: &[u8],
    passphrase: Option<&str>,
    spare: Option<usize>,
    wanted: &Settings<'py>,
    seed: Option<u64>,
) -> Packed<'py> {
    let order = options::order(wanted)?;
    let hidden = py.detach(|| match spare {
        None => MessagePuzzles::new(message, passphrase, order, seed),
        Some(spare) => MessagePuzzles::with_spares(message, passphrase, spare, order, seed),
    })?;
    packed(py, hidden.count(), Slowness::Seconds, |at, stop| Ok(*hidden.make(at, stop)?.cells()))
}

#[pyfunction]
fn reveal(py: Python<'_>, cells: &[u8], passphrase: Option<&str>) -> Outcome<Vec<u8>> {
    let puzzles = Batch::new(cells).all()?;
    Ok(py.detach(|| sudoku::reveal(&puzzles, passphrase))?)
}

/// The message, and what was repaired, if anything was.
#[pyfunction]
fn recover(
    py: Python<'_>,
    cells: &[u8],
    passphrase: Option<&str>,
) -> Outcome<(Vec<u8>, Option<String>)> {
    let puzzles = Batch::new(cells).all()?;
    let recovered = py.detach(|| sudoku::recover(&puzzles, passphrase))?;
    let note = recovered.repair.map(|it| format!("repaired puzzle {}: {it}", it.index() + 1));
    Ok((recovered.message, note))
}

#[pyfunction]
fn print(py: Python<'_>, cells: &[u8], format: &str, printing: &Settings<'_>) -> Outcome<Vec<u8>> {
    let options = options::print_options(printing)?;
    let puzzles = Batch::new(cells).all()?;
    let format = picture_format(format)?;
    Ok(py.detach(|| puzzle::print(&puzzles, format, &options))?)
}
