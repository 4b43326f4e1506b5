//! The site's search: an index that arrives in parts, and the list of results.

use crate::html::{Node, el};
use korean::search::Query;
use std::ops::Range;

/// The most results on show.
const MAX_RESULTS: usize = 20;
/// The characters of context before and after a match.
const CONTEXT: (usize, usize) = (18, 50);

/// How closely a section matches, the closest first. Among equals, a page that is called so comes
/// before any section, and the shorter its title the sooner.
type Rank = (u8, usize);

/// A search through the parts of an index. Each line of a part is a section: its address, the
/// page's title, its heading and its text, with tabs between them.
///
/// ```
/// let mut search = widgets::search::Search::default();
/// search.add("nim/#합\t님\t전략\t님 합을 구합니다.".into());
/// search.ask("님합");
/// while search.advance() {}
/// assert!(search.view("../", true).to_html().contains("<mark>님 합</mark>"));
/// ```
#[derive(Default)]
pub struct Search {
    parts: Vec<String>,
    query: Option<Query>,
    has_several_words: bool,
    scanned: usize,
    found: usize,
    /// The best sections so far, each with its rank.
    best: Vec<(Rank, String)>,
}

impl Search {
    /// Adds a part of the index.
    pub fn add(&mut self, part: String) {
        self.parts.push(part);
    }

    /// Starts a new search.
    pub fn ask(&mut self, typed: &str) {
        (self.query, self.scanned, self.found) = (Query::new(typed), 0, 0);
        self.has_several_words = typed.trim_ascii().contains(' ');
        self.best.clear();
    }

    /// Searches one more part, so that typing is never held up. False where none was left.
    pub fn advance(&mut self) -> bool {
        let (Some(query), Some(part)) = (&self.query, self.parts.get(self.scanned)) else {
            return false;
        };
        self.scanned += 1;
        for line in part.split('\n') {
            let [address, title, heading, text] = fields(line);
            let mut places = [if heading.is_empty() { title } else { heading }, text];
            // One of several words may name the page, which one word alone would match all through.
            if self.has_several_words {
                let named = line.get(address.len()..).unwrap_or_default();
                places = [named.strip_suffix(text).unwrap_or(named), named];
            }
            let ranks = [0, 1].map(|place| Some(2 * query.find(places[place])?.rank + place as u8));
            let Some(rank) = ranks.into_iter().flatten().min() else { continue };
            let rank = match query.find(title).filter(|_| heading.is_empty()) {
                // However it is spaced, a title that starts so is as close as can be.
                Some(found) if found.range.start == 0 && found.rank <= 1 => (0, title.len()),
                Some(_) => (rank, title.len()),
                None => (rank, usize::MAX),
            };
            self.found += 1;
            let place = self.best.iter().take_while(|other| other.0 <= rank).count();
            if place < MAX_RESULTS {
                self.best.insert(place, (rank, line.into()));
                self.best.truncate(MAX_RESULTS);
            }
        }
        true
    }

    /// The results, with links from `root`. `complete` says that every part has been searched.
    pub fn view(&self, root: &str, complete: bool) -> Node {
        let (mut list, found) = (el("ul", ""), self.found);
        let status = match found {
            _ if self.query.is_none() => String::new(),
            _ if !complete => "찾고 있습니다…".into(),
            0 => "찾는 말이 없습니다.".into(),
            1..=MAX_RESULTS => format!("{found}곳을 찾았습니다."),
            _ => format!("{found}곳 가운데 {MAX_RESULTS}곳입니다."),
        };
        for (_, line) in &self.best {
            let [address, title, heading, text] = fields(line);
            let name =
                if heading.is_empty() { title.into() } else { [title, " › ", heading].concat() };
            let link =
                el("a", "").attr("href", &[root, address].concat()).attr("data-search-result", "");
            let name = marked(el("strong", ""), &name, self.find(&name), (usize::MAX, usize::MAX));
            let context = marked(el("span", ""), text, self.find(text), CONTEXT);
            list.push(el("li", "").child(link.child(name).child(context)));
        }
        el("div", "results").child(el("p", "").attr("role", "status").text(&status)).child(list)
    }

    fn find(&self, text: &str) -> Range<usize> {
        self.query.as_ref().and_then(|query| query.find(text)).map_or(0..0, |found| found.range)
    }
}

fn fields(line: &str) -> [&str; 4] {
    let mut fields = line.splitn(4, '\t');
    [(); 4].map(|()| fields.next().unwrap_or(""))
}

/// Fills `node` with the match and this many characters around it.
fn marked(mut node: Node, text: &str, found: Range<usize>, context: (usize, usize)) -> Node {
    let (before, after) = (&text[..found.start], &text[found.end..]);
    node = match before.char_indices().nth_back(context.0) {
        Some((start, _)) => node.text(&["…", &before[start..]].concat()),
        None => node.text(before),
    };
    if !found.is_empty() {
        node.push(el("mark", "").text(&text[found]));
    }
    match after.char_indices().nth(context.1) {
        Some((end, _)) => node.text(&[&after[..end], "…"].concat()),
        None => node.text(after),
    }
}
