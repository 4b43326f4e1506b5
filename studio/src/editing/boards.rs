//! Boards and their forms, as the JSON that `app/editor/engine.ts` describes.

use messages::Problem;
use serde_json::{Value, json};
use widgets::ENTRIES;
use widgets::author::{Oracle, Takes};
use widgets::entry::Entry;
use widgets::syntax::{Draft, Field, Form, Offer};

pub fn draft(info: &str, text: &str) -> Option<Draft> {
    Draft::read(info, &Vec::from_iter(text.lines()))
}

pub fn fence(draft: Option<Draft>) -> Value {
    json!(draft.map(|draft| json!({ "info": draft.info, "text": draft.lines.join("\n") })))
}

/// Every game, with its picture and its first board.
pub fn games(oracle: &Oracle) -> Value {
    let game = |entry: &'static Entry| {
        let forms = entry.vocabulary.forms?;
        let picture = Draft::new(entry, "board", forms.picture)?.form(oracle).made.ok()?;
        Some(json!({
            "name": entry.name,
            "title": forms.title,
            "about": forms.about,
            "picture": picture.node.to_html(),
            "fence": fence(Draft::new(entry, "play", forms.start)),
        }))
    };
    ENTRIES.iter().filter_map(game).collect()
}

/// The module that plays each game.
pub fn modules() -> Value {
    ENTRIES.iter().map(|entry| (entry.name, entry.module)).collect()
}

pub fn form(draft: &Draft, oracle: &Oracle) -> Value {
    let Form { made, fields, link } = draft.form(oracle);
    let problems = made.as_ref().err().map_or(&[][..], Vec::as_slice);
    let inquiries = link.as_deref().map(|link| draft.inquiries(link)).unwrap_or_default();
    let inquiries =
        inquiries.iter().map(|it| json!({ "asks": it.asks, "says": it.says, "call": it.call }));
    json!({
        "html": made.as_ref().ok().map(|figure| figure.node.to_html()),
        "title": draft.title(),
        "canSetUp": draft.can_be_set_up(),
        "kinds": offers(&draft.kinds()),
        "fields": Value::from_iter(fields.iter().map(|it| field(it, problems))),
        "inquiries": Value::from_iter(inquiries),
    })
}

fn field(field: &Field, problems: &[Problem]) -> Value {
    let (takes, bounds, most) = match &field.takes {
        Takes::Text => ("text", None, 0),
        Takes::Switch => ("switch", None, 0),
        Takes::One(_) => ("one", None, 0),
        Takes::Any(_) => ("any", None, 0),
        Takes::Number(bounds) => ("number", Some(bounds.clone()), 1),
        Takes::Numbers(bounds, most) => ("numbers", Some(bounds.clone()), *most),
        Takes::Size(most) => ("size", Some(1..=*most), 2),
    };
    json!({
        "key": field.key,
        "label": field.label,
        "hint": field.hint,
        "isRare": field.is_rare,
        "takes": takes,
        "least": bounds.as_ref().map_or(0, |bounds| *bounds.start()),
        "greatest": bounds.as_ref().map_or(0, |bounds| *bounds.end()),
        "most": most,
        "offers": offers(&field.offers),
        "value": field.value,
        "isWrong": field.line.is_some() && problems.iter().any(|it| it.line() == field.line),
    })
}

fn offers(offers: &[Offer]) -> Value {
    let offer = |Offer { value, label, hint, is_chosen }: &Offer| json!({ "value": value, "label": label, "hint": hint, "isChosen": is_chosen });
    offers.iter().map(offer).collect()
}
