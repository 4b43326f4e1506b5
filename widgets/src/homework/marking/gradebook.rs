//! The links in a text, sorted into assignments and those that can't be marked.

use super::chat::Senders;
use super::group::Group;
use crate::homework::assignment::{Assignment, Part};
use crate::homework::link::{self, Damage, Found, Submission};
use crate::homework::problems::{Finder, Problems};
use crate::homework::text::one_line;
use std::collections::{BTreeMap, HashMap};

/// The most characters of a line that are quoted beside a damaged link.
const MAX_CONTEXT: usize = 60;

/// The marks of all the links in a text.
pub struct Gradebook {
    /// The links that could not be marked, and must be asked for again.
    pub unread: Vec<Unread>,
    /// Every assignment met so far. Those of an earlier text keep their problems, which may be slow
    /// to make.
    groups: Vec<Group>,
    /// Where each assignment is in `groups`.
    places: HashMap<Assignment, usize>,
    find: Finder,
}

/// A link that could not be marked.
pub struct Unread {
    /// Its line in the text, from 1.
    pub line: usize,
    /// Why.
    pub damage: Damage,
    /// The name in it, where that can still be read.
    pub name: Option<String>,
    /// Who sent it, where the text says so.
    pub sender: Option<String>,
    /// What stands before it on its line.
    pub context: String,
    code: String,
    sitting: Option<(u32, u32)>,
}

/// The links that were marked, by which a damaged one is known to have come whole later.
#[derive(Default)]
struct Whole {
    /// The last line of each code.
    codes: BTreeMap<String, usize>,
    /// The last line of each sitting.
    sittings: HashMap<(u32, u32), usize>,
}

impl Whole {
    fn follows(&self, cut: &Unread) -> bool {
        let longer = self.codes.range(cut.code.clone()..).next();
        let longer = longer.filter(|(code, _)| cut.name.is_some() && code.starts_with(&cut.code));
        let line = cut.sitting.and_then(|it| self.sittings.get(&it)).or(longer.map(|it| it.1));
        cut.damage == Damage::Broken && line.is_some_and(|&line| line >= cut.line)
    }
}

impl Gradebook {
    /// The longest text that is marked, in bytes: some hundred thousand messages.
    pub const MAX_BYTES: usize = 32 << 20;

    /// An empty one, for the games that `find` knows.
    pub fn new(find: Finder) -> Gradebook {
        Gradebook { unread: Vec::new(), groups: Vec::new(), places: HashMap::new(), find }
    }

    /// Marks the links in `text`, in place of any marked before.
    pub fn mark(&mut self, text: &str) {
        self.unread.clear();
        self.groups.iter_mut().for_each(|group| group.students.clear());
        let (mut senders, mut whole) = (Senders::default(), Whole::default());
        for (text, line) in text.lines().zip(1..) {
            let links = link::find(text);
            let sender = senders.of(text, !links.is_empty());
            for found in links {
                match found.read().and_then(|handed| self.add(handed, line, &sender)) {
                    Ok(sitting) => {
                        whole.codes.insert(found.code(), line);
                        whole.sittings.insert(sitting, line);
                    }
                    Err(damage) => self.unread.push(Unread::new(&found, line, damage, &sender)),
                }
            }
        }
        self.unread.retain(|unread| !whole.follows(unread));
        self.groups.iter_mut().for_each(Group::find_people);
    }

    /// The assignments, in the order of the text.
    pub fn groups(&self) -> Vec<&Group> {
        let mut groups = Vec::from_iter(self.groups.iter().filter(|it| !it.students.is_empty()));
        groups.sort_by_key(|group| group.students[0].line);
        groups
    }

    /// Marks one link, and returns its sitting.
    fn add(
        &mut self,
        handed: Submission,
        line: usize,
        sender: &Option<String>,
    ) -> Result<(u32, u32), Damage> {
        let (assignment, sitting) = (&handed.assignment, handed.sitting());
        if assignment.parts.iter().filter_map(Part::game).any(|game| (self.find)(game).is_none()) {
            return Err(Damage::Newer);
        }
        let index = *self.places.entry(assignment.identity()).or_insert(self.groups.len());
        if index == self.groups.len() {
            self.groups.push(Group::new(Problems::new(assignment.clone(), self.find)));
        }
        self.groups[index].add(handed, line, sender.clone())?;
        Ok(sitting)
    }
}

impl Unread {
    fn new(found: &Found, line: usize, damage: Damage, sender: &Option<String>) -> Unread {
        // The words before a link end in the address that it is the end of.
        let starts = ["https:", "http:", "file:"].iter().filter_map(|it| found.before.rfind(it));
        let words = one_line(&found.before[..starts.max().unwrap_or(found.before.len())]);
        Unread {
            line,
            damage,
            name: found.name(),
            sender: sender.clone(),
            context: words.chars().take(MAX_CONTEXT).collect(),
            code: found.code(),
            sitting: found.sitting(),
        }
    }

    /// What tells whose it is besides its name: the words before it, or else its sender.
    pub fn clue(&self) -> Option<&str> {
        Some(self.context.as_str()).filter(|words| !words.is_empty()).or(self.sender.as_deref())
    }

    /// Where it is and whose it seems to be, with what to do, for the teacher.
    pub(super) fn note(&self) -> String {
        let clue = self.clue().map_or(String::new(), |clue| format!(" ‘{clue}’"));
        format!("{}번째 줄{clue}: {}", self.line, self.damage.advice())
    }
}
