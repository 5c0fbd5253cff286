//! The settings of making and printing, from a dictionary whose keys are the arguments' names.

use crate::fault::Outcome;
use gridwright::sudoku::puzzle::{Order, PrintOptions, Rating, Stars};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pub type Settings<'py> = Bound<'py, PyAny>;

fn setting<'py, T: FromPyObjectOwned<'py>>(settings: &Settings<'py>, name: &str) -> PyResult<T> {
    let value = settings.get_item(name)?;
    value.extract().or_else(|_| {
        let kind = value.get_type().name()?;
        Err(PyTypeError::new_err(format!("`{name}` cannot be of the type {kind}")))
    })
}

pub fn order(settings: &Settings<'_>) -> Outcome<Order> {
    let text = |name| setting::<Option<String>>(settings, name);
    let mut order = Order::default();
    let stars = setting::<Vec<u8>>(settings, "stars")?.into_iter().map(Stars::new);
    order.stars = stars.collect::<Result<_, _>>()?;
    order.level = text("difficulty")?.as_deref().map(str::parse).transpose()?;
    order.rating = text("rating")?.as_deref().map(Rating::parse_range).transpose()?;
    order.strategy = text("technique")?.as_deref().map(str::parse).transpose()?;
    order.clues = setting(settings, "clues")?;
    order.symmetry = text("symmetry")?.as_deref().unwrap_or("none").parse()?;
    order.check()?;
    Ok(order)
}

pub fn print_options(settings: &Settings<'_>) -> Outcome<PrintOptions> {
    let mut options = PrintOptions::default();
    options.paper = setting::<String>(settings, "paper")?.parse()?;
    options.per_page = setting(settings, "per_page")?;
    options.title = setting(settings, "title")?;
    options.solutions = setting(settings, "solutions")?;
    options.levels = setting(settings, "levels")?;
    options.ratings = setting(settings, "ratings")?;
    options.first_number = setting(settings, "first_number")?;
    options.footer = setting(settings, "footer")?;
    options.bare = setting(settings, "bare")?;
    options.book = setting(settings, "book")?;
    options.previous_solution = setting(settings, "previous_solution")?;
    options.page = setting(settings, "page")?;
    options.language = gridwright::language(&setting::<String>(settings, "lang")?)?;
    Ok(options)
}
