//! What must hold for every game, and for two that are written here as another would be.

mod boards;
mod chase;
mod pins;
mod rules;
mod support;
mod widgets;
