//! A small game with what the traits allow and Nim lacks: draws, turns out of order, moves of two
//! presses, and a gadget.
//!
//! A move takes one pin of a row, or two neighbours. Whoever takes the first pin alone moves
//! again, and whoever makes more moves wins.

use super::boards::{act, play, started};
use crate::support::{Paged, all, position, words};
use games::{Level, Random, Strength};
use std::sync::LazyLock;
use widgets::board::Board;
use widgets::entry::Entry;
use widgets::gadget::{Gadget, GadgetKind};
use widgets::game::*;
use widgets::html::{Node, button, el};
use widgets::widget::{Event, Widget};

pub const ENTRY: Entry =
    Entry { gadgets: &[GadgetKind::of::<Counter>()], ..Entry::of::<Pins>("pins") };

const PINS: u8 = 6;

#[derive(Clone, Copy)]
pub struct Pins {
    /// Bit `n` is pin `n + 1`.
    standing: u8,
    mover: Player,
    /// The first player's moves less the second's.
    lead: i8,
}

/// The first pin taken, and how many.
type Take = (u8, u8);

fn bits((first, count): Take) -> u8 {
    ((1 << count) - 1) << (first - 1)
}

impl Pins {
    fn value_of(&self, take: Take) -> Value {
        let next = self.play(take);
        let best = || next.moves().into_iter().map(|take| next.value_of(take)).max().unwrap();
        let end =
            if next.standing == 0 { next.outcome() } else { Outcome::worth(best(), next.mover) };
        end.value(self.mover).unwrap()
    }
}

impl Rules for Pins {
    type Move = Take;
    const USUAL: &str = "63.0.0";

    fn game(&self) -> &'static str {
        "pins"
    }

    fn has_draws(&self) -> bool {
        true
    }

    fn decode(text: &str) -> Option<Pins> {
        let mut numbers = text.split('.').map(str::parse::<i8>);
        let mut next = |most| numbers.next()?.ok().filter(|number| (-9..=most).contains(number));
        let (standing, mover) = (next(63)?.try_into().ok()?, next(1)?.try_into().ok()?);
        Some(Pins { standing, mover, lead: next(9)? })
    }
    fn encode(&self) -> String {
        format!("{}.{}.{}", self.standing, self.mover, self.lead)
    }
    fn notation(&self) -> String {
        format!("{:06b}", self.standing)
    }
    fn mover(&self) -> Player {
        self.mover
    }
    fn moves(&self) -> Vec<Take> {
        let takes = (1..=PINS).flat_map(|first| [(first, 1), (first, 2)]);
        takes.filter(|&take| bits(take) & !self.standing == 0).collect()
    }
    fn play(&self, take: Take) -> Pins {
        let mover = if take == (1, 1) { self.mover } else { 1 - self.mover };
        Pins { standing: self.standing ^ bits(take), mover, lead: self.lead + [1, -1][self.mover] }
    }
    fn outcome(&self) -> Outcome {
        match (self.standing, self.lead) {
            (1.., _) => Outcome::Ongoing,
            (0, 0) => Outcome::Draw,
            (0, lead) => Outcome::Win(usize::from(lead < 0)),
        }
    }
    fn write_move(&self, (first, count): Take) -> String {
        Spot(first, count).write()
    }

    fn read_move(&self, text: &str) -> Option<Take> {
        self.moves().into_iter().find(|&take| self.write_move(take) == text)
    }

    fn analyse(&self, _: Goal, _: Effort, analysis: &mut Analysis<Take>) -> u64 {
        analysis.prove_all(self.moves().into_iter().map(|take| (take, self.value_of(take))));
        0
    }

    fn choose(&self, _: Strength, _: &Analysis<Take>, _: &mut Random) -> Option<Take> {
        self.moves().into_iter().max_by_key(|&take| self.value_of(take))
    }
    fn puzzle(&self, _: Level, random: &mut Random) -> Puzzle<Pins> {
        // The plain search is slow, and a series asks for these two again and again.
        static PUZZLES: LazyLock<[Puzzle<Pins>; 2]> = LazyLock::new(|| {
            [0b11_1111, 0b1_1110].map(|standing| {
                let start = Pins { standing, mover: 0, lead: 0 };
                let mut key = start.moves();
                key.retain(|&take| start.value_of(take) == start.aim());
                Puzzle { start, key }
            })
        });
        PUZZLES[random.below(2)].clone()
    }
    fn aim(&self) -> Value {
        self.moves().into_iter().map(|take| self.value_of(take)).max().unwrap_or(Value::Win)
    }
}

