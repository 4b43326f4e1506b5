//! A block's lines, as its game reads them.

use super::figure::{BlockRule, Facts, Figure, Series};
use super::names::{self, Pairs};
use super::oracle::Oracle;
use super::slips;
use super::takes::Asked;
use super::typed::tidy;
use crate::board::{Link, Setup};
use crate::game::Game;
use crate::html::{Node, el};
use games::Level;
use messages::{Place, Problem, later, tr, translate};

/// The kinds of block that deal their own problems.
const DEALING: [&str; 3] = ["practice", "worksheet", "homework"];

/// One kind of block.
pub struct BlockKind {
    /// Its name.
    pub name: &'static str,
    /// The keys it takes, besides `caption`.
    pub keys: &'static [&'static str],
    /// Whether it takes lines that are not `key: value`.
    pub rows: bool,
    /// Makes it, or leaves its problems in the block.
    pub build: fn(&mut Block) -> Option<Figure>,
}

impl BlockKind {
    /// A kind that takes only these keys.
    pub const fn new(
        name: &'static str,
        keys: &'static [&'static str],
        build: fn(&mut Block) -> Option<Figure>,
    ) -> BlockKind {
        BlockKind { name, keys, rows: false, build }
    }

    /// Whether it deals its own problems.
    pub fn deals(&self) -> bool {
        DEALING.contains(&self.name)
    }
}

/// A block's lines while its game reads them. Reading goes on past a problem, to find them all.
pub struct Block<'a> {
    /// The game that it names.
    pub game: &'static str,
    /// What the author called that game.
    pub called: String,
    /// That game's own Korean words.
    pub korean: Pairs<'static>,
    /// The build's solver.
    pub oracle: &'a Oracle,
    /// The lines that are not `key: value`, tidied, each with its number from 0.
    pub rows: Vec<(usize, String)>,
    pub(crate) facts: Facts,
    /// Every line, as it was typed.
    lines: Vec<&'a str>,
    /// The keys that were read by their type.
    pub(crate) asked: Vec<Asked>,
    /// The position that it shows, as the fields of a link.
    pub(crate) link: Option<String>,
    /// What follows its widget in its figure, and so stays when the widget is drawn again.
    pub(crate) beside: Option<Node>,
    /// The others: each one's line, key and value.
    given: Vec<(usize, &'static str, &'a str)>,
    problems: Vec<Problem>,
    has_unknown_key: bool,
    is_recognised: bool,
    /// What of its rule decides the problems that it deals, where that is less than its position.
    series_rule: Option<String>,
}

impl<'a> Block<'a> {
    /// Reads `lines`, whose keys may be the game's `own` Korean words.
    pub(crate) fn read(
        game: &'static str,
        kind: &BlockKind,
        lines: &[&'a str],
        oracle: &'a Oracle,
        own: Pairs<'static>,
    ) -> Self {
        let mut block = Block {
            game,
            called: String::new(),
            korean: own,
            oracle,
            rows: Vec::new(),
            lines: lines.to_vec(),
            facts: Facts { deals: kind.deals(), ..Facts::default() },
            asked: Vec::new(),
            link: None,
            beside: None,
            given: Vec::new(),
            problems: Vec::new(),
            has_unknown_key: false,
            is_recognised: false,
            series_rule: None,
        };
        // Where `count` is the number of problems, it is none of the things that a game counts.
        let is_apt = |pair: &(&str, &str)| pair.1 != "count" || !block.facts.deals;
        let own = &Vec::from_iter(own.iter().copied().filter(is_apt));
        let keys = [kind.keys, &["caption"]].concat();
        let shown: Vec<_> = keys.iter().map(|key| names::for_reader(key, own)).collect();
        for (line, text) in lines.iter().enumerate().filter(|(_, text)| !tidy(text).is_empty()) {
            let entry =
                text.split_once([':', '：']).filter(|(key, _)| !(kind.rows && is_guess(key)));
            let problem = match entry {
                Some((key, value)) => {
                    let typed = match tidy(key).to_lowercase() {
                        english if english.is_ascii() => english.replace([' ', '_'], "-"),
                        korean => korean,
                    };
                    let key = names::english(&typed, &keys, own);
                    block.is_recognised |= key
                        .or_else(|| slips::nearest_in_either_language(&typed, &keys, own))
                        .is_some();
                    match key {
                        Some(key) if block.entry(key).is_some() => slips::repeated(&typed),
                        Some(key) => {
                            block.given.push((line, key, value));
                            continue;
                        }
                        None => slips::unknown(later!("key"), &typed, &keys, own),
                    }
                }
                None if kind.rows => {
                    block.rows.push((line, tidy(text)));
                    continue;
                }
                None => Problem::new(
                    tr!("this line is not `key: value`"),
                    tr!("start it with one of `{keys}:`", keys = shown.join(":`, `")),
                ),
            };
            block.has_unknown_key = true;
            block.problems.push(problem.on_line(line));
        }
        block
    }

    /// Makes the figure, with its caption, whose values `compute` fills in.
    pub(crate) fn build(
        &mut self,
        kind: &BlockKind,
        compute: &dyn Fn(&str) -> Result<String, Problem>,
    ) -> Result<Figure, Vec<Problem>> {
        let caption = self.entry("caption");
        let caption = caption.and_then(|(line, text)| self.check(Some(line), compute(text.trim())));
        let figure = (kind.build)(self).filter(|_| self.problems.is_empty());
        self.problems.sort_by_key(|problem| problem.line());
        let figure = figure.ok_or_else(|| std::mem::take(&mut self.problems))?;
        let mut node = el("figure", "figure").attr("data-block", kind.name).child(figure.node);
        node.children.extend(self.beside.take());
        node.children.extend(caption.iter().map(|caption| el("figcaption", "").text(caption)));
        self.facts.caption = caption;
        Ok(Figure { node, ..figure })
    }

    /// The rows as they were typed, for a picture in which the spaces before a row count.
    pub fn rows_as_typed(&self) -> Vec<(usize, &'a str)> {
        self.rows.iter().map(|&(line, _)| (line, self.lines[line])).collect()
    }

    /// Whether anything has been found wrong so far.
    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }

