//! Under `serve`, each broken lesson shows its errors on its own page.

use crate::address::stem;
use crate::document::Document;
use crate::report::{Detail, digest};
use crate::source::Reading;
use messages::Problem;
use messages::tr;
use std::collections::{BTreeMap, HashMap};

/// Puts every error on the page of its document. False where one belongs to no document, since
/// then the whole site is in doubt.
pub fn show_errors(documents: &mut Vec<Document>, reading: &Reading, problems: &[Problem]) -> bool {
    let names = reading.sources.documents.iter().map(|(name, _)| name.as_str());
    let by_file: HashMap<_, _> = names.map(|name| (reading.shown(name), name)).collect();
    let mut pages = BTreeMap::<String, (&str, Vec<Problem>)>::new();
    for error in problems.iter().filter(|report| report.is_error) {
        let Some(&name) = by_file.get(error.position().0) else { return false };
        let page = pages.entry(reading.layout.address(name)).or_insert((name, Vec::new()));
        page.1.push(error.clone());
    }
    for (address, (name, mut errors)) in pages {
        let blank = || Document {
            address: address.clone(),
            title: stem(name).into(),
            ..Document::default()
        };
        if !documents.iter().any(|document| document.address == address) {
            documents.push(blank());
        }
        errors.sort_by(|a, b| a.position().cmp(&b.position()));
        // The fault may be in a teacher's note, so students see neither the page nor its lines.
        let panel = panel(if reading.shows_private { &errors } else { &[] });
        for document in documents.iter_mut().filter(|document| document.address == address) {
            if !reading.shows_private {
                *document = Document { order: document.order, ..blank() };
            }
            document.html.insert_str(0, &panel);
            document.parts.insert("broken");
        }
    }
    true
}

fn panel(errors: &[Problem]) -> String {
    let mut paragraphs = vec![tr!("The site can't be published until this page is mended.")];
    paragraphs.extend(digest(errors, Detail::Brief, false));
    let mut html = String::from("<pre class=\"broken\" role=\"alert\" tabindex=\"0\">");
    widgets::html::escape(&paragraphs.join("\n\n"), &mut html);
    html + "</pre>\n"
}
