//! What a block becomes: its figure, what it tells the build, and the sketch for a link's preview.

use crate::homework::Part;
use crate::html::Node;
use games::Level;

/// What a block shows.
pub struct Figure {
    /// Its part of the page.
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

/// What a block says of itself, to be checked against other blocks.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// Its `rule`, in a game that has that key.
    pub rule: Option<BlockRule>,
    /// Whether it deals its own problems.
    pub deals: bool,
    /// The series that it deals as a worksheet or as homework.
    pub series: Option<Series>,
    /// Whether it is homework, whose answers no page may show.
    pub is_homework: bool,
    /// Whether its author has turned its answers off.
    pub withholds_answers: bool,
    /// Its problems, where a teacher's own set can gather them.
    pub part: Option<Part>,
    /// Its caption.
    pub caption: Option<String>,
}

/// The rule that a block plays by.
#[derive(Clone, Debug)]
pub struct BlockRule {
    /// Its English name.
    pub name: &'static str,
    /// Its name in the language of messages.
    pub shown: &'static str,
    /// Whether the block says so, and doesn't just take the default.
    pub is_stated: bool,
}

/// All that decides which problems are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    pub(crate) game: &'static str,
    pub(crate) rule: String,
    pub(crate) level: Level,
    pub(crate) seed: String,
}

/// What a shape is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// An empty cell.
    Cell,
    /// A stone, or a blocked cell.
    Stone,
    /// A piece of this player.
    Player(usize),
}

/// A box of whole cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Its first column and row, from 0.
    pub at: (u32, u32),
    /// Its width and height.
    pub size: (u32, u32),
    /// Whether it is a disc.
    pub round: bool,
    /// Its fill.
    pub ink: Ink,
}

/// A board as a few plain shapes, the lowest first.
pub type Sketch = Vec<Shape>;
