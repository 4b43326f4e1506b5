//! The settings folded beneath a board, and what each does.

use super::setup::{OPPONENTS, Setup};
use super::state::{Board, Mode};
use crate::controls::{choice, control, option, start_button};
use crate::game::Game;
use crate::html::{Node, button, el};
use games::{Random, Strength};

impl<G: Game> Board<G> {
    pub(super) fn settings(&self) -> Node {
        let (setup, is_editing) = (self.setup(), self.mode == Mode::Edit);
        let offered = G::LENSES.iter().filter(|lens| lens.is_in(self.config.offered_lenses()));
        let lenses = offered.map(|it| option("lens", it.label, it.bit, it.is_in(setup.lenses)));
        let mut lenses: Vec<_> = lenses.collect();
        if lenses.is_empty() {
            lenses.push(el("span", "what").text("힌트 없이 푸는 판입니다."));
        }
        let mut settings = el("div", "settings").child(choice("보기", lenses));
        if !self.has_settings() {
            return settings;
        }
        if self.is_for_two() {
            self.add_opponents(&mut settings);
        }
        for (label, starts) in setup.start.choices() {
            let starts = starts.into_iter().map(|(label, start)| {
                let is_chosen = start.encode() == setup.start.encode();
                start_button(&label, Some(start)).state("aria-pressed", is_chosen)
            });
            settings.push(choice(label, starts.collect()));
        }
        let mut ways = Vec::new();
        if !G::HOW_TO_EDIT.is_empty() && !is_editing {
            ways.push(button("edit", "직접 만들기"));
        }
        // In the editor, each change would be dealt away.
        if G::OFFERS_DEALING && !(is_editing && G::CHOICES_ARE_RULES) {
            ways.push(button("deal", "무작위").state("aria-pressed", setup.deals));
        }
        if !ways.is_empty() {
            settings.push(choice("새 판", ways));
        }
        let ways_back = vec![
            control("revert", "바꾸기 전으로", !self.put_aside.is_empty()),
            control("original", "원래 설정으로", !self.is_original()),
        ];
        settings.child(choice("되돌리기", ways_back))
    }

    fn add_opponents(&self, settings: &mut Node) {
        let Setup { start, opponent, computer_first, .. } = self.setup();
        let opponents = OPPONENTS.iter().zip(0..).map(|(&(_, label, strength), index)| {
            let is_fallible = strength == Some(Strength::Perfect) && !start.is_solvable();
            option(
                "opponent",
                if is_fallible { "어려움" } else { label },
                index,
                strength == *opponent,
            )
        });
        settings.push(choice("상대", opponents.collect()));
        if opponent.is_some() {
            let orders = ["먼저", "나중"].into_iter().zip(0..).map(|(order, index)| {
                let side = start.sides()[start.mover() ^ usize::from(index)];
                let label =
                    if side.is_empty() { order.into() } else { format!("{order} ({side})") };
                option("order", &label, index, *computer_first == (index == 1))
            });
            settings.push(choice("내 순서", orders.collect()));
        }
    }

    /// Does what one of the settings asks, unless that is so already.
    pub(super) fn change_setting(&mut self, action: &str, value: &str) {
        let (setup, number) = (self.setup().clone(), value.parse().unwrap_or(u8::MAX));
        match action {
            "lens" if G::LENSES.iter().any(|lens| lens.bit == number) => {
                self.history.setup.lenses ^= number & self.config.offered_lenses();
            }
            "opponent" => {
                if let Some(&(.., opponent)) = OPPONENTS.get(usize::from(number)) {
                    self.history.setup.opponent = opponent;
                    self.show(self.mode);
                }
            }
            "order" if self.is_for_two() && number == u8::from(!setup.computer_first) => {
                self.replace(Setup { computer_first: number == 1, ..setup });
            }
            "deal" if !setup.deals => {
                let setup = self.dealt(Setup { deals: true, ..setup });
                self.replace(setup);
            }
            "start" if value != setup.start.encode() => {
                let start = G::decode(value).filter(|start| start.game() == setup.start.game());
                start.into_iter().for_each(|start| self.change_start(start));
            }
            "edit" if self.mode != Mode::Edit => self.edit(),
            "edit" if !self.shown().is_over() => self.show(Mode::Play),
            "revert" | "cancel" => self.revert(),
            "original" if !self.is_original() => {
                let setup = self.dealt(Setup { lenses: setup.lenses, ..self.config.setup.clone() });
                self.replace(setup);
            }
            _ => {}
        }
    }

    fn change_start(&mut self, start: G) {
        let is_same_layout = start.notation() == self.setup().start.notation();
        let mut setup = Setup { start, ..self.setup().clone() };
        match G::CHOICES_ARE_RULES {
            true => setup = self.dealt(setup),
            false => setup.deals &= is_same_layout,
        }
        self.replace(setup);
    }

    /// Whether the settings are the author's.
    pub(super) fn is_original(&self) -> bool {
        // Two deals are under one rule if the same numbers deal them alike.
        let settings = |setup: &Setup<G>| {
            let dealt = setup.start.deal(&mut Random::new(0)).filter(|_| setup.deals);
            let start = dealt.as_ref().unwrap_or(&setup.start).encode();
            (setup.deals, setup.opponent, setup.computer_first, start)
        };
        settings(self.setup()) == settings(&self.config.setup)
    }

    /// `setup` before any move, with a new start if it deals.
    pub(super) fn dealt(&mut self, setup: Setup<G>) -> Setup<G> {
        let dealt = setup.deals.then(|| setup.start.deal(&mut self.random)).flatten();
        Setup { start: dealt.unwrap_or(setup.start), moves: Vec::new(), ..setup }
    }

    /// Opens the editor on the position on show, or on the game's start where that can't be one.
    fn edit(&mut self) {
        let mut setup = Setup { deals: false, moves: Vec::new(), ..self.setup().clone() };
        if let Some(start) = self.shown_as_start() {
            setup.start = start;
            if setup.opponent.is_some() {
                setup.computer_first = self.history.is_computers(self.ply());
            }
        }
        self.put_game_aside(0);
        self.load(setup);
        self.open.settings = false;
        self.mode = Mode::Edit;
    }

    /// The position on show as a start, if the game goes on there and the turn can be kept. Some
    /// games always start with their first player, whom only a computer can change seats with.
    fn shown_as_start(&self) -> Option<G> {
        let shown = self.shown();
        let start = G::decode(&shown.encode())?;
        let keeps_turn = start.mover() == shown.mover() || self.history.computer().is_some();
        (keeps_turn && !shown.is_over()).then_some(start)
    }

    /// Starts over with `setup`, in the editor if that is open.
    fn replace(&mut self, setup: Setup<G>) {
        let (is_editing, had_moves) = (self.mode == Mode::Edit, self.history.last_own().is_some());
        self.put_game_aside(0);
        self.load(Setup { moves: Vec::new(), ..setup });
        if is_editing {
            self.mode = Mode::Edit;
        } else if had_moves {
            self.offer_way_back("새 판으로 바꾸었습니다.");
        }
    }
}
