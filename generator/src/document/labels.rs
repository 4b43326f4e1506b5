//! Lists whose items start with labels of their own, such as `①` or `가.`, in place of bullets.

use super::Events;
use pulldown_cmark::{Event, Tag};

/// Takes the bullet from each such item, and says whether there were any.
pub fn render(events: &mut Events) -> bool {
    let mut has_any = false;
    for index in 0..events.len() {
        let mut content = events[index + 1..].iter().map(|(event, _)| event);
        if matches!(events[index].0, Event::Start(Tag::Item))
            && let Some(Event::Text(text)) = content.find(|it| **it != Event::Start(Tag::Paragraph))
            && prose::starts_with_label(text)
        {
            events[index].0 = Event::Html(r#"<li class="labelled">"#.into());
            has_any = true;
        }
    }
    has_any
}
