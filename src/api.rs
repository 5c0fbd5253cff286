//! The JSON interface behind the page: a route and a request in, a reply out.
//!
//! It opens no socket, starts no thread and reads no clock of its own, so it also runs as
//! WebAssembly. `docs/reference/api.md` lists the routes and their keys.
//!
//! ```
//! use gridwright::api::{Context, call};
//!
//! let started = std::time::Instant::now();
//! let reply = call("sudoku/grid", br#"{"word": "sudoku"}"#, Context::new(&|| started.elapsed()));
//! assert!(!reply.is_refusal && String::from_utf8_lossy(&reply.bytes).contains("139245678"));
//! ```

pub use gridwright_api::{Context, Reply, call, json, replay_page};
