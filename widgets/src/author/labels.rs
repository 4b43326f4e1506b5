//! What the studio's forms call kinds, keys and values, where the name in a block is too terse.

/// The words of a form for one name. A name with no label is shown by its Korean name.
#[derive(Clone, Copy)]
pub struct Label {
    /// A key, `key.value`, or `kind.` and a kind.
    pub name: &'static str,
    /// What the form calls it.
    pub text: &'static str,
    /// What stands beneath it.
    pub hint: &'static str,
    /// Whether few authors need it, so that it is folded away.
    pub is_rare: bool,
    /// Another key that would contradict it, and so goes when it is set.
    pub replaces: Option<&'static str>,
}

/// The label `text` for `name`.
pub const fn label(name: &'static str, text: &'static str) -> Label {
    Label { name, text, hint: "", is_rare: false, replaces: None }
}

impl Label {
    /// The same, with a hint.
    #[must_use]
    pub const fn hint(self, hint: &'static str) -> Label {
        Label { hint, ..self }
    }

    /// The same, folded away.
    #[must_use]
    pub const fn rare(self) -> Label {
        Label { is_rare: true, ..self }
    }

    /// The same, for a key that takes the place of `other`.
    #[must_use]
    pub const fn replaces(self, other: &'static str) -> Label {
        Label { replaces: Some(other), ..self }
    }

    /// The label of `name`: the game's `own`, or else the one that all games share.
    pub fn of(name: &str, own: &[Label]) -> Option<Label> {
        own.iter().chain(SHARED).find(|label| label.name == name).copied()
    }
}

const SHARED: &[Label] = &[
    label("kind.play", "놀이판").hint("학생이 직접 두어 봅니다."),
    label("kind.board", "그림").hint("움직이지 않는 그림입니다."),
    label("kind.game", "기보").hint("한 판을 한 수씩 넘겨 봅니다."),
    label("kind.puzzle", "문제").hint("가장 좋은 수를 찾는 문제 하나입니다."),
    label("kind.practice", "연습 문제").hint("새 문제가 끝없이 나옵니다."),
    label("kind.worksheet", "학습지").hint("A4로 인쇄해서 나누어 줍니다."),
    label("kind.homework", "숙제").hint("학생이 풀고 결과 링크를 보냅니다."),
    label("caption", "판 아래 설명"),
    label("heaps", "무더기마다 돌의 수"),
    label("rule.normal", "마지막에 두는 쪽이 이김"),
    label("rule.misere", "마지막에 두는 쪽이 짐"),
    label("turn", "둘 차례"),
    label("opponent.human", "친구 (둘이서 두기)"),
    label("opponent.easy", "컴퓨터: 쉬움"),
    label("opponent.medium", "컴퓨터: 중간"),
    label("opponent.perfect", "컴퓨터: 완벽"),
    label("first", "먼저 두는 쪽"),
    label("first.human", "학생"),
    label("moves", "수순").hint("‘직접 놓기’로 두면 알아서 적힙니다.").rare(),
    label("hint", "힌트 주기"),
    label("undo", "무르기 허용").rare(),
    label("confirm", "터치 화면에서 두 번 눌러 두기").rare(),
    label("show", "함께 보여 줄 것"),
    label("level", "난이도").hint("1이 가장 쉽습니다."),
    label("seed", "문제 묶음 이름").hint("이름을 바꾸면 다른 문제가 나옵니다."),
    label("answers", "정답도 싣기"),
];
