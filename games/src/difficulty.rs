//! How hard an opponent or a puzzle is.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// A plausible beginner.
    Easy,
    /// Knows the rules of thumb.
    Medium,
    /// Never lets a win go.
    Perfect,
}

/// How hard a generated puzzle is.
///
/// ```
/// assert_eq!(games::Level::new(3), Some(games::Level::Three));
/// assert_eq!(games::Level::new(4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// A rule of thumb solves it.
    One = 1,
    /// It takes some working.
    Two = 2,
    /// The obvious rule of thumb loses.
    Three = 3,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Level; 3] = [Level::One, Level::Two, Level::Three];

    /// The level with this number.
    pub fn new(number: u32) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| level as u32 == number)
    }
}
