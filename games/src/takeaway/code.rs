//! A rule as a short word, for links.

use super::{Ending, Numbers, Rule, Take, Variant};

impl Rule {
    /// The rule in lower-case letters, digits, `-` and `_`. Links hold it, so it must never change.
    ///
    /// It is `take` with `_` for each comma, then `_m` for misère, then `_l2`, `_s` or `_b` for
    /// `limit: 2`, `split` or `both`.
    ///
    /// ```
    /// use games::takeaway::{Ending, Rule, Variant};
    /// let rule = Rule::new("1,3,4".parse().unwrap(), Ending::Misere, Variant::Split).unwrap();
    /// assert_eq!(rule.code(), "1_3_4_m_s");
    /// assert_eq!(Rule::from_code("1_3_4_m_s"), Some(rule));
    /// ```
    pub fn code(&self) -> String {
        let mut code = self.take().write("_");
        if self.ending() == Ending::Misere {
            code += "_m";
        }
        match self.variant() {
            Variant::Plain => code,
            Variant::Limit(factor) => code + &format!("_l{factor}"),
            Variant::Split => code + "_s",
            Variant::Both => code + "_b",
        }
    }

    /// The rule that has exactly this [`code`](Rule::code), if any.
    pub fn from_code(code: &str) -> Option<Rule> {
        // `Take`'s own parser would bring all the ways that authors write into a page's module.
        let mut take = None;
        let mut numbers = Numbers::none();
        let mut ending = Ending::Normal;
        let mut variant = Variant::Plain;
        for word in code.split('_') {
            let mut ends = word.split('-');
            let first = ends.next()?;
            let last = ends.next().unwrap_or(first).parse::<u64>().ok();
            match (first, last) {
                ("m", _) => ending = Ending::Misere,
                ("s", _) => variant = Variant::Split,
                ("b", _) => variant = Variant::Both,
                ("powers", Some(base)) => take = Some(Take::Powers(base)),
                (_, Some(last)) => {
                    for number in first.parse().ok()?..last.checked_add(1)? {
                        numbers.insert(number).ok()?;
                    }
                }
                _ => match word.strip_prefix("l") {
                    Some(factor) => variant = Variant::Limit(factor.parse().ok()?),
                    None => take = Some(Take::named(word)?),
                },
            }
        }
        if !numbers.as_slice().is_empty() {
            take = Some(Take::Listed(numbers));
        }
        let rule = Rule::new(take?, ending, variant).ok()?;
        (rule.code() == code).then_some(rule)
    }
}
