//! A board drawn in rows of text. One smaller than 15×15 is the middle of the board.

use crate::author::{Block, Problem};
use crate::games::omok::window::Window;
use games::omok::{Point, Position, SIZE, Stone};
use messages::tr;

fn content(letter: char) -> Option<Option<Stone>> {
    match letter {
        'X' | 'x' | '●' => Some(Some(Stone::Black)),
        'O' | 'o' | '○' => Some(Some(Stone::White)),
        '.' | '+' | '·' => Some(None),
        _ => None,
    }
}

/// Puts the block's rows on `board`, and gives the part that they cover.
pub fn read(block: &mut Block, board: &mut Position) -> Option<Window> {
    let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
    for (line, text) in std::mem::take(&mut block.rows) {
        let letters = |row: &str| row.chars().filter(|&letter| letter != ' ').collect();
        rows.extend(
            text.split('/').filter(|row| !row.trim().is_empty()).map(|row| (line, letters(row))),
        );
    }
    let Some(width) = rows.first().map(|row| row.1.len()) else { return Some(Window::WHOLE) };
    if rows.iter().any(|row| row.1.iter().all(|&letter| content(letter).is_some())) {
        block.recognise();
    }
    for (index, (line, letters)) in rows.iter().enumerate() {
        block.check(Some(*line), check_row(letters, index, width))?;
    }
    let (top, left) = ((SIZE - rows.len()) / 2, (SIZE - width) / 2);
    for (row, (_, letters)) in rows.iter().enumerate() {
        for (column, &letter) in letters.iter().enumerate() {
            board.put(Point::at(top + row, left + column)?, content(letter)?);
        }
    }
    Some(Window::between(Point::at(top, left)?, Point::at(top + rows.len() - 1, left + width - 1)?))
}

fn check_row(letters: &[char], index: usize, width: usize) -> Result<(), Problem> {
    if let Some(letter) = letters.iter().find(|&&letter| content(letter).is_none()) {
        return Err(Problem::new(
            tr!("`{letter}` is neither a stone nor an empty point", letter),
            tr!("write `X` for Black, `O` for White and `.` for an empty point"),
        ));
    }
    if index >= SIZE || letters.len() > SIZE {
        let fix = tr!("write at most 15 rows of 15 points");
        return Err(Problem::new(tr!("this is larger than the omok board"), fix));
    }
    if letters.len() != width {
        return Err(Problem::new(
            tr!(
                "this row has {count} points, but the first has {width}",
                count = letters.len(),
                width
            ),
            tr!("fill the shorter rows with `.`"),
        ));
    }
    Ok(())
}
