//! Omok's positions, moves, opponents and puzzles.

use super::search;
use super::window::Window;
use crate::game::{
    Analysis, Effort, Goal, Lens, Outcome, Player, Puzzle, Rules, Spot, Value, Verdict,
};
use games::omok::{self, Point, Position, Rule, Stone, engine};
use games::{Level, Random, Strength};
use itertools::Itertools;

pub const NAME: &str = "omok";

/// The lens that marks threes, fours and forbidden points.
pub const THREATS: Lens = Lens { bit: 1, name: "threats", label: "3·4·금수" };
/// The lens that numbers the moves.
pub const NUMBERS: Lens = Lens { bit: 2, name: "numbers", label: "수순 번호" };

/// A game of omok.
#[derive(Clone)]
pub struct Omok {
    pub(super) board: Position,
    /// The stones that were played in turn, which have numbers. Any others were there before.
    pub(super) order: Vec<Point>,
    pub(super) window: Window,
}

impl Omok {
    pub(super) fn new(board: Position) -> Omok {
        Omok { board, order: Vec::new(), window: Window::WHOLE }
    }

    /// Every stone on the board.
    pub(super) fn stones(&self) -> Vec<Point> {
        Point::all().filter(|&point| self.board.at(point).is_some()).collect()
    }

    /// The game after `point`, if that is legal.
    pub(super) fn after(&self, point: Point) -> Option<Omok> {
        let mut next = Omok { board: self.board.play(point).ok()?, ..self.clone() };
        next.order.push(point);
        next.window = self.window.following(point);
        Some(next)
    }

    /// The same stones and moves under `rule`, if it allows them.
    pub(super) fn with_rule(&self, rule: Rule) -> Option<Omok> {
        Omok::decode(&Omok { board: self.board.with_rule(rule), ..self.clone() }.encode())
    }

    /// The board before the moves of `order`.
    fn start(&self) -> Position {
        let mut board = self.board;
        for &point in &self.order {
            board.put(point, None);
            board = board.with_turn(!board.turn());
        }
        board
    }
}

pub fn spot_of(point: Point) -> Spot {
    Spot(point.row() as u8 + 1, point.column() as u8 + 1)
}

pub fn point_of(Spot(row, column): Spot) -> Option<Point> {
    Point::at(row.checked_sub(1)?.into(), column.checked_sub(1)?.into())
}

/// A colour as attributes, links and JSON name it.
pub fn id_of(stone: Stone) -> &'static str {
    Omok::PLAYERS[stone as Player]
}

fn write_points(points: &[Point]) -> String {
    points.iter().join("-")
}

fn read_points(text: &str) -> Option<Vec<Point>> {
    text.split('-').filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

impl Rules for Omok {
    type Move = Point;

    const PLAYERS: [&str; 2] = ["black", "white"];
    const USUAL: &str = "korean.black....a1-o15";

    fn game(&self) -> &'static str {
        NAME
    }

    /// Reads `RULE.TURN.BLACK.WHITE.MOVES.CORNERS`. The turn and the stones are those before the
    /// moves.
    fn decode(text: &str) -> Option<Omok> {
        let mut fields = text.split('.');
        let (rule, turn) = (fields.next()?, fields.next()?);
        let rule = Rule::ALL.into_iter().find(|known| known.name() == rule)?;
        let turn = Stone::BOTH.into_iter().find(|&stone| id_of(stone) == turn)?;
        let mut points = || read_points(fields.next()?);
        let (black, white, moves, corners) = (points()?, points()?, points()?, points()?);
        let (&[one, other], None) = (&corners[..], fields.next()) else { return None };
        let mut game = Omok::new(Position::with_stones(rule, &black, &white, turn).ok()?);
        for point in moves {
            game = game.after(point)?;
        }
        game.window = Window::between(one, other);
        game.stones().iter().all(|&stone| game.window.contains(stone)).then_some(game)
    }

    fn encode(&self) -> String {
        let start = self.start();
        let stones = |stone| write_points(&start.stones(stone).collect::<Vec<_>>());
        [
            start.rule().name(),
            id_of(start.turn()),
            &stones(Stone::Black),
            &stones(Stone::White),
            &write_points(&self.order),
            &write_points(&self.window.corners()),
        ]
        .join(".")
    }

    /// All fifteen rows from the top, with `X` for Black and `O` for White.
    fn notation(&self) -> String {
        let mut rows = String::new();
        for point in Point::all() {
            if point.column() == 0 && point.row() > 0 {
                rows.push('/');
            }
            rows.push(self.board.at(point).map_or('.', |stone| ['X', 'O'][stone as Player]));
        }
        rows
    }

    fn mover(&self) -> Player {
        self.board.turn() as Player
    }

    fn moves(&self) -> Vec<Point> {
        self.board.moves()
    }

    fn play(&self, point: Point) -> Omok {
        self.after(point).unwrap_or_else(|| self.clone())
    }

    fn outcome(&self) -> Outcome {
        match self.board.outcome() {
            omok::Outcome::Ongoing => Outcome::Ongoing,
            omok::Outcome::Won(stone) => Outcome::Win(stone as Player),
            omok::Outcome::Drawn => Outcome::Draw,
        }
    }

    fn write_move(&self, played: Point) -> String {
        spot_of(played).write()
    }

    fn read_move(&self, text: &str) -> Option<Point> {
        point_of(Spot::read(text)?).filter(|&point| self.board.play(point).is_ok())
    }

    fn has_draws(&self) -> bool {
        true
    }

    fn is_solvable(&self) -> bool {
        false
    }

    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis<Point>) -> u64 {
        search::analyse(&self.board, goal, effort, analysis)
    }

    fn choose(
        &self,
        strength: Strength,
        analysis: &Analysis<Point>,
        random: &mut Random,
    ) -> Option<Point> {
        let found = analysis.best(Value::Win).or(analysis.guess);
        let found = found.filter(|_| strength == Strength::Perfect);
        found.or_else(|| engine::choose(&self.board, strength, random))
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Omok> {
        let puzzle = engine::puzzle(self.board.rule(), level, random);
        let mut game = Omok { order: puzzle.moves, ..Omok::new(puzzle.position) };
        if self.window != Window::WHOLE {
            let points = [&game.order[..], &puzzle.answers, &puzzle.line.moves].concat();
            game.window = Window::around(&points, 1);
        }
        // Hints lead to the first answer, which should be the win that the level is about.
        let mut answers = vec![puzzle.line.moves[0]];
        answers.extend(puzzle.answers.iter().filter(|&&point| point != puzzle.line.moves[0]));
        Puzzle { start: game, key: answers }
    }

    fn grade(&self, point: Point) -> Verdict {
        match *search::verdict(&self.board, point) {
            engine::Verdict::Wins(_) => Verdict::Right,
            engine::Verdict::Loses(_) => Verdict::Wrong,
            engine::Verdict::Unknown => Verdict::Unproved,
        }
    }
}
