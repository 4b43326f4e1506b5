//! The `myosu` command: the disk, the terminal and the server around the generator.

// These panic where nobody reads the stream. `terminal::say` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod allocator;
mod commands;
mod disk;
mod language;
mod modules;
mod output;
mod progress;
mod serve;
mod terminal;

#[global_allocator]
static ALLOCATOR: allocator::Guarded = allocator::Guarded;

fn main() -> std::process::ExitCode {
    commands::run()
}
