//! Domineering's counts, opponents and puzzles.

use games::domineering::solver::{Budget, Solver};
use games::domineering::{Board, Domino, Position, Proof, Side, opponent, puzzle};
use games::{Level, Random};

fn position(board: &str, turn: Side) -> Position {
    board.parse::<Board>().unwrap().position(turn)
}

fn search(position: Position) -> bool {
    position.moves().any(|domino| !search(position.play(domino)))
}

fn most_alone(cells: u64, side: Side) -> u32 {
    let position = Position { empty: cells, turn: side };
    let Some(first) = position.moves().next() else { return 0 };
    (1 + most_alone(position.play(first).empty, side)).max(most_alone(cells & !first.bit(), side))
}

#[test]
fn counts_and_their_proofs_hold() {
    let (mut random, cells) = (Random::new(1), position("4x5", Side::Vertical).empty);
    let mut proofs = 0;
    for turn in Side::BOTH.repeat(1500) {
        let position = Position { empty: cells & random.next_u64(), turn };
        assert_eq!(position.counts(turn).room, most_alone(position.empty, turn));
        if let Some(proof) = position.proof() {
            assert_eq!(matches!(proof, Proof::MoverWins { .. }), search(position), "{position:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 100);
}

#[test]
fn the_guides_figures() {
    let start = position("6x6", Side::Vertical);
    for domino in start.moves() {
        let next = start.play(domino);
        let at_edge = matches!(domino.column(), 1 | 6);
        assert_eq!(30 - next.moves().len(), if at_edge { 2 } else { 4 });
        let private = next.counts(Side::Vertical).private;
        assert_eq!(private, u32::from(matches!(domino.column(), 2 | 5)));
        let loses = Solver::new(12).mover_wins(next, &mut Budget::unlimited()).unwrap();
        assert_eq!(!loses, domino.row() % 2 == 1);
    }
    let hurry = position("..#./..#.", Side::Vertical);
    let winning = hurry.moves().filter(|&domino| !search(hurry.play(domino)));
    assert_eq!(winning.map(|domino| domino.to_string()).collect::<Vec<_>>(), ["1,1", "1,2"]);
}

#[test]
fn a_board_reads_back_as_written() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let mut board = Board::new(1 + random.below(8), 1 + random.below(8)).unwrap();
        for side in Side::BOTH.repeat(random.below(6)) {
            let domino = opponent::beginner(board.position(side), &mut random);
            board = domino.map_or(board, |domino| board.place(side, domino));
        }
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn each_opponent_beats_the_one_below() {
    type Player = fn(Position, &mut Random) -> Option<Domino>;
    let ladder: [Player; 3] = [opponent::beginner, opponent::by_thumb, opponent::resist];
    let mut random = Random::new(3);
    for pair in ladder.windows(2) {
        let wins = (0..200).filter(|game| {
            let (mut position, mut turn) = (position("6x6", Side::Vertical), game % 2);
            while let Some(domino) = pair[turn](position, &mut random) {
                (position, turn) = (position.play(domino), 1 - turn);
            }
            turn == 0
        });
        assert!(wins.count() > 120);
    }
}

#[test]
fn puzzles_list_their_few_winning_moves() {
    let solver = Solver::new(14);
    for level in Level::ALL {
        for seed in 0..20 {
            let mut random = Random::new(seed);
            let puzzle = puzzle::generate(level, &mut random, &solver);
            let position = puzzle.board.position(puzzle.turn);
            assert!((1..=position.moves().len() / 4).contains(&puzzle.winning.len()));
            for domino in position.moves() {
                assert_eq!(puzzle.winning.contains(domino), !search(position.play(domino)));
            }
            let obvious = opponent::by_thumb(position, &mut random).unwrap();
            assert!(
                level == Level::Two || puzzle.winning.contains(obvious) == (level == Level::One)
            );
        }
    }
}
