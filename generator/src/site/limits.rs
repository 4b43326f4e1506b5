//! The limits on all documents together. Each is told once, however many documents meet it.

use crate::report::Report;
use messages::tr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use widgets::author::Oracle;

/// The most HTML that all documents may make, in bytes.
const MAX_HTML_BYTES: usize = 512 << 20;

/// The most that their different blocks may make of it. Those take most of a build's time.
const MAX_BLOCK_BYTES: usize = 128 << 20;

/// What the documents read so far have made.
#[derive(Default)]
pub struct HtmlBudget {
    spent: AtomicUsize,
    is_overdrawn: AtomicBool,
}

impl HtmlBudget {
    /// Whether the build has already failed, so that no more documents should be read.
    pub fn is_overdrawn(&self) -> bool {
        self.is_overdrawn.load(Ordering::Relaxed)
    }

    /// Counts the HTML of `file`, after which the site's different `blocks` have made so much. The
    /// one file that crosses a limit gets the error.
    pub fn charge(&self, file: &str, bytes: usize, blocks: usize) -> Option<Report> {
        let message = if self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes > MAX_HTML_BYTES {
            let limit = MAX_HTML_BYTES >> 20;
            tr!("with this one, the documents make over {limit} MB of HTML", limit)
        } else if blocks > MAX_BLOCK_BYTES {
            tr!("the blocks up to here make over {limit} MB of HTML", limit = MAX_BLOCK_BYTES >> 20)
        } else {
            return None;
        };
        let fix = tr!("use fewer large boards, or split the site");
        (!self.is_overdrawn.swap(true, Ordering::Relaxed))
            .then(|| Report::error(file, message, fix))
    }
}

/// Drops all but the first of the errors which say that the solver's allowance is spent.
pub fn tell_search_limit_once(oracle: &Oracle, reports: &mut Vec<Report>) {
    let refusal = oracle.refusal().message;
    let mut is_told = false;
    reports.retain(|report| report.message() != refusal || !std::mem::replace(&mut is_told, true));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_document_that_crosses_the_limit_is_blamed() {
        let budget = HtmlBudget::default();
        let steps = [MAX_HTML_BYTES - 1, 1, 1, 9]
            .map(|bytes| (budget.charge("a.md", bytes, 0).is_some(), budget.is_overdrawn()));
        assert_eq!(steps, [(false, false), (false, false), (true, true), (false, true)]);
        assert!(HtmlBudget::default().charge("a.md", 1, MAX_BLOCK_BYTES + 1).is_some());
    }
}
