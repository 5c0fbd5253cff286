//! The files of the page, embedded as they are.

use crate::api::Reply;

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "api.js",
    "board.css",
    "board.js",
    "elements.js",
    "icon.svg",
    "index.html",
    "inputs.js",
    "lane.js",
    "main.js",
    "messages/gallery.js",
    "messages/hide.js",
    "messages/reveal.js",
    "messages/secret.js",
    "messages/tab.js",
    "messages/words.js",
    "page.css",
    "replay.css",
    "replay.js",
    "sandwich/camera.js",
    "sandwich/painter.js",
    "sandwich/scene.js",
    "sandwich/tab.js",
    "sandwich/tray.css",
    "sandwich/tray.js",
    "sandwich/view.js",
    "share.js",
    "slime/plan.js",
    "slime/tab.js",
    "sudoku/game.js",
    "sudoku/grid.css",
    "sudoku/grid.js",
    "sudoku/reading.js",
    "sudoku/tab.js",
    "sudoku/walk.js",
    "timeline.js",
    "transport.js"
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
