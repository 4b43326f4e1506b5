//! A progress bar that appears only on a terminal, and only once work has taken a second.

use generator::progress::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use messages::translate;
use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

#[derive(Clone)]
pub struct Bar(ProgressBar);

/// Runs `work` with a bar to advance, and clears it afterwards.
pub fn watch<T>(work: impl FnOnce(&Bar) -> T) -> T {
    let bar = ProgressBar::hidden();
    if !stderr().is_terminal() {
        return work(&Bar(bar));
    }
    let style =
        ProgressStyle::with_template("{spinner} {msg} {bar:30} {pos}/{len} {elapsed} {prefix}");
    bar.set_style(style.expect("the template above is valid"));
    let (running, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let bar = &bar;
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
        });
        let _running = running;
        work(&Bar(bar.clone()))
    });
    bar.finish_and_clear();
    result
}

impl Bar {
    pub fn set(&self, steps: usize) {
        self.0.set_position(steps as u64);
    }
}

impl Progress for Bar {
    fn stage(&self, name: &'static str, steps: usize) {
        self.0.set_message(translate(name));
        self.0.set_prefix("");
        self.0.set_position(0);
        self.0.set_length(steps as u64);
    }

    fn step(&self) {
        self.0.inc(1);
    }

    fn reach(&self, place: &dyn Fn() -> String) {
        self.0.set_prefix(place());
    }
}
