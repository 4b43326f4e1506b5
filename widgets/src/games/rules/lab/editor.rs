//! The lab while a game is being drawn.

use super::drawing::{self, SHAPES, Tool};
use super::{Lab, wording};
use crate::controls::{self, choice, control, option};
use crate::games::rules::invention::{MAX_NAME, notation, point_label, point_of};
use crate::games::rules::picture::Picture;
use crate::games::rules::sentences;
use crate::html::{Node, button, el};
use games::rules::{Definition, Layout, Shape};

pub fn draw(lab: &Lab) -> Node {
    let (draft, definition) = (&lab.draft, &lab.draft.definition);
    let fault = definition.compile().err().filter(|_| !draft.is_free);
    let status = match &fault {
        _ if !lab.notice.is_empty() => lab.notice.into(),
        Some(fault) => wording::advice(fault),
        None => "판을 그리고 낱말을 고른 뒤 ‘해 보기’를 누르세요.".into(),
    };
    let tools =
        Tool::ALL.into_iter().zip(0..).filter(|((tool, _), _)| tool.suits(&definition.layout));
    let tools = tools.map(|((tool, label), index)| option("tool", label, index, tool == lab.tool));
    let main = el("div", "main").child(choice("그리기", tools.collect())).child(canvas(lab));
    let actions = el("div", "actions")
        .child(control("undo", "무르기", !lab.earlier.is_empty()))
        .child(button("share", "공유"));
    let mut more = el("div", "more").child(settings(lab));
    more.children.extend(fault.is_none().then(|| sentences::list(draft)));
    more.push(el("div", "corner").child(controls::projector(lab.is_projected)));
    let side = el("div", "side").with(vec![controls::status(&status), actions, more]);
    let mut root = el("div", "widget rules-lab").child(main).child(side);
    root.set("data-position", &notation(&definition.layout, &definition.start));
    root.flag("data-unfinished", fault.is_some());
    root.flag("data-projected", lab.is_projected);
    root
}

/// The board, with a button on each of its places, holes too.
fn canvas(lab: &Lab) -> Node {
    let definition = &lab.draft.definition;
    let layout = &definition.layout;
    // Chocolate and petals would hide the pieces that are being drawn.
    let plain = Definition { motions: Default::default(), ..definition.clone() };
    let whole =
        Layout { shape: layout.shape, ..Layout::full(Shape::Cells, layout.rows, layout.columns) };
    let mut picture = Picture::within(&whole, &plain);
    let spots = drawing::spots(layout);
    let (focus, mut buttons) = (lab.focus.nearest(&spots), Vec::new());
    for at in spots {
        let label = match point_of(layout, at) {
            Some(point) => point_label(layout, point, definition.start[usize::from(point)]),
            None => format!("{}행 {}열, 구멍", at.0, at.1),
        };
        let spot =
            el("button", "rules-spot").attr("type", "button").attr("data-move", &at.to_string());
        let mut spot =
            spot.attr("tabindex", if at == focus { "0" } else { "-1" }).attr("aria-label", &label);
        spot.flag("data-hole", point_of(layout, at).is_none());
        buttons.push(spot);
    }
    let held = lab.held.and_then(|at| point_of(layout, at));
    picture.encircle("rules-held", held.map_or(0, |point| 1 << point));
    let (rows, columns) = picture.extent();
    let frame = el("div", "rules").attr("role", "group").attr("aria-label", "그리는 판");
    let frame =
        frame.attr("data-rows", &rows.to_string()).attr("data-columns", &columns.to_string());
    picture.finish(frame, buttons)
}

fn settings(lab: &Lab) -> Node {
    let Layout { shape, rows, columns, .. } = lab.draft.definition.layout;
    let name = el("input", "")
        .attr("type", "text")
        .attr("data-action", "name")
        .attr("value", &lab.draft.name);
    let name = name.attr("maxlength", &MAX_NAME.to_string()).attr("autocomplete", "off");
    let mut settings = el("div", "settings")
        .child(el("label", "choice").child(el("span", "what").text("이름")).child(name))
        .child(wording::row("모양", "shape", SHAPES.map(|it| (it.1, it.0 == shape))));
    if shape != Shape::Ring {
        settings.push(wording::counter("rows", "세로", rows, &|rows| {
            drawing::fits(shape, rows, columns)
        }));
    }
    let across = if shape == Shape::Ring { "자리" } else { "가로" };
    settings
        .push(wording::counter("columns", across, columns, &|it| drawing::fits(shape, rows, it)));
    settings.with(wording::rows(&lab.draft))
}
