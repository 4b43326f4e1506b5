//! The blocks of a defined game.

use super::card::card;
use super::start::{Start, read_moves};
use super::vocabulary;
use super::{drawn, reading};
use crate::author::{self, Block, BlockKind, Figure, Problem, Sketched, Takes, after, choice};
use crate::board::Setup;
use crate::game::{Goal, Outcome, Puzzle, Rules, Value};
use crate::games::rules::free::{Free, FreeBoard};
use crate::games::rules::game::Defined;
use crate::games::rules::invention::Invention;
use crate::games::rules::lab::Lab;
use crate::html::{Node, el, scroller, table};
use games::rules::{Definition, Goal as End, Layout, MAX_POINTS, Motion, Move, Shape};
use games::{Level, Random};
use messages::tr;

/// The most columns whose buttons are still wide enough for a finger.
const ROOMY: u8 = 7;

/// A kind of block that takes a picture or a size, and these keys.
macro_rules! kind {
    ($name:literal, $build:expr, $($key:literal),*) => {
        BlockKind { name: $name, keys: &["size", $($key),*], rows: true, build: $build }
    };
}

pub const BLOCKS: &[BlockKind] = &[
    kind!("play", play, "turn", "moves", "opponent", "first", "undo", "confirm", "hint", "show"),
    kind!("board", still, "turn", "moves", "show"),
    kind!("game", game, "turn", "moves", "opponent", "undo", "confirm", "hint", "show"),
    kind!("puzzle", puzzle, "turn", "moves", "undo", "confirm", "hint", "show"),
    kind!("practice", practice, "level", "confirm", "hint", "show"),
    kind!(
        "worksheet",
        |it| dealt(it, author::worksheet::<Defined>),
        "count",
        "level",
        "seed",
        "answers"
    ),
    kind!("homework", |it| dealt(it, author::homework), "count", "level", "seed"),
    kind!("rules", |block| Some(card(&start(block)?.invention)),),
    kind!("lab", lab,),
    BlockKind::new("table", &["up-to"], sizes),
];

/// The game that the block names, with the block's own picture or size.
fn start(block: &mut Block) -> Option<Start> {
    let named = reading::named(&block.called, block.oracle);
    let mut start = Start::of(block.check(None, named)?);
    let Layout { rows, columns, shape, .. } = start.invention.definition.layout;
    match shape {
        // A choice among no words is left out of a form.
        _ if start.is_drawn() => block.offer("size", Takes::Any(Vec::new()), ""),
        Shape::Ring => block.offer("size", Takes::Number(3..=MAX_POINTS as u64), columns),
        _ => block.offer("size", Takes::Size(MAX_POINTS as u64), format!("{rows}x{columns}")),
    }
    block.get_or("size", (), |text| start.resize(text))?;
    if let Some(drawn) = drawn::on(&start.invention.definition.layout, &block.rows_as_typed()) {
        block.recognise();
        start.draw(drawn);
    } else if let Some(drawn) = reading::picture(block, start.shape())? {
        start.draw(drawn);
    }
    reading::check(block, &start.invention)?;
    if start.invention.definition.layout.columns > ROOMY && start.shape() != Shape::Ring {
        let moves_pieces = start.invention.definition.start.iter().any(Option::is_some);
        // Where a move takes two presses, the first already shows what the finger has hit.
        block.suppose("confirm", if moves_pieces { "off" } else { "on" });
    }
    Some(start)
}

/// The block's position, and the moves to be made from there.
fn record(block: &mut Block, start: Start) -> Option<(Defined, Vec<Move>)> {
    if start.invention.is_free {
        let message = tr!(
            "`{name}` has no rules, so nothing about it can be solved or replayed",
            name = start.invention.name
        );
        return block.check(
            None,
            Err(Problem::new(message, tr!("show it with a `play` or `board` block"))),
        );
    }
    let turn =
        block.get_or("turn", None, |text| choice(text, &[("x", Some(0)), ("o", Some(1))]))?;
    let position = block.check(block.rows.first().map(|row| row.0), start.position(turn))?;
    let moves = block.get_or("moves", Vec::new(), |text| read_moves(text, &position))?;
    Some((position, moves))
}

fn position(block: &mut Block, start: Start) -> Option<Defined> {
    let (position, moves) = record(block, start)?;
    // The live board starts from its link, which has no past.
    Defined::decode(&after(position, &moves).encode())
}

/// The board with no rules that the block shows, unless it asks for more than such a board has.
fn free(block: &Block, start: &Start) -> Option<Free> {
    let has_no_moves = block.line_of("moves").is_none();
    (start.invention.is_free && has_no_moves).then(|| Free(start.invention.clone()))
}

fn play(block: &mut Block) -> Option<Figure> {
    let start = start(block)?;
    if let Some(free) = free(block, &start) {
        let sketch = Some(free.sketch());
        return Some(Figure {
            sketch,
            ..author::gadget(block, FreeBoard::new(Setup::new(free, None)))
        });
    }
    let position = position(block, start);
    author::play(block, position, false)
}

fn still(block: &mut Block) -> Option<Figure> {
    let start = start(block)?;
    if let Some(free) = free(block, &start) {
        return author::still(block, Some((free, Vec::new())));
    }
    let record = record(block, start);
    author::still(block, record)
}

fn game(block: &mut Block) -> Option<Figure> {
    let start = start(block)?;
    let (position, mut moves) = record(block, start)?;
    if block.line_of("moves").is_none() {
        let best = best_play(block, &position);
        moves = block.check(None, best)?;
    }
    author::game(block, Some((position, moves)))
}

