//! The files of the page, embedded as they are, and its messages.

use gridwright_languages::{PAGE_MESSAGES, REPLAY_MESSAGES};

macro_rules! embedded {
    ($($name:literal),*) => { &[$(File { name: $name, text: include_str!($name) }),*] };
}

pub struct File {
    name: &'static str,
    pub text: &'static str,
}

const FILES: &[File] = embedded![
    "api.js",
    "board.css",
    "board.js",
    "controls.css",
    "dialogs.css",
    "dialogs.js",
    "door.css",
    "door.js",
    "elements.js",
    "icon.svg",
    "index.html",
    "inputs.js",
    "keys.js",
    "lane.js",
    "language.js",
    "main.js",
    "messages/gallery.js",
    "messages/hide.js",
    "messages/messages.css",
    "messages/progress.js",
    "messages/reveal.js",
    "messages/secret.js",
    "messages/sheet.js",
    "messages/tab.js",
    "messages/words.js",
    "page.css",
    "photo/photo.css",
    "photo/review.js",
    "photo/scans.js",
    "photo/source.js",
    "replay.css",
    "replay.js",
    "sandwich/camera.js",
    "sandwich/painter.js",
    "sandwich/rulers.js",
    "sandwich/scene.js",
    "sandwich/tab.js",
    "sandwich/tray.css",
    "sandwich/tray.js",
    "sandwich/trays.js",
    "sandwich/view.js",
    "slime/boards.js",
    "slime/plan.js",
    "slime/slime.css",
    "slime/tab.js",
    "solve/compilers.js",
    "solve/desk.css",
    "solve/editorial.js",
    "solve/listing.js",
    "solve/playground.js",
    "solve/solve.css",
    "solve/statement.js",
    "solve/tab.js",
    "stage.css",
    "sudoku/arrows.js",
    "sudoku/cells.js",
    "sudoku/check.js",
    "sudoku/clock.js",
    "sudoku/coach.js",
    "sudoku/entry.js",
    "sudoku/figure.js",
    "sudoku/game.js",
    "sudoku/games.js",
    "sudoku/grid.css",
    "sudoku/grid.js",
    "sudoku/lesson.js",
    "sudoku/nested.js",
    "sudoku/pad.js",
    "sudoku/play.css",
    "sudoku/reading.js",
    "sudoku/stars.js",
    "sudoku/tab.js",
    "translator.js",
    "transport.js",
    "wording.js",
    "work/editing.js",
    "work/forget.js",
    "work/list.js",
    "work/migration.js",
    "work/origin.js",
    "work/pieces.js",
    "work/share.js",
    "work/shelf.js",
    "work/storage.js",
    "work/timeline.js"
];

const CATALOGUES: File = File { name: "catalogues.js", text: PAGE_MESSAGES };

/// The page of a replay, with slots such as `{{styles}}`, and what fills two of them.
pub const REPLAY_TEMPLATE: &str = include_str!("replay.html");
pub const REPLAY_STYLES: &str = concat!(include_str!("board.css"), include_str!("replay.css"));
pub const REPLAY_SCRIPTS: [&str; 4] = [
    include_str!("translator.js"),
    REPLAY_MESSAGES,
    include_str!("board.js"),
    include_str!("replay.js"),
];

/// The file at the path of a URL.
pub fn find(path: &str) -> Option<&'static File> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().chain([&CATALOGUES]).find(|file| file.name == wanted)
}

impl File {
    pub fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            _ => "image/svg+xml",
        }
    }
}
