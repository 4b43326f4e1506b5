//! From the lines of a `rules` fence to a game, and from a game's name to its lines.

use super::built_in::BUILT_IN;
use super::card::card;
use super::drawn::{self, Drawn};
use super::faults;
use super::vocabulary::{self, BoardWords};
use crate::author::names::{self, Pairs};
use crate::author::{Block, BlockKind, Oracle, Problem, choice_with, number};
use crate::games::rules::invention::{Invention, NAME};
use games::rules::{Definition, Layout, MAX_POINTS, Shape};
use messages::tr;

/// The Korean for the keys, the kinds and the functions of defined games.
pub const KOREAN: Pairs = &[
    ("말", "pieces"),
    ("움직임", "move"),
    ("X 움직임", "x-move"),
    ("O 움직임", "o-move"),
    ("잡기", "capture"),
    ("승리", "win"),
    ("패배", "lose"),
    ("금지", "ban"),
    ("인원", "players"),
    ("규칙", "rules"),
    ("실험실", "lab"),
    ("최대 크기", "up-to"),
    ("길이", "length"),
    ("최소 횟수", "length"),
    ("비기는 수", "drawing"),
    ("지는 수", "losing"),
    ("둘 곳", "choices"),
    ("배치", "positions"),
    ("이기는 배치", "won"),
    ("지는 배치", "lost"),
    ("비기는 배치", "drawn"),
];

/// The fence that defines a game. It shows the start, and the rules in words.
pub const DEFINITION: BlockKind = BlockKind {
    name: "rules",
    keys: &[
        "board", "pieces", "move", "x-move", "o-move", "capture", "win", "lose", "ban", "players",
    ],
    rows: true,
    build: |block| {
        let invention = read(block)?;
        Some(card(&invention))
    },
};

/// Reads the block's picture, if it has one.
pub fn picture(block: &mut Block, shape: Shape) -> Option<Option<Drawn>> {
    let rows = block.rows_as_typed();
    if rows.iter().any(|row| drawn::is_row(row.1)) {
        block.recognise();
    }
    block.check(None, (!rows.is_empty()).then(|| drawn::read(&rows, shape)).transpose())
}

/// An empty board of this shape and size.
pub fn empty(shape: Shape, (rows, columns): (u8, u8)) -> Result<Drawn, Problem> {
    if usize::from(rows) * usize::from(columns) > MAX_POINTS {
        return Err(drawn::too_large());
    }
    if shape == Shape::Ring && (rows > 1 || columns < 3) {
        let message = tr!("a ring is one row of at least three points");
        return Err(Problem::new(message, tr!("give its size as one number, such as `13`")));
    }
    let layout = Layout::full(shape, rows, columns);
    Ok(Drawn { pieces: vec![None; layout.points.len()], layout })
}

fn board(block: &mut Block) -> Option<Drawn> {
    let words = block.get_or("board", BoardWords { shape: None, size: None }, vocabulary::board);
    let shape = words.as_ref().and_then(|words| words.shape);
    let (drawn, words) = (picture(block, shape.unwrap_or(Shape::Cells))?, words?);
    let board = match (drawn, words.size) {
        (Some(drawn), size) => {
            let Layout { rows, columns, shape: drawn_shape, .. } = drawn.layout;
            let agrees = size.is_none_or(|size| size == (rows, columns))
                && shape.is_none_or(|shape| shape == drawn_shape)
                && (drawn_shape != Shape::Ring
                    || rows == 1 && drawn.pieces.len() >= usize::from(columns).max(3));
            let message = tr!("this line and the picture give different boards");
            agrees.then_some(drawn).ok_or(Problem::new(message, tr!("keep one of the two")))
        }
        (None, Some(size)) => empty(shape.unwrap_or(Shape::Cells), size),
        (None, None) => {
            return block.lacks(messages::later!("a board: a picture, or `board`"), "board: 3x3");
        }
    };
    block.check(block.line_of("board"), board)
}

