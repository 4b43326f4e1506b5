//! Why a cell of a chart has its value.

use super::chart::{Chart, Measure};
use games::takeaway::{Budget, Engine};
use itertools::Itertools;
use korean::Particle;

/// The most positions that a sentence names.
const NAMED: usize = 6;

/// What one move leaves.
pub struct Outlet {
    heaps: Vec<u64>,
    /// Its cell, unless it is several rows.
    pub cell: Option<usize>,
    /// Its Grundy number, or else 0 where its mover loses and 1 where they win.
    value: u64,
}

/// Where the moves from `cell` lead, each place once.
pub fn outlets(chart: &Chart, cell: usize) -> Vec<Outlet> {
    let mut engine = Engine::new(chart.rule.clone());
    let mut outlets = Vec::new();
    let Ok(start) = chart.rule.start(&chart.heaps(cell)) else { return outlets };
    for step in chart.rule.moves(&start).filter(|&step| !start.is_mirror_image(step)) {
        let Ok(after) = chart.rule.play(&start, step) else { continue };
        let cell = chart.cell(after.heaps());
        let budget = &mut Budget::unlimited();
        let value = match (chart.measure, cell) {
            (Measure::Grundy, Some(cell)) => Ok(chart.values[cell]),
            (Measure::Grundy, None) => engine.nim_sum(&after, budget),
            _ => engine.mover_wins(&after, budget).map(u64::from),
        };
        if let Ok(value) = value {
            outlets.push(Outlet { heaps: after.heaps().to_vec(), cell, value });
        }
    }
    outlets
}

/// The moves that decide a cell: those that win, or else all.
pub fn deciding(chart: &Chart, mut outlets: Vec<Outlet>) -> Vec<Outlet> {
    if chart.measure != Measure::Grundy && outlets.iter().any(|outlet| outlet.value == 0) {
        outlets.retain(|outlet| outlet.value == 0);
    }
    outlets
}

fn names(chart: &Chart, outlets: &[Outlet]) -> String {
    let names: Vec<_> = outlets.iter().take(NAMED).map(|it| chart.name(&it.heaps)).collect();
    names.join(", ") + if outlets.len() > NAMED { " 등" } else { "" }
}

/// The moves that decide `cell`, in a sentence.
pub fn explain(chart: &Chart, cell: usize) -> String {
    let outlets = deciding(chart, outlets(chart, cell));
    let mark = chart.mark(chart.values[cell]);
    let names = names(chart, &outlets);
    let each = if outlets.len() > 1 { "어느 쪽이든" } else { "그러면" };
    let because = match (chart.measure, outlets.first().map(|outlet| outlet.value)) {
        (Measure::Safety, None) => "여기서 게임이 끝나므로".into(),
        (_, None) => "더 둘 수 없으므로".into(),
        (Measure::Grundy, _) => {
            let is_reached = |value: &u64| outlets.iter().any(|outlet| outlet.value == *value);
            let most = outlets.iter().fold(0, |most, outlet| most.max(outlet.value));
            let reached: Vec<u64> = (0..most + 1).filter(is_reached).collect();
            format!(
                "갈 수 있는 곳의 값은 {}입니다. 여기에 없는 가장 작은 수는",
                reached.iter().join(", ")
            )
        }
        (Measure::Safety, Some(0)) => format!("상대가 {names}까지 불러 이길 수 있으므로"),
        (Measure::Safety, _) => format!("상대는 {names}까지 부를 수 있지만 {each} 지므로"),
        (_, Some(0)) => format!("{} 남기면 상대가 지므로", Particle::OBJECT.attach(&names)),
        _ => format!("{} 남길 수 있지만 {each} 상대가 이기므로", Particle::OBJECT.attach(&names)),
    };
    format!("{}: {because} {mark}입니다.", chart.name(&chart.heaps(cell)))
}

/// What shows that `cell` is not `guess`.
pub fn refute(chart: &Chart, cell: usize, guess: u64) -> String {
    if chart.measure != Measure::Grundy {
        return explain(chart, cell);
    }
    match outlets(chart, cell).into_iter().find(|outlet| outlet.value == guess) {
        Some(outlet) => {
            let name = Particle::OBJECT.attach(&chart.name(&outlet.heaps));
            format!("{name} 남길 수 있는데, 그 값이 이미 {guess}입니다.")
        }
        None => explain(chart, cell),
    }
}
