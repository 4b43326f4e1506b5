//! Runs the converter so that no formula can stop a build. In wasm a panic can't be caught, so what
//! is known to cause one is looked for first.

use std::panic::{self, AssertUnwindSafe};

/// The converter recurses, so a formula that could nest deeper than this gets a stack of its own.
const SHALLOW: usize = 24;
const DEEP_STACK_BYTES: usize = 64 << 20;

/// What `convert` makes of `tex`, or `None` where it would panic.
pub fn guarded<T>(tex: &str, convert: impl FnOnce() -> T) -> Option<T> {
    if has_column_inside_braces(tex) {
        return None;
    }
    let run = || panic::catch_unwind(AssertUnwindSafe(convert)).ok();
    match tex.matches(['\\', '{', '^', '_']).count() <= SHALLOW {
        true => run(),
        false => stacker::grow(DEEP_STACK_BYTES, run),
    }
}

/// Whether an `&` stands inside braces, and not right inside its own `\begin` and `\end`.
fn has_column_inside_braces(tex: &str) -> bool {
    #[derive(PartialEq)]
    enum Open {
        Environment,
        Braces,
        Text,
    }
    let (mut open, mut is_escaped) = (Vec::new(), false);
    for (at, mark) in tex.char_indices() {
        match mark {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' if tex[at..].starts_with("\\begin") => open.push(Open::Environment),
            '\\' if tex[at..].starts_with("\\end") => _ = open.pop(),
            '\\' => is_escaped = true,
            '{' if tex[..at].ends_with("\\text") => open.push(Open::Text),
            '{' => open.push(Open::Braces),
            '}' => _ = open.pop(),
            '&' if open.last() == Some(&Open::Braces) && open.contains(&Open::Environment) => {
                return true;
            }
            _ => {}
        }
    }
    false
}
