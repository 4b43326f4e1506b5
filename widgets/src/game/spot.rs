//! The buttons of a board, and the way from one to the next.

use std::fmt;

/// A button of a board, in `data-move`. It counts from 1: row and column, or heap and stone.
///
/// ```
/// use widgets::game::Spot;
/// assert_eq!(Spot::read("2,3"), Some(Spot(2, 3)));
/// assert_eq!((Spot(2, 3).to_string(), Spot(2, 3).write()), ("2,3".into(), "2.3".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u8, pub u8);

impl Spot {
    /// Reads `a,b`, or `a.b`.
    pub fn read(text: &str) -> Option<Spot> {
        let (first, second) = text.split_once([',', '.'])?;
        Some(Spot(first.parse().ok()?, second.parse().ok()?))
    }

    /// As a link writes the move that it makes.
    pub fn write(self) -> String {
        format!("{}.{}", self.0, self.1)
    }

    /// The one of `spots` that is nearest, or else itself.
    pub fn nearest(self, spots: &[Spot]) -> Spot {
        self.nearest_that(spots, &|_| true)
    }

    /// The one of `spots` that `key` leads to by rows and columns, if it is an arrow key, `Home` or
    /// `End`.
    pub fn toward(self, key: &str, spots: &[Spot]) -> Option<Spot> {
        let in_row = |to: Spot| to.0 == self.0;
        Some(match key {
            "ArrowUp" => self.nearest_that(spots, &|to| to.0 < self.0),
            "ArrowDown" => self.nearest_that(spots, &|to| to.0 > self.0),
            "ArrowLeft" => self.nearest_that(spots, &|to| in_row(to) && to.1 < self.1),
            "ArrowRight" => self.nearest_that(spots, &|to| in_row(to) && to.1 > self.1),
            "Home" => Spot(self.0, 0).nearest_that(spots, &in_row),
            "End" => Spot(self.0, u8::MAX).nearest_that(spots, &in_row),
            _ => return None,
        })
    }

    fn nearest_that(self, spots: &[Spot], fits: &dyn Fn(Spot) -> bool) -> Spot {
        let fitting = spots.iter().copied().filter(|&to| fits(to));
        fitting.min_by_key(|to| (to.0.abs_diff(self.0), to.1.abs_diff(self.1))).unwrap_or(self)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}
