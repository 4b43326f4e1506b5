//! Fences that look like a block but name no game of ours, and the nearest thing that we have.

use super::finding;
use crate::author::{Problem, names, tidy};
use crate::entry::Entry;
use crate::games::ENTRIES;
use messages::tr;

/// A block's lines, each in English and in Korean.
type Lines = &'static [[&'static str; 2]];

/// Games that people teach, by their names with no spaces, each with our nearest block and the
/// lines that make it that very game.
#[rustfmt::skip]
const RELATIVES: [(&[&str], &str, Lines); 12] = [
    (&["wythoff", "wythoffs", "위토프", "와이토프", "위소프", "비토프"], "takeaway", &[["heaps: 7 10", "무더기: 7 10"], ["take: any", "개수: 마음대로"], ["both: on", "양쪽: 켬"]]),
    (&["kayles", "케일즈", "케일스", "카일스"], "takeaway", &[["heaps: 10", "무더기: 10"], ["take: 1-2", "개수: 1-2"], ["split: on", "나누기: 켬"]]),
    (&["fibonacci", "fibonaccinim", "피보나치", "피보나치님"], "takeaway", &[["heaps: 20", "무더기: 20"], ["take: any", "개수: 마음대로"], ["limit: 2", "한도: 2"]]),
    (&["subtraction", "bachet", "뺄셈"], "takeaway", &[["heaps: 21", "무더기: 21"], ["take: 1-3", "개수: 1-3"]]),
    (&["31", "baskin", "baskinrobbins", "베스킨라빈스"], "takeaway", &[["heaps: 31", "무더기: 31"], ["rule: misere", "규칙: 미제르"], ["look: count", "모양: 숫자"]]),
    (&["misere", "marienbad", "미제르"], "nim", &[["heaps: 1 3 5 7", "무더기: 1 3 5 7"], ["rule: misere", "규칙: 미제르"]]),
    (&["도미노", "dotsandboxes", "hackenbush", "하켄부시"], "domineering", &[]),
    (&["sprouts", "스프라우트", "northcott", "노스콧", "mancala", "만칼라"], "nim", &[]),
    (&["gomoku", "renju", "렌주", "육목"], "omok", &[]),
    (&["othello", "reversi", "오델로", "오셀로", "baduk", "바둑", "chess", "체스", "장기"], "omok", &[]),
    (&["mastermind", "마스터마인드"], "colorcode", &[]),
    (&["bullsandcows", "wordle", "워들"], "baseball", &[]),
];

/// What the fences of real code are called.
#[rustfmt::skip]
const LANGUAGES: [&str; 61] = [
    "yaml", "yml", "text", "txt", "plain", "plaintext", "md", "markdown", "ini", "toml", "json", "xml",
    "csv", "html", "css", "sh", "bash", "shell", "console", "powershell", "c", "c++", "cpp", "c#",
    "csharp", "java", "kotlin", "swift", "go", "rust", "python", "py", "ruby", "php", "perl", "lua", "r",
    "js", "javascript", "ts", "typescript", "haskell", "lisp", "scheme", "prolog", "sql", "vim", "diff",
    "nix", "ansible", "docker", "http", "latex", "tex", "mermaid", "pseudocode", "파이썬", "자바", "코드", "의사코드", "텍스트",
];

pub fn is_language(word: &str) -> bool {
    LANGUAGES.contains(&word)
}

/// The error for a fence whose `words` are some other game and then one of our kinds.
pub fn other_game(words: &[&str], lines: &[&str]) -> Option<Problem> {
    let (kind, game) = words.split_last().filter(|(_, game)| !game.is_empty())?;
    let owners = || finding::native().filter(|entry| finding::kind(entry, kind).is_some());
    owners().next()?;
    let (name, game) = (game.concat(), game.join(" "));
    let name = name.trim_end_matches("게임").trim_end_matches("game");
    let relative = RELATIVES.iter().find(|relative| relative.0.contains(&name));
    let relative =
        relative.and_then(|&(_, near, lines)| Some((Entry::named(ENTRIES, near)?, lines)));
    let fix = match relative {
        Some((near, [])) => nearest_is(near, kind),
        Some((near, lines)) => {
            let near = finding::as_typed(near, near.name, kind);
            let lines: Vec<_> =
                lines.iter().map(|line| line[usize::from(!kind.is_ascii())]).collect();
            let lines = lines.join("`, `");
            tr!("write `{near} {kind}`, with the lines `{lines}`", near, kind, lines)
        }
        None if is_language(words[0]) || !are_settings(lines) => return None,
        None => {
            let fitting = owners().find(|entry| has_only_keys_of(entry, lines));
            nearest_is(fitting.or_else(|| owners().next())?, kind)
        }
    };
    let game: String = game.chars().take(80).collect();
    Some(Problem::new(tr!("there is no game `{game}`", game), fix))
}

