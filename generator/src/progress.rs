//! How long work tells whoever waits for it.

/// Hears how far the work has got. Each method does nothing unless it is given a body.
pub trait Progress: Send + Sync {
    /// A stage of this many steps starts. Its name is a message.
    fn stage(&self, _name: &'static str, _steps: usize) {}
    /// One step is done.
    fn step(&self) {}
    /// The work has come to the block or value at this `file:line`.
    fn reach(&self, _place: &dyn Fn() -> String) {}
}

/// Progress that nobody watches.
pub struct Unwatched;

impl Progress for Unwatched {}