/// The moves of best play to the end, which a recorded game shows where its author lists none.
fn best_play(block: &Block, start: &Defined) -> Result<Vec<Move>, Problem> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while !position.is_over() {
        let found = block.oracle.analyse(&position, Goal::Moves)?;
        let longest = found.moves(Value::Loss).max_by_key(|&it| found.plies(it));
        let played = found
            .best(Value::Win)
            .or(found.best(Value::Draw))
            .or(longest.filter(|_| start.is_for_two()));
        let played = played.ok_or_else(|| {
            Problem::new(
                tr!("this puzzle has no solution to show"),
                tr!("list the moves, as in `moves: 1,3-1,4`"),
            )
        })?;
        position = position.play(played);
        moves.push(played);
    }
    Ok(moves)
}

fn puzzle(block: &mut Block) -> Option<Figure> {
    let start = start(block)?;
    let start = position(block, start)?;
    if start.is_for_two() && start.is_solvable() {
        return author::puzzle(block, Some(start));
    }
    // Past the limit, a puzzle needs only one proved win. For one player, only the quickest are right.
    let goal = if start.is_for_two() { Goal::Winner } else { Goal::Moves };
    let found = block.oracle.analyse(&start, goal);
    let found = block.check(None, found)?;
    let quickest = found.best(Value::Win).map(|best| found.plies(best));
    let key = found.moves(Value::Win).filter(|&it| Some(found.plies(it)) == quickest).collect();
    author::puzzle_with(block, Some(Puzzle { start, key }))
}

/// Practice often has a page to itself, so it tells the rules.
fn practice(block: &mut Block) -> Option<Figure> {
    block.suppose("show", "rules");
    dealt(block, author::practice::<Defined>)
}

/// A block that deals problems from the block's start.
fn dealt(
    block: &mut Block,
    build: fn(&mut Block, Option<String>) -> Option<Figure>,
) -> Option<Figure> {
    let start = start(block)?;
    let like = position(block, start)?;
    if Level::ALL.iter().any(|&level| like.find_puzzle(level, &mut Random::new(1)).is_none()) {
        let message = tr!("this game has no position that is worth a puzzle");
        return block.check(
            None,
            Err(Problem::new(message, tr!("use a larger board, or show it with a `play` block"))),
        );
    }
    // The problems don't depend on the name.
    block.deal_by(format!("{:?} {:?}", like.definition(), like.now));
    build(block, Some(like.encode()))
}

/// The lab, with the game that the block names, or with none an empty board to place pieces on.
fn lab(block: &mut Block) -> Option<Figure> {
    let place = vec![Motion::Place { rows: 1, columns: 1 }];
    let blank = Definition::new(Layout::full(Shape::Cells, 3, 3));
    let blank = Definition { motions: [place.clone(), place], wins: vec![End::Line(3)], ..blank };
    let draft = match block.called.as_str() {
        "" => Invention { name: "내 게임".into(), definition: blank, is_free: false },
        _ => start(block)?.invention,
    };
    Some(author::gadget(block, Lab::new(draft)))
}

/// Who wins on each size of board, up to the largest.
fn sizes(block: &mut Block) -> Option<Figure> {
    let named = reading::named(&block.called, block.oracle);
    let invention = block.check(None, named)?;
    let Layout { rows, columns, shape, .. } = invention.definition.layout;
    let largest = block.get_or("up-to", (rows, columns), |text| {
        Ok(vocabulary::board(text)?.size.unwrap_or((rows, columns)))
    })?;
    let line = block.line_of("up-to");
    block.check(
        line,
        Start::of(invention.clone()).resize(&format!("{}x{}", largest.0, largest.1)),
    )?;
    let widths = if shape == Shape::Ring { 3 } else { 1 }..=largest.1;
    let mut body = Vec::new();
    // The largest goes first, so that a table which is too large is refused at once.
    for height in (1..=largest.0).rev() {
        let mut cells = Vec::new();
        for width in widths.clone().rev() {
            let cell = winner_cell(block, &invention, (height, width));
            cells.insert(0, block.check(line, cell)?);
        }
        let name = if largest.0 == 1 { "결과".into() } else { format!("{height}행") };
        body.insert(
            0,
            el("tr", "").child(el("th", "").attr("scope", "row").text(&name)).with(cells),
        );
    }
    let unit = if largest.0 == 1 { "개" } else { "열" };
    let head = Vec::from_iter(
        ["크기".into()].into_iter().chain(widths.map(|width| format!("{width}{unit}"))),
    );
    let key = match invention.definition.is_solo {
        true => {
            "수는 가장 적게 두는 횟수이고, ×는 풀리지 않는 판입니다. —는 이 규칙이 맞지 않는 판입니다."
        }
        false => "‘먼저’는 먼저 두는 쪽이, ‘나중’은 나중에 두는 쪽이 이기는 판입니다.",
    };
    let table = table("rules-sizes", &Vec::from_iter(head.iter().map(String::as_str)), body);
    Some(el("div", "").child(scroller(table)).child(el("p", "key").text(key)).into())
}

fn winner_cell(
    block: &Block,
    invention: &Invention,
    (rows, columns): (u8, u8),
) -> Result<Node, Problem> {
    let mut start = Start::of(invention.clone());
    start.resize(&format!("{rows}x{columns}"))?;
    let Ok(game) = start.position(None) else { return Ok(el("td", "").text("—")) };
    let outcome = block.oracle.outcome(&game)?;
    let (name, text) = match outcome {
        Outcome::Win(0) if !game.is_for_two() => {
            ("first", super::values::length(block.oracle, &game)?)
        }
        _ if !game.is_for_two() => ("second", "×".into()),
        Outcome::Win(0) => ("first", "먼저".into()),
        Outcome::Win(_) => ("second", "나중".into()),
        Outcome::Draw | Outcome::Ongoing => ("draw", "비김".into()),
    };
    Ok(el("td", "").attr("data-winner", name).text(&text))
}
