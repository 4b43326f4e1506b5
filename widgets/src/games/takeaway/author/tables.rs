//! The blocks `table` and `fill`.

use super::keys::{self, Game, refused};
use crate::author::{self, Block, Figure, Problem, choice, count, switch};
use crate::games::takeaway::board::{Look, MAX_GRID};
use crate::games::takeaway::chart::{Chart, MAX_STRIP, Measure};
use crate::games::takeaway::table::Table;
use crate::html::el;
use games::takeaway::{Budget, Ending, Engine, Pattern, Refusal, Variant};
use messages::tr;

/// The longest row in a misère table with `split`, whose moves a page must search at once.
const MAX_SEARCHED: u64 = 31;

const SHOWS: [(&str, bool); 4] =
    [("wins", false), ("grundy", true), ("승패", false), ("그런디", true)];

pub fn table(block: &mut Block) -> Option<Figure> {
    let mut chart = chart(block)?;
    let mut engine = Engine::new(chart.rule.clone());
    let pattern = match chart.measure {
        _ if chart.last.len() == 2 => None,
        Measure::Grundy => engine.grundy_pattern(&mut Budget::unlimited()).ok(),
        _ => engine.win_pattern(&mut Budget::unlimited()).ok(),
    };
    if let Some(period) = pattern.and_then(Pattern::period) {
        chart.period = period.length;
        chart.start = period.start;
    }
    let mut notes = Vec::from_iter(misere_note(block, &chart));
    if let Some(Pattern::Unproved(computed)) = pattern {
        let computed = count(computed.max(chart.last[0]));
        notes.push(format!("{computed}개까지 계산했으며, 되풀이되는 무늬는 증명하지 못했습니다."));
    }
    Some(with_notes(author::gadget(block, Table::new(chart, None, true)), notes))
}

pub fn fill(block: &mut Block) -> Option<Figure> {
    let has_answers = block.get("answers", switch).unwrap_or(true);
    let chart = chart(block)?;
    if matches!(chart.rule.variant(), Variant::Limit(_)) {
        let message = tr!("with `limit`, a heap cannot be marked from the smaller ones alone");
        let problem = Problem::new(message, tr!("show this rule with a `table` block"));
        return block.check(block.line_of("limit"), Err(problem));
    }
    let notes = Vec::from_iter(misere_note(block, &chart));
    Some(with_notes(author::gadget(block, Table::new(chart, Some(0), has_answers)), notes))
}

/// What a reader must know of Grundy numbers, where the author wrote `rule: misere`.
fn misere_note(block: &Block, chart: &Chart) -> Option<String> {
    let is_misere = block.line_of("rule").is_some() && chart.rule.ending() == Ending::Misere;
    let note = "그런디 수는 미제르 게임에서도 마지막에 둔 사람이 이기는 것으로 보고 매깁니다.";
    (is_misere && chart.measure == Measure::Grundy).then(|| note.into())
}

fn with_notes(mut figure: Figure, notes: Vec<String>) -> Figure {
    if !notes.is_empty() {
        figure.node = el("div", "").child(figure.node).child(el("p", "key").text(&notes.join(" ")));
    }
    figure
}

fn chart(block: &mut Block) -> Option<Chart> {
    block.offer_choice("show", false, &SHOWS[..2], block.korean);
    let is_grundy = block.get_or("show", false, |text| choice(text, &SHOWS));
    let game = keys::game(block, MAX_STRIP)?;
    let measure = match (is_grundy?, game.look) {
        (true, _) => Measure::Grundy,
        (false, Look::Count) => Measure::Safety,
        (false, _) => Measure::Wins,
    };
    block.check(block.line_of("heaps"), check_size(&game, measure))?;
    let problem = |refusal| match refusal {
        Refusal::NotIndependent => {
            Problem::new(refused(refusal).message, tr!("write `show: wins`"))
        }
        _ => refused(refusal),
    };
    block.check(block.line_of("show"), compute(&game, measure).map_err(problem))
}

fn check_size(game: &Game, measure: Measure) -> Result<(), Problem> {
    let splits = game.rule.variant() == Variant::Split;
    let is_searched = splits && !game.rule.is_decided_by_grundy() && measure != Measure::Grundy;
    let most = match game.heaps[..] {
        [0] => return Err(Problem::new(tr!("this table would be empty"), tr!("use more stones"))),
        [_] if is_searched => MAX_SEARCHED,
        [_] => MAX_STRIP,
        [_, _] if !splits => MAX_GRID,
        _ => {
            let message = tr!("a table shows one heap or row, or two heaps as a grid");
            return Err(Problem::new(message, tr!("give only the largest heap")));
        }
    };
    match game.heaps.iter().all(|&heap| heap <= most) {
        true => Ok(()),
        false => Err(refused(Refusal::TableTooLong(most))),
    }
}

fn compute(game: &Game, measure: Measure) -> Result<Chart, Refusal> {
    let mut engine = Engine::new(game.rule.clone());
    let budget = &mut Budget::unlimited();
    let values: Vec<u32> = match (measure, &game.heaps[..]) {
        (Measure::Grundy, &[first, second]) => {
            engine.grundy_grid([first, second], budget)?.rows().flatten().copied().collect()
        }
        (Measure::Grundy, &[last]) => {
            engine.grundy(last, budget)?;
            engine.grundy_table(last, budget)?
        }
        _ => {
            let chart = Chart::compute(&game.rule, &game.heaps, measure, budget);
            return chart.ok_or(Refusal::SearchTooLarge);
        }
    };
    let values = values.into_iter().map(u64::from).collect();
    Ok(Chart { values, ..Chart::blank(&game.rule, &game.heaps, measure) })
}
