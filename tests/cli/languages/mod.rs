//! `--lang`, and the folders behind it.

mod catalogues;
mod source;
