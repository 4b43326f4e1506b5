//! The lab, in which a student draws a board, chooses the words, plays, and sees who wins.

mod drawing;
mod editor;
mod wording;

use super::free::Free;
use super::game::Defined;
use super::invention::{Invention, MAX_NAME, NAME};
use super::view::RULES;
use crate::board::{Board, Config, Kind, Setup};
use crate::controls::option;
use crate::gadget::{Gadget, fields_as_word, start_under_way, word_as_fields};
use crate::game::{Lens, Rules, Spot};
use crate::html::{Node, el};
use crate::link::field;
use crate::widget::{Event, Search, Widget};
use drawing::Tool;
use games::Strength;

/// How many changes of the draft can be undone.
const MAX_DRAFTS: usize = 100;

/// A game in the making.
pub struct Lab {
    draft: Invention,
    earlier: Vec<Invention>,
    tool: Tool,
    /// Where a line has been begun.
    held: Option<Spot>,
    focus: Spot,
    notice: &'static str,
    is_projected: bool,
    /// The draft's board, while it is being tried.
    board: Option<Box<dyn Widget>>,
    seed: Option<u64>,
}

impl Lab {
    pub fn new(draft: Invention) -> Lab {
        let (tool, focus) = (Tool::Put(games::rules::Piece::X), Spot(1, 1));
        Lab {
            draft,
            earlier: Vec::new(),
            tool,
            held: None,
            focus,
            notice: "",
            is_projected: false,
            board: None,
            seed: None,
        }
    }

    /// A board for the draft, unless its words don't fit together.
    fn make_board(&self) -> Option<Box<dyn Widget>> {
        if let Some(free) = Free::decode(&self.draft.encode()) {
            let config = Config::new(Kind::Play, Setup::new(free, None));
            return Some(Box::new(Board::new(Config { hints: false, ..config })));
        }
        let start = Defined::new(self.draft.clone(), |game| Some(game.start()))?;
        let opponent = Some(Strength::Medium).filter(|_| start.is_for_two());
        // Whoever opens its link has not been told the rules.
        let setup = Setup { lenses: RULES.bit, ..Setup::new(start, opponent) };
        Some(Box::new(Board::new(Config::new(Kind::Play, setup))))
    }

    fn try_out(&mut self) {
        self.board = self.make_board();
        if let (Some(board), Some(seed)) = (&mut self.board, self.seed) {
            board.update(Event::Start(seed));
        }
    }

