//! What a teacher has set: all that a page and a result link say of a homework's problems.

use super::quiz::Quiz;
use super::text::one_line;
use crate::link::hash;
use games::Level;

/// A fixed set of problems. Two that are equal have the same problems, in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assignment {
    /// What the teacher calls it. A block that only deals has none.
    pub title: String,
    /// Its problems, in order.
    pub parts: Vec<Part>,
}

/// What one block adds to an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Problems that follow from a seed.
    Dealt(Dealt),
    /// A position of the teacher's own.
    Puzzle {
        /// The game's name.
        game: String,
        /// The position, encoded.
        position: String,
        /// Its right moves, which the build has found.
        key: Vec<String>,
    },
    /// A question of her own.
    Quiz(Quiz),
}

/// The first `count` different problems of a series.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dealt {
    /// The game's name.
    pub game: String,
    /// An encoded position whose rule the problems keep, or nothing for the usual rule.
    pub rule: String,
    /// The name of the series.
    pub seed: String,
    /// How hard it is.
    pub level: Level,
    /// How many problems it has.
    pub count: usize,
}

impl Dealt {
    /// The series with these fields.
    pub fn new(game: &str, rule: &str, seed: &str, level: Level, count: usize) -> Dealt {
        Dealt { game: game.into(), rule: rule.into(), seed: seed.into(), level, count }
    }

    /// Takes its five fields from `fields`.
    pub(super) fn read(fields: &mut dyn Iterator<Item = &str>) -> Option<Dealt> {
        let (game, rule, seed) = (fields.next()?, fields.next()?, fields.next()?);
        let level = Level::new(fields.next()?.parse().ok()?)?;
        let count = fields.next()?.parse().ok()?;
        let fits = (1..=Assignment::MAX_COUNT).contains(&count);
        fits.then(|| Dealt::new(game, rule, seed, level, count))
    }
}

impl From<Dealt> for Assignment {
    fn from(dealt: Dealt) -> Assignment {
        Assignment { title: String::new(), parts: vec![Part::Dealt(dealt)] }
    }
}

impl Part {
    /// How many problems it has.
    pub fn count(&self) -> usize {
        match self {
            Part::Dealt(dealt) => dealt.count,
            Part::Puzzle { .. } | Part::Quiz(_) => 1,
        }
    }

    /// Its game's name, unless it is a quiz.
    pub fn game(&self) -> Option<&str> {
        match self {
            Part::Dealt(Dealt { game, .. }) | Part::Puzzle { game, .. } => Some(game),
            Part::Quiz(_) => None,
        }
    }

    /// What its problem at `index` is known by, wherever the teacher moves it.
    fn id(&self, index: usize) -> u32 {
        match self {
            Part::Dealt(Dealt { game, rule, seed, level, .. }) => {
                hash(&format!("{game}\t{rule}\t{seed}\t{}\t{index}", *level as u8))
            }
            Part::Puzzle { game, position, .. } => hash(&format!("{game}\t{position}")),
            Part::Quiz(quiz) => quiz.id,
        }
    }

    fn write(&self) -> String {
        match self {
            Part::Dealt(Dealt { game, rule, seed, level, count }) => {
                format!("d\t{game}\t{rule}\t{seed}\t{}\t{count}", *level as u8)
            }
            Part::Puzzle { game, position, key } => {
                format!("p\t{game}\t{position}\t{}", key.join("-"))
            }
            Part::Quiz(quiz) => quiz.write(),
        }
    }

    fn read(line: &str) -> Option<Part> {
        let mut fields = line.split('\t');
        Some(match fields.next()? {
            "d" => Part::Dealt(Dealt::read(&mut fields)?),
            "p" => Part::Puzzle {
                game: fields.next()?.into(),
                position: fields.next()?.into(),
                key: fields.next()?.split('-').map(String::from).collect(),
            },
            letter => Part::Quiz(Quiz::read(letter, &mut fields)?),
        })
    }
}

impl Assignment {
    /// The most problems in one.
    pub const MAX_COUNT: usize = 60;

    /// How many problems it has.
    pub fn count(&self) -> usize {
        self.parts.iter().map(Part::count).sum()
    }

    /// Its series, if it has nothing else.
    pub fn series(&self) -> Option<&Dealt> {
        match &self.parts[..] {
            [Part::Dealt(dealt)] => Some(dealt),
            _ => None,
        }
    }

    /// The index of the part that holds the problem at `index`.
    pub(super) fn part_of(&self, index: usize) -> usize {
        let mut passed = 0;
        let reaches = |part: &Part| {
            passed += part.count();
            passed > index
        };
        self.parts.iter().position(reaches).unwrap_or(0)
    }

    /// What each problem is known by.
    pub(super) fn ids(&self) -> Vec<u32> {
        self.parts.iter().flat_map(|part| (0..part.count()).map(|index| part.id(index))).collect()
    }

    /// What is left without its quizzes' wording. Links that share this are marked in one table.
    pub(super) fn identity(&self) -> Assignment {
        let bare = |part: &Part| match part {
            Part::Quiz(quiz) => Part::Quiz(Quiz { limit: 0, ..quiz.shortened(0) }),
            _ => part.clone(),
        };
        Assignment { title: self.title.clone(), parts: self.parts.iter().map(bare).collect() }
    }

    /// The title, and then a line for each part.
    pub(super) fn write(&self) -> String {
        self.parts.iter().fold(one_line(&self.title), |text, part| text + "\n" + &part.write())
    }

    /// Takes what [`Assignment::write`] wrote from `lines`.
    pub(super) fn read(lines: &mut dyn Iterator<Item = &str>) -> Option<Assignment> {
        let title = one_line(lines.next()?);
        let assignment = Assignment { title, parts: lines.map(Part::read).collect::<Option<_>>()? };
        (1..=Assignment::MAX_COUNT).contains(&assignment.count()).then_some(assignment)
    }
}
