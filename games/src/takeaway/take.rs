//! How many stones a move may take.

use super::limits;

/// The numbers of stones that a move may take. It is read and written as in a block's `take`.
///
/// ```
/// use games::takeaway::Take;
/// let take: Take = "7, 1 2 3".parse().unwrap();
/// assert_eq!(take.to_string(), "1-3,7");
/// assert_eq!(Take::Squares.from_heap(20).collect::<Vec<_>>(), [1, 4, 9, 16]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Take {
    /// One of these: `1-3` or `1,3,4`.
    Listed(Numbers),
    /// `any`.
    Any,
    /// `half`: at most half of the heap, rounded down.
    Half,
    /// `squares`: 1, 4, 9 and so on.
    Squares,
    /// `primes`: 2, 3, 5 and so on.
    Primes,
    /// `fibonacci`: 1, 2, 3, 5, 8 and so on.
    Fibonacci,
    /// `powers-4`: 1, 4, 16 and so on, for this base.
    Powers(u64),
}

/// At least one number, each from 1 to [`limits::NUMBER`], in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(Vec<u64>);

/// Why some text or some numbers are no [`Take`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeError {
    /// No number is given.
    Empty,
    /// It is neither numbers nor a known name.
    Unreadable,
    /// A number is 0.
    Zero,
    /// A number is past [`limits::NUMBER`].
    TooLarge,
    /// A range runs down from the first of these to the second.
    Backwards(u64, u64),
    /// The base of powers is missing or under 2.
    Base,
}

impl Numbers {
    /// These numbers, in any order and with any repeats.
    pub fn new(numbers: &[u64]) -> Result<Numbers, TakeError> {
        let mut list = Numbers::none();
        for &number in numbers {
            list.insert(number)?;
        }
        if list.0.is_empty() { Err(TakeError::Empty) } else { Ok(list) }
    }

    /// The numbers in rising order.
    pub fn as_slice(&self) -> &[u64] {
        &self.0
    }

    /// The first and last number of each unbroken run.
    pub fn runs(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        self.0.chunk_by(|low, high| low + 1 == *high).map(|run| (run[0], run[run.len() - 1]))
    }

    /// An empty list, to be filled before it is used.
    pub(super) fn none() -> Numbers {
        Numbers(Vec::new())
    }

    pub(super) fn insert(&mut self, number: u64) -> Result<(), TakeError> {
        if number == 0 {
            return Err(TakeError::Zero);
        }
        if number > limits::NUMBER {
            return Err(TakeError::TooLarge);
        }
        if let Err(place) = self.0.binary_search(&number) {
            self.0.insert(place, number);
        }
        Ok(())
    }
}

impl Take {
    /// Whether `stones` is one of the numbers, leaving aside the size of the heap.
    pub fn contains(&self, stones: u64) -> bool {
        stones > 0 && self.next_after(stones - 1) == Some(stones)
    }

    /// The numbers that may be taken from a heap of this size, in rising order.
    pub fn from_heap(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        self.up_to(self.ceiling(heap))
    }

    /// The largest number, where the numbers are listed.
    pub fn largest(&self) -> Option<u64> {
        match self {
            Take::Listed(numbers) => numbers.0.last().copied(),
            _ => None,
        }
    }

    /// What no move from a heap of this size may exceed.
    pub(super) fn ceiling(&self, heap: u64) -> u64 {
        if *self == Take::Half { heap / 2 } else { heap }
    }

    pub(super) fn up_to(&self, most: u64) -> impl Iterator<Item = u64> + '_ {
        std::iter::successors(self.next_after(0), |&stones| self.next_after(stones))
            .take_while(move |&stones| stones <= most)
    }

    /// The least of the numbers that is greater than `stones`.
    pub(super) fn next_after(&self, stones: u64) -> Option<u64> {
        match self {
            Take::Listed(Numbers(list)) => {
                list.get(list.partition_point(|&number| number <= stones)).copied()
            }
            Take::Any | Take::Half => stones.checked_add(1),
            Take::Squares => {
                // A rounded root is near enough to count on from.
                let root = (stones as f64).sqrt() as u64;
                (root..).map_while(|root| root.checked_mul(root)).find(|&square| square > stones)
            }
            Take::Primes => (stones.checked_add(1)?..u64::MAX).find(|&number| is_prime(number)),
            Take::Fibonacci => {
                let (mut before, mut number) = (1_u64, 1);
                while number <= stones {
                    (before, number) = (number, before.checked_add(number)?);
                }
                Some(number)
            }
            Take::Powers(base) => (0..u64::BITS)
                .map_while(|exponent| base.checked_pow(exponent))
                .find(|&power| power > stones),
        }
    }
}

fn is_prime(number: u64) -> bool {
    let mut divisors = (2..).take_while(|&divisor| divisor <= number / divisor);
    number >= 2 && divisors.all(|divisor| !number.is_multiple_of(divisor))
}
