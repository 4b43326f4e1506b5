//! What a board says differently in a game that its engine can't solve.

/// The words of a board on which most positions are neither proved won nor proved lost. Only such
/// a game refers to them, so no other module carries them.
pub struct Caveats {
    /// What the settings call the strongest opponent, which is not perfect.
    pub strongest: &'static str,
    /// What follows a hint that every move loses.
    pub lost: &'static str,
    /// A puzzle's answer that is neither proved nor refuted.
    pub unproved: &'static str,
    /// What a review says above its list.
    pub summary: &'static str,
    /// What a review's button adds for a proved win turned into a proved loss.
    pub mistake: &'static str,
    /// A move that is proved to lose where nothing was proved before it.
    pub allowed: Slip,
    /// A move that is not proved to win where another was.
    pub missed: Slip,
}

/// A move that a review stops at, though only one side of it is proved.
pub struct Slip {
    /// What its button adds.
    pub label: &'static str,
    /// What is said of it.
    pub sentence: &'static str,
}

pub(super) const CAVEATS: Caveats = Caveats {
    strongest: "어려움",
    lost: " 그래도 끝까지 막아 봅시다.",
    unproved: "틀렸다고 할 수는 없지만, 이기는 수라고 증명하지도 못했습니다. 확실한 수가 따로 있습니다.",
    summary: "이기거나 지는 것을 증명한 곳만 표시합니다.",
    mistake: " · 실수",
    allowed: Slip {
        label: " · 지는 수",
        sentence: "지는 수입니다. 이 수 뒤에는 상대가 이기는 수순이 있습니다.",
    },
    missed: Slip {
        label: " · 놓친 승리",
        sentence: "초록색 자리에 이기는 수가 있었습니다. 둔 수로도 이기는지는 증명하지 못했습니다.",
    },
};
