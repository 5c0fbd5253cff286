//! `gridwright-bindgen WASM FOLDER` writes a module that browsers and Node.js can import.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("expected WASM and FOLDER".into()) };
    Ok(Bindgen::new().input_path(wasm).web(true)?.generate(folder)?)
}
