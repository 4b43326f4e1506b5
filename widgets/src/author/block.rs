//! Reading a fenced block, and finding the game that makes it.

use super::{BlockKind, Oracle, Problem, Sketch, tidy, with_values};
use crate::GAMES;
use crate::game::Family;
use crate::tree::{Node, el};

/// What a block becomes.
pub struct Figure {
    /// What the page shows.
    pub node: Node,
    /// Whether it needs the wasm.
    pub live: bool,
    /// Its board, if it has one.
    pub sketch: Option<Sketch>,
}

impl From<Node> for Figure {
    fn from(node: Node) -> Figure {
        Figure { node, live: false, sketch: None }
    }
}

/// A block's lines while its game reads them. Reading goes on past a problem, to find them all.
pub struct Block<'a> {
    /// The game that it names.
    pub family: &'static Family,
    /// The build's solver.
    pub oracle: &'a Oracle,
    /// The lines that are not `key: value`, tidied, each with its number from 0.
    pub rows: Vec<(usize, String)>,
    entries: Vec<(usize, &'static str, &'a str)>,
    problems: Vec<Problem>,
    has_unknown_key: bool,
}

/// Makes the block with this info string and these lines. `None` where it is ordinary code.
///
/// ```
/// use widgets::author::{Oracle, block};
/// let figure = block("nim xor", &["heaps: 3 4 5"], &Oracle::default()).unwrap().ok().unwrap();
/// assert!(figure.node.to_html().contains("1, 4, 5"));
/// assert!(block("nim", &["echo 1"], &Oracle::default()).is_none());
/// ```
pub fn block(info: &str, lines: &[&str], oracle: &Oracle) -> Option<Result<Figure, Vec<Problem>>> {
    let (family, kind) = match identify(&tidy(info).to_lowercase())? {
        Ok(found) => found,
        Err(problem) => return Some(Err(vec![problem])),
    };
    let mut block = Block::read(family, kind, lines, oracle);
    let caption = block
        .entry("caption")
        .and_then(|(line, text)| block.check(Some(line), with_values(text.trim(), oracle)));
    let figure = (kind.build)(&mut block).filter(|_| block.problems.is_empty());
    block.problems.sort_by_key(|problem| problem.line);
    Some(figure.ok_or(block.problems).map(|figure| {
        let mut node = el("figure", "figure").attr("data-block", kind.name).child(figure.node);
        node.children.extend(caption.map(|caption| el("figcaption", "").text(&caption)));
        Figure { node, ..figure }
    }))
}

fn identify(info: &str) -> Option<Result<(&'static Family, &'static BlockKind), Problem>> {
    let mut words = info.split([' ', '.', ':', '_', '-']).filter(|word| !word.is_empty());
    let (game, name) = (words.next()?, words.next()?);
    let games = GAMES.map(|family| family.name);
    let family = Family::named(Problem::nearest(game, &games)?)?;
    let kinds = family.vocabulary.blocks;
    let problem = match kinds.iter().find(|kind| kind.name == name) {
        Some(_) if game != family.name => Problem::unknown("game", game, &games),
        Some(kind) => match words.next() {
            None => return Some(Ok((family, kind))),
            Some(_) => Problem::new(
                format!("there is more after `{game} {name}`"),
                "put settings inside the block, one `key: value` a line",
            ),
        },
        // Attributes such as `title="x"` belong to code in the Nim language.
        None if game != family.name || !name.chars().all(char::is_alphabetic) => return None,
        None => {
            Problem::unknown("block", name, &kinds.iter().map(|kind| kind.name).collect::<Vec<_>>())
        }
    };
    Some(Err(problem))
}

impl<'a> Block<'a> {
    fn read(
        family: &'static Family,
        kind: &BlockKind,
        lines: &[&'a str],
        oracle: &'a Oracle,
    ) -> Self {
        let (rows, entries, problems) = Default::default();
        let mut block = Block { family, oracle, rows, entries, problems, has_unknown_key: false };
        let keys = [kind.keys, &["caption"]].concat();
        for (line, text) in lines.iter().enumerate().filter(|(_, text)| !tidy(text).is_empty()) {
            let problem = match text.split_once([':', '：']) {
                Some((key, value)) => {
                    let key = tidy(key).to_lowercase().replace([' ', '_'], "-");
                    match keys.iter().find(|known| **known == key) {
                        Some(key) if block.entry(key).is_some() => Problem::repeated(key),
                        Some(key) => {
                            block.entries.push((line, key, value));
                            continue;
                        }
                        None => Problem::unknown("key", &key, &keys),
                    }
                }
                None if kind.rows => {
                    block.rows.push((line, tidy(text)));
                    continue;
                }
                None => Problem::new(
                    "this line is not `key: value`",
                    format!("start it with one of `{}:`", keys.join(":`, `")),
                ),
            };
            block.has_unknown_key = true;
            block.problems.push(problem.on_line(line));
        }
        block
    }

    fn entry(&self, key: &str) -> Option<(usize, &'a str)> {
        self.entries.iter().find(|entry| entry.1 == key).map(|entry| (entry.0, entry.2))
    }

    /// The line that gives `key`.
    pub fn line_of(&self, key: &str) -> Option<usize> {
        self.entry(key).map(|(line, _)| line)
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

    /// Reports that something is missing, unless a misspelt key may be the cause.
    pub fn lacks<T>(&mut self, what: &str, example: &str) -> Option<T> {
        if !self.has_unknown_key {
            let fix = format!("add a line such as `{example}`");
            self.problems.push(Problem::new(format!("the block needs {what}"), fix));
        }
        None
    }

    /// Keeps the problem of `result`, if it has one.
    pub fn check<T>(&mut self, line: Option<usize>, result: Result<T, Problem>) -> Option<T> {
        result
            .map_err(|problem| {
                self.problems.push(Problem { line: problem.line.or(line), ..problem })
            })
            .ok()
    }
}
