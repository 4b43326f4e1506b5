//! A quiz's right answer, with its values computed.

use super::fields::{Fields, circled, split};
use super::plain;
use messages::tr;
use widgets::author::{Oracle, Problem, tidy};
use widgets::homework::{Quiz, QuizKind, means_same};
use widgets::syntax::with_values;

/// The ways to say O, and to say X.
const TRUTHS: [&[&str]; 2] = [
    &["o", "참", "맞다", "맞음", "예", "네", "true", "yes"],
    &["x", "거짓", "틀리다", "틀림", "아니요", "아니오", "false", "no"],
];

#[derive(Clone)]
pub struct Key {
    pub kind: QuizKind,
    /// The indices of the choices that are right. O is the first choice, and X the second.
    pub right: Vec<usize>,
    /// The short answers that are right, or a model of a written one.
    pub texts: Vec<String>,
}

pub fn find(fields: &Fields, oracle: &Oracle) -> Result<Key, Problem> {
    let mut key = Key { kind: kind(fields)?, right: Vec::new(), texts: Vec::new() };
    let choices = computed_choices(fields, oracle)?;
    let ticked: Vec<_> = (0..choices.len()).filter(|&at| fields.choices[at].is_ticked).collect();
    let answer = fields.answer.as_ref().filter(|(_, text)| !split(&text.value, "|").is_empty());
    let Some((line, answer)) = answer else {
        let fix = match key.kind {
            QuizKind::Ox => tr!("add the line `answer: O`, or `answer: X`"),
            _ => tr!("add a line such as `answer: {{{{nim.sum 3 4 5}}}}`"),
        };
        let is_whole = key.kind == QuizKind::Written || !ticked.is_empty();
        let lack = Problem::new(tr!("the quiz has no answer"), fix).lacking_line(&[]);
        return if is_whole { Ok(Key { right: ticked, ..key }) } else { Err(lack) };
    };
    let read = read_answer(&mut key, &answer.value, &choices, fields.is_numbered, oracle);
    read.map_err(|problem| problem.on_line(*line))?;
    if !ticked.is_empty() && key.right != ticked {
        let message = tr!("the answer is not the choice that is marked `[x]`");
        return Err(Problem::new(message, tr!("remove the `[x]`, or the answer")).on_line(*line));
    }
    Ok(key)
}

/// The kind that the quiz names, which its choices must fit, or else the one that they show.
fn kind(fields: &Fields) -> Result<QuizKind, Problem> {
    let has_choices = !fields.choices.is_empty();
    let Some((line, kind)) = fields.kind else {
        return Ok(if has_choices { QuizKind::One } else { QuizKind::Short });
    };
    let problem = match (matches!(kind, QuizKind::One | QuizKind::Many), has_choices) {
        (true, false) => Problem::new(
            tr!("this kind of quiz needs choices"),
            tr!("write each on a line that starts with `- `"),
        ),
        (false, true) => Problem::new(
            tr!("this kind of quiz has no choices"),
            tr!("remove the choices, or choose another kind"),
        ),
        _ => return Ok(kind),
    };
    Err(problem.on_line(line))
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

fn read_answer(
    key: &mut Key,
    answer: &str,
    choices: &[String],
    is_numbered: bool,
    oracle: &Oracle,
) -> Result<(), Problem> {
    let is_whole = matches!(key.kind, QuizKind::Written | QuizKind::Ox);
    for text in if is_whole { vec![answer] } else { split(answer, "|") } {
        let (value, is_computed) = (with_values(text, oracle)?, text.contains("{{"));
        let meant = |answer: &str| {
            let doubt = two_readings(answer, choices).filter(|_| is_numbered && !is_computed);
            doubt.map_or_else(|| choice_meant(answer, is_computed, choices), Err)
        };
        match key.kind {
            QuizKind::Short | QuizKind::Written => key.texts.push(plain::of_markdown(&value)),
            QuizKind::Ox => key.right.push(truth(&plain::of_markdown(&value))?),
            QuizKind::One | QuizKind::Many => {
                // `①, ③` and `①③` are lists, unless a choice reads just so.
                let items = split(&value, ",").into_iter();
                let items = items.flat_map(|item| item.split_inclusive(|it| circled(it).is_some()));
                match (meant(&value), items.map(meant).collect::<Result<Vec<_>, _>>()) {
                    (Ok(index), _) => key.right.push(index),
                    (Err(_), listed) if key.kind == QuizKind::Many => key.right.extend(listed?),
                    (Err(problem), Ok(listed)) if listed.len() > 1 && !is_computed => {
                        let fix = tr!(
                            "write `kind: many` if all must be picked, or put `|` between them if any will do"
                        );
                        return Err(Problem { fix, ..problem });
                    }
                    (Err(problem), _) => return Err(problem),
                }
            }
        }
    }
    if key.right.is_empty() && key.texts.is_empty() {
        return choice_meant(answer, false, choices).map(drop);
    }
    key.right.sort_unstable();
    key.right.dedup();
    Ok(())
}

/// The index of the O or the X that `answer` says.
fn truth(answer: &str) -> Result<usize, Problem> {
    let says = |words: &&[&str]| words.iter().any(|word| means_same(answer, word));
    TRUTHS.iter().position(says).ok_or_else(|| {
        let message = tr!("the answer `{answer}` is neither O nor X", answer);
        Problem::new(message, tr!("write `O` or `X`"))
    })
}

/// Each choice's text. There are none, or at least two, and no two are alike.
fn computed_choices(fields: &Fields, oracle: &Oracle) -> Result<Vec<String>, Problem> {
    let mut texts: Vec<String> = Vec::new();
    for choice in &fields.choices {
        let fail = |problem: Problem| problem.on_line(choice.line);
        let text = with_values(&choice.text.value, oracle).map_err(fail)?;
        if fields.choices.len() == 1 || texts.len() == Quiz::MAX_CHOICES {
            let message = tr!("a quiz has from 2 to {most} choices", most = Quiz::MAX_CHOICES);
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
