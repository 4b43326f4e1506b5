//! Live boards without a browser: reviews, links and practice.

use crate::support::{Paged, all, entry_in, found, position, practice, presses, started};
use games::{Level, Random};
use widgets::board::{Board, Config, Kind, Setup};
use widgets::game::{Game, Rules, Spot};
use widgets::games::domineering::Domineering;
use widgets::games::nim::Nim;
use widgets::link::{seal, unseal};
use widgets::widget::{Event, Widget};

/// The values of `attribute` on the elements that are `marked`.
fn values(widget: &dyn Widget, marked: &str, attribute: &str) -> Vec<String> {
    let view = widget.view();
    let marked = all(&view).into_iter().filter(|node| node.get(marked).is_some());
    marked.map(|node| node.get(attribute).unwrap().into()).collect()
}

fn mover_wins<G: Game>(position: &G) -> bool {
    let can_win = || position.moves().into_iter().any(|played| !mover_wins(&position.play(played)));
    position.outcome().winner().map_or_else(can_win, |winner| winner == position.mover())
}

/// Plays a random game between two people, and opens its review.
fn reviewed<G: Game>(start: &G, random: &mut Random) -> Board<G> {
    let mut board = Board::new(Config::new(Kind::Play, Setup::new(start.clone(), None)));
    board.update(Event::Start(1));
    while let Some(played) = random.pick(&board.shown().moves()) {
        let at = presses(board.shown(), played).unwrap()[0];
        board.update(Event::Press { at, touch: false });
    }
    board.update(Event::Act("review", ""));
    board
}

#[test]
fn a_review_marks_exactly_the_moves_that_gave_a_win_away() {
    fn check<G: Game>(start: G) {
        let mut random = Random::new(1);
        for _ in 0..30 {
            let mut board = reviewed(&start, &mut random);
            let line = board.setup().line();
            let is_mistake = |&step: &usize| line[step..step + 2].iter().all(mover_wins);
            let mistakes: Vec<_> = (0..line.len() - 1).filter(is_mistake).collect();
            let names: Vec<_> = mistakes.iter().map(usize::to_string).collect();
            assert_eq!(values(&board, "data-mistake", "data-value"), names);
            if let Some(&first) = mistakes.first() {
                let better = line[first].read_move(&values(&board, "data-hint", "data-move")[0]);
                assert!(!mover_wins(&line[first].play(better.unwrap())));
                board.update(Event::Act("retry", ""));
                assert_eq!(board.plies(), first);
            }
        }
    }
    check(position::<Nim>("n2.3.4"));
    check(position::<Nim>("m1.2.4"));
    check(position::<Domineering>("hoooo-oooo-oboo-oooo"));
}

#[test]
fn a_review_marks_nothing_that_it_has_not_proved() {
    let large = position::<Domineering>(&format!("v{}", ["oooooooo"; 8].join("-")));
    let mut board = reviewed(&large, &mut Random::new(2));
    while let Some(search) = board.search() {
        board.update(Event::GiveUp(&search.topic));
    }
    let leaders = values(&board, "data-leader", "data-leader");
    assert_eq!(leaders[0], "?");
    for step in values(&board, "data-mistake", "data-value") {
        assert!(!leaders[step.parse().unwrap()..][..2].contains(&"?".into()));
    }
}

#[test]
fn a_long_games_review_marks_each_mistake() {
    let mut setup = Setup::new(position::<Nim>("n100.100.100.100.100"), None);
    let mut last = setup.start.clone();
    for (heap, stone) in (1..=5).flat_map(|heap| (1..=100).rev().map(move |stone| (heap, stone))) {
        setup.moves.extend(last.read_move(&Spot(heap, stone).write()));
        last = last.play(*setup.moves.last().unwrap());
    }
    let sum = |position: &Nim| {
        position.notation().split(' ').fold(0, |sum, heap| sum ^ heap.parse::<u8>().unwrap())
    };
    let line = setup.line();
    let expected = line.windows(2).filter(|pair| sum(&pair[0]) != 0 && sum(&pair[1]) != 0).count();
    let mut board = Board::new(Config::new(Kind::Play, setup));
    board.update(Event::Act("review", ""));
    assert_eq!(found(&board.view(), "data-mistake").len(), expected);
}

#[test]
fn links_of_version_1_open() {
    for (index, fragment, notation) in [
        (0, "v=1&b=0&g=nim&p=m3.4.5&o=easy&f=0&d=0&l=1&m=1.2-3.3&c=899735", "1 4 2"),
        (
            2,
            "v=1&b=2&g=domineering&p=hoob-Voo-Voo&o=human&f=0&d=0&l=0&m=1.1-2.2&s=1&c=167217",
            "HH#/V../V..",
        ),
    ] {
        let mut board = entry_in(fragment).mount_for(fragment).unwrap();
        board.update(Event::Start(1));
        board.open(fragment);
        assert_eq!(board.state("position"), notation);
        assert_eq!(seal(index, &board.link().unwrap()), fragment);
        for cut in 0..fragment.len() {
            assert!(unseal(&fragment[..cut]).is_none());
            assert!(unseal(&[&fragment[..cut], &fragment[cut + 1..]].concat()).is_none());
        }
    }
}

#[test]
fn a_link_with_any_one_slip_is_refused_or_playable() {
    for text in [
        "g=nim&p=n3.4&o=easy&f=1&d=0&l=7&m=1.2-2.1",
        "g=domineering&p=vooo-HHo&o=human&f=0&d=1&l=3&m=1.3",
    ] {
        for at in 0..text.len() {
            for slip in ["", "0", "9", "999", "-", ".", "&", "가"] {
                let fields = [&text[..at], slip, &text[at + 1..]].concat();
                let Some(board) = entry_in(text).mount_for(&fields) else { continue };
                let again = entry_in(text).mount_for(&board.link().unwrap()).unwrap();
                assert_eq!(again.view(), board.view(), "{fields}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    fn first<G: Game>() -> [String; 3] {
        Level::ALL.map(|level| practice(&position::<G>(""), level).setup.start.encode())
    }
    assert_eq!(first::<Nim>(), ["n2.2.3.6", "n3.6.1.7.4", "n11.7.2.10"]);
    assert_eq!(
        first::<Domineering>(),
        [
            "vooooo-oooVo-HHoVo-oooHH",
            "vVooHH-Voooo-ooooo-HHoVo-oooVo",
            "vooHHoo-HHoVVo-oVoVVo-oVHHoo-oooooo-HHoooo"
        ]
    );
}

#[test]
fn a_retry_and_a_setting_already_chosen_change_neither_sides_nor_moves() {
    let mut board = started("nim play;heaps: 1 2");
    board.update(Event::Press { at: Spot(2, 1), touch: false });
    board.update(Event::Wake);
    for (action, value) in
        [("start", "n1.2"), ("order", "0"), ("review", ""), ("next", ""), ("retry", "")]
    {
        board.update(Event::Act(action, value));
    }
    assert!(board.link().unwrap().ends_with("&f=0&d=0&l=0&m=2.1"));
    board.open("");
    assert_eq!(board.state("position"), "1 2");
}
