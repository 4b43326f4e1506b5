//! A position in the tree, with as much of what follows as is open.
//!
//! The tree grows to the right. A twig's place is its row and column, from 1, and it shares its row
//! with its first child, so opening a twig never moves it.

use crate::game::{Rules, Spot};
use crate::games::tictactoe::game::TicTacToe;
use games::tictactoe::{Mark, Outcome};

#[derive(Clone)]
pub struct Twig {
    pub game: TicTacToe,
    /// How many moves it stands for, which differ only by a turn or a flip.
    pub ways: usize,
    /// What follows, or nothing while it is closed.
    pub children: Vec<Twig>,
}

impl Twig {
    pub fn new(game: TicTacToe, ways: usize) -> Twig {
        Twig { game, ways, children: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_over()
    }

    pub fn is_open(&self) -> bool {
        !self.children.is_empty()
    }

    /// Whether every line of play from here is open to its end.
    pub fn is_whole(&self) -> bool {
        self.is_over() || self.is_open() && self.children.iter().all(Twig::is_whole)
    }

    /// The minimax value: 1 where X wins, 0 for a draw and -1 where O wins.
    pub fn value(&self) -> i8 {
        match self.game.board.result() {
            Outcome::Won(Mark::X) => 1,
            Outcome::Won(Mark::O) => -1,
            Outcome::Draw | Outcome::Ongoing => 0,
        }
    }

    /// The boards on show, this one included.
    pub fn size(&self) -> usize {
        1 + self.children.iter().map(Twig::size).sum::<usize>()
    }

    /// The levels on show, this one included.
    pub fn levels(&self) -> usize {
        1 + self.children.iter().map(Twig::levels).max().unwrap_or(0)
    }

    /// The rows that it takes.
    pub fn rows(&self) -> usize {
        self.children.iter().map(Twig::rows).sum::<usize>().max(1)
    }

    /// The children, each with its place where this twig is `at`.
    pub fn placed(&self, Spot(mut row, column): Spot) -> impl Iterator<Item = (&Twig, Spot)> {
        self.children.iter().map(move |child| {
            let at = Spot(row, column + 1);
            row += child.rows() as u8;
            (child, at)
        })
    }

    /// The place of every board on show, where this is the root.
    pub fn places(&self) -> Vec<Spot> {
        let mut places = Vec::new();
        let mut waiting = vec![(self, Spot(1, 1))];
        while let Some((twig, at)) = waiting.pop() {
            places.push(at);
            waiting.extend(twig.placed(at));
        }
        places
    }

    /// The twig at `place`, where this is the root.
    pub fn find(&mut self, place: Spot) -> Option<&mut Twig> {
        let Spot(mut row, column) = place;
        if column <= 1 {
            return (place == Spot(1, 1)).then_some(self);
        }
        for child in &mut self.children {
            let rows = child.rows() as u8;
            if row <= rows {
                return child.find(Spot(row, column - 1));
            }
            row -= rows;
        }
        None
    }

    /// Shows each move. With `merges`, symmetric ones share a twig.
    pub fn open(&mut self, merges: bool) {
        let twig = |cell, ways| Twig::new(self.game.play(cell), ways);
        self.children = if merges {
            let branches = self.game.board.branches();
            branches.iter().map(|branch| twig(branch.cells[0], branch.cells.len())).collect()
        } else {
            self.game.board.moves().map(|cell| twig(cell, 1)).collect()
        };
    }

    /// Opens every closed twig on show.
    pub fn grow(&mut self, merges: bool) {
        if self.is_open() {
            self.children.iter_mut().for_each(|child| child.grow(merges));
        } else {
            self.open(merges);
        }
    }

    /// Closes all but this many levels.
    pub fn prune(&mut self, levels: usize) {
        if levels <= 1 {
            self.children.clear();
        }
        self.children.iter_mut().for_each(|child| child.prune(levels - 1));
    }

    /// Writes whether each twig is open, a parent before its children.
    pub fn write(&self, text: &mut String) {
        text.push(if self.is_open() { '1' } else { '0' });
        self.children.iter().for_each(|child| child.write(text));
    }

    /// Opens the twigs that [`Twig::write`] found open, and says whether the digits fit the tree.
    pub fn read(&mut self, digits: &mut std::str::Bytes, merges: bool) -> bool {
        match digits.next() {
            Some(b'0') => true,
            Some(b'1') if !self.is_over() => {
                self.open(merges);
                self.children.iter_mut().all(|child| child.read(digits, merges))
            }
            _ => false,
        }
    }
}
