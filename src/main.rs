//! The `gridwright` command.

fn main() -> std::process::ExitCode {
    gridwright::cli::main()
}
