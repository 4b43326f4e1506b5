//! Values and claims: `{{game.function arguments = expected}}`.

use super::claim::agrees;
use super::finding;
use super::known;
use crate::author::{Arguments, Function, Oracle, Problem, names, slips, tidy};
use crate::entry::Entry;
use crate::games::rules;
use korean::Particle;
use messages::{later, tr};
use std::collections::VecDeque;

/// The most words in a name such as `하노이의 탑.최소 횟수`.
const MAX_NAME_WORDS: usize = 6;

/// Computes what stands between the braces, and checks its claim.
///
/// ```
/// use widgets::{author::Oracle, syntax::value};
/// let oracle = Oracle::default();
/// assert_eq!(value("nim.starts 4 1-7", &oracle).unwrap(), "2,401");
/// assert_eq!(value("nim.sum 3 4 5 = 6", &oracle).unwrap_err().fix, "the right value is `2`");
/// ```
pub fn value(source: &str, oracle: &Oracle) -> Result<String, Problem> {
    let text = tidy(source);
    let (call, claim) =
        text.split_once('=').map_or((&*text, None), |(call, claim)| (call, Some(claim.trim())));
    let printed = oracle.remember(call.trim(), || compute(call, oracle))?;
    match claim {
        Some(claim) if !agrees(claim, &printed) => Err(Problem::new(
            tr!(
                "false claim: `{call}` is {printed}, not `{claim}`",
                call = call.trim(),
                printed,
                claim
            ),
            tr!("the right value is `{printed}`", printed),
        )
        .mended_by(claim, printed)),
        _ => Ok(printed),
    }
}

fn compute(call: &str, oracle: &Oracle) -> Result<String, Problem> {
    let mut words = words(call);
    let name = take_name(&mut words, oracle);
    let (entry, function) = find(&name, oracle)?;
    let mut arguments = Arguments { oracle, called: name.clone(), words };
    let example = || {
        let words = function.example.split(' ').map(|word| finding::as_typed(entry, word, &name));
        let words = words.collect::<Vec<_>>().join(" ");
        tr!("write it like `{example}`", example = format!("{{{{{name} {words}}}}}"))
    };
    let printed = (function.compute)(&mut arguments).map_err(|problem| {
        if problem.fix.is_empty() { Problem { fix: example(), ..problem } } else { problem }
    })?;
    if let Some(extra) = arguments.words.front() {
        return Err(Problem::new(tr!("`{extra}` is one argument too many", extra), example()));
    }
    Ok(printed)
}

/// Takes `game.function` off the front of `words`. A Korean name may have spaces in it.
fn take_name(words: &mut VecDeque<String>, oracle: &Oracle) -> String {
    let joined = |length| {
        let name: String = words.iter().take(length).map(String::as_str).collect();
        name.to_lowercase().replace('_', "-")
    };
    let is_name =
        |&length: &usize| !words[length - 1].is_ascii() && find(&joined(length), oracle).is_ok();
    let has_game = |&length: &usize| {
        joined(length).split_once('.').is_some_and(|(game, _)| game_named(game, oracle).is_some())
    };
    let most = words.len().min(MAX_NAME_WORDS);
    let length = (2..=most).rfind(is_name).or_else(|| (1..=most).find(has_game)).unwrap_or(1);
    let name = joined(length);
    words.drain(..length.min(words.len()));
    name
}

/// The game of this name. One that the site defines comes before our own.
fn game_named(name: &str, oracle: &Oracle) -> Option<&'static Entry> {
    known::is_known(name, oracle).then_some(&rules::ENTRY).or_else(|| finding::game(name))
}

