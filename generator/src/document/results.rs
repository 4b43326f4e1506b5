//! Students' result links and saved chats, which hold their names and so are never published.

use crate::report::Text;
use messages::Problem;
use messages::tr;
use widgets::homework::result_links;

/// How the second line of a chat starts that KakaoTalk has exported.
const CHAT_DATES: [&str; 2] = ["저장한 날짜 : ", "Date Saved : "];

/// The error for a document that shows a result link in `published`, or is a saved chat.
pub fn check(published: &[&str], text: &Text) -> Option<Problem> {
    let Some(code) = published.iter().find_map(|part| result_links(part).next()) else {
        return saved_chat(text);
    };
    let start = text.body.find(code).unwrap_or(0);
    Some(text.error(
        start..start + code.len(),
        tr!("this is a student's result link, which holds their name and answers"),
        tr!("move a saved chat out of the content folder, and mark it with `myosu grade`; \
             or delete the link"),
    ))
}

fn saved_chat(text: &Text) -> Option<Problem> {
    let (first, rest) = text.body.split_once('\n')?;
    CHAT_DATES.iter().any(|start| rest.starts_with(start)).then(|| {
        let message = tr!("this is a saved chat, which holds students' names and words");
        text.error(0..first.len(), message, tr!("move it out of the content folder"))
    })
}
