//! Prints the page's `catalogues.js`, for `tools/build-site`.

fn main() {
    print!("{}", gridwright_languages::PAGE_MESSAGES);
}