fn find(name: &str, oracle: &Oracle) -> Result<(&'static Entry, &'static Function), Problem> {
    let Some((game, function)) = name.split_once('.') else {
        let fix =
            tr!(r"write `{{{{nim.sum 3 4 5}}}}` for a value, or `\{{{{` for the braces themselves");
        return Err(Problem::new(tr!("`{name}` is not `game.function`", name), fix));
    };
    let entry = game_named(game, oracle).ok_or_else(|| {
        let near_defined =
            known::misspelt(game, oracle).filter(|_| finding::nearest_game(game).is_none());
        near_defined.unwrap_or_else(|| finding::unknown_game(game))
    })?;
    let (functions, own) = (entry.vocabulary.functions, entry.vocabulary.korean);
    let known: Vec<_> = functions.iter().map(|known| known.name).collect();
    let name = names::english(function, &known, own);
    let found = functions.iter().find(|known| Some(known.name) == name);
    let found = found.map(|function| (entry, function));
    found.ok_or_else(|| slips::unknown(later!("function"), function, &known, own))
}

fn words(call: &str) -> VecDeque<String> {
    const JOINERS: [char; 6] = ['-', '~', 'x', 'X', '×', '*'];
    let is_number = |c: char| c.is_ascii_digit();
    let mut words = VecDeque::<String>::new();
    for word in call.split_whitespace() {
        let continues = |last: &&mut String| match last.strip_suffix(JOINERS) {
            Some(number) => number.ends_with(is_number) && word.starts_with(is_number),
            None => last.ends_with(is_number) && word.starts_with(JOINERS),
        };
        match words.back_mut().filter(continues) {
            Some(last) => last.push_str(word),
            None => words.push_back(word.into()),
        }
    }
    words
}

/// The text that follows a value, with a particle pair at its start resolved.
///
/// ```
/// assert_eq!(widgets::syntax::with_particle("2", "이(가) 됩니다").unwrap(), "가 됩니다");
/// ```
pub fn with_particle(value: &str, following: &str) -> Option<String> {
    particle(value, following).map(|(chosen, rest)| chosen + rest)
}

/// Any closing marks with the particle that fits, and the text after the pair.
fn particle<'a>(value: &str, following: &'a str) -> Option<(String, &'a str)> {
    let pair = following.trim_start_matches(['"', '\'', '”', '’', ')', ']', '」', '』']);
    let (particle, rest) = Particle::read_pair(pair)?;
    Some(([&following[..following.len() - pair.len()], particle.after(value)].concat(), rest))
}

/// A line of plain text, such as a caption or a title, with its values computed.
pub fn with_values(text: &str, oracle: &Oracle) -> Result<String, Problem> {
    let text = prose::without_comments(text)?;
    let parsed = prose::values(&text);
    if let Some(error) = parsed.errors.into_iter().next() {
        return Err(error);
    }
    let (mut done, mut last_value) = (String::new(), None::<String>);
    for item in parsed.items {
        match item.value {
            prose::Item::Value(source) => done += last_value.insert(value(&source, oracle)?),
            prose::Item::Markup(pulldown_cmark::Event::Text(text)) => {
                let fitted = last_value.take().and_then(|value| with_particle(&value, &text));
                done += fitted.as_deref().unwrap_or(&text);
            }
            _ => {}
        }
    }
    Ok(done)
}

#[cfg(test)]
mod tests {
    use super::{Oracle, value};

    #[test]
    fn a_value_is_computed_once_unless_it_failed_and_each_claim_is_checked() {
        let oracle = Oracle::default();
        assert_eq!(value("nim.sum 1 2 = 3", &oracle).unwrap(), "3");
        assert!(value("nim.sum 1 2 = 4", &oracle).is_err());
        assert!(value("nim.sum x", &oracle).is_err());
        let ask = |call| oracle.remember(call, || Ok("afresh".into())).ok();
        assert_eq!(ask("nim.sum 1 2").unwrap(), "3");
        assert_eq!(ask("nim.sum x"), None);
        oracle.renew(None);
        assert_eq!(ask("nim.sum 1 2").unwrap(), "3");
        assert_eq!(ask("nim.sum x").unwrap(), "afresh");
    }
}
