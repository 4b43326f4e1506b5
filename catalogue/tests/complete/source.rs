//! Finds the texts in the workspace's Rust: those marked for translation, and English that is not.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::path::Path;

/// The crates that speak to an author.
const CRATES: [&str; 6] = ["games", "prose", "import", "widgets", "generator", "cli"];

/// Macros and functions that look up one of their arguments, and which.
#[rustfmt::skip]
const TRANSLATING: [(&str, usize); 8] =
    [("tr", 0), ("later", 0), ("lacks", 0), ("next", 0), ("unknown", 0), ("io", 1),
    ("io_error", 1), ("stage", 0)];

/// Calls whose texts are for programmers or programs.
#[rustfmt::skip]
const SILENT: [&str; 19] = [
    "expect", "panic", "unreachable", "assert", "assert_eq", "debug_assert", "debug_assert_eq",
    "el", "attr", "canvas", "include_str", "contains", "starts_with", "ends_with", "strip_prefix",
    "trim_start_matches", "replace", "json", "with_template",
];

/// Calls in which even one word is a message, and the first argument that is.
const SPEAKING: [(&str, usize); 4] =
    [("Problem::new", 0), ("Problem::at", 1), ("Problem::in_file", 1), ("say", 0)];

/// Texts, each after its file.
#[derive(Default)]
pub struct Texts {
    pub marked: Vec<(String, String)>,
    pub bare: Vec<(String, String)>,
    file: String,
}

impl Texts {
    pub fn of_workspace() -> Texts {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let mut texts = Texts::default();
        for entry in
            CRATES.iter().flat_map(|name| walkdir::WalkDir::new(root.join(name).join("src")))
        {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|suffix| suffix == "rs") && !path.ends_with("tests.rs")
            {
                texts.file = path.strip_prefix(root).unwrap().display().to_string();
                texts.read(std::fs::read_to_string(path).unwrap().parse().unwrap());
            }
        }
        texts
    }

    pub fn of_code(code: &str) -> Texts {
        let mut texts = Texts::default();
        texts.read(code.parse().unwrap());
        texts
    }

    fn mark(&mut self, text: String) {
        self.marked.push((self.file.clone(), text));
    }

    fn read(&mut self, stream: TokenStream) {
        let tokens = Vec::from_iter(stream);
        // The attributes and the doc comment of the item that is being read.
        let (mut attributes, mut doc) = (String::new(), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            let before = &tokens[..at];
            match token {
                TokenTree::Group(group) if is_attribute(before, group) => match doc_line(group) {
                    Some(line) => doc.push(line),
                    None => attributes += &group.stream().to_string().replace(' ', ""),
                },
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    let doc = std::mem::take(&mut doc);
                    match std::mem::take(&mut attributes) {
                        found if found.contains("cfg(test)") => {}
                        found if derives_clap(&found) => {
                            if found.contains("Parser") {
                                self.mark(help(&doc));
                            }
                            self.read_help(group);
                        }
                        _ => self.read(group.stream()),
                    }
                }
                TokenTree::Group(group) => self.read_call(&callee(before), group),
                TokenTree::Punct(mark) if mark.as_char() == ';' => {
                    attributes.clear();
                    doc.clear();
                }
                token => match string(token) {
                    Some(text) if is_about(before) => self.mark(text),
                    Some(text) if is_sentence(&text) => self.bare.push((self.file.clone(), text)),
                    _ => {}
                },
            }
        }
    }

    fn read_call(&mut self, callee: &str, group: &Group) {
        let name = callee.rsplit("::").next().unwrap_or_default();
        let tokens = Vec::from_iter(group.stream());
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(p) if p.as_char() == ',');
        for (index, argument) in tokens.split(is_comma).enumerate() {
            let literal = if let [token] = argument { string(token) } else { None };
            let speaks = SPEAKING.iter().any(|&(known, first)| known == callee && index >= first);
            match literal {
                Some(noun) if name == "counted" => self.mark(format!("{{count}} {noun}{{s}}")),
                Some(text) if TRANSLATING.contains(&(name, index)) => {
                    // What is all between backticks needs no translation.
                    if name == "tr" || text.split('`').step_by(2).any(|part| !part.is_empty()) {
                        self.mark(text);
                    }
                }
                Some(_) if SILENT.contains(&name) => {}
                Some(text) if speaks && !text.is_empty() => {
                    self.bare.push((self.file.clone(), text))
                }
                _ => self.read(argument.iter().cloned().collect()),
            }
        }
    }

    /// Marks each doc comment inside a type that clap makes options of.
    fn read_help(&mut self, group: &Group) {
        let mut lines = Vec::new();
        for token in group.stream() {
            match token {
                TokenTree::Group(inner) if inner.delimiter() == Delimiter::Brace => {
                    self.read_help(&inner);
                }
                TokenTree::Group(inner) => lines.extend(doc_line(&inner)),
                TokenTree::Ident(_) if !lines.is_empty() => {
                    self.mark(help(&std::mem::take(&mut lines)));
                }
                _ => {}
            }
        }
    }
}

fn string(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|literal| literal.value())
}

fn is_attribute(before: &[TokenTree], group: &Group) -> bool {
    let mut marks = before.iter().rev().take(2).map(ToString::to_string);
    group.delimiter() == Delimiter::Bracket
        && marks.find(|mark| mark != "!").is_some_and(|mark| mark == "#")
}

fn doc_line(attribute: &Group) -> Option<String> {
    match &Vec::from_iter(attribute.stream())[..] {
        [TokenTree::Ident(name), _, text] if name == "doc" => Some(string(text)?.trim().into()),
        _ => None,
    }
}

/// The lines of a doc comment, as clap shows them.
fn help(lines: &[String]) -> String {
    let text = lines.join(" ");
    text.strip_suffix('.').unwrap_or(&text).into()
}

fn derives_clap(attributes: &str) -> bool {
    let mut words = attributes.split(|c: char| !c.is_alphabetic());
    words.any(|word| ["Parser", "Args", "Subcommand"].contains(&word))
}

/// Whether the next token is the value of `const ABOUT: &str`.
fn is_about(before: &[TokenTree]) -> bool {
    before.iter().rev().take(5).any(|token| matches!(token, TokenTree::Ident(it) if it == "ABOUT"))
}

/// The function or macro whose arguments come next, with the type before it.
fn callee(before: &[TokenTree]) -> String {
    use TokenTree::{Ident, Punct};
    match before {
        [.., Ident(owner), Punct(_), Punct(colon), Ident(name)] if colon.as_char() == ':' => {
            format!("{owner}::{name}")
        }
        [.., Ident(name)] => name.to_string(),
        [.., Ident(name), Punct(mark)] if mark.as_char() == '!' => name.to_string(),
        _ => String::new(),
    }
}

/// The English words of `text` outside backticks.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split('`').step_by(2).flat_map(str::split_whitespace);
    let parts = parts.map(|word| word.trim_matches([',', ';', '.', '?', '(', ')']));
    parts.filter(|word| word.len() > 1 && word.bytes().all(|c| c.is_ascii_alphabetic())).collect()
}

/// Whether `text` reads as English, and not as Korean, markup, a script or a command.
fn is_sentence(text: &str) -> bool {
    let is_other = text.contains(|c| ('가'..='힣').contains(&c))
        || text.split('`').step_by(2).any(|part| part.contains(['<', '>', '=']))
        || text.contains("() {")
        || text.starts_with("myosu ");
    !is_other && words(text).len() >= 2
}
