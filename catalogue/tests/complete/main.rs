//! Neither language lacks a text, and no message goes round the catalogue.

mod source;

use source::Texts;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

static TEXTS: LazyLock<Texts> = LazyLock::new(Texts::of_workspace);

/// English that is no message to an author.
const NOT_MESSAGES: [&str; 11] = [
    // Part of the JSON of `solve domineering -`, which never changes with the language.
    "line {} is not `BOARD TURN`",
    // What we look for in authors' files.
    "YouTube video player",
    "Date Saved : ",
    "raw profile type",
    "nim sum",
    "im sum",
    "win within",
    "win within 4",
    "leave none",
    // A style sheet.
    "{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n",
    // A header.
    "max-age=31536000, immutable",
];

/// Each entry: its file, its English and its Korean.
fn entries() -> Vec<(&'static str, String, String)> {
    let mut entries = Vec::new();
    for (file, text) in catalogue::FILES {
        let table: BTreeMap<String, String> =
            toml::from_str(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        entries.extend(table.into_iter().map(|(english, korean)| (*file, english, korean)));
    }
    entries
}

#[track_caller]
fn assert_none(what: &str, faults: impl Iterator<Item = String>) {
    let faults: BTreeSet<_> = faults.collect();
    assert!(faults.is_empty(), "{what}:\n{}", Vec::from_iter(faults).join("\n"));
}

fn placeholders(template: &str) -> BTreeSet<String> {
    let template = template.replace("{{", "");
    let names = template.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    names.filter(|name| *name != "s").map(String::from).collect()
}

#[test]
fn every_message_has_korean() {
    assert!(TEXTS.marked.len() > 100, "the sources were not found");
    let known: BTreeSet<_> = entries().into_iter().map(|entry| entry.1).collect();
    let missing = TEXTS.marked.iter().filter(|(_, text)| !known.contains(text));
    assert_none("add to messages/ko", missing.map(|(file, text)| format!("{file}: {text:?}")));
}

#[test]
fn every_entry_is_used() {
    let used: BTreeSet<_> = TEXTS.marked.iter().map(|(_, text)| text).collect();
    let stale = entries().into_iter().filter(|entry| !used.contains(&entry.1));
    assert_none("no code says", stale.map(|(file, english, _)| format!("{file}: {english:?}")));
}

#[test]
fn no_message_goes_round_the_catalogue() {
    let bare = TEXTS.bare.iter().filter(|(_, text)| !NOT_MESSAGES.contains(&text.as_str()));
    assert_none("put in `tr!` or `later!`", bare.map(|(file, text)| format!("{file}: {text:?}")));
}

#[test]
fn an_english_text_has_one_korean() {
    let mut first = BTreeMap::new();
    let rivals = entries().into_iter().filter_map(|(file, english, korean)| {
        let (other, theirs) = first.entry(english.clone()).or_insert((file, korean.clone()));
        (*theirs != korean).then(|| format!("{other} and {file}: {english:?}"))
    });
    assert_none("translated in two ways", rivals);
}

#[test]
fn the_korean_is_korean_with_the_same_placeholders() {
    let is_sound = |english: &str, korean: &str| {
        let names = placeholders(english);
        let values: Vec<_> = names.iter().map(|name| (&**name, &1 as _)).collect();
        let filled = catalogue::fill(korean, &values);
        let is_undecided = |(at, _)| korean::Particle::read_pair(&filled[at..]).is_some();
        names == placeholders(korean)
            && !korean.contains("{s}")
            && korean.contains(|c| ('가'..='힣').contains(&c))
            && !filled.char_indices().any(is_undecided)
    };
    let unsound = entries().into_iter().filter(|(_, english, korean)| !is_sound(english, korean));
    assert_none("mend", unsound.map(|(file, _, korean)| format!("{file}: {korean:?}")));
}

#[test]
fn the_guard_tells_messages_from_other_text() {
    let texts = Texts::of_code(
        r#"/// Not help.
        #[derive(clap::Args)]
        struct Options {
            /// Answer in
            /// JSON.
            json: bool,
        }
        fn f() {
            Problem::new(tr!("marked"), format!("write {n} here"));
            Problem::new("short", counted(f(1, "x"), "move"));
            el("div", "sheet answers").attr("d", "M0 0h10").text("돌 {n} stones left");
            x.expect("this never fails");
        }
        #[cfg(test)]
        mod tests { const A: &str = "only a test says this"; }"#,
    );
    let only = |found: Vec<(String, String)>| Vec::from_iter(found.into_iter().map(|it| it.1));
    assert_eq!(only(texts.marked), ["Answer in JSON", "marked", "{count} move{s}"]);
    assert_eq!(only(texts.bare), ["write {n} here", "short"]);
}

#[test]
fn a_particle_follows_the_sound_of_its_value() {
    let consonants = "규칙 3 10 rule nim turn heap limit block level game a.html";
    let vowels = "무더기 2 heaps take count size worksheet a1.md X O ## play";
    for (words, particle) in [(consonants, "을"), (vowels, "를")] {
        for word in words.split(' ') {
            let filled = catalogue::fill("`{word}`을(를)", &[("word", &word)]);
            assert_eq!(filled, format!("`{word}`{particle}"));
        }
    }
    assert_eq!(catalogue::fill("{a}(으)로", &[("a", &"rule")]), "rule로");
}

#[test]
fn a_value_stays_as_typed() {
    let typed = "{b}} 을(를) {{";
    assert_eq!(catalogue::fill("{a} {b}", &[("a", &typed), ("b", &1)]), format!("{typed} 1"));
}