    /// Goes on to another draft, and keeps this one for undo.
    fn change(&mut self, change: impl FnOnce(&mut Invention)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            if self.earlier.len() == MAX_DRAFTS {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
    }

    fn press(&mut self, at: Spot) {
        let tool = self.tool;
        match (tool, self.held.take()) {
            (Tool::Line | Tool::Arrow, None) => {
                self.held = Some(at);
                self.notice = "이을 점을 누르세요. 이미 있는 선은 지워집니다.";
            }
            (Tool::Line | Tool::Arrow, Some(from)) => {
                let mut is_straight = true;
                self.change(|it| {
                    is_straight = drawing::join(&mut it.definition, from, at, tool == Tool::Arrow)
                });
                if !is_straight && from != at {
                    self.notice = "선은 가로, 세로, 대각선으로 이웃한 점끼리만 이을 수 있습니다.";
                }
            }
            _ => self.change(|it| drawing::paint(&mut it.definition, at, tool)),
        }
    }

    fn edit(&mut self, event: Event) {
        if matches!(event, Event::Press { .. } | Event::Act(..)) {
            self.notice = "";
        }
        match event {
            Event::Focus(at) => self.focus = at,
            Event::Press { at, .. } => {
                self.focus = at;
                self.press(at);
            }
            Event::Act("name", name) => {
                self.draft.name =
                    name.chars().filter(|it| !it.is_control()).take(MAX_NAME).collect();
            }
            Event::Act("project", _) => self.is_projected ^= true,
            Event::Act("undo", _) => {
                self.draft.definition =
                    self.earlier.last().unwrap_or(&self.draft).definition.clone();
                self.draft.is_free = self.earlier.pop().map_or(self.draft.is_free, |it| it.is_free);
            }
            Event::Act(action, value) => {
                let value = value.parse().unwrap_or(u8::MAX);
                self.held = None;
                match action {
                    "tool" => {
                        self.tool = Tool::ALL.get(usize::from(value)).map_or(self.tool, |it| it.0)
                    }
                    "shape" | "rows" | "columns" => {
                        self.change(|it| drawing::reshape(&mut it.definition, action, value));
                    }
                    _ => self.change(|it| _ = wording::choose(it, action, value)),
                }
            }
            Event::Open(_) => self.notice = "링크가 손상되어 열지 못했습니다.",
            Event::Shared { copied: true } => self.notice = "이 게임의 주소를 복사했습니다.",
            Event::Shared { copied: false } => {
                self.notice = "이 게임의 주소를 주소창에 넣었습니다."
            }
            _ => {}
        }
        if !self.tool.suits(&self.draft.definition.layout) {
            self.tool = Tool::ALL[0].0;
        }
    }

    /// The way between drawing and playing, and to who wins.
    fn tabs(&self) -> Node {
        let is_playing = self.board.is_some();
        let mut tabs = el("div", "options rules-tabs")
            .child(option("tab", "만들기", 0, !is_playing))
            .child(option("tab", "해 보기", 1, is_playing));
        if let Some(link) =
            self.board.as_ref().and_then(|it| it.link()).filter(|_| !self.draft.is_free)
        {
            let lenses = field(&link, "l").and_then(|it| it.parse().ok()).unwrap_or(0);
            let label = if self.draft.definition.is_solo {
                "풀릴까요?"
            } else {
                "누가 이길까요?"
            };
            tabs.push(option("lens", label, Lens::WINNING.bit, Lens::WINNING.is_in(lenses)));
        }
        tabs
    }
}

impl Gadget for Lab {
    const KIND: &str = "lab";
    const EXAMPLE: &str = "r5obliihkwkgozhue.10330F101011010300";

    /// Reads the draft and then, if it is being tried, the rest of its board's link.
    fn decode(text: &str) -> Option<Lab> {
        let (draft, rest) = Invention::decode(text)?;
        let mut lab = Lab::new(draft);
        if !rest.is_empty() {
            let mut board = lab.make_board()?;
            let start = field(&board.link()?, "p")?.to_string();
            let fields = format!("g={NAME}&p={start}&{}", word_as_fields(rest));
            board.update(Event::Open(&fields));
            lab.board = Some(board);
        }
        Some(lab)
    }

    fn encode(&self) -> String {
        let link = self.board.as_ref().and_then(|board| board.link()).unwrap_or_default();
        match link.splitn(3, '&').nth(2) {
            Some(rest) => {
                format!("{}.{}", self.draft.encode(), fields_as_word(rest))
            }
            None => self.draft.encode(),
        }
    }

    fn spots(&self) -> Vec<Spot> {
        if self.board.is_some() {
            Vec::new()
        } else {
            drawing::spots(&self.draft.definition.layout)
        }
    }
}

impl Widget for Lab {
    fn update(&mut self, event: Event) {
        match (event, &mut self.board) {
            (Event::Start(seed), board) => {
                self.seed = Some(seed);
                board.iter_mut().for_each(|board| start_under_way(&mut **board, seed));
            }
            (Event::Act("tab", "0"), _) => self.board = None,
            (Event::Act("tab", _), None) => self.try_out(),
            (_, Some(board)) => board.update(event),
            (_, None) => self.edit(event),
        }
    }

    fn view(&self) -> Node {
        let mut root = self.board.as_ref().map_or_else(|| editor::draw(self), |board| board.view());
        if let Some(main) = root.children.first_mut() {
            main.children.insert(0, self.tabs());
        }
        root
    }

    fn key(&mut self, key: &str, from: Option<Spot>) -> bool {
        self.board.as_mut().is_some_and(|board| board.key(key, from))
    }

    fn pause(&self) -> Option<u32> {
        self.board.as_ref()?.pause()
    }

    fn search(&self) -> Option<Search> {
        self.board.as_ref()?.search()
    }
}
