//! Marking: every result link in a text, judged again and grouped by assignment.

use super::assignment::{Assignment, Finder, Problems};
use super::link::{self, Damage, Found, Submission};
use crate::game::Verdict;
use std::collections::{HashMap, HashSet};

/// The most characters of a line that are quoted beside a damaged link.
const MAX_CONTEXT: usize = 60;

/// The marks of all the links in a text.
pub struct Gradebook {
    /// The links that could not be marked.
    pub unread: Vec<Unread>,
    /// Every assignment met so far. Those of an earlier text keep their problems, which may be slow
    /// to make.
    groups: Vec<Group>,
    /// Where each assignment is in `groups`.
    places: HashMap<Assignment, usize>,
    find: Finder,
}

/// One assignment, and all who handed it in.
pub struct Group {
    /// Its problems, all of them made.
    pub problems: Problems,
    /// Each link, repeats too, in the order of the text.
    pub students: Vec<Student>,
    /// Each answer judged so far, by the index of its problem and itself.
    judged: HashMap<(usize, String), Verdict>,
    /// The answers that each name has handed in.
    handed: HashMap<String, HashSet<Vec<String>>>,
}

/// One marked link.
pub struct Student {
    /// The name that was typed.
    pub name: String,
    /// The link's line in the text, from 1.
    pub line: usize,
    /// How many times the assignment had been begun in that browser.
    pub round: u32,
    /// The answers.
    pub answers: Vec<String>,
    /// What each is worth.
    pub verdicts: Vec<Verdict>,
    /// Whether this name has handed the assignment in before. Only the first counts.
    pub repeat: Option<Repeat>,
}

/// How a later link under one name compares with the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// It has the answers of one of them.
    Same,
    /// It has other answers: a second try, or a namesake.
    Different,
}

/// A link that could not be marked.
pub struct Unread {
    /// Its line in the text, from 1.
    pub line: usize,
    /// Why.
    pub damage: Damage,
    /// The name in it, where that can still be read.
    pub name: Option<String>,
    /// What stands before it on its line, which in a chat is the sender.
    pub context: String,
}

/// How a class did on one problem.
pub struct Tally<'a> {
    /// How many were right.
    pub right: usize,
    /// How many were right or wrong. An unproved answer counts neither way.
    pub judged: usize,
    /// The wrong answer given most often, or first among those, and by how many.
    pub commonest_wrong: Option<(&'a str, usize)>,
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
        for group in &mut self.groups {
            group.students.clear();
            group.handed.clear();
        }
        for (text, line) in text.lines().zip(1..) {
            for found in link::find(text) {
                if let Err(damage) = found.read().and_then(|handed| self.add(handed, line)) {
                    let (name, context) = (found.name(), context(&found));
                    self.unread.push(Unread { line, damage, name, context });
                }
            }
        }
    }

    /// The assignments, in the order of the text.
    pub fn groups(&self) -> Vec<&Group> {
        let mut groups = Vec::from_iter(self.groups.iter().filter(|it| !it.students.is_empty()));
        groups.sort_by_key(|group| group.students[0].line);
        groups
    }

    fn add(&mut self, handed: Submission, line: usize) -> Result<(), Damage> {
        let Submission { name, assignment, round, answers } = handed;
        let is_complete = answers.len() == assignment.count && !name.is_empty();
        let group = self.group(assignment)?;
        if !is_complete || !group.problems.allow(&answers) {
            return Err(Damage::Illegal);
        }
        let verdicts = answers.iter().enumerate().map(|(at, answer)| group.judge(at, answer));
        let verdicts = verdicts.collect();
        let repeat = group.repeat(&name, &answers);
        group.students.push(Student { name, line, round, answers, verdicts, repeat });
        Ok(())
    }

    fn group(&mut self, assignment: Assignment) -> Result<&mut Group, Damage> {
        let known = self.places.get(&assignment).copied();
        let index = known.unwrap_or(self.groups.len());
        if known.is_none() {
            let deal = (self.find)(&assignment.game).ok_or(Damage::Newer)?;
            self.places.insert(assignment.clone(), index);
            let problems = Problems::new(assignment, deal);
            let (students, judged, handed) = Default::default();
            self.groups.push(Group { problems, students, judged, handed });
        }
        Ok(&mut self.groups[index])
    }
}

