//! How a board answers each event.

use super::config::{Config, Kind};
use super::cursor::arrow_target;
use super::event::{Action, Event};
use super::history::History;
use super::mode::Mode;
use super::notices;
use super::practice::Practice;
use super::state::{Pause, Widget};
use crate::game::{Inquiry, Move, Press};
use crate::setup::{Link, Setup};
use games::{Random, Strength};

/// The most repeats of a puzzle that one turn of the page passes over.
const MAX_SKIPPED: usize = 8;

impl Widget {
    /// Brings the board to life, and deals if it has no fixed start.
    pub fn start(&mut self, seed: u64) {
        self.random = Random::new(seed);
        self.is_started = true;
        self.perform(Action::New);
    }

    /// Applies `event`.
    pub fn update(&mut self, event: Event) {
        match event {
            Event::Press { at, touch } => self.press(at, touch),
            Event::Point(at) => self.cursor.pointer = at,
            Event::Focus(at) => {
                self.cursor.focus = at;
                self.cursor.pointer = Some(at);
            }
            Event::Act(name, value) => match Action::read(name, value) {
                Some(action) => return self.perform(action),
                None => self.forget_notice(),
            },
            Event::Wake => self.pause.is_over = true,
            Event::Learn(question) => self.keep(question.into()),
            Event::GiveUp(topic) => self.give_up(topic),
            Event::Open(Some(link)) => self.open_link(link),
            Event::Open(None) => {
                self.make_way();
                self.load(self.config.setup.clone());
                self.new_game();
                self.open.notice = notices::DAMAGED_LINK.into();
            }
            Event::Shared { copied } => self.open.notice = notices::shared(copied).into(),
        }
        self.settle();
    }

    /// Takes in a slice of search.
    pub fn learn(&mut self, inquiry: Inquiry) {
        self.keep(inquiry);
        self.settle();
    }

    /// Handles a key pressed on the board button `from`, or elsewhere in the widget. Returns
    /// whether the key was used; the focus then belongs on the tab stop if it was on the board.
    pub fn key(&mut self, key: &str, from: Option<Move>) -> bool {
        match key {
            "Escape" if self.open.projector => self.perform(Action::Project),
            "Escape" if self.cursor.held.is_some() => self.forget_notice(),
            "ArrowLeft" if self.is_stepping() => self.perform(Action::Previous),
            "ArrowRight" if self.is_stepping() => self.perform(Action::Next),
            _ => match from.and_then(|from| arrow_target(&self.shown().buttons(), from, key)) {
                Some(target) => self.update(Event::Focus(target)),
                None => return false,
            },
        }
        true
    }

    /// Moves a practice board to the place that an address names. Level 0 keeps the author's.
    pub fn practise(&mut self, seed: &str, level: u32, number: u32) {
        if let Some(practice) = self.config.practice {
            self.set_puzzle(practice.addressed(seed, level, number));
        }
    }

    /// Does what needs no waiting: quick searches, and the computer's reply once it is due.
    fn settle(&mut self) {
        self.glance();
        if self.pause.is_over && self.computer_to_move() && self.wanted().is_none() {
            self.reply();
            self.glance();
        }
    }

    fn press(&mut self, at: Move, touch: bool) {
        self.cursor.focus = at;
        self.open.step = 0;
        if touch {
            // A tap brings the focus, but a finger does not hover.
            self.cursor.pointer = None;
        }
        if self.is_reviewing() {
            self.open.notice = notices::REVIEWING.into();
        }
        if !self.takes_moves() {
            return;
        }
        match self.shown().press(self.cursor.held, at) {
            Press::Play(_) if touch && self.config.confirm && self.cursor.armed != Some(at) => {
                self.cursor.armed = Some(at);
                self.open.notice = self.shown().how_to_confirm().into();
            }
            Press::Play(played) => {
                self.resume(self.ply());
                self.play(played);
                self.cursor.pointer = None;
            }
            Press::Hold(notice) => {
                self.cursor.release();
                self.cursor.held = Some(at);
                self.open.notice = notice;
            }
            Press::Cancel(notice) => {
                self.cursor.release();
                self.open.notice = notice;
            }
            Press::Illegal => {
                self.cursor.release();
                self.open.notice = self.shown().refuse(at);
            }
        }
    }

    /// A half-made move goes with the notice that asked for its other half.
    fn forget_notice(&mut self) {
        self.open.notice.clear();
        self.cursor.held = None;
    }

    fn perform(&mut self, action: Action) {
        self.forget_notice();
        self.act(action);
        self.settle();
    }

