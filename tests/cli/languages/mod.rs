//! `--lang`, and the folders behind it.

mod catalogues;
mod german;
mod source;
