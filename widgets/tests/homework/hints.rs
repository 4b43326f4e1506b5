//! `hint: off` and `answers: off`.

use super::support::*;
use widgets::ENTRIES;

#[test]
fn every_games_boards_take_hint_and_its_worksheet_takes_answers() {
    for entry in ENTRIES {
        for kind in entry.vocabulary.blocks {
            let key = match kind.name {
                "play" | "puzzle" | "practice" | "game" => "hint",
                "worksheet" => "answers",
                _ => continue,
            };
            assert!(kind.keys.contains(&key), "{} {} lacks `{key}`", entry.name, kind.name);
        }
    }
}

#[test]
fn hints_stay_off_through_new_games_and_new_puzzles() {
    for info in ["nim play", "nim practice", "takeaway lab", "tictactoe practice"] {
        let offers = |lines| {
            let mut block = started(info, lines);
            ["settings", "new", "next", "hint"].iter().for_each(|it| act(&mut *block, it, ""));
            let view = block.view();
            let actions = values(&view, "data-action");
            let advice = all(&view).into_iter().find(|node| node.get("class") == Some("advice"));
            let has = |action: &str| actions.contains(&action.into());
            [has("hint"), has("lens"), !words(advice.unwrap()).is_empty()]
        };
        assert_eq!(offers(""), [true; 3], "{info}");
        assert_eq!(offers("hint: off"), [false; 3], "{info}");
    }
}

#[test]
fn a_link_cannot_switch_on_a_lens_that_the_author_left_off() {
    let link = started("nim play", "heaps: 3 4 5;show: bundles winning").fragment();
    let mut block = started("nim play", "heaps: 3 4 5;show: bundles;hint: off");
    block.open(&link);
    assert!(values(&block.view(), "data-outcome").is_empty());
    assert!(!values(&block.view(), "data-bundle").is_empty());
}

#[test]
fn a_worksheets_answers_are_folded_or_left_out() {
    let html = |lines| built("nim worksheet", lines).to_html();
    assert!(html("").contains("<details class=\"sheet answers\"><summary"));
    assert!(!html("answers: off").contains("정답") && !html("answers: off").contains("에서 돌"));
}
