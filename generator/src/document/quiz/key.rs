//! A quiz's right answer, with its values computed.

use super::fields::{Fields, circled, split};
use messages::tr;
use widgets::author::{Oracle, Problem, tidy};
use widgets::syntax::with_values;

/// The most choices, which is as many as there are numbers in circles.
const MAX_CHOICES: usize = 20;

pub enum Key {
    /// The indices of the choices that are right.
    Choices(Vec<usize>),
    /// The short answers that are right.
    Texts(Vec<String>),
}

pub fn find(fields: &Fields, oracle: &Oracle) -> Result<Key, Problem> {
    let answer = fields.answer.as_ref().map(|(line, text)| (*line, split(&text.value, "|")));
    let answer = answer.filter(|(_, parts)| !parts.is_empty());
    let choices = computed_choices(fields, oracle)?;
    let ticked: Vec<_> = (0..choices.len()).filter(|&at| fields.choices[at].is_ticked).collect();
    let Some((line, written)) = answer else {
        let fix = tr!("add a line such as `answer: {{{{nim.sum 3 4 5}}}}`");
        let lack = Problem::new(tr!("the quiz has no answer"), fix);
        return if ticked.is_empty() { Err(lack) } else { Ok(Key::Choices(ticked)) };
    };
    if fields.is_numbered
        && let Some(problem) = written.iter().find_map(|answer| two_readings(answer, &choices))
    {
        return Err(problem.on_line(line));
    }
    let key = read_answer(&written, &choices, oracle).map_err(|problem| problem.on_line(line))?;
    match &key {
        Key::Choices(right) if !ticked.is_empty() && *right != ticked => {
            let message = tr!("the answer is not the choice that is marked `[x]`");
            Err(Problem::new(message, tr!("remove the `[x]`, or the answer")).on_line(line))
        }
        _ => Ok(key),
    }
}

/// The fault of an answer such as `2` below the choices `1. 2` and `2. 6`.
fn two_readings(answer: &str, choices: &[String]) -> Option<Problem> {
    let numbered = tidy(answer).parse::<usize>().ok()?.checked_sub(1)?;
    let alike = choices.iter().position(|choice| bare(choice) == bare(answer))?;
    if numbered == alike || numbered >= choices.len() {
        return None;
    }
    let (by_number, by_text) = (('①'..='⑳').nth(numbered)?, ('①'..='⑳').nth(alike)?);
    Some(Problem::new(
        tr!("`{answer}` is the number of one choice and the text of another", answer),
        tr!(
            "write `{by_number}` for the choice with that number, or `{by_text}` for the one that \
             reads so",
            by_number,
            by_text
        ),
    ))
}

fn read_answer(written: &[&str], choices: &[String], oracle: &Oracle) -> Result<Key, Problem> {
    let (mut texts, mut indices) = (Vec::new(), Vec::new());
    for text in written {
        let value = with_values(text, oracle)?;
        if !choices.is_empty() {
            indices.push(choice_meant(&value, text.contains("{{"), choices)?);
        }
        texts.push(value.replace(['$', '`'], ""));
    }
    indices.sort_unstable();
    indices.dedup();
    Ok(if choices.is_empty() { Key::Texts(texts) } else { Key::Choices(indices) })
}

/// Each choice's text. There are none, or at least two, and no two are alike.
fn computed_choices(fields: &Fields, oracle: &Oracle) -> Result<Vec<String>, Problem> {
    let mut texts: Vec<String> = Vec::new();
    for choice in &fields.choices {
        let fail = |problem: Problem| problem.on_line(choice.line);
        let text = with_values(&choice.text.value, oracle).map_err(fail)?;
        if fields.choices.len() == 1 || texts.len() == MAX_CHOICES {
            let message = tr!("a quiz has from 2 to {most} choices", most = MAX_CHOICES);
            let fix = tr!("write each on a line that starts with `- `, or none for a short answer");
            return Err(fail(Problem::new(message, fix)));
        }
        if texts.iter().any(|other| tidy(other) == tidy(&text)) {
            let message = tr!("two choices are both `{text}`", text);
            return Err(fail(Problem::new(message, tr!("change one of them"))));
        }
        texts.push(text);
    }
    Ok(texts)
}

/// The choice that reads like `answer`, or else the one that it numbers.
fn choice_meant(answer: &str, is_computed: bool, choices: &[String]) -> Result<usize, Problem> {
    let exact = choices.iter().position(|choice| tidy(choice) == tidy(answer));
    let alike = || choices.iter().position(|choice| bare(choice) == bare(answer));
    // A computed 2 is a value, and must never pass for the second choice.
    let numbered = || choice_number(answer, choices).filter(|_| !is_computed)?.checked_sub(1);
    exact.or_else(alike).or_else(numbered).filter(|&index| index < choices.len()).ok_or_else(|| {
        let fix = match is_computed {
            true => tr!("make `{answer}` one of the choices, word for word", answer),
            false => tr!("write the right choice word for word, or its number as `②` or `2번`"),
        };
        Problem::new(tr!("the answer `{answer}` is none of the choices", answer), fix)
    })
}

/// `②` or `2번`, or a bare `2` where no choice has a digit that it could be mistaken for.
fn choice_number(answer: &str, choices: &[String]) -> Option<usize> {
    let answer = tidy(answer);
    let has_digits = choices.iter().any(|choice| choice.contains(|it: char| it.is_ascii_digit()));
    let number = answer.strip_suffix('번').or(Some(answer.as_str()).filter(|_| !has_digits));
    let in_circle = answer.parse().ok().and_then(circled);
    in_circle.or_else(|| number?.trim().parse().ok())
}

/// The words of `text`, less its Markdown.
fn bare(text: &str) -> Vec<String> {
    let text = tidy(text).to_lowercase().replace(['*', '`', '$'], "");
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect()
}
