//! CommonMark as Korean authors write it.
//!
//! A scan proposes small edits where the parser would misread the text. Only the
//! parser knows where code is, so edits that turn out to lie in code or in a link's
//! destination are withdrawn and the text is parsed again. Positions are mapped
//! back, so nothing later knows of the edits.
//!
//! What goes beyond CommonMark is found first, as `islands`, and `nest` puts it back.

mod angles;
mod blanks;
mod code;
mod definitions;
mod edit;
mod fence;
mod footnotes;
mod islands;
mod items;
mod margin;
mod nest;
mod parse;
mod places;
mod plan;
mod scan;
mod stars;
mod tables;

use std::ops::Range;

use crate::{Parsed, teacher};
use edit::{Edited, Scope};
use islands::Islands;
use messages::Problem;
use parse::Parse;
use pulldown_cmark::Options;

/// Withdrawing one edit can uncover another in code. Real text settles in two or three
/// rounds; text that does not is read with only its comments hidden, so that time stays linear.
const MAX_ROUNDS: usize = 6;

/// Reads Markdown. Everyday HTML passes with only its safe attributes; with `raw_html`, all does.
///
/// ```
/// use prose::Item;
/// use pulldown_cmark::Event;
///
/// let parsed = prose::markdown("모두 7*7*7가지", false);
/// assert_eq!(parsed.items[1].value, Item::Markup(Event::Text("모두 7*7*7가지".into())));
/// ```
pub fn markdown(text: &str, raw_html: bool) -> Parsed<'_> {
    let mut parsed = read(text, raw_html).unwrap_or_else(Parsed::refused);
    teacher::check(text, &mut parsed);
    parsed
}

/// Where the comments and hidden elements of Markdown lie, in order. No item tells of them.
///
/// ```
/// assert_eq!(prose::hidden("a <!-- b --> `<!-- c -->`", false), [2..12]);
/// ```
pub fn hidden(text: &str, raw_html: bool) -> Vec<Range<usize>> {
    let edits = Islands::find(text, raw_html).map(|islands| islands.edits).unwrap_or_default();
    let hides = |edit: &edit::Edit| {
        edit.scope == Scope::Secret || edit.scope == Scope::Always && edit.with.is_empty()
    };
    // The bracket that ends a callout's title is hidden in the same way.
    let is_said = |span: &Range<usize>| !matches!(text[span.clone()].trim(), "" | "]");
    let spans = edits.into_iter().filter(hides).map(|edit| edit.span);
    let mut spans: Vec<_> = spans.filter(is_said).collect();
    spans.sort_by_key(|span| span.start);
    spans
}

fn read(text: &str, raw_html: bool) -> Result<Parsed<'_>, Problem> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_TASKLISTS;
    let mut plan = scan::plan(text, raw_html, Islands::find(text, raw_html)?)?;
    let mut round = 0;
    loop {
        round += 1;
        if round == MAX_ROUNDS {
            plan.edits.retain(|edit| matches!(edit.scope, Scope::Always | Scope::Secret));
        }
        let edited = Edited::new(text, &plan.edits);
        let parse = Parse::of(&edited, options)?;
        let has_changed = round < MAX_ROUNDS
            && (definitions::show_unused(text, &parse, &mut plan)
                || parse.withdraw(text, &mut plan.edits));
        if !has_changed {
            return Ok(items::write(text, parse.events, plan, raw_html));
        }
    }
}
