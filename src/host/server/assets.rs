//! The files of the page, embedded as they are.

use crate::api::Reply;

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "api.js",
    "board.css",
    "board.js",
    "form.js",
    "icon.svg",
    "index.html",
    "main.js",
    "page.css",
    "replay.css",
    "replay.js",
    "sandwich.js",
    "slime.js",
    "sudoku.js",
    "tray.js"
];

pub fn find(path: &str) -> Option<Reply> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let content_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some(Reply::file(content_type, text.as_bytes().to_vec()))
}
