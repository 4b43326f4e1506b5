//! A block as a form: what its reader asked for, with labels, and what can be asked about it.

use super::draft::Draft;
use super::value::with_values;
use crate::author::forms::in_korean;
use crate::author::{Asked, Figure, Oracle, Problem, Takes, Word, names, tidy};

/// A block, made.
pub struct Form {
    /// Its figure, or what must be mended.
    pub made: Result<Figure, Vec<Problem>>,
    /// One for each key that it takes.
    pub fields: Vec<Field>,
    /// Its position as the fields of a link, if it shows one.
    pub link: Option<String>,
}

/// One key of a form.
pub struct Field {
    /// Its English name.
    pub key: &'static str,
    /// What the form calls it.
    pub label: String,
    /// What stands beneath it.
    pub hint: &'static str,
    /// Whether it is folded away.
    pub is_rare: bool,
    /// What it takes.
    pub takes: Takes,
    /// The words that it takes, if it takes words.
    pub offers: Vec<Offer>,
    /// What it holds as text: what is written, or else what is usual.
    pub value: String,
    /// The line that gives it.
    pub line: Option<usize>,
}

/// An entry of a menu.
pub struct Offer {
    /// What choosing it writes.
    pub value: String,
    /// What the menu calls it.
    pub label: String,
    /// What it is for.
    pub hint: &'static str,
    /// Whether it holds now.
    pub is_chosen: bool,
}

/// A question about a block's position.
pub struct Inquiry {
    /// The question.
    pub asks: &'static str,
    /// The answer as a sentence, with `{}` for the value.
    pub says: &'static str,
    /// What stands between the value's braces.
    pub call: String,
}

impl Draft {
    /// Makes the block, and notes what its reader asks for on the way.
    pub fn form(&self, oracle: &Oracle) -> Form {
        let keys = || self.kind.keys.iter().copied().chain(["caption"]);
        self.with_block(oracle, |block| {
            let lines: Vec<_> = keys().map(|key| block.line_of(key)).collect();
            let made = block.build(self.kind, &|caption| with_values(caption, oracle));
            let fields = keys().zip(lines).map(|(key, line)| {
                let asked = block.asked.iter().find(|asked| asked.key == key).cloned();
                let asked = asked.unwrap_or(Asked { key, takes: Takes::Text, usual: "".into() });
                self.field(asked, block.text_of(key), line)
            });
            Form { fields: fields.collect(), made, link: block.link.take() }
        })
    }

    fn field(&self, asked: Asked, given: Option<&str>, line: Option<usize>) -> Field {
        let Asked { key, takes, usual } = asked;
        let (label, value) = (self.label(key), given.map_or(usual, |text| text.trim().into()));
        let words = match &takes {
            Takes::Switch => &Word::all(&[("on", ()), ("off", ())], &[]),
            Takes::One(words) | Takes::Any(words) => words,
            _ => &Vec::new(),
        };
        let chosen = chosen(&value, words, matches!(takes, Takes::Any(_)));
        let offer = |word: &Word| Offer {
            value: if self.info.is_ascii() { word.name } else { word.written() }.into(),
            label: (self.label(&format!("{key}.{}", word.name)))
                .map_or(word.written(), |label| label.text)
                .into(),
            hint: "",
            is_chosen: chosen.contains(&word.name),
        };
        let own =
            if key == "count" && self.kind.deals() { &[] } else { self.entry.vocabulary.korean };
        Field {
            key,
            label: label.map_or(in_korean(key, own), |label| label.text.into()),
            hint: label.map_or("", |label| label.hint),
            is_rare: label.is_some_and(|label| label.is_rare),
            offers: words.iter().map(offer).collect(),
            takes,
            value,
            line,
        }
    }

    /// The game's name, as the studio shows it.
    pub fn title(&self) -> &str {
        self.forms().map_or(&self.called, |forms| forms.title)
    }

    /// The game's kinds of block.
    pub fn kinds(&self) -> Vec<Offer> {
        let offer = |name: &str| {
            let label = self.label(&format!("kind.{name}"));
            let korean = in_korean(name, self.entry.vocabulary.korean);
            Offer {
                value: name.into(),
                label: label.map_or(korean, |label| label.text.into()),
                hint: label.map_or("", |label| label.hint),
                is_chosen: name == self.kind.name,
            }
        };
        self.entry.vocabulary.blocks.iter().map(|kind| offer(kind.name)).collect()
    }

    /// What can be asked about the position in a link's `fields`.
    pub fn inquiries(&self, fields: &str) -> Vec<Inquiry> {
        let arguments = self.stated(fields).and_then(|stated| stated.arguments);
        let Some((forms, arguments)) = self.forms().zip(arguments) else { return Vec::new() };
        let own = self.entry.vocabulary.korean;
        let game = in_korean(self.entry.name, own);
        let inquiries = forms.questions.iter().map(|question| {
            let function = in_korean(question.function, own).replace([' ', '-'], "");
            let call = format!("{game}.{function} {arguments}").trim_end().into();
            Inquiry { asks: question.asks, says: question.says, call }
        });
        inquiries.collect()
    }
}

/// The English names of the `words` that `value` gives.
fn chosen(value: &str, words: &[Word], is_list: bool) -> Vec<&'static str> {
    let known = Vec::from_iter(words.iter().map(|word| word.name));
    let pairs = |word: &Word| Vec::from_iter(word.korean.iter().map(|&it| (it, word.name)));
    let (own, value) = (Vec::from_iter(words.iter().flat_map(pairs)), tidy(value).to_lowercase());
    match is_list {
        true => (names::with_english(&value, &own).split(' '))
            .filter_map(|word| names::english(word, &known, &own))
            .collect(),
        false => Vec::from_iter(names::english(&value, &known, &own)),
    }
}
