//! Keys that are not ours: another tool's pass in silence, and a slip is named.

use crate::source::matter::{
    Entry, KEYS, Now, OTHER_TOOLS, STRICT_KEYS, Standing, draft_key_near, is_draft_key, is_slip,
    standing,
};
use messages::Problem;
use messages::tr;
use widgets::author::slips;

/// What to say of the entry, and whether that fails the build. With `is_korean`, no key of its front
/// matter is English, so it is unlikely to be another tool's.
pub fn remark(entry: &Entry, is_korean: bool, is_yaml: bool) -> Option<(Problem, bool)> {
    let key = entry.key.as_str();
    if is_draft_key(key) || OTHER_TOOLS.contains(&key) || key.starts_with('#') {
        return None;
    }
    let unknown = |known: &str| slips::unknown("front matter key", key, &[known], &[]);
    if let Some(near) = slips::nearest(key, &STRICT_KEYS) {
        let is_close = strsim::osa_distance(key, near) <= near.len().div_ceil(6);
        return Some((unknown(near), is_close && is_yaml));
    }
    let value = entry.values.concat();
    if let Some(near) = draft_key_near(key) {
        // A slip must not publish a page. One that would not have hidden it can wait.
        let hides = standing(&format!("---\n{near}: {value}\n---\n"), Now::default());
        return Some((unknown(near), matches!(hides, Standing::Private(_))));
    }
    let mut names = KEYS.iter().flat_map(|(name, others)| [name].into_iter().chain(*others));
    let may_be = |near: &str| near != "date" || value.starts_with(|c: char| c.is_ascii_digit());
    if let Some(near) = names.find(|near| is_slip(key, near) && may_be(near)) {
        return Some((unknown(near), false));
    }
    is_korean.then(|| {
        let message = tr!("unknown front matter key `{key}`, so this line is not shown", key);
        (Problem::new(message, tr!("move it below the second `---` line")), false)
    })
}
