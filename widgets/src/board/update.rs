//! How a board answers each event.

use super::setup::{Kind, Link, Setup};
use super::state::{Board, HintStage, Mode, Moment};
use crate::game::{Game, Input, Practice, Reply, Spot};
use crate::html::Node;
use crate::widget::{Event, Search, Widget};
use games::{Level, Random};

impl<G: Game> Widget for Board<G> {
    fn update(&mut self, event: Event) {
        self.cursor.follow(event);
        match event {
            Event::Point(_) | Event::Focus(_) => return,
            Event::Start(seed) => {
                (self.random, self.is_started) = (Random::new(seed), true);
                self.new_game();
            }
            Event::Practise { seed, level, number } => {
                if let Some(written) = self.config.practice {
                    let level = Level::new(level).unwrap_or(written.level);
                    self.begin_series(Practice::new(seed, level).at(number));
                }
            }
            Event::Press { at, touch } => self.press(at, touch),
            Event::Act(action, value) => {
                self.moment.notice.clear();
                if !self.take(Input::Act(action, value)) {
                    self.act(action, value);
                }
            }
            Event::Wake if self.moment.is_watching => self.watch_from(self.ply() + 1),
            Event::Wake => self.moment.has_paused = true,
            Event::Learn(answer) => _ = self.learn(answer),
            Event::GiveUp(topic) => self.give_up(topic),
            Event::Open(fields) => self.open_link(fields),
            Event::Restore(saved) => _ = self.restore(saved),
            Event::Shared { copied: true } => self.notify("이 판의 주소를 복사했습니다."),
            Event::Shared { copied: false } => self.notify("이 판의 주소를 주소창에 넣었습니다."),
        }
        self.settle();
    }

    fn view(&self) -> Node {
        self.draw()
    }

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        if self.takes_moves() && self.take(Input::Key(key, from)) {
            // Typing takes the focus off whatever control was last pressed, where Enter would press it.
            self.cursor.focus = from.or(self.shown().confirmer()).unwrap_or(self.cursor.focus);
            self.settle();
            return true;
        }
        self.update(match key {
            "Escape" if self.open.projector => Event::Act("project", ""),
            "ArrowLeft" if self.is_stepping() => Event::Act("previous", ""),
            "ArrowRight" if self.is_stepping() => Event::Act("next", ""),
            _ => match from.and_then(|from| self.shown().neighbour(from, key)) {
                Some(target) => Event::Focus(target),
                None => return false,
            },
        });
        true
    }

    fn link(&self) -> Option<String> {
        let (mut setup, step) = (self.setup().clone(), self.is_stepping().then(|| self.ply()));
        if G::HAS_SECRET && self.history.last().outcome().winner().is_some() && step.is_none() {
            // Whoever opens it gets the same secret to find. Only a review shares the finding.
            setup.moves.clear();
        }
        Some(Link { setup, hints: self.config.hints, step }.write())
    }

    fn save(&self) -> Option<String> {
        Some(self.saved())
    }

    fn pause(&self) -> Option<u32> {
        let is_due = self.computer_to_move() && !self.moment.has_paused;
        (is_due || self.moment.is_watching).then_some(self.epoch)
    }

    fn search(&self) -> Option<Search> {
        self.wanted().map(|(ply, goal)| self.search_at(ply, goal))
    }
}

impl<G: Game> Board<G> {
    /// Does what needs no waiting: quick searches, the computer's reply once it is due, and the
    /// words of a review and of a hint.
    fn settle(&mut self) {
        self.judge();
        self.glance();
        if self.moment.has_paused && self.computer_to_move() && self.wanted().is_none() {
            self.reply();
            self.glance();
        }
        self.advise();
    }

    pub(super) fn notify(&mut self, notice: &str) {
        self.moment.notice = notice.into();
    }

    fn press(&mut self, at: Spot, touch: bool) {
        if !self.takes_moves() {
            G::release(&mut self.hand);
            if self.is_reviewing() {
                self.notify("여기서부터 두려면 ‘다시 두기’를 누르세요.");
            }
            return;
        }
        let is_first_tap = touch && self.config.confirm && self.moment.armed != Some(at);
        self.moment.armed = None;
        let position = &self.history.line[self.ply()];
        match position.input(&mut self.hand, Input::Press(at)) {
            Reply::Play(_) if is_first_tap => {
                self.moment.notice = position.how_to_confirm().into();
                self.moment.armed = Some(at);
            }
            reply => _ = self.follow(reply),
        }
    }

    /// Gives a key or a control to the game, and says whether it meant anything.
    fn take(&mut self, input: Input) -> bool {
        let reply = self.history.line[self.ply()].input(&mut self.hand, input);
        self.follow(reply)
    }

    fn follow(&mut self, reply: Reply<G::Move>) -> bool {
        match reply {
            Reply::Play(played) if self.takes_moves() => {
                self.branch();
                if self.shown().is_guessing() && !self.config.undo {
                    let guess = self.guess(played);
                    self.guesses.retain(|other| *other != guess);
                    self.guesses.push(guess);
                }
                self.play(played);
                self.cursor.pointer = None;
            }
            Reply::Say(notice) => (self.moment.notice, self.moment.is_watching) = (notice, false),
            Reply::Play(_) | Reply::Ignored => return false,
        }
        true
    }

