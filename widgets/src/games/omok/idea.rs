//! What a move does, as players name it.

use games::omok::{Point, Position, Shape, Stone};

/// What a move makes, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attack {
    Three,
    DoubleThree,
    Four,
    FourThree,
    DoubleFour,
    StraightFour,
    Five,
    /// Six or more in a row, under a rule by which they win.
    Overline,
}

/// A move's attack, and the other side's threat that it stops.
#[derive(Clone, Copy)]
pub struct Idea {
    pub makes: Option<Attack>,
    pub stops: Option<Attack>,
}

impl Attack {
    pub fn name(self) -> &'static str {
        match self {
            Attack::Three => "열린 3",
            Attack::DoubleThree => "3·3",
            Attack::Four => "4",
            Attack::FourThree => "4·3",
            Attack::DoubleFour => "4·4",
            Attack::StraightFour => "열린 4",
            Attack::Five => "5목",
            Attack::Overline => "장목",
        }
    }

    /// What `stone` would make on `point`.
    pub fn at(board: &Position, point: Point, stone: Stone) -> Option<Attack> {
        let rows = board.rows_made(point, stone);
        let count = |shape| rows.iter().filter(|row| row.shape == shape).count();
        Some(match (count(Shape::Four), count(Shape::Three)) {
            _ if rows.iter().any(|row| row.shape == Shape::Five && row.stones.len() == 5) => {
                Attack::Five
            }
            _ if count(Shape::Five) > 0 => Attack::Overline,
            _ if count(Shape::StraightFour) > 0 => Attack::StraightFour,
            (0, 0) => return None,
            (0, 1) => Attack::Three,
            (0, _) => Attack::DoubleThree,
            (1, 0) => Attack::Four,
            (1, _) => Attack::FourThree,
            _ => Attack::DoubleFour,
        })
    }
}

impl Idea {
    /// The idea of the mover's stone on `point`.
    pub fn of(board: &Position, point: Point) -> Idea {
        let (mover, mut after) = (board.turn(), *board);
        after.put(point, Some(mover));
        let stops = if board.makes_five(point, !mover) {
            Some(Attack::Four)
        } else {
            (threes(&after, !mover) < threes(board, !mover)).then_some(Attack::Three)
        };
        Idea { makes: Attack::at(board, point, mover), stops }
    }

    /// The idea in a word or two, if it has a name.
    pub fn name(self) -> Option<&'static str> {
        match (self.makes, self.stops) {
            (Some(Attack::Three), Some(_)) => Some("막으면서 열린 3"),
            (Some(Attack::Four), Some(_)) => Some("막으면서 4"),
            (Some(Attack::Four), None) => Some("4 만들기"),
            (Some(attack), _) => Some(attack.name()),
            (None, Some(_)) => Some("막기"),
            (None, None) => None,
        }
    }
}

/// How many open threes `stone` has.
pub fn threes(board: &Position, stone: Stone) -> usize {
    board.rows(stone).iter().filter(|row| row.shape == Shape::Three).count()
}

/// Whether `stone` on `point` is one of six or more that don't win.
pub fn is_overline(board: &Position, point: Point, stone: Stone) -> bool {
    board.rows_made(point, stone).iter().any(|row| row.shape == Shape::Overline)
}

/// The empty points on which `stone` would make five.
pub fn fives(board: &Position, stone: Stone) -> Vec<Point> {
    let wins = |&point: &Point| board.at(point).is_none() && board.makes_five(point, stone);
    Point::all().filter(wins).collect()
}

/// The row that `stone` could win by at once: a five if there is one.
pub fn win(board: &Position, stone: Stone) -> Option<Attack> {
    fives(board, stone).into_iter().filter_map(|point| Attack::at(board, point, stone)).min()
}
