//! Code spans, as far as one line shows them.

use std::collections::HashMap;
use std::ops::Range;

/// The code spans in `line` of `text`, in order.
pub fn spans(text: &str, line: Range<usize>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (offset, _) in text[line.clone()].match_indices('`') {
        let at = line.start + offset;
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    // Looking ahead from each run would be quadratic where none is closed.
    let mut next_of_length = HashMap::new();
    let mut closers = vec![None; runs.len()];
    for (index, run) in runs.iter().enumerate().rev() {
        closers[index] = next_of_length.insert(run.len(), index);
    }
    let mut spans = Vec::new();
    let mut index = 0;
    while let Some(run) = runs.get(index) {
        if let Some(closer) = closers[index].filter(|_| !text[..run.start].ends_with('\\')) {
            spans.push(run.start..runs[closer].end);
            index = closer;
        }
        index += 1;
    }
    spans
}

/// Whether one of `spans`, which are in order and apart, holds `at`.
pub fn covers(spans: &[Range<usize>], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.start <= at)
}
