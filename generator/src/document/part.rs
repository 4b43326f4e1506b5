//! Parts of a document on their own, as an editor needs them.

use super::expand::Expansion;
use super::links::{Links, Pictures};
use super::{Context, blocks, classwork, code, footnotes, math, quiz, tables, tasks, teacher};
use crate::config::Config;
use crate::progress::Unwatched;
use crate::report::Text;
use crate::source::{Memory, Now, Reading, is_document, lossy, matter};
use messages::Problem;
use prose::Spanned;
use widgets::author::{Oracle, SiteGame};

pub use super::sets::turns_key_off;
pub use quiz::Parts as Quiz;

/// The front matter that opens a document.
pub struct Opening {
    /// The bytes that it takes up.
    pub length: usize,
    /// The title that it gives.
    pub title: Option<String>,
}

/// Reads how `text` opens.
pub fn opening(text: &str) -> Opening {
    let matter::Matter { entries, length, .. } = matter::read(text);
    let title = entries.into_iter().find(|entry| matter::our_key(&entry.key) == Some("title"));
    Opening { length, title: title.map(|entry| entry.values.join(", ")) }
}

/// Whether a site with these `settings` lets all HTML through.
pub fn allows_raw_html(settings: &str) -> bool {
    Config::read(&Text::new(String::new(), settings.into()), &mut Vec::new()).raw_html
}

/// The games that the file `name` defines with these bytes, if it is a document.
pub fn definitions_in(name: &str, bytes: &[u8], raw_html: bool) -> Vec<SiteGame> {
    let text = is_document(name).then(|| Text::new(name.into(), lossy(bytes)));
    text.map_or(Vec::new(), |text| super::definitions(&text, raw_html))
}

/// What a fence is, told without making it.
pub enum Fenced {
    /// Ordinary code.
    Code,
    /// A game's block, sound or not.
    Board,
    /// A quiz whose lines all have their place.
    Quiz(Quiz),
    /// Anything else that the generator makes something of.
    Other,
}

/// Tells what the fence with this info string and these lines is.
pub fn fenced(info: &str, lines: &[Spanned<String>], oracle: &Oracle) -> Fenced {
    match classwork::kind(info) {
        Some("quiz") => quiz::parts(lines, oracle).map_or(Fenced::Other, Fenced::Quiz),
        Some(_) => Fenced::Other,
        None if super::expand::is_markdown_or_formula(info) => Fenced::Other,
        None if super::mistyped::is_block(info, oracle) => Fenced::Board,
        None => Fenced::Code,
    }
}

/// The HTML of some Markdown, with teacher's notes shown and addresses as they are written, and
/// what is wrong with it. Only everyday HTML passes, whatever the site allows.
pub fn render(markdown: &str, oracle: &Oracle) -> (String, Vec<Problem>) {
    let mut problems = Vec::new();
    let reading = Reading::new(Memory::default().into(), true, Now::default(), &mut problems);
    let (config, pictures) = (Config::default(), Pictures::new(Default::default(), false));
    let links = &Links::new(&reading, &config, &pictures, false);
    let blocks = &blocks::BlockCache::default();
    let context = Context { oracle, blocks, progress: &Unwatched, links, raw_html: false };

    let text = Text::new(String::new(), markdown.into());
    let mut expansion = Expansion::new(&text, &context, &mut problems);
    expansion.add(prose::markdown(markdown, false), &|at| at, true);
    let mut events = expansion.events;
    tasks::render(&mut events);
    let mut events = tables::wrap(footnotes::gather(events));
    math::render(&mut events, &text, &mut problems);
    code::render(&mut events);
    teacher::render(&mut events);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter().map(|(event, _)| event));
    (html, problems)
}
