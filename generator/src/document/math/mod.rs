//! Formulas, from TeX to MathML that needs no script, font or inline style.

mod guard;
mod markup;
mod tex;

pub use markup::words;
pub use tex::value_as_tex;

use super::Events;
use crate::report::{Text, library};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use messages::Problem;
use messages::tr;
use pulldown_cmark::Event;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The longest formula, in bytes.
const MAX_BYTES: usize = 8_000;

/// An inline formula with more characters than this may be wider than a phone, so it scrolls.
const FITS_A_PHONE: usize = 22;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = tex::MACROS.map(|(name, meaning)| (name.into(), meaning.into())).to_vec();
    let config = MathCoreConfig { macros, allow_unreliable_rendering: true, ..Default::default() };
    LatexToMathML::new(config).expect("our own macros are valid")
});

/// Makes each formula MathML, or else leaves it as typed. Returns the parts that they need.
pub fn render(
    events: &mut Events,
    text: &Text,
    problems: &mut Vec<Problem>,
) -> BTreeSet<&'static str> {
    let mut parts = BTreeSet::new();
    for (event, span) in events {
        let (tex, display) = match event {
            Event::InlineMath(tex) => (tex, MathDisplay::Inline),
            Event::DisplayMath(tex) => (tex, MathDisplay::Block),
            _ => continue,
        };
        *event = match convert(tex, display) {
            Ok(mathml) => {
                parts.insert("math");
                parts.extend(mathml.contains("\"as-").then_some("colours"));
                Event::Html(scrolling(mathml, display).into())
            }
            Err(reason) => {
                let message =
                    tr!("this formula can't be read, so it is shown as typed: {reason}", reason);
                let fix = tr!(r"mend the TeX, or write `\$` for a dollar sign");
                problems.push(text.error(span.clone(), message, fix).as_warning());
                Event::Text(as_typed(tex, text.body.get(span.clone()).unwrap_or("")).into())
            }
        };
    }
    parts
}

/// The TeX, with its values computed, between the marks that the author put around it.
fn as_typed(tex: &str, written: &str) -> String {
    let marks = [("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")];
    let found = marks.into_iter().find(|(opening, _)| written.starts_with(opening));
    let (opening, closing) = found.unwrap_or_default();
    [opening, tex, closing].concat()
}

fn convert(written: &str, display: MathDisplay) -> Result<String, String> {
    if written.len() > MAX_BYTES {
        return Err(tr!("it is longer than {most} bytes", most = MAX_BYTES));
    }
    let tex = tex::tidy(written);
    let run = || {
        let result = CONVERTER.convert_with_local_state(&tex, display);
        result
            .map(|result| result.mathml)
            .map_err(|error| library::tex(&error.error_message().replace('"', "`")))
    };
    let result = guard::guarded(&tex, run);
    markup::for_page(&result.ok_or_else(|| tr!("the converter failed on it"))??)
}

fn scrolling(mathml: String, display: MathDisplay) -> String {
    let class = match display {
        MathDisplay::Block => "formula",
        MathDisplay::Inline if words(&mathml).chars().count() > FITS_A_PHONE => "formula-in-line",
        MathDisplay::Inline => return mathml,
    };
    format!("<span class=\"{class}\" tabindex=\"0\">{mathml}</span>")
}

/// Whether `html` is what [`render`] made of a formula.
pub fn is_formula(html: &str) -> bool {
    html.starts_with("<math") || html.starts_with("<span class=\"formula")
}
