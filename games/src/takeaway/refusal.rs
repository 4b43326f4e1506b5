//! Why the engine gives no answer.

use super::limits;
use messages::tr;
use std::fmt;

/// Why a rule or a start is not accepted, or a question not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The caller's budget ran out. Unlike the others, this may pass with a larger one.
    OutOfBudget,
    /// These two keys, of `limit`, `split` and `both`, were given together.
    Combined(&'static str, &'static str),
    /// The factor of `limit` is 0, or past [`limits::FACTOR`].
    Factor,
    /// The base of powers is under 2, or past [`limits::NUMBER`].
    Base,
    /// `limit` was given this many heaps, not one.
    NeedsOneHeap(usize),
    /// `both` was given this many heaps, not two.
    NeedsTwoHeaps(usize),
    /// There are this many heaps: none, or more than [`limits::HEAPS`].
    HeapCount(usize),
    /// A heap is larger than this, the most under the rule.
    HeapTooLarge(u64),
    /// A heap is larger than this, up to which the table was computed without proving a period.
    NoPeriod(u64),
    /// A table or grid would go past this heap.
    TableTooLong(u64),
    /// A misère game with `split` is past [`limits::SEARCH_STONES`] or [`limits::SEARCH_MOVES`].
    SearchTooLarge,
    /// Under `limit` and `both` a heap is no game of its own, so it has no Grundy number.
    NotIndependent,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Refusal::OutOfBudget => {
                f.write_str(&tr!("the game takes too long to solve; use fewer stones"))
            }
            Refusal::Combined(one, other) => f.write_str(&tr!(
                "`{one}` and `{other}` cannot go together: `limit` needs one heap throughout and \
                 `both` two, while `split` makes new ones; keep one of them",
                one,
                other
            )),
            Refusal::Factor => {
                f.write_str(&tr!("`limit` must be from 1 to {most}", most = limits::FACTOR))
            }
            Refusal::Base => f.write_str(&tr!(
                "the base of `powers` must be from 2 to {most}",
                most = limits::NUMBER
            )),
            Refusal::NeedsOneHeap(heaps) => f.write_str(&tr!(
                "`limit` is played with one heap, but this game has {heaps}",
                heaps
            )),
            Refusal::NeedsTwoHeaps(heaps) => f.write_str(&tr!(
                "`both` is played with two heaps, but this game has {heaps}",
                heaps
            )),
            Refusal::HeapCount(heaps) => {
                let most = limits::HEAPS;
                f.write_str(&tr!(
                    "a game has from 1 to {most} heaps, but this one has {heaps}",
                    most,
                    heaps
                ))
            }
            Refusal::HeapTooLarge(most) => f.write_str(&tr!(
                "this rule is solved for heaps of at most {most} stones; use fewer",
                most
            )),
            Refusal::NoPeriod(computed) => f.write_str(&tr!(
                "no period was proved for this rule in a table of heaps up to {computed}; \
                 use at most that many stones",
                computed
            )),
            Refusal::TableTooLong(most) => f.write_str(&tr!(
                "this table can go up to a heap of {most}; ask for a shorter one",
                most
            )),
            Refusal::SearchTooLarge => f.write_str(&tr!(
                "a misère game with `split` must be searched, and this one is past the limit of \
                 {stones} stones or {moves} moves tried; stones and rows that add up to {sure} \
                 always fit",
                stones = limits::SEARCH_STONES,
                moves = limits::SEARCH_MOVES,
                sure = limits::SEARCH_SURE
            )),
            Refusal::NotIndependent => f
                .write_str(&tr!("with `limit` or `both` a heap has no Grundy number of its own; \
                 ask who wins instead")),
        }
    }
}

impl std::error::Error for Refusal {}
