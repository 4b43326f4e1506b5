//! Students' result links, which hold their names and answers and so are never published.

use crate::report::Text;
use messages::Problem;
use messages::tr;
use widgets::homework::result_links;

/// The error for a document that shows a result link in `published`, as a saved chat would.
pub fn check(published: &[&str], text: &Text) -> Option<Problem> {
    let code = published.iter().find_map(|part| result_links(part).next())?;
    let start = text.body.find(code).unwrap_or(0);
    Some(text.error(
        start..start + code.len(),
        tr!("this is a student's result link, which holds their name and answers"),
        tr!("move a saved chat out of the content folder, and mark it with `myosu grade`; \
             or delete the link"),
    ))
}
