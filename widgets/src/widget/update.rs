//! How a board answers each event.

use super::{Kind, Mode, Widget, practice::Practice};
use crate::game::{Move, Position};
use crate::knowledge::Question;
use crate::setup::{Link, OPPONENTS, Setup};
use games::Level;

/// Something that happened to a board.
pub enum Event<'a> {
    /// A button of the board was clicked, tapped or activated by key.
    Press {
        /// The button.
        at: Move,
        /// Whether a finger did it.
        touch: bool,
    },
    /// The pointer came to a button of the board, or left them.
    Point(Option<Move>),
    /// The focus came to a button of the board.
    Focus(Move),
    /// A control was used: its `data-action` and `data-value`.
    Act(&'a str, &'a str),
    /// The computer's pause ended.
    Wake,
    /// A slice of search came back.
    Learn(Question),
    /// The search on this topic ran out of time.
    GiveUp(&'a str),
    /// The address holds a link to this board, or a damaged one.
    Open(Option<Link>),
    /// The address now holds this game, and may have been copied.
    Shared {
        /// Whether it is on the clipboard.
        copied: bool,
    },
}

impl Widget {
    /// Applies `event`.
    pub fn update(&mut self, event: Event) {
        match event {
            Event::Press { at, touch } => self.press(at, touch),
            Event::Point(at) => self.pointer = at,
            Event::Focus(at) => (self.focus, self.pointer) = (at, Some(at)),
            Event::Act(action, value) => {
                self.notice.clear();
                self.act(action, value);
            }
            Event::Wake => self.rested = true,
            Event::Learn(question) => self.notes.keep(question),
            Event::GiveUp(topic) => self.notes.abandon(topic),
            Event::Open(Some(link)) => self.open(link),
            Event::Open(None) => {
                self.setup = self.config.setup.clone();
                self.new_game();
                self.notice = "링크가 손상되어 원래 판을 열었습니다.".into();
            }
            Event::Shared { copied } => {
                let how =
                    if copied { "복사했습니다" } else { "주소창에 넣었습니다" };
                self.notice = format!("이 판의 주소를 {how}.");
            }
        }
        self.glance();
        if self.rested && self.computer_to_move() && self.question().is_none() {
            self.reply();
            self.glance();
        }
    }

    /// The link to this board, which is number `board` on its page.
    pub fn link(&self, board: usize) -> Link {
        let step = matches!(self.mode, Mode::Step(_) | Mode::Review(_)).then(|| self.step());
        Link { board, setup: self.setup.clone(), step }
    }

    fn press(&mut self, at: Move, touch: bool) {
        self.focus = at;
        if matches!(self.mode, Mode::Review(_)) {
            self.notice = "여기서부터 두려면 ‘다시 두기’를 누릅니다.".into();
        } else if !self.takes_moves() {
        } else if !self.shown().moves().contains(&at) {
            (self.notice, self.armed) = (self.shown().refuse(at), None);
        } else if touch && self.config.confirm && self.armed != Some(at) {
            (self.notice, self.armed) = ("같은 칸을 한 번 더 누르면 놓습니다.".into(), Some(at));
        } else {
            self.resume(self.step());
            self.play(at);
            self.pointer = None;
        }
    }