/// The error for a fence that has only a game's name, above that game's keys.
pub fn kind(entry: &Entry, game: &str, lines: &[&str]) -> Option<Problem> {
    (has_only_keys_of(entry, lines) || !game.is_ascii() && are_settings(lines)).then(|| {
        let kind = if game.is_ascii() { "play" } else { "놀이" };
        Problem::new(
            tr!("`{game}` needs a kind of block after it", game),
            tr!("write it like `{example}`", example = format!("{game} {kind}")),
        )
    })
}

/// The error for a fence that has only a kind of block, above a game's keys.
pub fn game(words: &[&str], lines: &[&str]) -> Option<Problem> {
    let kind = words.join(" ");
    let mut owners = finding::native().filter(|entry| finding::kind(entry, &kind).is_some());
    let fitting = owners.clone().find(|entry| has_only_keys_of(entry, lines));
    let is_blank = lines.iter().all(|line| tidy(line).is_empty());
    let entry = fitting.or_else(|| owners.next().filter(|_| is_blank && !kind.is_ascii()))?;
    let game = finding::as_typed(entry, entry.name, &kind);
    Some(Problem::new(
        tr!("`{kind}` needs a game before it", kind),
        tr!("write it like `{example}`", example = format!("{game} {kind}")),
    ))
}

fn nearest_is(near: &Entry, kind: &str) -> String {
    let name = |entry: &Entry| finding::as_typed(entry, entry.name, kind);
    let (near, games) = (name(near), finding::native().map(name).collect::<Vec<_>>());
    let games = games.join("`, `");
    tr!(
        "the nearest is `{near} {kind}`; the games are `{games}`, and a `rules` fence defines another",
        near,
        kind,
        games
    )
}

/// Whether each line, if there is any, is a short key and its value.
fn are_settings(lines: &[&str]) -> bool {
    let is_key = |key: &str| {
        key.starts_with(char::is_alphabetic)
            && key.chars().count() <= 12
            && key.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
    };
    let mut lines = lines.iter().map(|line| tidy(line)).filter(|line| !line.is_empty());
    lines.all(|line| line.split_once(':').is_some_and(|(key, _)| is_key(key)))
}

/// Whether there are lines, and each gives a key that a block of this game takes.
fn has_only_keys_of(entry: &Entry, lines: &[&str]) -> bool {
    let kinds = entry.vocabulary.blocks;
    let keys: Vec<_> =
        kinds.iter().flat_map(|kind| kind.keys).copied().chain(["caption"]).collect();
    let is_key = |line: &String| {
        let key = line.split_once(':').map(|(key, _)| key.trim().to_lowercase());
        key.is_some_and(|key| names::english(&key, &keys, entry.vocabulary.korean).is_some())
    };
    let lines: Vec<_> =
        lines.iter().map(|line| tidy(line)).filter(|line| !line.is_empty()).collect();
    !lines.is_empty() && lines.iter().all(is_key)
}

/// Sends an author who limits Nim's moves to the game that can.
pub fn take_limit(game: &str, lines: &[&str], problem: Problem) -> Problem {
    const KEYS: [&str; 7] = ["max", "take", "limit", "split", "both", "최대", "개수"];
    let line = tidy(problem.line().and_then(|line| lines.get(line)).unwrap_or(&"")).to_lowercase();
    let key = line.split([':', ' ', '-', '_']).next().unwrap_or("");
    if game != "nim" || !KEYS.contains(&key) {
        return problem;
    }
    let fix =
        tr!("Nim lets a move take any number; for another rule, write `takeaway` in place of \
               `nim`, with a line such as `take: 1-3`");
    Problem { fix, ..problem }
}
