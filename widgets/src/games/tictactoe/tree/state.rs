//! What the reader has opened and revealed, and how each control changes that.

use super::twig::Twig;
use crate::game::{Rules, Spot};
use crate::games::tictactoe::game::TicTacToe;
use crate::widget::Event;

pub struct Tree {
    pub(super) root: Twig,
    /// Whether symmetric moves share a twig.
    pub(super) merges: bool,
    /// The steps of minimax on show: the first values every tip, and each later one a level.
    pub(super) steps: usize,
    pub(super) focus: Spot,
    pub(super) notice: &'static str,
    pub(super) is_projected: bool,
}

impl Tree {
    /// The most boards on show. A row's number must fit a [`Spot`].
    pub const MAX_BOARDS: usize = 200;

    /// The tree with this many moves open, unless that takes more than `most` boards.
    pub fn new(game: TicTacToe, merges: bool, depth: usize, most: usize) -> Option<Tree> {
        let mut root = Twig::new(TicTacToe::new(game.board), 1);
        for _ in 0..depth {
            root.grow(merges);
            if root.size() > most {
                return None;
            }
        }
        Some(Tree { root, merges, steps: 0, focus: Spot(1, 1), notice: "", is_projected: false })
    }

    /// The same, with every value on show.
    pub fn valued(self) -> Tree {
        Tree { steps: self.root.levels(), ..self }
    }

    pub(super) fn is_valued(&self) -> bool {
        self.steps == self.root.levels()
    }

    /// The position, whether moves merge, the steps, and which twigs are open.
    pub(super) fn write(&self) -> String {
        let position = self.root.game.encode();
        let merges = u8::from(self.merges);
        let mut text = format!("{position}.{merges}.{}.", self.steps);
        self.root.write(&mut text);
        text
    }

    pub(super) fn read(text: &str) -> Option<Tree> {
        let [position, merges @ ("0" | "1"), steps, open] = text.split('.').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut tree = Tree::new(TicTacToe::decode(position)?, merges == "1", 0, 1)?;
        let mut digits = open.bytes();
        let fits = open.len() <= Tree::MAX_BOARDS && tree.root.read(&mut digits, tree.merges);
        tree.steps = steps.parse().ok()?;
        (fits && digits.next().is_none() && tree.steps <= tree.root.levels()).then_some(tree)
    }

    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::Focus(at) => self.focus = at,
            Event::Press { at, .. } => self.press(at),
            Event::Act(action, _) => self.act(action),
            Event::Open(_) => self.notice = "링크가 손상되어 열지 못했습니다.",
            Event::Shared { copied: true } => self.notice = "이 나무의 주소를 복사했습니다.",
            Event::Shared { copied: false } => {
                self.notice = "이 나무의 주소를 주소창에 넣었습니다."
            }
            _ => {}
        }
    }

    fn press(&mut self, at: Spot) {
        let mut root = self.root.clone();
        let Some(twig) = root.find(at) else { return };
        self.focus = at;
        if twig.is_over() {
            self.notice = "게임이 끝난 판이라 더 펼칠 수 없습니다.";
            return;
        }
        if twig.is_open() {
            twig.children.clear();
        } else {
            twig.open(self.merges);
        }
        self.show(root);
    }

    fn act(&mut self, action: &str) {
        let mut root = self.root.clone();
        let levels = self.root.levels();
        self.notice = "";
        match action {
            "open" => {
                root.grow(self.merges);
                self.show(root);
            }
            "close" => {
                root.prune(levels - 1);
                self.show(root);
            }
            "merge" => {
                // The rows change altogether, so as many whole levels open as there is room for.
                self.merges ^= true;
                root.prune(1);
                self.show(root);
                for _ in 1..levels {
                    self.act("open");
                }
            }
            "value" => self.steps = if self.is_valued() { 0 } else { self.steps + 1 },
            "project" => self.is_projected ^= true,
            _ => {}
        }
    }

    /// Changes what is open. Values that are all on show stay so, and half-done ones start again.
    fn show(&mut self, root: Twig) {
        if root.size() > Tree::MAX_BOARDS {
            self.notice = "판이 너무 많아집니다. 다른 가지를 접고, 보고 싶은 판만 눌러 펼치세요.";
            return;
        }
        self.steps = if self.is_valued() { root.levels() } else { 0 };
        self.root = root;
        self.notice = "";
    }
}
