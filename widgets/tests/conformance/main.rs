//! What must hold for every registered game, and for two that are written here as others would.
mod boards;
mod dial;
mod erased;
mod gadgets;
mod pins;
mod rules;
mod solos;
mod support;