    fn act(&mut self, action: Action) {
        let setup = self.history.setup();
        match action {
            Action::Hint if self.takes_moves() && self.config.gives_hints() => {
                self.open.hint = self.open.hint.next();
                self.findings.retry();
            }
            Action::Working => self.open.working ^= true,
            Action::Line(step) => self.open.step = step,
            Action::Settings => self.open.settings ^= true,
            Action::Project => self.open.projector ^= true,
            Action::Lens(lens) => self.history.toggle(lens),
            Action::Undo if self.can_undo() => match self.undo_target() {
                Some(ply) => self.resume(ply),
                None => self.revert(),
            },
            Action::New => {
                self.shelf.mark_new_game();
                self.new_game();
            }
            Action::Review => self.show(Mode::Review(None)),
            Action::Retry if self.mode == Mode::Play => self.resume(0),
            Action::Retry => self.resume(self.ply()),
            Action::Previous => self.turn_page(-1),
            Action::Next => self.turn_page(1),
            Action::Step(ply) => self.go_to(ply),
            Action::Level(level) => {
                if let Some(place) = self.config.practice.and_then(|place| place.at_level(level)) {
                    self.set_puzzle(place);
                }
            }
            Action::Opponent(opponent) => {
                self.history.set_opponent(opponent);
                self.show(self.mode);
            }
            Action::ComputerFirst(first) if first != setup.computer_first => self.change_order(),
            Action::Deal if !setup.deals => self.start_dealing(),
            Action::Start(start) if start != setup.start.encode() => self.change_start(start),
            Action::Edit if self.mode != Mode::Edit => self.edit(),
            Action::Edit if !self.shown().outcome().is_over() => self.show(Mode::Play),
            Action::Revert => self.revert(),
            Action::Original if !self.is_original() => self.restore_original(),
            // These ask for what is so already, or can't be done now.
            Action::Hint
            | Action::Undo
            | Action::ComputerFirst(_)
            | Action::Deal
            | Action::Start(_)
            | Action::Edit
            | Action::Original => {}
        }
    }

    fn new_game(&mut self) {
        let setup = self.history.setup();
        if self.config.kind == Kind::Play {
            let setup = self.dealt(setup.clone());
            return self.load(setup);
        }
        self.load(Setup { lenses: setup.lenses, ..self.config.setup.clone() });
        if self.config.kind == Kind::Game {
            self.mode = Mode::Step(0);
        }
    }

    fn set_puzzle(&mut self, place: Practice) {
        let Config { undo, confirm, ref setup, .. } = self.config;
        let mut puzzle = place.config_like(setup.start.family(), Some(&setup.start));
        puzzle.setup.lenses = setup.lenses;
        self.config = Config { undo, confirm, ..puzzle };
        self.new_game();
    }

    /// Keeps the reader's own game, if there is one, before a link takes the board.
    fn make_way(&mut self) {
        if self.history.last_own().is_some() || !self.is_original() {
            self.put_aside();
        }
    }

    fn open_link(&mut self, mut link: Link) {
        self.make_way();
        link.setup.lenses &= self.config.offered_lenses();
        self.load(link.setup);
        if let Some(ply) = link.step.map(|ply| ply.min(self.history.end())) {
            let reviews = self.config.kind != Kind::Game && self.history.last().outcome().is_over();
            self.mode = if reviews { Mode::Review(Some(ply)) } else { Mode::Step(ply) };
        }
    }

    /// Goes to the next or previous move, or puzzle.
    fn turn_page(&mut self, by: i32) {
        if self.mode != Mode::Play {
            if let Some(ply) = self.ply().checked_add_signed(by as isize) {
                self.go_to(ply);
            }
        } else {
            self.turn_to_another_puzzle(by);
        }
    }

    /// A small series often deals one puzzle twice in a row, which would look like no turn at all.
    fn turn_to_another_puzzle(&mut self, by: i32) {
        let left = self.config.setup.start.encode();
        for _ in 0..MAX_SKIPPED {
            let Some(place) = self.config.practice.and_then(|place| place.step(by)) else { return };
            self.set_puzzle(place);
            if self.config.setup.start.encode() != left {
                return;
            }
        }
    }

    fn go_to(&mut self, ply: usize) {
        if ply <= self.history.end() {
            self.show(if self.is_reviewing() { Mode::Review(Some(ply)) } else { Mode::Step(ply) });
        }
    }

    fn reply(&mut self) {
        let analysis = self.findings.analysis(self.history.end());
        if let Some(strength) = self.history.setup().opponent
            && let Some(played) = self.history.last().reply(strength, analysis, &mut self.random)
        {
            let is_proved = self.findings.result(self.history.end()).is_some();
            self.play(played);
            self.open.guess = strength == Strength::Perfect && !is_proved;
        }
    }

    fn play(&mut self, played: Move) {
        self.history.play(played);
        self.findings.follow(self.history.line(), self.history.end());
        self.show(Mode::Play);
    }

    /// Plays on from `ply`, and drops the later moves. In a recorded game, which is nobody's own,
    /// the reader takes the side to move.
    fn resume(&mut self, ply: usize) {
        if matches!(self.mode, Mode::Step(_)) && self.history.is_computers(ply) {
            self.history.swap_sides();
        }
        self.history.truncate(ply);
        self.findings.follow(self.history.line(), ply + 1);
        self.show(Mode::Play);
    }

    pub(super) fn load(&mut self, setup: Setup) {
        let history = History::new(setup);
        self.findings.follow(history.line(), history.shared_with(&self.history));
        self.findings.retry();
        self.history = history;
        self.show(Mode::Play);
    }

    /// Changes what is on show, which ends hints, notices and the computer's pending reply.
    fn show(&mut self, mode: Mode) {
        self.mode = mode;
        self.pause = Pause { epoch: self.pause.epoch.wrapping_add(1), is_over: false };
        self.open.leave_position();
        self.cursor.release();
    }
}
