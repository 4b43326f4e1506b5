//! Myosu.
fn main() {}
