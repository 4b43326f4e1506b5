//! Word's numbering. Lists that share a definition count on from one another, unless they restart.

use crate::numbering::{self, Counter, Digits, Level};
use crate::xml::{Element, Node};
use std::collections::HashMap;

const LEVELS: usize = 9;

pub struct Lists {
    lists: HashMap<u32, List>,
    /// By the number of a definition.
    counters: HashMap<u32, Counter>,
}

struct List {
    definition: u32,
    levels: Vec<Level>,
    /// The levels that start again at their first paragraph in this list.
    restarts: [bool; LEVELS],
}

impl Lists {
    pub fn read(root: Node) -> Lists {
        let definitions: HashMap<u32, _> = (root.all("abstractNum"))
            .filter_map(|it| Some((it.number("abstractNumId")?, levels_of(it))))
            .collect();
        let lists = root.all("num").filter_map(|node| {
            let definition = node.value("abstractNumId")?.parse().ok()?;
            let levels = definitions.get(&definition)?.clone();
            let mut list = List { definition, levels, restarts: [false; LEVELS] };
            for change in node.all("lvlOverride") {
                let index = index_of(change)?;
                change.all("lvl").for_each(|it| list.levels[index] = level(it));
                if let Some(start) = change.value("startOverride").and_then(|it| it.parse().ok()) {
                    (list.levels[index].start, list.restarts[index]) = (start, true);
                }
            }
            Some((node.number("numId")?, list))
        });
        Lists { lists: lists.collect(), counters: HashMap::new() }
    }

    /// Counts a paragraph. Unless there is no such list, returns its label, which a bullet lacks.
    pub fn next(&mut self, id: u32, level: usize) -> Option<Option<String>> {
        let list = self.lists.get_mut(&id)?;
        let counter = self.counters.entry(list.definition).or_default();
        if std::mem::take(list.restarts.get_mut(level)?) {
            counter.restart(level);
        }
        Some(counter.next(&list.levels, level))
    }
}

fn index_of(node: Node) -> Option<usize> {
    node.number("ilvl").filter(|&index| index < LEVELS)
}

fn levels_of(definition: Node) -> Vec<Level> {
    let mut levels = vec![Level::default(); LEVELS];
    for (index, node) in definition.all("lvl").filter_map(|it| Some((index_of(it)?, it))) {
        levels[index] = level(node);
    }
    levels
}

fn level(node: Node) -> Level {
    let format = node.within("numFmt").last().and_then(|it| it.get("val")).unwrap_or("");
    let digits = match format {
        "upperRoman" => Digits::Roman,
        "lowerRoman" => Digits::SmallRoman,
        "upperLetter" => numbering::CAPITALS,
        "lowerLetter" => numbering::LETTERS,
        "ganada" => numbering::SYLLABLES,
        "chosung" => numbering::CONSONANTS,
        "decimalEnclosedCircle" => numbering::CIRCLED,
        _ => Digits::Arabic,
    };
    let pattern = node.value("lvlText").filter(|_| format != "bullet").unwrap_or("");
    let start = node.value("start").and_then(|start| start.parse().ok()).unwrap_or(1);
    Level { pattern: pattern.chars().take(40).collect(), digits, start }
}
