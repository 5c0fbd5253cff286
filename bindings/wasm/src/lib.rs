//! `gridwright::api` for JavaScript. Each engine of the site is one choice of features.

use gridwright_api as api;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// An [`api::Reply`].
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub is_refusal: bool,
    pub content_type: String,
    pub bytes: Vec<u8>,
}

impl From<api::Reply> for Reply {
    fn from(api::Reply { is_refusal, content_type, bytes, .. }: api::Reply) -> Reply {
        Reply { is_refusal, content_type: content_type.into(), bytes }
    }
}

/// [`api::call`] for this engine's routes, by the host's clock.
#[cfg(any(feature = "sudoku", feature = "tasks", feature = "pictures"))]
#[wasm_bindgen]
pub fn call(route: &str, request: &str) -> Reply {
    let clock = || std::time::Duration::from_secs_f64(now() / 1000.0);
    let groups = [
        #[cfg(feature = "sudoku")]
        api::SUDOKU_ROUTES,
        #[cfg(feature = "tasks")]
        api::TASK_ROUTES,
        #[cfg(feature = "pictures")]
        api::PICTURE_ROUTES,
    ];
    let routes = groups.into_iter().flatten();
    api::call_among(routes, route, request.as_bytes(), api::Context::new(&clock)).into()
}

/// The route `sudoku/scan` alone, so that its engine holds none of the others.
/// `query` is as in `lang=de`.
#[cfg(feature = "photos")]
#[wasm_bindgen]
pub fn scan(file: &[u8], query: Option<String>) -> Reply {
    api::in_language(&query.unwrap_or_default(), |_| api::photos::scan(file)).into()
}