    fn act(&mut self, action: &str, value: &str) -> Option<()> {
        let number = value.parse::<u8>().ok();
        match action {
            "hint" if self.takes_moves() => {
                self.hints = 3.min(self.hints + 1);
                self.notes.refresh();
            }
            "working" => self.shows_working ^= true,
            "undo" => self.resume(self.undo_target()?),
            "new" => self.new_game(),
            "review" => self.look(Mode::Review(None)),
            "retry" if self.mode == Mode::Play => self.resume(0),
            "retry" => self.resume(self.step()),
            "previous" => self.turn_page(-1)?,
            "next" => self.turn_page(1)?,
            "step" => self.go_to(value.parse().ok()?)?,
            "level" => self.pose(self.config.practice?.at_level(Level::new(number?.into())?)?),
            "settings" => self.shows_settings ^= true,
            "project" => self.projected ^= true,
            "lens" => self.setup.lenses ^= number?,
            "opponent" => {
                self.setup.opponent = OPPONENTS.get(usize::from(number?))?.2;
                self.look(self.mode);
            }
            "order" if self.setup.computer_first != (number? == 1) => {
                self.setup.computer_first ^= true;
                self.restart(self.setup.start.clone());
            }
            "deal" if !self.setup.deals => {
                self.setup.deals = true;
                self.new_game();
            }
            "start" if value != self.setup.start.encode() => {
                self.change_start((self.setup.start.family().decode)(value)?)
            }
            "edit" if self.mode == Mode::Edit => self.look(Mode::Play),
            "edit" => {
                self.change_start((self.setup.start.family().decode)(&self.shown().encode())?);
                (self.mode, self.setup.deals, self.shows_settings) = (Mode::Edit, false, false);
            }
            _ => {}
        }
        Some(())
    }

    fn new_game(&mut self) {
        if self.config.kind == Kind::Play {
            let dealt = self.setup.start.deal(&mut self.random).filter(|_| self.setup.deals);
            return self.restart(dealt.unwrap_or_else(|| self.setup.start.clone()));
        }
        self.load(Setup { lenses: self.setup.lenses, ..self.config.setup.clone() });
        if self.config.kind == Kind::Game {
            self.mode = Mode::Step(0);
        }
    }

    fn change_start(&mut self, start: Position) {
        let editing = self.mode == Mode::Edit;
        self.setup.deals &= start.notation() == self.setup.start.notation();
        self.restart(start);
        if editing {
            self.mode = Mode::Edit;
        }
    }

    fn open(&mut self, link: Link) {
        self.load(link.setup);
        if let Some(step) = link.step {
            let reviews = self.config.kind != Kind::Game && self.last().winner().is_some();
            self.mode = if reviews { Mode::Review(Some(step)) } else { Mode::Step(step) };
        }
    }

    /// Goes to the next or previous move, or puzzle.
    fn turn_page(&mut self, by: i32) -> Option<()> {
        if self.mode != Mode::Play {
            return self.go_to(self.step().checked_add_signed(by as isize)?);
        }
        let mut practice: Practice = self.config.practice?;
        practice.number = practice.number.checked_add_signed(by).filter(|&number| number > 0)?;
        self.pose(practice);
        Some(())
    }

    fn go_to(&mut self, step: usize) -> Option<()> {
        self.line.get(step)?;
        self.look(match self.mode {
            Mode::Review(_) => Mode::Review(Some(step)),
            _ => Mode::Step(step),
        });
        Some(())
    }

    fn reply(&mut self) -> Option<()> {
        let known = self.notes.on(self.last());
        let position = &self.line[self.setup.moves.len()];
        let played = position.choose(self.setup.opponent?, known, &mut self.random)?;
        self.play(played);
        Some(())
    }

    fn play(&mut self, played: Move) {
        self.line.push(self.last().play(played));
        self.setup.moves.push(played);
        self.look(Mode::Play);
    }

    /// Plays on after the first `step` moves, and drops the rest. In a recorded game, which is
    /// nobody's own, the reader takes the side to move.
    fn resume(&mut self, step: usize) {
        self.setup.computer_first ^= matches!(self.mode, Mode::Step(_)) && self.is_computers(step);
        self.setup.moves.truncate(step);
        self.line.truncate(step + 1);
        self.look(Mode::Play);
    }

    fn restart(&mut self, start: Position) {
        self.load(Setup { start, moves: Vec::new(), ..self.setup.clone() });
    }

    pub(super) fn load(&mut self, setup: Setup) {
        (self.line, self.setup) = (setup.line(), setup);
        self.notes.refresh();
        self.look(Mode::Play);
    }

    /// Changes what is on show, which ends hints, notices and the computer's pending reply.
    fn look(&mut self, mode: Mode) {
        self.mode = mode;
        self.epoch = self.epoch.wrapping_add(1);
        (self.rested, self.hints, self.armed) = (false, 0, None);
        self.notice.clear();
    }
}
