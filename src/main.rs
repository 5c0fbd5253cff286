//! The `gridwright` command.

#[global_allocator]
static ALLOCATOR: gridwright::cli::Allocator = gridwright::cli::Allocator;

fn main() -> std::process::ExitCode {
    gridwright::cli::main()
}
