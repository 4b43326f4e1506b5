//! Reading and writing rules, and what is refused.

use crate::exact::games;
use crate::{engine, start};
use games::takeaway::{
    Budget, Ending, Illegal, Move, Refusal, Rule, Take, TakeError, Variant, limits,
};

#[test]
fn numbers_are_read_as_people_write_them() {
    for (text, written) in [
        ("1-3", "1-3"),
        (" 4, 3,1 ,3,", "1,3,4"),
        ("1 ~ 3 5", "1-3,5"),
        ("1,2,3,4", "1-4"),
        ("Squares", "squares"),
        ("powers-4", "powers-4"),
    ] {
        assert_eq!(text.parse::<Take>().unwrap().to_string(), written);
    }
    for (text, error) in [
        (" , ", TakeError::Empty),
        ("0-3", TakeError::Zero),
        ("3-1", TakeError::Backwards(3, 1)),
        ("1-99999999999999999999", TakeError::TooLarge),
        ("powers-1", TakeError::Base),
        ("powers", TakeError::Base),
        ("-1", TakeError::Unreadable),
        ("1-", TakeError::Unreadable),
        ("1-2-3", TakeError::Unreadable),
        ("1.5", TakeError::Unreadable),
        ("셋", TakeError::Unreadable),
    ] {
        assert_eq!(text.parse::<Take>(), Err(error), "{text}");
    }
}

#[test]
fn codes_last_and_come_back() {
    let rule = Rule::new("1-3,7,8".parse().unwrap(), Ending::Misere, Variant::Limit(2)).unwrap();
    assert_eq!(rule.code(), "1-3_7_8_m_l2");
    for (rule, _) in games(200) {
        assert_eq!(Rule::from_code(&rule.code()), Some(rule));
    }
    let cut = ["", "_", "_m", "m", "1-3_", "1-3_l", "powers", "powers-", "1-"];
    let odd = ["1-3_l0", "1-3_s_b", "1-3_s_m", "1_l님", "3_1", "3-1", "1-3-5", "any_2", "0", "+1"];
    for damaged in cut.into_iter().chain(odd).chain(["1-18446744073709551615", "1-99999999999"]) {
        assert_eq!(Rule::from_code(damaged), None, "{damaged}");
    }
}

#[test]
fn what_cannot_be_answered_is_refused_with_its_reason() {
    assert_eq!(Variant::from_keys(Some(2), true, false), Err(Refusal::Combined("limit", "split")));
    assert_eq!(Variant::from_keys(None, true, true), Err(Refusal::Combined("split", "both")));
    assert_eq!(Rule::new(Take::Powers(1), Ending::Normal, Variant::Plain), Err(Refusal::Base));
    for (code, heaps, refusal) in [
        ("any_l2", &[3, 4][..], Refusal::NeedsOneHeap(2)),
        ("any_b", &[3], Refusal::NeedsTwoHeaps(1)),
        ("any", &[], Refusal::HeapCount(0)),
        ("any", &[u64::MAX], Refusal::HeapTooLarge(limits::HEAP)),
        ("primes", &[100_001], Refusal::HeapTooLarge(100_000)),
        ("1-3_b", &[5, 2_001], Refusal::HeapTooLarge(limits::GRID)),
    ] {
        assert_eq!(engine(code).rule().start(heaps), Err(refusal), "{code}");
    }
    let budget = &mut Budget::glance();
    let mut searched = engine("1_2_m_s");
    assert_eq!(
        searched.mover_wins(&start(&searched, &[501]), budget),
        Err(Refusal::SearchTooLarge)
    );
    assert_eq!(
        engine("any").win_table(u64::MAX, budget),
        Err(Refusal::TableTooLong(limits::TABLE))
    );
    assert_eq!(engine("any_b").grundy(3, budget), Err(Refusal::NotIndependent));
}

#[test]
fn a_search_of_the_promised_size_ends() {
    for code in ["1_2_m_s", "1_m_s", "half_m_s", "primes_m_s", "fibonacci_m_s", "1-20_m_s"] {
        let mut engine = engine(code);
        let start = start(&engine, &[limits::SEARCH_SURE - 1]);
        assert!(
            engine.winning_moves(&start, usize::MAX, &mut Budget::unlimited()).is_ok(),
            "{code}"
        );
    }
}

#[test]
fn an_illegal_move_says_why() {
    let take = |stones| Move::Heap { heap: 0, stones };
    for (code, heaps, step, why) in [
        ("1_3_4", &[9][..], take(2), Illegal::NotAllowed),
        ("any", &[9], take(0), Illegal::NotAllowed),
        ("1_3_4", &[3], take(4), Illegal::TooFew(3)),
        ("half", &[9], take(5), Illegal::OverHalf(4)),
        ("any_l2", &[9], take(9), Illegal::AllAtOnce),
        ("half_b", &[9, 5], Move::Both { stones: 3 }, Illegal::OverHalf(2)),
        ("1_2_s", &[9], Move::Row { heap: 0, left: 8, stones: 2 }, Illegal::TooFew(1)),
        ("1_2_s", &[9], take(1), Illegal::NoSuchMove),
        ("any", &[9], Move::Heap { heap: 1, stones: 1 }, Illegal::NoSuchMove),
    ] {
        let engine = engine(code);
        assert_eq!(engine.rule().check(&start(&engine, heaps), step), Err(why), "{code}");
    }
    let limited = engine("any_l2");
    let later = start(&limited, &[9]).with_last_taken(2);
    assert_eq!(limited.rule().check(&later, take(5)), Err(Illegal::OverLimit(4)));
}
