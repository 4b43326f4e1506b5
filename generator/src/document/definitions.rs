//! The games that a document defines, which every document of the site can then name.

use crate::report::Text;
use prose::{Item, Parsed};
use widgets::author::{SiteGame, tidy};

/// The definitions in `text`, those in its examples too.
pub fn definitions(text: &Text, raw_html: bool) -> Vec<SiteGame> {
    // Most documents have none, and are spared a second reading.
    let may_define = |line: &str| {
        let info = line.split_once("```").or(line.split_once("~~~")).map(|(_, info)| tidy(info));
        info.is_some_and(|it| it.contains("게임") || it.to_lowercase().contains("rules"))
    };
    if !text.body.lines().any(may_define) {
        return Vec::new();
    }
    let is_plain = text.name.to_lowercase().ends_with(".txt");
    let parsed =
        if is_plain { prose::plain(&text.body) } else { prose::markdown(&text.body, raw_html) };
    defined_in(parsed, raw_html, true)
}

fn defined_in(parsed: Parsed, raw_html: bool, is_top: bool) -> Vec<SiteGame> {
    let mut games = Vec::new();
    for item in parsed.items {
        let Item::Fence { info, lines } = item.value else { continue };
        let lines = Vec::from_iter(lines.iter().map(|line| line.value.as_str()));
        if is_top && tidy(&info.value).eq_ignore_ascii_case(super::expand::EXAMPLE) {
            games.extend(defined_in(prose::markdown(&lines.join("\n"), raw_html), raw_html, false));
        }
        games.extend(widgets::syntax::definition(&info.value, &lines));
    }
    games
}
