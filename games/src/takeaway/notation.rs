//! Reading and writing the numbers that a move may take.

use super::{Numbers, Take, TakeError, limits};
use messages::tr;
use std::fmt;
use std::str::FromStr;

static NAMES: [(&str, Take); 5] = [
    ("any", Take::Any),
    ("half", Take::Half),
    ("squares", Take::Squares),
    ("primes", Take::Primes),
    ("fibonacci", Take::Fibonacci),
];

/// Reads a name, or numbers and ranges parted by commas or spaces. A range is `1-3` or `1~3`.
impl FromStr for Take {
    type Err = TakeError;

    fn from_str(text: &str) -> Result<Take, TakeError> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(take) = Take::named(&text) {
            return Ok(take);
        }
        if let Some(base) = text.strip_prefix("powers") {
            return match base.strip_prefix('-').map(read_number) {
                Some(Ok(base @ 2..)) => Ok(Take::Powers(base)),
                Some(Err(TakeError::TooLarge)) => Err(TakeError::TooLarge),
                _ => Err(TakeError::Base),
            };
        }
        let mut numbers = Numbers::none();
        for item in text.split(',') {
            read_item(item, &mut numbers)?;
        }
        if numbers.as_slice().is_empty() {
            Err(TakeError::Empty)
        } else {
            Ok(Take::Listed(numbers))
        }
    }
}

/// Reads what stands between two commas, such as `1 - 3 7`.
fn read_item(item: &str, numbers: &mut Numbers) -> Result<(), TakeError> {
    let mut rest = item.trim_start();
    while !rest.is_empty() {
        let first = cut_number(&mut rest)?;
        let mut last = first;
        if let Some(after) = rest.strip_prefix(['-', '~', '–']) {
            rest = after.trim_start();
            last = cut_number(&mut rest)?;
        }
        if first > last {
            return Err(TakeError::Backwards(first, last));
        }
        (first..=last).try_for_each(|number| numbers.insert(number))?;
    }
    Ok(())
}

/// Takes a number, and the spaces after it, off the front of `text`.
fn cut_number(text: &mut &str) -> Result<u64, TakeError> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    *text = rest.trim_start();
    read_number(digits)
}

fn read_number(digits: &str) -> Result<u64, TakeError> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(TakeError::Unreadable);
    }
    digits.parse().ok().filter(|&number| number <= limits::NUMBER).ok_or(TakeError::TooLarge)
}

impl Take {
    /// The one that is a word with no number.
    pub(super) fn named(name: &str) -> Option<Take> {
        NAMES.iter().find(|named| named.0 == name).map(|named| named.1.clone())
    }

    /// Its name, or its numbers and ranges with `separator` between them.
    pub(super) fn write(&self, separator: &str) -> String {
        match self {
            Take::Powers(base) => format!("powers-{base}"),
            Take::Listed(numbers) => {
                let mut text = String::new();
                for (first, last) in numbers.runs() {
                    let before = if text.is_empty() { "" } else { separator };
                    text += &format!("{before}{first}");
                    if last > first {
                        text +=
                            &format!("{}{last}", if last == first + 1 { separator } else { "-" });
                    }
                }
                text
            }
            _ => NAMES.iter().find(|named| named.1 == *self).map_or("", |named| named.0).into(),
        }
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.write(","))
    }
}

impl fmt::Display for TakeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            TakeError::Empty => {
                f.write_str(&tr!("`take` needs at least one number, such as `1-3`"))
            }
            TakeError::Unreadable => f.write_str(&tr!(
                "`take` is numbers such as `1-3` or `1,3,4`, or one of `any`, `half`, `squares`, \
                 `primes`, `fibonacci` and `powers-4`"
            )),
            TakeError::Zero => {
                f.write_str(&tr!("a move takes at least one stone; remove 0 from `take`"))
            }
            TakeError::TooLarge => {
                let most = limits::NUMBER;
                f.write_str(&tr!(
                    "a number in `take` is at most {most}; for no limit, write `any`",
                    most
                ))
            }
            TakeError::Backwards(first, last) => f.write_str(&tr!(
                "the range `{first}-{last}` runs backwards; write `{last}-{first}`",
                first,
                last
            )),
            TakeError::Base => {
                f.write_str(&tr!("`powers` needs a base of 2 or more, as in `powers-4`"))
            }
        }
    }
}

impl std::error::Error for TakeError {}
