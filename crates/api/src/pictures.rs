//! The routes that answer with a picture.

use super::Context;
use super::reply::{Answer, Reply, about};
use super::sandwich::Request;
use super::sudoku::{puzzles_of, read_options};
use gridwright_picture::PictureFormat;
use gridwright_puzzles::print::PrintOptions;
use gridwright_sandwich::DrawOptions;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    text: String,
    field: Option<String>,
    file_name: Option<String>,
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<usize>,
    #[serde(default)]
    solutions: bool,
    #[serde(default)]
    book: bool,
    #[serde(default)]
    previous_solution: bool,
}

pub fn print(request: Print, context: Context<'_>) -> Answer<Reply> {
    let reading = read_options(None, request.field, request.file_name)?;
    let (puzzles, _) = puzzles_of(&request.text, &reading)?;
    let mut options = PrintOptions::default();
    options.language = context.language;
    if let Some(paper) = request.paper {
        options.paper = paper.parse().map_err(about("paper"))?;
    }
    options.title = request.title.unwrap_or(options.title);
    options.per_page = request.per_page;
    options.solutions = request.solutions;
    options.book = request.book;
    options.previous_solution = request.previous_solution;
    let pdf = gridwright_puzzles::print::print(&puzzles, PictureFormat::Pdf, &options)?;
    Ok(Reply::file("application/pdf", pdf))
}

pub fn draw(request: Request, context: Context<'_>) -> Answer<Reply> {
    let mut options = DrawOptions::default();
    options.language = context.language;
    options.cell = request.cell()?;
    let png = gridwright_sandwich::draw(&request.tray()?, &options, PictureFormat::Png)?;
    Ok(Reply::file("image/png", png))
}
