//! Boards and their forms, as the JSON that `app/editor/engine.ts` describes.

use super::inline::split_particle;
use messages::Problem;
use serde_json::{Value, json};
use widgets::ENTRIES;
use widgets::author::forms::Forms;
use widgets::author::{Oracle, Takes};
use widgets::entry::Entry;
use widgets::games::rules;
use widgets::syntax::{Draft, Field, Form, Inquiry, Offer, defined_games};

pub fn draft(info: &str, text: &str, oracle: &Oracle) -> Option<Draft> {
    Draft::read(info, &Vec::from_iter(text.lines()), oracle)
}

pub fn fence(draft: Option<Draft>) -> Value {
    json!(draft.map(|draft| json!({ "info": draft.info, "text": draft.lines.join("\n") })))
}

/// Some blocks, or why there are none.
pub fn fences(drafts: Result<Vec<Draft>, Problem>) -> Value {
    match drafts {
        Ok(drafts) => {
            json!({ "fences": Value::from_iter(drafts.into_iter().map(Some).map(fence)) })
        }
        Err(it) => json!({ "fences": [], "problem": { "message": it.message, "fix": it.fix } }),
    }
}

/// Every game, with its picture and its first board: ours, the lab, and the defined ones.
pub fn games(oracle: &Oracle) -> Value {
    let card =
        |name: &str, title: &str, about: &str, picture: Option<Draft>, first: Option<Draft>| {
            let picture =
                picture.and_then(|it| it.form(oracle).made.ok()).map(|it| it.node.to_html());
            // A lab has no rules yet to set problems under.
            let kinds = first.iter().filter(|_| name != "lab").flat_map(Draft::kinds);
            json!({
                "name": name,
                "title": title,
                "about": about,
                "picture": picture,
                "kinds": Value::from_iter(kinds.map(|it| it.value)),
                "fence": fence(first),
            })
        };
    let own = |entry: &'static Entry| {
        let Forms { title, about, picture, start, .. } = entry.vocabulary.forms?;
        Some(match entry.name {
            rules::NAME => card("lab", title, about, None, Draft::defined("", "lab")),
            name => card(
                name,
                title,
                about,
                Draft::new(entry, "board", picture),
                Draft::new(entry, "play", start),
            ),
        })
    };
    let defined = |name: String| {
        let about = if oracle.definition(&name).is_some() {
            "이 단원에서 만든 게임입니다."
        } else {
            ""
        };
        card(&name, &name, about, Draft::defined(&name, "board"), Draft::defined(&name, "play"))
    };
    ENTRIES.iter().filter_map(own).chain(defined_games(oracle).into_iter().map(defined)).collect()
}

/// The module that plays each game, and as `GAME_KIND` each kind that has one of its own.
pub fn modules() -> Value {
    let modules = |entry: &'static Entry| {
        let suffixes = entry.kinds_apart().map(|kind| format!("_{kind}")).chain([String::new()]);
        suffixes.map(|suffix| ([entry.name, &suffix].concat(), [entry.module, &suffix].concat()))
    };
    ENTRIES.iter().flat_map(modules).collect()
}

pub fn form(draft: &Draft, oracle: &Oracle) -> Value {
    let Form { made, fields, link } = draft.form(oracle);
    let problems = made.as_ref().err().map_or(&[][..], Vec::as_slice);
    let inquiries = link.as_deref().map(|link| draft.inquiries(link, oracle)).unwrap_or_default();

    json!({
        "html": made.as_ref().ok().map(|figure| figure.node.to_html()),
        "title": draft.title(),
        "canSetUp": draft.can_be_set_up() && (link.is_some() || made.is_err()),
        "definedName": draft.defined_name(),
        "isDefinition": draft.is_definition(),
        "kinds": offers(&draft.kinds()),
        "fields": Value::from_iter(fields.iter().map(|it| field(it, problems))),
        "inquiries": Value::from_iter(inquiries.iter().map(inquiry)),
    })
}

fn inquiry(Inquiry { asks, says, call }: &Inquiry) -> Value {
    let (before, rest) = says.split_once("{}").unwrap_or((says, ""));
    let (particle, after) = split_particle(rest);
    json!({ "asks": asks, "before": before, "call": call, "particle": particle, "after": after })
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
        "usual": field.usual,
        "isWrong": field.line.is_some() && problems.iter().any(|it| it.line() == field.line),
    })
}

fn offers(offers: &[Offer]) -> Value {
    let offer = |Offer { value, label, hint, is_chosen }: &Offer| json!({ "value": value, "label": label, "hint": hint, "isChosen": is_chosen });
    offers.iter().map(offer).collect()
}
