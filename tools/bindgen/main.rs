//! `gridwright-bindgen WASM FOLDER` writes a module that browsers and Node.js can import.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("expected WASM and FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .out_name("engine")
        .remove_name_section(true)
        .omit_default_module_path(false);
    Ok(bindgen.web(true)?.generate(folder)?)
}
