//! A progress bar that appears only on a terminal, and only once work has taken a second.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use messages::translate;
use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

/// Runs `work` with a bar to advance, and clears it afterwards.
pub fn watch<T>(work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::hidden();
    if !stderr().is_terminal() {
        return work(&bar);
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
        work(bar)
    });
    bar.finish_and_clear();
    result
}

/// Starts a stage of `steps` steps.
pub fn stage(bar: &ProgressBar, name: &'static str, steps: usize) {
    bar.set_message(translate(name));
    bar.set_prefix("");
    bar.set_position(0);
    bar.set_length(steps as u64);
}
