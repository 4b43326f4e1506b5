//! A game's moves, as authors list them by row and column.

use crate::game::{Rules, Spot};
use messages::{Problem, tr};

/// Reads `1,2 3,3` as moves in turn from `game`. `read` gives the button of one such pair, and
/// `side` names the player to move.
pub fn moves_in_turn<G: Rules>(
    text: &str,
    mut game: G,
    read: impl Fn(&str) -> Result<Spot, Problem>,
    side: impl Fn(&G) -> String,
) -> Result<Vec<G::Move>, Problem> {
    let words: Vec<_> =
        text.split([',', ' ', '(', ')', ';']).filter(|word| !word.is_empty()).collect();
    let mut moves = Vec::new();
    for (pair, number) in words.chunks(2).zip(1..) {
        let name = pair.join(",");
        let legal = game.read_move(&read(&name)?.write());
        let played = legal.ok_or_else(|| illegal(&game, &side(&game), number, &name))?;
        game = game.play(played);
        moves.push(played);
    }
    Ok(moves)
}

fn illegal<G: Rules>(game: &G, side: &str, number: usize, name: &str) -> Problem {
    let open: Vec<_> =
        game.moves().into_iter().map(|played| game.write_move(played).replace('.', ",")).collect();
    let fix = if open.is_empty() {
        tr!("the game is already over: end the moves before this one")
    } else {
        tr!("{side} can play {moves}", side, moves = open.join(" "))
    };
    Problem::new(tr!("illegal move {number}: {side} cannot play {name}", number, side, name), fix)
}

/// The position after some legal moves.
pub fn after<G: Rules>(start: G, moves: &[G::Move]) -> G {
    moves.iter().fold(start, |game, &played| game.play(played))
}
