//! The points of the board, their names, and the four directions through them.

use std::fmt;
use std::str::FromStr;

/// How many lines the board has each way.
pub const SIZE: usize = 15;

/// A point of the board, and so also a move. `a1` is at the bottom left.
///
/// ```
/// let point: games::omok::Point = "b15".parse().unwrap();
/// assert_eq!((point.row(), point.column()), (0, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

/// A way along which stones line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the right.
    Across,
    /// Downward.
    Down,
    /// Down and to the right.
    Falling,
    /// Up and to the right.
    Rising,
}

/// A word that names no point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSuchPoint {
    /// The word as it was written.
    pub word: String,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Direction; 4] =
        [Direction::Across, Direction::Down, Direction::Falling, Direction::Rising];

    /// How one step changes the row and the column.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Direction::Across => (0, 1),
            Direction::Down => (1, 0),
            Direction::Falling => (1, 1),
            Direction::Rising => (-1, 1),
        }
    }
}

impl Point {
    /// The middle point, `h8`.
    pub const CENTRE: Point = Point((SIZE * SIZE / 2) as u8);

    /// Every point, in reading order.
    pub fn all() -> impl Iterator<Item = Point> {
        (0..(SIZE * SIZE) as u8).map(Point)
    }

    /// The point with this index in reading order, from 0.
    pub fn new(index: usize) -> Option<Point> {
        (index < SIZE * SIZE).then_some(Point(index as u8))
    }

    /// The point in this row and column, each from 0 at the top left.
    pub fn at(row: usize, column: usize) -> Option<Point> {
        (row < SIZE && column < SIZE).then(|| Point((row * SIZE + column) as u8))
    }

    /// Reads points parted by spaces or commas, such as `h8 i9`.
    pub fn list(text: &str) -> Result<Vec<Point>, NoSuchPoint> {
        let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
        words.filter(|word| !word.is_empty()).map(str::parse).collect()
    }

    /// Its place in reading order, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> usize {
        self.index() / SIZE
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> usize {
        self.index() % SIZE
    }

    /// The letter of its column, from `a`.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column() as u8)
    }

    /// The number of its row, from 1 at the bottom.
    pub fn number(self) -> usize {
        SIZE - self.row()
    }

    /// The point so many steps away, backward for a negative number, if it is on the board.
    pub fn step(self, direction: Direction, steps: i32) -> Option<Point> {
        let (down, right) = direction.offset();
        let row = usize::try_from(self.row() as i32 + down * steps).ok()?;
        let column = usize::try_from(self.column() as i32 + right * steps).ok()?;
        Point::at(row, column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.letter(), self.number())
    }
}

impl FromStr for Point {
    type Err = NoSuchPoint;

    fn from_str(word: &str) -> Result<Point, NoSuchPoint> {
        let (letter, number) = match *word.as_bytes() {
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, b'1', ones @ b'0'..=b'5'] => (letter, 10 + ones - b'0'),
            _ => return Err(NoSuchPoint { word: word.into() }),
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Point::at(SIZE - usize::from(number), usize::from(column))
            .ok_or_else(|| NoSuchPoint { word: word.into() })
    }
}