/// Reads `pieces`: how many each side first places, and whether they are shared.
fn pieces(text: &str) -> Result<(u8, bool), Problem> {
    let (mut in_hand, mut is_shared) = (0, false);
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            in_hand = number(word.trim_end_matches('씩'), 1..=MAX_POINTS as u64 / 2)? as u8;
        } else {
            is_shared = choice_with(word, &[("shared", true)], &[("공용", "shared")])?;
        }
    }
    Ok((in_hand, is_shared))
}

/// The game that a definition's lines give. Its name is what the block is called.
pub fn read(block: &mut Block) -> Option<Invention> {
    let board = board(block);
    let pieces = block.get_or("pieces", (0, false), pieces);
    let both = block.get_or("move", Vec::new(), vocabulary::motions);
    let own = ["x-move", "o-move"].map(|key| block.get_or(key, Vec::new(), vocabulary::motions));
    let captures = block.get_or("capture", Vec::new(), vocabulary::captures);
    let [wins, losses] =
        ["win", "lose"].map(|key| block.get_or(key, Vec::new(), vocabulary::goals));
    let bans = block.get_or("ban", Vec::new(), vocabulary::bans);
    let players = block.get_or("players", 2, |text| number(text.trim_end_matches('명'), 1..=2));
    let (Drawn { layout, pieces: start }, (in_hand, is_shared), both) = (board?, pieces?, both?);
    let [x, o] = own;
    let motions = [x?, o?].map(|own| [both.clone(), own].concat());
    let is_free = motions.concat().contains(&None);
    let (captures, wins, losses, bans, is_solo) = (captures?, wins?, losses?, bans?, players? == 1);
    let motions = motions.map(|motions| motions.into_iter().flatten().collect());
    let definition = Definition {
        layout,
        start,
        in_hand,
        is_shared,
        motions,
        captures,
        wins,
        losses,
        bans,
        is_solo,
    };
    let invention = Invention { name: block.called.clone(), definition, is_free };
    // A misspelt key would only be blamed again, as a word that is lacking.
    check(block, &invention).filter(|()| !block.has_problems()).map(|()| invention)
}

/// Reports, on the line that it is about, why the words don't fit together.
pub fn check(block: &mut Block, invention: &Invention) -> Option<()> {
    let definition = &invention.definition;
    let bare = Definition {
        start: definition.start.clone(),
        ..Definition::new(definition.layout.clone())
    };
    let (problem, keys) = match definition.compile() {
        _ if block.has_problems() || invention.is_free && bare == *definition => return Some(()),
        _ if invention.is_free => {
            let message = tr!("a `free` board has no other rules");
            let fix = tr!("keep only the board and this line, and tell the rules in the text");
            (Problem::new(message, fix), &["move", "x-move", "o-move"][..])
        }
        Ok(_) => return Some(()),
        Err(fault) => faults::explain(&fault, definition),
    };
    let line = keys.iter().chain(&["size"]).find_map(|key| block.line_of(key));
    block.check(line.or(block.rows.first().map(|row| row.0)), Err(problem))
}

/// Reads the definition with these lines.
pub fn from_lines(name: &str, lines: &[&str], oracle: &Oracle) -> Result<Invention, Vec<Problem>> {
    let mut block = Block::read(NAME, &DEFINITION, lines, oracle, KOREAN);
    block.called = name.into();
    read(&mut block).ok_or_else(|| block.into_problems())
}

/// The site's game of this name, or else the built-in one.
pub fn named(name: &str, oracle: &Oracle) -> Result<Invention, Problem> {
    let own = oracle.definition(name).map(|own| (own.name, own.text));
    let built_in =
        BUILT_IN.iter().find(|game| game.0.iter().any(|it| names::key(it) == names::key(name)));
    let found = own.or(built_in.map(|game| (game.0[0].into(), game.1.into())));
    let (name, text): (String, String) = found.ok_or_else(|| {
        let fix = tr!("define it in a fence such as `rules {name}`", name);
        Problem::new(tr!("no game is called `{name}`", name), fix)
    })?;
    from_lines(&name, &Vec::from_iter(text.lines()), oracle).map_err(|_| {
        let message = tr!("the definition of `{name}` has a mistake", name);
        Problem::new(message, tr!("mend that first"))
    })
}
