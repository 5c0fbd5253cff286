//! Lists the folders of the languages, and the files to embed from each.

mod page;

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each is embedded only under the feature of its name.
const SUBFOLDERS: [&str; 2] = ["pictures", "documents"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("it can be read").path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    paths
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).expect("names are UTF-8")
}

/// As `de` and `pt-BR` are, but not `src`, nor the `target` of a packaged crate.
fn is_language(path: &Path) -> bool {
    path.is_dir() && name(path).split('-').next().is_some_and(|primary| primary.len() == 2)
}

fn folder_in_rust(folder: &Path) -> String {
    let is_wanted =
        |it: &&str| env::var_os(format!("CARGO_FEATURE_{}", it.to_uppercase())).is_some();
    let subfolders = SUBFOLDERS.into_iter().filter(is_wanted).map(|it| folder.join(it));
    let files: Vec<_> = subfolders.chain([folder.into()]).flat_map(|it| entries(&it)).collect();
    let with_ending =
        |ending: &'static str| files.iter().filter(move |it| name(it).ends_with(ending));
    let messages: String = with_ending(".ftl").map(|it| format!("include_str!({it:?}),")).collect();
    let text = |path: &PathBuf| format!("({:?}, include_str!({path:?})),", name(path));
    let texts: String = with_ending(".md").map(text).collect();
    format!("Folder {{ code: {:?}, messages: &[{messages}], texts: &[{texts}] }},", name(folder))
}

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it"));
    println!("cargo::rerun-if-changed={}", root.display());
    let mut folders = entries(&root);
    folders.retain(|it| is_language(it));
    folders.sort_by_key(|it| name(it) != "en");
    let list: String = folders.iter().map(|it| folder_in_rust(it)).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let write = |file, text| fs::write(out.join(file), text).expect("it can be written");
    write("folders.rs", format!("&[{list}]"));
    write("page.js", page::script(&folders, ".ftl"));
    write("replay.js", page::script(&folders, "board.ftl"));
}
