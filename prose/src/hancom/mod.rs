//! The script of 한글's equation editor, such as `{3} over {4}`, as TeX.

mod words;

use words::Word;

/// How many groups may lie one inside another. Deeper ones lose their grouping.
const MAX_DEPTH: usize = 40;

/// Whether a formula is in 한글's script: it has none of TeX's commands, and a word that is one there.
///
/// ```
/// assert!(prose::hancom::is_script("{3} over {4}"));
/// assert!(!prose::hancom::is_script(r"{3} \over {4}") && !prose::hancom::is_script("game over"));
/// ```
pub fn is_script(formula: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let whole = formula.trim();
    let followed = whole.trim_end_matches(is_letter);
    !formula.contains('\\') && followed.split(|c| !is_letter(c)).any(words::is_telling)
}

/// The script as TeX.
///
/// ```
/// assert_eq!(prose::hancom::to_tex("sqrt {2} over 3 TIMES x^2"), r"\frac{\sqrt{2}}{3} \times x^{2}");
/// ```
pub fn to_tex(script: &str) -> String {
    let mut reader = Reader { rest: script, depth: 0 };
    let mut tex = reader.group(None);
    while reader.take("}") {
        tex.push_str(&reader.group(None));
    }
    tex
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

/// A term, with what is set below and above it.
#[derive(Default)]
struct Term {
    base: String,
    below: Option<String>,
    above: Option<String>,
}

impl Term {
    fn of(base: String) -> Term {
        Term { base, ..Term::default() }
    }

    fn tex(self) -> String {
        let script = |sign, tex: Option<String>| tex.map(|tex| format!("{sign}{}", braced(tex)));
        let base = if self.base.is_empty() { "{}".into() } else { self.base };
        [Some(base), script('_', self.below), script('^', self.above)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Reader<'_> {
    fn take(&mut self, sign: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// Takes the next word if it is of a kind that `wanted` has a value for.
    fn take_word<T>(&mut self, wanted: impl Fn(Word) -> Option<T>) -> Option<T> {
        let rest = self.rest.trim_start();
        let (word, length) = words::read(rest)?;
        let value = wanted(word)?;
        self.rest = &rest[length..];
        Some(value)
    }

    /// The terms up to a closing brace or a `right`. Rows and columns go into `environment`.
    fn group(&mut self, environment: Option<&str>) -> String {
        let mut terms = Vec::new();
        let (mut has_rows, mut has_columns) = (false, false);
        loop {
            self.rest = self.rest.trim_start();
            let is_right = matches!(words::read(self.rest), Some((Word::Right, _)));
            if self.rest.is_empty() || self.rest.starts_with('}') || is_right && self.depth > 0 {
                break;
            } else if self.take("#") {
                has_rows = true;
                terms.push(r"\\".into());
            } else if self.take("&") {
                has_columns = true;
                terms.push("&".into());
            } else {
                terms.push(self.fraction());
            }
        }
        let unnamed = if has_columns { Some("aligned") } else { has_rows.then_some("gathered") };
        match environment.or(unnamed) {
            Some(name) => format!(r"\begin{{{name}}} {} \end{{{name}}}", terms.join(" ")),
            None => terms.join(" "),
        }
    }

    fn fraction(&mut self) -> String {
        let mut tex = self.term();
        for _ in 0..MAX_DEPTH {
            let infix = |word| if let Word::Infix(command) = word { Some(command) } else { None };
            let Some(command) = self.take_word(infix) else { break };
            tex = format!("{command}{}{}", braced(tex), braced(self.term()));
        }
        tex
    }

    fn term(&mut self) -> String {
        let mut term = Term::of(self.atom());
        for _ in 0..MAX_DEPTH {
            let is_below = if self.take("_") {
                true
            } else if self.take("^") {
                false
            } else {
                let script = |word| if let Word::Script(below) = word { Some(below) } else { None };
                let Some(is_below) = self.take_word(script) else { break };
                is_below
            };
            if if is_below { term.below.is_some() } else { term.above.is_some() } {
                term = Term::of(format!("{{{}}}", term.tex()));
            }
            let sign = if self.take("-") { "-" } else { "" };
            let place = if is_below { &mut term.below } else { &mut term.above };
            *place = Some(format!("{sign}{}", self.atom()));
        }
        term.tex()
    }

    fn atom(&mut self) -> String {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with(['}', '^', '_']) && self.depth < MAX_DEPTH {
            return String::new();
        }
        self.depth += 1;
        let tex = if self.depth > MAX_DEPTH {
            self.sign()
        } else if self.take("{") {
            format!("{{{}}}", self.closed_group(None))
        } else if self.take("\"") {
            let (text, rest) = self.rest.split_once('"').unwrap_or((self.rest, ""));
            self.rest = rest;
            format!(r"\text{{{}}}", text.replace(['{', '}', '\\', '$', '#', '&', '^', '_'], " "))
        } else if let Some(word) = self.take_word(Some) {
            self.command(word)
        } else {
            self.letters().unwrap_or_else(|| self.sign())
        };
        self.depth -= 1;
        tex
    }

    fn closed_group(&mut self, environment: Option<&str>) -> String {
        let tex = self.group(environment);
        self.take("}");
        tex
    }

    fn command(&mut self, word: Word) -> String {
        match word {
            Word::Symbol(tex) => tex.into(),
            Word::Prefix(command) => format!("{command}{}", braced(self.atom())),
            Word::Binary(command) => {
                format!("{command}{}{}", braced(self.atom()), braced(self.atom()))
            }
            Word::Infix(command) => format!("{command}{{}}{}", braced(self.term())),
            Word::Root => {
                let first = braced(self.atom());
                match self.take_word(|word| (word == Word::Of).then_some(())) {
                    Some(()) => format!(r"\sqrt[{first}]{}", braced(self.atom())),
                    None => format!(r"\sqrt{first}"),
                }
            }
            Word::Rows(name) if self.take("{") => self.closed_group(Some(name)),
            Word::Left => {
                let (opening, inside) = (self.bracket(), self.group(None));
                let is_closed =
                    self.take_word(|word| (word == Word::Right).then_some(())).is_some();
                let closing = if is_closed { self.bracket() } else { ".".into() };
                format!(r"\left{opening} {inside} \right{closing}")
            }
            Word::Of => r"\text{of}".into(),
            Word::Rows(_) | Word::Right | Word::Script(_) => String::new(),
        }
    }

    fn bracket(&mut self) -> String {
        let known = ["(", ")", "[", "]", "|", ".", "{", "}", "<", ">"];
        match known.into_iter().find(|sign| self.take(sign)).unwrap_or(".") {
            "<" => r"\langle".into(),
            ">" => r"\rangle".into(),
            brace @ ("{" | "}") => format!(r"\{brace}"),
            sign => sign.into(),
        }
    }

    /// Letters and digits that stand together, up to a word that follows a digit.
    fn letters(&mut self) -> Option<String> {
        let rest = self.rest;
        let mut previous = ' ';
        let end = rest.char_indices().find(|&(at, next)| {
            let after_digit = std::mem::replace(&mut previous, next).is_ascii_digit();
            let is_point = next == '.' && rest[at + 1..].starts_with(|c: char| c.is_ascii_digit());
            !(next.is_alphanumeric() || after_digit && is_point)
                || after_digit && words::read(&rest[at..]).is_some()
        });
        let (letters, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        self.rest = after;
        (!letters.is_empty()).then(|| letters.into())
    }

    fn sign(&mut self) -> String {
        if let Some((_, tex)) = words::SIGNS.iter().find(|(sign, _)| self.take(sign)) {
            return tex.to_string();
        }
        let mut characters = self.rest.chars();
        let sign = characters.next().map(String::from).unwrap_or_default();
        self.rest = characters.as_str();
        sign
    }
}

/// `tex` in one pair of braces.
fn braced(tex: String) -> String {
    let mut depth = 0;
    let closes = |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    };
    let is_one_group = tex.starts_with('{') && tex.find(closes) == Some(tex.len() - 1);
    if is_one_group { tex } else { format!("{{{tex}}}") }
}