    /// Does what a control asks, unless that is so already or can't be done now.
    fn act(&mut self, action: &str, value: &str) {
        match action {
            "hint" if self.takes_moves() && self.config.hints => {
                self.moment.hint = match self.moment.hint {
                    HintStage::None => HintStage::Idea,
                    HintStage::Idea => HintStage::Place,
                    HintStage::Place | HintStage::Answer => HintStage::Answer,
                };
                self.history.retry();
            }
            "working" => self.open.working ^= true,
            "settings" => self.open.settings ^= true,
            "project" => self.open.projector ^= true,
            "undo" if self.can_undo() => self.undo(),
            "new" => self.start_over(),
            "review" => self.show(Mode::Review(None)),
            "retry" if self.mode == Mode::Play => self.resume(0),
            "retry" => {
                if self.branch() {
                    self.offer_way_back("여기서부터 다시 둡니다.");
                }
            }
            "previous" => self.turn_page(-1),
            "next" => self.turn_page(1),
            "step" => value.parse().into_iter().for_each(|ply| self.go_to(ply)),
            "watch" => self.toggle_watching(),
            "level" => {
                let level = value.parse().ok().and_then(Level::new);
                if let Some(place) = level.and_then(|it| self.config.practice?.at_level(it)) {
                    self.begin_series(place);
                }
            }
            _ => self.change_setting(action, value),
        }
    }

    /// Begins a new game, and keeps the old one if a person has moved in it.
    fn start_over(&mut self) {
        let has_moved = self.history.last_own().is_some() && !self.is_as_written();
        if has_moved {
            self.put_game_aside(0);
        }
        self.new_game();
        if has_moved && self.has_settings() {
            self.offer_way_back("새 게임입니다.");
        }
    }

    /// Whether the moves are the author's, as in a recorded game that nobody has played on from.
    fn is_as_written(&self) -> bool {
        self.config.kind == Kind::Game && self.setup().moves == self.config.setup.moves
    }

    /// Plays on from the ply on show, and says whether that put later moves aside.
    fn branch(&mut self) -> bool {
        let ply = self.ply();
        let drops_moves = ply < self.history.end() && !self.is_as_written();
        if drops_moves {
            self.put_game_aside(ply);
        }
        self.resume(ply);
        drops_moves
    }

    pub(super) fn new_game(&mut self) {
        if self.config.kind == Kind::Play {
            let setup = self.dealt(self.setup().clone());
            return self.load(setup);
        }
        self.load(Setup { lenses: self.setup().lenses, ..self.config.setup.clone() });
        if self.config.kind == Kind::Game {
            self.mode = Mode::Step(0);
        }
    }

    fn open_link(&mut self, fields: &str) {
        if self.history.last_own().is_some() || !self.is_original() {
            self.put_game_aside(0);
        }
        let link = Link::<G>::read(fields);
        let Some(Link { setup, step, .. }) =
            link.filter(|link| link.setup.start.game() == self.config.setup.start.game())
        else {
            self.load(self.config.setup.clone());
            self.new_game();
            return self.notify("링크가 손상되어 원래 판을 열었습니다.");
        };
        self.load(setup);
        if let Some(ply) = step {
            let reviews = self.config.kind != Kind::Game && self.history.last().is_over();
            self.mode = if reviews { Mode::Review(Some(ply)) } else { Mode::Step(ply) };
        }
    }

    /// Goes to the next or previous move, or puzzle.
    fn turn_page(&mut self, by: i32) {
        if self.mode != Mode::Play {
            return self
                .ply()
                .checked_add_signed(by as isize)
                .into_iter()
                .for_each(|it| self.go_to(it));
        }
        self.turn_to_puzzle(by);
    }

    fn go_to(&mut self, ply: usize) {
        if ply <= self.history.end() {
            self.show(if self.is_reviewing() { Mode::Review(Some(ply)) } else { Mode::Step(ply) });
        }
    }

    /// Stops a recorded game, or lets it run: from its start, if it is at its end.
    fn toggle_watching(&mut self) {
        match self.mode {
            Mode::Step(_) if self.moment.is_watching => self.moment.is_watching = false,
            Mode::Step(ply) => self.watch_from(if ply == self.history.end() { 0 } else { ply + 1 }),
            Mode::Play | Mode::Review(_) | Mode::Edit => {}
        }
    }

    fn watch_from(&mut self, ply: usize) {
        self.go_to(ply);
        self.moment.is_watching = ply < self.history.end();
    }

    pub(super) fn play(&mut self, played: G::Move) {
        self.history.play(played);
        self.show(Mode::Play);
    }

    /// Plays on from `ply`, and drops the later moves. In a recorded game, which is nobody's own,
    /// the reader takes the side to move.
    pub(super) fn resume(&mut self, ply: usize) {
        if matches!(self.mode, Mode::Step(_)) && self.history.is_computers(ply) {
            self.history.setup.computer_first ^= true;
        }
        self.history.truncate(ply);
        self.show(Mode::Play);
    }

    pub(super) fn load(&mut self, mut setup: Setup<G>) {
        setup.lenses &= self.config.offered_lenses();
        self.history.load(setup);
        self.hand = G::Hand::default();
        self.show(Mode::Play);
    }

    /// Changes what is on show, which ends hints, notices, a half-made move and a pending reply.
    pub(super) fn show(&mut self, mode: Mode) {
        (self.mode, self.moment) = (mode, Moment::default());
        self.epoch = self.epoch.wrapping_add(1);
        G::release(&mut self.hand);
        if !self.is_reviewing() {
            self.judgements.clear();
        }
    }
}
