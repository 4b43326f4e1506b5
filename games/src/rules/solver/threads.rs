//! Sharing jobs among threads.

/// How many threads this machine can run at once.
#[cfg(feature = "long-searches")]
pub fn available() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does every job, on up to `threads` threads.
#[cfg(feature = "long-searches")]
pub fn each<T: Send>(jobs: &mut [T], threads: usize, work: impl Fn(usize, &mut T) + Sync) {
    use std::sync::{Mutex, PoisonError};
    let threads = threads.min(jobs.len());
    let jobs = Mutex::new(jobs.iter_mut().enumerate());
    let take = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || {
        while let Some((index, job)) = take() {
            work(index, job);
        }
    };
    if threads <= 1 {
        return run();
    }
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If no thread can be had, this one does its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, run);
        }
        run();
    });
}

/// Does every job.
#[cfg(not(feature = "long-searches"))]
pub fn each<T>(jobs: &mut [T], _threads: usize, work: impl Fn(usize, &mut T)) {
    for (index, job) in jobs.iter_mut().enumerate() {
        work(index, job);
    }
}

/// How many of `threads` pay for their start, on this many positions.
pub fn worth_using(threads: usize, positions: usize) -> usize {
    threads.min(1 + positions / 2_000)
}