    /// All that was found wrong, in the order of the lines.
    pub(crate) fn into_problems(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(|problem| problem.line());
        self.problems
    }

    /// Says that the rows are in this game's notation, which shows that the fence is no code.
    pub fn recognise(&mut self) {
        self.is_recognised = true;
    }

    /// Whether a known key, or rows in the game's notation, show that this is meant as a block.
    pub(crate) fn is_recognised(&self) -> bool {
        self.is_recognised
    }

    fn entry(&self, key: &str) -> Option<(usize, &'a str)> {
        self.given.iter().find(|entry| entry.1 == key).map(|entry| (entry.0, entry.2))
    }

    /// What is given for `key`, as it is written.
    pub(crate) fn text_of(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|(_, text)| text)
    }

    /// Says that the block shows this position. One that `deals` shows another in each new game.
    pub fn shows<G: Game>(&mut self, position: &G, deals: bool) {
        let setup = Setup { deals, ..Setup::new(position.clone(), None) };
        self.link = Some(Link { setup, hints: true, step: None }.write());
    }

    /// The line that gives `key`.
    pub fn line_of(&self, key: &str) -> Option<usize> {
        self.entry(key).map(|(line, _)| line)
    }

    /// Gives `key` a value that suits this block, unless the author gave one.
    pub(crate) fn suppose(&mut self, key: &'static str, value: &'static str) {
        if self.entry(key).is_none() {
            self.given.push((0, key, value));
        }
    }

    /// The value of `key`, where it is given and reads well.
    pub fn get<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        let (line, text) = self.entry(key)?;
        self.check(Some(line), read(&tidy(text)))
    }

    /// The same, with `default` where the key is not given.
    pub fn get_or<T>(
        &mut self,
        key: &str,
        default: T,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Option<T> {
        if self.entry(key).is_some() { self.get(key, read) } else { Some(default) }
    }

    /// The value of `rule`, one of `options`, which the page's other blocks are checked against.
    pub fn rule<T: Copy + PartialEq>(
        &mut self,
        default: T,
        options: &[(&'static str, T)],
        own: Pairs<'static>,
    ) -> Option<T> {
        let rule = self.choice("rule", default, options, own)?;
        let &(name, _) = options.iter().find(|option| option.1 == rule)?;
        let (shown, is_stated) = (names::for_reader(name, own), self.entry("rule").is_some());
        self.facts.rule = Some(BlockRule { name, shown, is_stated });
        Some(rule)
    }

    /// Says that only this much of the block's position decides the problems that it deals.
    pub fn deal_by(&mut self, rule: String) {
        self.series_rule = Some(rule);
    }

    /// The series that the block deals under the encoded position `like`.
    pub(super) fn series(&self, like: &str, level: Level, seed: &str) -> Series {
        let rule = self.series_rule.clone().unwrap_or(like.into());
        Series { game: self.game, rule, level, seed: seed.into() }
    }

    /// What `read` finds, whose problems are left for a later reading to report.
    pub fn peek<T>(&mut self, read: impl FnOnce(&mut Block) -> T) -> T {
        let known = self.problems.len();
        let found = read(self);
        self.problems.truncate(known);
        found
    }

    /// Reports that something is missing, unless a misspelt key may be the cause.
    pub fn lacks<T>(&mut self, what: &str, example: &str) -> Option<T> {
        if !self.has_unknown_key {
            let key = example.split(':').next().unwrap_or_default();
            let shown = names::for_reader(key, &[]);
            let what = translate(what).replace(&format!("`{key}`"), &format!("`{shown}`"));
            let fix =
                tr!("add a line such as `{example}`", example = example.replacen(key, shown, 1));
            let message = tr!("the block needs {what}", what);
            self.problems.push(Problem::new(message, fix).lacking_line(&[]));
        }
        None
    }

    /// Keeps the problem of `result`, if it has one.
    pub fn check<T>(&mut self, line: Option<usize>, result: Result<T, Problem>) -> Option<T> {
        result
            .map_err(|problem| {
                let place = problem.line().or(line).map_or(Place::Whole, Place::Line);
                self.problems.push(Problem { place, ..problem })
            })
            .ok()
    }
}

/// Whether what stands before a colon is the guess of a row such as `123: 1,1`, and so no key.
fn is_guess(key: &str) -> bool {
    let key = tidy(key);
    key.len() >= 3 && key.bytes().all(|byte| byte.is_ascii_digit())
}
