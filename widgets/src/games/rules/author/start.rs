//! The position that a block or a value gives: its game's start, or its own picture, size and moves.

use super::drawn::Drawn;
use super::{reading, vocabulary};
use crate::author::Problem;
use crate::game::{Player, Rules, Spot};
use crate::games::rules::game::Defined;
use crate::games::rules::invention::{Invention, point_of};
use games::rules::{Game, Move, Piece, Shape};
use itertools::Itertools;
use messages::tr;

/// A game, and where in it to begin.
pub struct Start {
    pub invention: Invention,
    /// The pieces, where they are not the definition's.
    pieces: Option<Vec<Option<Piece>>>,
}

impl Start {
    pub fn of(invention: Invention) -> Start {
        Start { invention, pieces: None }
    }

    /// The shape of a picture that has no lines.
    pub fn shape(&self) -> Shape {
        Some(self.invention.definition.layout.shape)
            .filter(|&it| it != Shape::Lines)
            .unwrap_or(Shape::Cells)
    }

    /// Whether its board is drawn, and so has no other size.
    pub fn is_drawn(&self) -> bool {
        let definition = &self.invention.definition;
        definition.layout.shape == Shape::Lines || definition.start.iter().any(Option::is_some)
    }

    /// Takes an empty board of the size that `text` gives.
    pub fn resize(&mut self, text: &str) -> Result<(), Problem> {
        let definition = &self.invention.definition;
        if self.is_drawn() {
            let message = tr!("this game's board is drawn, so it has no other size");
            return Err(Problem::new(message, tr!("draw the board that you want")));
        }
        let words = vocabulary::board(text)?;
        let size = words.size.unwrap_or((definition.layout.rows, definition.layout.columns));
        self.replace(reading::empty(words.shape.unwrap_or(self.shape()), size)?);
        Ok(())
    }

    /// Takes a picture. On the game's own board it is a position, so that forward and the goals stay
    /// as they were, and its lines may be left out. Any other is a new board.
    pub fn draw(&mut self, drawn: Drawn) {
        let own = &self.invention.definition.layout;
        let is_bare = drawn.layout.lines.is_empty() || drawn.layout.lines == own.lines;
        match is_bare && drawn.layout.points == own.points && !self.invention.is_free {
            true => self.pieces = Some(drawn.pieces),
            false if is_bare && drawn.layout.points == own.points => {
                self.invention.definition.start = drawn.pieces
            }
            false => self.replace(drawn),
        }
    }

    fn replace(&mut self, Drawn { layout, pieces }: Drawn) {
        (self.invention.definition.layout, self.invention.definition.start) = (layout, pieces);
    }

    /// Who moves, where nobody says. Where pieces are only put down, their numbers tell.
    fn usual_turn(&self) -> Player {
        let definition = &self.invention.definition;
        let count = |pieces: &[Option<Piece>], piece| {
            pieces.iter().filter(|&&it| it == Some(piece)).count()
        };
        let lead = |pieces| count(pieces, Piece::X) as isize - count(pieces, Piece::O) as isize;
        let has_led =
            self.pieces.as_ref().is_some_and(|it| lead(it) == lead(&definition.start) + 1);
        usize::from(has_led && definition.captures.is_empty() && !definition.is_solo)
    }

    /// The position, of a game whose words fit together.
    pub fn position(self, turn: Option<Player>) -> Result<Defined, Problem> {
        let mover = turn.unwrap_or(self.usual_turn());
        let pieces = self.pieces.unwrap_or(self.invention.definition.start.clone());
        let is_start = mover == 0 && pieces == self.invention.definition.start;
        let origin =
            |game: &Game| if is_start { Some(game.start()) } else { game.position(&pieces, mover) };
        Defined::new(self.invention, origin).ok_or_else(|| {
            Problem::new(
                tr!("this is no position of the game"),
                tr!("check the pieces and whose turn it is; shared pieces are `*`"),
            )
        })
    }
}

/// A move as authors and the command write it: `2,2` or `3,1-2,2`.
pub fn write_move(game: &Defined, played: Move) -> String {
    let numbers = game.write_move(played);
    numbers.split('.').chunks(2).into_iter().map(|mut point| point.join(",")).join("-")
}

fn read_move(game: &Defined, word: &str) -> Option<Move> {
    let layout = game.layout();
    // In one row or a ring a point is its number, and a piece that drops needs only its column.
    let spot = |text: &str| Spot::read(text).or_else(|| Some(Spot(1, text.parse().ok()?)));
    let point = |text: &str| point_of(layout, spot(text.trim_matches(['(', ')']))?);
    let moves = game.moves();
    match word.split_once(['-', '~', '>', '→']) {
        Some((from, to)) => {
            let (from, to) = (point(from)?, point(to.trim_start_matches('>'))?);
            let either = [Move { from: Some(from), to }, Move { from: Some(to), to: from }];
            either
                .into_iter()
                .find(|&it| moves.contains(&it) && (it.to == to || !game.moves_piece(it)))
        }
        None if word.contains(',') => {
            Some(Move { from: None, to: point(word)? }).filter(|it| moves.contains(it))
        }
        None => {
            let column = spot(word)?.1.checked_sub(1)?;
            let fitting = moves
                .into_iter()
                .filter(|it| it.from.is_none() && layout.points[usize::from(it.to)].1 == column);
            fitting.exactly_one().ok()
        }
    }
}

/// Reads moves in turn from `game`, with spaces between them.
pub fn read_moves(text: &str, game: &Defined) -> Result<Vec<Move>, Problem> {
    let text = [" -", "- ", " →", "→ "]
        .iter()
        .fold(text.to_string(), |text, it| text.replace(it, it.trim()));
    let (mut game, mut moves) = (game.clone(), Vec::new());
    for (word, number) in text.split([' ', ';']).filter(|word| !word.is_empty()).zip(1..) {
        let Some(played) = read_move(&game, word.trim_end_matches(',')) else {
            let legal = game.moves().into_iter().take(12).map(|it| write_move(&game, it)).join(" ");
            let side = ["X", "O"][game.mover()];
            let fix = match legal.is_empty() {
                true => tr!("the game is already over: end the moves before this one"),
                false => tr!("{side} can play {moves}", side, moves = legal),
            };
            let message =
                tr!("illegal move {number}: {side} cannot play {name}", number, side, name = word);
            return Err(Problem::new(message, fix));
        };
        game = game.play(played);
        moves.push(played);
    }
    Ok(moves)
}