/// The words before a link, less the address that it is the end of.
fn context(found: &Found) -> String {
    let address = ["https:", "http:", "file:"].iter().filter_map(|it| found.before.rfind(it)).max();
    let words = link::one_line(&found.before[..address.unwrap_or(found.before.len())]);
    words.chars().take(MAX_CONTEXT).collect()
}

/// What two spellings of one name share.
fn name_key(name: &str) -> String {
    name.replace(' ', "").to_ascii_lowercase()
}

impl Group {
    fn judge(&mut self, index: usize, answer: &str) -> Verdict {
        let task = &self.problems.made()[index];
        *self.judged.entry((index, answer.into())).or_insert_with(|| task.judge(answer))
    }

    /// Notes what `name` has handed in, and compares it with anything earlier.
    fn repeat(&mut self, name: &str, answers: &[String]) -> Option<Repeat> {
        let earlier = self.handed.entry(name_key(name)).or_default();
        let is_first = earlier.is_empty();
        let is_new = earlier.insert(answers.to_vec());
        (!is_first).then_some(if is_new { Repeat::Different } else { Repeat::Same })
    }

    /// The first link of each name.
    pub fn counted(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().filter(|student| student.repeat.is_none())
    }

    /// Every link in the order of a register, with repeats under their first.
    pub fn by_name(&self) -> Vec<&Student> {
        let mut students: Vec<_> = self.students.iter().collect();
        students.sort_by_cached_key(|student| {
            let key = name_key(&student.name);
            // `2번` comes before `10번`.
            let digits = key.bytes().take_while(u8::is_ascii_digit).count();
            (digits, key)
        });
        students
    }

    /// How those who count did on the problem at `index`.
    pub fn tally(&self, index: usize) -> Tally<'_> {
        let answers = |verdict| {
            let givers = self.counted().filter(move |student| student.verdicts[index] == verdict);
            givers.map(move |student| student.answers[index].as_str())
        };
        let mut counts = HashMap::new();
        answers(Verdict::Wrong).for_each(|answer| *counts.entry(answer).or_insert(0) += 1);
        let mut commonest_wrong = None;
        for answer in answers(Verdict::Wrong) {
            let count = counts[answer];
            if commonest_wrong.is_none_or(|(_, most)| count > most) {
                commonest_wrong = Some((answer, count));
            }
        }
        let right = answers(Verdict::Right).count();
        Tally { right, judged: right + answers(Verdict::Wrong).count(), commonest_wrong }
    }

    /// What tells it from other assignments, for readers.
    pub fn title(&self) -> String {
        let Assignment { seed, count, .. } = &self.problems.assignment;
        format!("{} {count}문제 (시드 {})", self.problems.title(), link::one_line(seed))
    }
}

impl Student {
    /// How many of the answers have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    /// What the teacher should know of this link, or nothing.
    pub(super) fn note(&self) -> String {
        let mut notes = Vec::new();
        notes.extend(self.repeat.map(|repeat| match repeat {
            Repeat::Same => format!("중복({}번째 줄): 같은 답을 또 냄", self.line),
            Repeat::Different => format!("중복({}번째 줄): 같은 이름, 다른 답", self.line),
        }));
        notes.extend((self.round > 1).then(|| format!("그 기기에서 {}번째 풀이", self.round)));
        notes.join(" · ")
    }
}

impl Tally<'_> {
    /// The share that was right, in whole percent, unless no answer could be judged.
    pub fn percent(&self) -> Option<usize> {
        (self.right * 100 + self.judged / 2).checked_div(self.judged)
    }

    /// The same, as it is shown.
    pub fn rate(&self) -> String {
        self.percent().map_or("—".into(), |percent| format!("{percent}%"))
    }
}

impl Unread {
    /// Where it is and whose it seems to be, with what to do, for the teacher.
    pub(super) fn note(&self) -> String {
        let context = if self.context.is_empty() {
            String::new()
        } else {
            format!(" ‘{}’", self.context)
        };
        format!("{}번째 줄{context}: {}", self.line, self.damage.advice())
    }
}
