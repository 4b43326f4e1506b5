//! The tree as nested lists, under its controls and its status, which stay in sight.

use super::state::Tree;
use super::twig::Twig;
use crate::controls::{self, control};
use crate::game::{Outcome, Rules, Spot};
use crate::games::tictactoe::{picture, words};
use crate::html::{Node, button, el};
use games::tictactoe::Mark;

/// The most boards of a whole tree that is drawn for paper and for pages without scripts.
const MAX_ON_PAPER: usize = 40;

pub fn draw(tree: &Tree) -> Node {
    let mut root = el("div", "widget ttt-tree").attr("data-position", &tree.root.game.notation());
    root.flag("data-valued", tree.is_valued());
    root.flag("data-projected", tree.is_projected);
    root.push(el("div", "ttt-bar").child(actions(tree)).child(controls::status(&status(tree))));
    let is_on_show = tree.root.places().contains(&tree.focus);
    let focus = if is_on_show { tree.focus } else { Spot(1, 1) };
    let mut live = Drawing { tree, focus: Some(focus) }.all("ttt-live");
    let whole = Tree::new(tree.root.game, tree.merges, 9, MAX_ON_PAPER).map(Tree::valued);
    live.flag("data-replaced", whole.is_some());
    root.push(live);
    root.children.extend(whole.map(|tree| Drawing { tree: &tree, focus: None }.all("ttt-paper")));
    let corner = el("div", "corner")
        .child(button("merge", "같은 모양 합치기").state("aria-pressed", tree.merges))
        .child(button("share", "공유"))
        .child(controls::projector(tree.is_projected));
    root.child(corner)
}

fn actions(tree: &Tree) -> Node {
    el("div", "actions")
        .child(control("open", "한 수 펼치기", !tree.root.is_whole()))
        .child(control("close", "한 수 접기", tree.root.is_open()))
        .child(button("value", if tree.is_valued() { "값 지우기" } else { "값 매기기" }))
}

fn status(tree: &Tree) -> String {
    let is_whole = tree.root.is_whole();
    match tree.steps {
        _ if !tree.notice.is_empty() => tree.notice.into(),
        0 if is_whole => "끝까지 펼쳤습니다. ‘값 매기기’를 눌러 끝난 판부터 따져 봅시다.".into(),
        0 => {
            format!("판이 {}개 보입니다. 판을 누르면 그 판만 펼치거나 접습니다.", tree.root.size())
        }
        _ if tree.is_valued() => {
            let (written, result) = match tree.root.value() {
                1 => ("+1", "X가 이깁니다"),
                0 => ("0", "비깁니다"),
                _ => ("−1", "O가 이깁니다"),
            };
            format!("처음 판의 값은 {written}입니다. 서로 잘 두면 {result}.")
        }
        1 if is_whole => {
            "끝난 판에 값을 적습니다. X가 이기면 +1, 비기면 0, O가 이기면 −1입니다.".into()
        }
        1 => "X 승은 +1, 무승부는 0, O 승은 −1입니다. 접힌 판의 값은 컴퓨터가 끝까지 읽었습니다."
            .into(),
        steps => match turn(tree, tree.root.levels() - steps) {
            Mark::X => "X 차례인 판에는 다음 판들의 값 중 가장 큰 값을 적습니다.".into(),
            Mark::O => "O 차례인 판에는 다음 판들의 값 중 가장 작은 값을 적습니다.".into(),
        },
    }
}

/// Who moves after this many moves from the root.
fn turn(tree: &Tree, depth: usize) -> Mark {
    let first = tree.root.game.board.turn();
    if depth.is_multiple_of(2) { first } else { !first }
}

struct Drawing<'a> {
    tree: &'a Tree,
    /// The tab stop. Without one the tree is a still figure.
    focus: Option<Spot>,
}

impl Drawing<'_> {
    fn all(&self, class: &str) -> Node {
        let root = &self.tree.root;
        let mut turns = el("div", "ttt-turns").state("aria-hidden", true);
        for depth in 0..root.levels() {
            let is_full = root.game.board.mark_count() + depth == 9;
            let name = format!("{} 차례", words::side(turn(self.tree, depth)));
            turns.push(el("span", "").text(if is_full { "끝" } else { &name }));
        }
        let list = el("ul", "").child(self.item(root, Spot(1, 1), None));
        let frame = el("div", class).attr("role", "group").attr("aria-label", "게임 나무");
        frame.child(turns).child(list)
    }

    fn value(&self, twig: &Twig, Spot(_, column): Spot) -> Option<i8> {
        let step =
            if twig.is_open() { self.tree.root.levels() + 1 - usize::from(column) } else { 1 };
        (step <= self.tree.steps).then(|| twig.value())
    }

    /// A twig and all that follows it. `chosen` is its parent's value, where that is on show.
    fn item(&self, twig: &Twig, at: Spot, chosen: Option<i8>) -> Node {
        let value = self.value(twig, at);
        let is_best = chosen.is_some() && chosen == value;
        let mut item = el("li", "").child(self.board(twig, at, value, is_best));
        item.flag("data-best", is_best);
        if twig.is_open() {
            let children = twig.placed(at).map(|(child, at)| self.item(child, at, value));
            item.push(el("ul", "").with(children.collect()));
        }
        item
    }

    fn board(&self, twig: &Twig, at: Spot, value: Option<i8>, is_best: bool) -> Node {
        let mut node = match self.focus {
            Some(focus) => el("button", "ttt-node")
                .attr("type", "button")
                .attr("data-move", &at.to_string())
                .attr("tabindex", if focus == at { "0" } else { "-1" }),
            None => el("span", "ttt-node").attr("role", "img"),
        };
        if self.focus.is_some() && !twig.is_over() {
            node = node.state("aria-expanded", twig.is_open());
        }
        let ending = match twig.game.outcome() {
            Outcome::Ongoing => "",
            Outcome::Win(winner) => ["X 승", "O 승"][winner],
            Outcome::Draw => "무승부",
        };
        let ways = if twig.ways > 1 { format!("{}가지", twig.ways) } else { String::new() };
        let written = value.map_or("", |value| ["−1", "0", "+1"][(value + 1) as usize]);
        let mut spoken = vec![match twig.game.last {
            Some(cell) => format!("{} {}", words::side(!twig.game.board.turn()), words::name(cell)),
            None => words::describe(twig.game.board),
        }];
        spoken.extend([ways.clone(), ending.into()]);
        spoken.extend(value.map(|_| format!("값 {written}")));
        spoken.extend(is_best.then(|| "가장 좋은 수".into()));
        spoken.retain(|part| !part.is_empty());
        node.set("aria-label", &spoken.join(", "));
        node.push(picture::thumbnail(twig.game));
        // The style sheet writes these, so that the label alone names the board.
        for (class, text) in [("ttt-ways", &*ways), ("ttt-ending", ending), ("ttt-value", written)]
        {
            if !text.is_empty() {
                node.push(el("span", class).attr("data-text", text));
            }
        }
        node
    }
}
