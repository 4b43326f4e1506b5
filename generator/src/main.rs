//! The `myosu` command.

// These panic where nobody reads the stream. `report::say` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod allocator;
mod cli;

#[global_allocator]
static ALLOCATOR: allocator::Guarded = allocator::Guarded;

fn main() -> std::process::ExitCode {
    cli::run()
}