impl View for Pins {
    /// The first pin of a half-made move.
    type Hand = Option<u8>;

    fn draw(&self, scene: &Scene<Pins>) -> Node {
        let pin = |at: Spot| scene.spot("pin", at, "핀", Some((at.1, 1)));
        scene.frame("pins", "핀", 1, 6).with(self.spots().into_iter().map(pin).collect())
    }

    fn spots(&self) -> Vec<Spot> {
        (1..=PINS).map(|pin| Spot(1, pin)).collect()
    }

    fn input(&self, held: &mut Option<u8>, input: Input) -> Reply<Take> {
        let Input::Press(Spot(1, pin)) = input else { return Reply::Ignored };
        let Some(first) = *held else {
            *held = Some(pin);
            return Reply::Say("끝 핀을 누릅니다.".into());
        };
        let take = (first, (pin + 1).wrapping_sub(first));
        if self.moves().contains(&take) {
            return Reply::Play(take);
        }
        *held = None;
        Reply::Say("처음부터 다시 고릅니다.".into())
    }
}

impl Words for Pins {
    fn title(&self) -> &str {
        "핀"
    }

    fn how(&self) -> &str {
        "첫 핀과 끝 핀을 누릅니다."
    }

    fn goal(&self) -> String {
        "더 많이 두면 이깁니다.".into()
    }

    fn name(&self, (first, count): Take) -> String {
        format!("{first}번부터 {count}개")
    }
}

struct Counter(u8);

impl Gadget for Counter {
    const KIND: &str = "counter";
    const EXAMPLE: &str = "3";

    fn decode(text: &str) -> Option<Counter> {
        text.parse().ok().map(Counter)
    }
    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Widget for Counter {
    fn update(&mut self, event: Event) {
        if let Event::Act("more", _) = event {
            self.0 = self.0.saturating_add(1);
        }
    }
    fn view(&self) -> Node {
        el("div", "widget").child(button("more", &self.encode()))
    }
}

fn board(start: &str, opponent: Option<Strength>) -> Board<Pins> {
    started(&position(start), opponent)
}

fn found(widget: &dyn Widget, attribute: &str) -> Vec<String> {
    all(&widget.view()).iter().filter_map(|node| node.get(attribute).map(String::from)).collect()
}

#[test]
fn a_draw_is_labelled_hinted_and_reviewed() {
    // Two neighbours: taking both wins, and taking one draws.
    let mut widget = board("6.0.0", None);
    act(&mut widget, "lens", "4");
    assert_eq!(found(&widget, "data-outcome"), ["draw", "draw"]);
    play(&mut widget, (2, 1));
    act(&mut widget, "hint", "");
    assert!(words(&widget.view()).contains("비기는 수를 하나 들면 ‘3번부터 1개’입니다."));
    play(&mut widget, (3, 1));
    assert_eq!(found(&widget, "data-winner"), ["draw"]);
    act(&mut widget, "review", "");
    assert_eq!(found(&widget, "data-mistake"), ["2,1"]);
    assert_eq!(found(&widget, "data-leader"), ["0", "draw", "draw"]);
}

#[test]
fn a_player_who_moves_again_is_not_answered() {
    let mut widget = board("63.0.0", Some(Strength::Perfect));
    play(&mut widget, (1, 1));
    assert_eq!((widget.shown().notation(), widget.shown().mover()), ("111110".into(), 0));
    play(&mut widget, (2, 1));
    assert_eq!(widget.plies(), 3);
    act(&mut widget, "undo", "");
    assert_eq!(widget.shown().notation(), "111110");
}

#[test]
fn a_series_with_few_puzzles_runs_out() {
    assert_eq!(Practice::new("1", Level::One).distinct(position::<Pins>("")).count(), 2);
}
