//! Teacher's notes: taken out of a published page, and marked in the teacher's own copy.

use super::Events;
use prose::{Item, Parsed, TEACHER_NOTE, TEACHER_NOTE_END};
use pulldown_cmark::{Event, Tag};

const OPENING: &str = "<div class=\"callout teacher-note\" data-callout=\"teacher\" role=\"note\">\
    <p class=\"teacher-mark\"><strong>교사용</strong> 학생에게는 보이지 않습니다.</p>\n";

/// Takes the notes out of `parsed`, and returns the addresses and tags by which they name files.
pub fn take_notes(parsed: &mut Parsed) -> Option<String> {
    let taken = parsed.take_teacher_notes();
    let names = taken.iter().filter_map(|item| match &item.value {
        Item::Markup(Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })) => {
            Some(&**dest_url)
        }
        Item::Markup(Event::Html(html) | Event::InlineHtml(html)) => Some(html),
        _ => None,
    });
    (!taken.is_empty()).then(|| names.collect::<Vec<_>>().join("\n"))
}

/// Tells, event by event, what lies outside the notes.
pub fn is_outside_notes() -> impl FnMut(&Event) -> bool {
    let mut depth = 0;
    move |event| {
        depth += usize::from(*event == Event::Start(TEACHER_NOTE));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(*event == Event::End(TEACHER_NOTE_END)));
        is_outside
    }
}

/// Gives each note its frame and its mark, and says whether there were any.
pub fn render(events: &mut Events) -> bool {
    let mut has_any = false;
    for (event, _) in events {
        *event = match event {
            Event::Start(TEACHER_NOTE) => Event::Html(OPENING.into()),
            Event::End(TEACHER_NOTE_END) => Event::Html("</div>\n".into()),
            _ => continue,
        };
        has_any = true;
    }
    has_any
}
