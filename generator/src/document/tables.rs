//! Tables that scroll on a narrow screen, and align without the inline styles that a CSP forbids.

use super::Events;
use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

pub fn wrap(mut events: Events) -> Events {
    let (mut alignments, mut column, mut in_head) = (Vec::new(), 0, false);
    let mut cell = "td";
    for index in 0..events.len() {
        let html = match &events[index].0 {
            Event::Start(Tag::Table(columns)) => {
                alignments.clone_from(columns);
                "<div class=\"scroller\" tabindex=\"0\"><table>".into()
            }
            Event::End(TagEnd::Table) => "</tbody></table></div>\n".into(),
            Event::Start(tag @ (Tag::TableHead | Tag::TableRow)) => {
                (column, in_head) = (0, *tag == Tag::TableHead);
                if in_head { "<thead><tr>" } else { "<tr>" }.into()
            }
            Event::End(TagEnd::TableHead) => "</tr></thead><tbody>\n".into(),
            Event::End(TagEnd::TableRow) => "</tr>\n".into(),
            Event::Start(Tag::TableCell) => {
                let is_empty =
                    matches!(events.get(index + 1), Some((Event::End(TagEnd::TableCell), _)));
                let class = match alignments.get(column) {
                    Some(Alignment::Center) => " class=\"center\"",
                    Some(Alignment::Right) => " class=\"right\"",
                    _ => "",
                };
                column += 1;
                // A heading that names nothing only confuses a screen reader.
                cell = if in_head && !is_empty { "th" } else { "td" };
                format!("<{cell}{}{class}>", if cell == "th" { " scope=\"col\"" } else { "" })
            }
            Event::End(TagEnd::TableCell) => format!("</{cell}>"),
            _ => continue,
        };
        events[index].0 = Event::Html(html.into());
    }
    events
}
