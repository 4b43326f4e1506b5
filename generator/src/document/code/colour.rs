//! Code as spans with a few classes, which `code.css` colours for light and dark paper.

use prose::html::escape;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

/// A block with a longer line is left plain, since a grammar's time can grow fast with it.
const MAX_LINE_BYTES: usize = 1_000;

/// How much coloured code is kept for the next build of `serve`, in bytes.
const MAX_CACHED_BYTES: usize = 32 << 20;

/// Other names of languages, and the nearest grammar for some that have none.
const ALIASES: [(&str, &str); 19] = [
    ("python3", "py"),
    ("py3", "py"),
    ("파이썬", "py"),
    ("자바", "java"),
    ("자바스크립트", "js"),
    ("c언어", "c"),
    ("csharp", "cs"),
    ("golang", "go"),
    ("node", "js"),
    ("mjs", "js"),
    ("jsx", "js"),
    ("ts", "js"),
    ("tsx", "js"),
    ("typescript", "js"),
    ("kotlin", "java"),
    ("shell", "sh"),
    ("arduino", "cpp"),
    ("mysql", "sql"),
    ("jsonc", "json"),
];

/// Each class and the scopes that get it. The first that fits counts.
const CLASSES: [(&str, &[&str]); 5] = [
    ("c-note", &["comment"]),
    ("c-text", &["string", "constant.character", "markup.inserted"]),
    ("c-value", &["constant.numeric", "constant.language", "markup.deleted"]),
    ("c-word", &["keyword", "storage", "entity.name.tag"]),
    ("c-name", &["entity.name", "support", "variable.function", "entity.other.attribute-name"]),
];

// Each grammar is unpacked, and each of its patterns compiled, only when first used.
static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

static SCOPES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let scopes =
        CLASSES.iter().flat_map(|(class, names)| names.iter().map(move |name| (name, *class)));
    scopes.filter_map(|(name, class)| Some((Scope::new(name).ok()?, class))).collect()
});

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Cache {
    html: HashMap<(String, String), String>,
    bytes: usize,
}

/// `code` as coloured HTML, if we have a grammar for `language`.
pub fn html(language: &str, code: &str) -> Option<String> {
    let language = language.to_lowercase();
    let is_plain = matches!(language.as_str(), "" | "text" | "txt" | "markdown" | "md");
    if is_plain || code.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return None;
    }
    let alias = ALIASES.iter().find(|(name, _)| *name == language);
    let grammar = GRAMMARS.find_syntax_by_token(alias.map_or(&language, |(_, known)| known))?;
    let key = (grammar.name.clone(), code.to_string());
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(html) = cache().html.get(&key) {
        return Some(html.clone());
    }
    let html = colour(grammar, code)?;
    let mut cache = cache();
    cache.bytes += html.len() + code.len();
    if cache.bytes > MAX_CACHED_BYTES {
        *cache = Cache::default();
    }
    cache.html.insert(key, html.clone());
    Some(html)
}

fn colour(grammar: &SyntaxReference, code: &str) -> Option<String> {
    let (mut state, mut stack) = (ParseState::new(grammar), ScopeStack::new());
    let mut runs: Vec<(&str, String)> = Vec::new();
    for line in code.split_inclusive('\n') {
        let changes = state.parse_line(line, &GRAMMARS).ok()?;
        for (range, change) in ScopeRangeIterator::new(&changes, line) {
            stack.apply(change).ok()?;
            let text = line.get(range)?;
            // Signs are left in the text's own colour, and spaces join the run before them.
            let class = class_of(&stack)
                .filter(|&class| class != "c-word" || text.contains(char::is_alphabetic));
            let class = class.unwrap_or("");
            match runs.last_mut() {
                Some((last, run)) if *last == class || text.trim().is_empty() => run.push_str(text),
                _ => runs.push((class, text.into())),
            }
        }
    }
    let spans = runs.iter().map(|(class, text)| match *class {
        "" => escape(text),
        _ => format!("<span class=\"{class}\">{}</span>", escape(text)),
    });
    Some(spans.collect())
}

fn class_of(stack: &ScopeStack) -> Option<&'static str> {
    stack.as_slice().iter().rev().find_map(|&scope| {
        SCOPES.iter().find(|(known, _)| known.is_prefix_of(scope)).map(|&(_, class)| class)
    })
}
