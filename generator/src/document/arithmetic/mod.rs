//! Checks the nim-sums that an author works out in ordinary prose.

mod claim;
mod doubt;
mod forms;
mod locate;
mod number;
mod passage;
mod reader;
#[cfg(test)]
mod tests;
mod tex;
mod token;

use crate::report::Text;
use claim::Claim;
use messages::Problem;
use messages::tr;
use passage::Passage;
use pulldown_cmark::Event;
use std::ops::Range;
use token::Token;

/// Every statement holds one of these.
const SIGNS: [&str; 9] = ["XOR", "xor", "Xor", "⊕", "oplus", "님", "배타적", "im-sum", "im sum"];

/// The most errors for one document. Each takes time to place, and more would not be read.
const MAX_ERRORS: usize = 200;

/// Adds an error for each false statement in `events`, such as `3 XOR 5 = 7`.
pub fn check(events: &[(Event, Range<usize>)], text: &Text, problems: &mut Vec<Problem>) {
    if !has_sign(&text.body) {
        return;
    }
    let mut errors = Vec::new();
    passage::for_each_with_digits(events, |passage| {
        if has_sign(&passage.text) {
            let tokens = token::split(&passage.text);
            let claims = forms::claims(&tokens);
            let found = claims.iter().filter_map(|claim| error(claim, &tokens, passage, text));
            errors.extend(found.take(MAX_ERRORS - errors.len()));
        }
    });
    problems.append(&mut errors);
}

fn has_sign(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign))
}

fn error(claim: &Claim, tokens: &[Token], passage: &Passage, text: &Text) -> Option<Problem> {
    let right = claim.correction().filter(|_| doubt::is_asserted(claim, tokens, passage))?;
    let (sum, stated) = (number::written(&claim.sum), number::written(&claim.stated));
    let place = passage.locate(claim.span(tokens), &text.body);
    let said = &passage.text[claim.span(tokens)];
    let is_last = claim.stated.len() == 1 && said.ends_with(&stated);
    let is_exact = text.body.get(place.clone()) == Some(said);
    let error = text.error(
        place,
        tr!("{sum} is {right}, not {stated}", sum, right, stated),
        tr!("write {right}; if the mistake is meant, put it in quotation marks", right),
    );
    Some(if is_last && is_exact { error.mended_by(stated, right) } else { error })
}
