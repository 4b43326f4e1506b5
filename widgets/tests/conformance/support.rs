//! Starts to play from, and what every view must keep to.

use crate::support::{all, words};
use games::{Level, Random};
use korean::Particle;
use widgets::game::Game;
use widgets::html::Node;

/// Calls a generic function with a position of each game for two, those written here too.
macro_rules! each_game {
    ($check:ident) => {{
        $crate::support::each_game_for_two!($check);
        $check($crate::support::defined("hexapawn play"));
        $check($crate::support::defined("well-gonu play"));
        $check($crate::support::defined("petals play;size: 7"));
        $check($crate::support::position::<super::pins::Pins>(""));
        $check($crate::support::position::<super::chase::Chase>(""));
    }};
}
pub(super) use each_game;

/// A puzzle of each level, and the starts that the first one's settings offer.
pub fn starts<G: Game>(like: &G, random: &mut Random) -> Vec<G> {
    let mut starts = Vec::from(Level::ALL.map(|level| like.puzzle(level, random).start));
    let offered = starts[0].choices().into_iter().flat_map(|row| row.1.into_iter().take(2));
    let offered: Vec<_> = offered.map(|choice| choice.1).chain(starts[0].deal(random)).collect();
    starts.extend(offered);
    // As a link gives them.
    starts.iter().map(|start| G::decode(&start.encode()).expect("it decodes")).collect()
}

/// Every button has a label, the board is one tab stop, and no particle is wrong.
#[track_caller]
pub fn check_view(view: &Node) {
    let nodes = all(view);
    for node in &nodes {
        let label = node.get("aria-label").unwrap_or("");
        let is_labelled = || !label.is_empty() || !words(node).trim().is_empty();
        assert!(node.tag != "button" || is_labelled(), "no label: {}", node.to_html());
        assert!(node.get("style").is_none(), "an inline style: {}", node.to_html());
        for sentence in [label, &node.content] {
            assert_eq!(wrong_particle(sentence), None, "{sentence}");
        }
    }
    let buttons = nodes.iter().filter(|node| node.get("data-move").is_some());
    let stops = buttons.clone().filter(|node| node.get("tabindex") == Some("0"));
    assert_eq!(stops.count(), buttons.count().min(1), "{}", view.to_html());
}

/// A word whose particle doesn't fit. After a number any is checked; after Hangul, only those
/// that end no ordinary word.
fn wrong_particle(sentence: &str) -> Option<&str> {
    let particles = [
        (Particle::SUBJECT, ["이", "가"]),
        (Particle::OBJECT, ["을", "를"]),
        (Particle::TOPIC, ["은", "는"]),
        (Particle::AND, ["과", "와"]),
        (Particle::TOWARD, ["으로", "로"]),
    ];
    sentence.split([' ', '.', ',', '!']).find(|word| {
        particles.iter().any(|(particle, forms)| {
            let found = forms.iter().find_map(|&form| Some((word.strip_suffix(form)?, form)));
            found.is_some_and(|(stem, form)| {
                let bare = stem.trim_end_matches(['’', ')']);
                let is_sure = bare.ends_with(|last: char| last.is_ascii_digit())
                    || bare != stem
                    || ["을", "를", "와", "으로"].contains(&form) && !bare.is_empty();
                is_sure && particle.after(stem) != form
            })
        })
    })
}

#[test]
fn the_particle_check_can_fail() {
    for wrong in ["2이 됩니다", "돌를", "무더기을", "7으로", "‘1행 2열’가"] {
        assert!(wrong_particle(wrong).is_some(), "{wrong}");
    }
    assert_eq!(wrong_particle("가로가 3을 놓는 차이, 7로"), None);
}
