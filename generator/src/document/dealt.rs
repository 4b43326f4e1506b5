//! Blocks that deal problems, checked against the other blocks of their page and their site.

use crate::report::Text;
use messages::Problem;
use messages::tr;
use std::collections::HashMap;
use std::ops::Range;
use widgets::author::{BlockRule, Facts, Series, names};

/// What a document's blocks have said so far.
#[derive(Clone, Default)]
pub struct Dealt {
    /// The rule of each game's latest board.
    rules: HashMap<&'static str, BlockRule>,
    /// The series that are set as homework, each with its `file:line`.
    homework: Vec<(Series, String)>,
    /// The series that worksheets answer, each with its place, as an error with no words yet.
    answered: Vec<(Series, Problem)>,
}

impl Dealt {
    /// Notes a series that is set as homework.
    pub fn set(&mut self, series: &Series, text: &Text, span: &Range<usize>) {
        self.homework.push((series.clone(), text.line_name(span.start)));
    }

    /// Notes a series whose answers are shown.
    pub fn answer(&mut self, series: &Series, text: &Text, span: &Range<usize>) {
        self.answered.push((series.clone(), text.error(span.clone(), "", "")));
    }

    /// Notes a block's rule. The error is for one that would deal under another rule, unasked.
    pub fn follow_rule(
        &mut self,
        game: &'static str,
        facts: &Facts,
        text: &Text,
        span: &Range<usize>,
    ) -> Option<Problem> {
        let rule = facts.rule.clone()?;
        if !facts.deals {
            self.rules.insert(game, rule);
            return None;
        }
        let above = self.rules.get(game).filter(|above| above.name != rule.name)?;
        let line = |rule: &BlockRule| format!("{}: {}", names::for_reader("rule", &[]), rule.shown);
        let (above, own) = (line(above), line(&rule));
        (!rule.is_stated).then(|| {
            text.error(
                span.clone(),
                tr!(
                    "the board above has `{above}`, but these problems would have `{own}`",
                    above,
                    own
                ),
                tr!("add the line `{above}`, or `{own}` if you mean that", above, own),
            )
            .lacking_line(&[&above, &own])
        })
    }
}

/// An error for each worksheet that shows the answers of a homework.
pub fn check<'a>(site: impl Iterator<Item = &'a Dealt> + Clone, problems: &mut Vec<Problem>) {
    let set = site.clone().flat_map(|dealt| &dealt.homework);
    let homework: HashMap<_, _> = set.map(|(series, place)| (series, place)).collect();
    for (series, worksheet) in site.flat_map(|dealt| &dealt.answered) {
        problems.extend(homework.get(series).map(|place| Problem {
            message: tr!("this worksheet shows the answers of the homework at {place}", place),
            fix: tr!("give it another `seed`, add `answers: off`, or put it in a teacher's note"),
            ..worksheet.clone()
        }));
    }
}
