//! Tic-tac-toe's homework.

fn main() {
    browser::serve_homework::<widgets::games::tictactoe::TicTacToe>();
}
