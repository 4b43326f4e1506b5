//! Korean names mean what the English ones do, and a game that we lack is named.

use crate::support::{called, each_game_for_two, position};
use widgets::ENTRIES;
use widgets::author::{Oracle, names};
use widgets::entry::Entry;
use widgets::game::{Game, Lens};
use widgets::games::{codes::Codes, hanoi::Hanoi};
use widgets::syntax::{Fence, fence, value};

fn read(text: &str) -> Fence {
    let lines: Vec<_> = text.split('/').collect();
    fence(lines[0], &lines[1..], &Oracle::default())
}

#[track_caller]
fn html(text: &str) -> String {
    match read(text) {
        Fence::Block { figure, .. } => figure.node.to_html(),
        Fence::Code => panic!("{text} is code"),
        Fence::Broken(problems) => panic!("{text}: {problems:?}"),
    }
}

/// The first error of a fence, unless it is code.
fn said(text: &str) -> Option<String> {
    match read(text) {
        Fence::Block { .. } => panic!("{text} is a block"),
        Fence::Code => None,
        Fence::Broken(problems) => Some(format!("{}; {}", problems[0].message, problems[0].fix)),
    }
}

/// A game's English names, in a list for each place where one of them may stand.
fn places(entry: &Entry) -> Vec<Vec<&'static str>> {
    let vocabulary = &entry.vocabulary;
    let mut places = vec![
        vec![entry.name],
        vocabulary.blocks.iter().map(|kind| kind.name).collect(),
        vocabulary.functions.iter().map(|function| function.name).collect(),
    ];
    places.extend(vocabulary.blocks.iter().map(|kind| [kind.keys, &["caption"]].concat()));
    places
}

#[test]
fn every_name_has_a_korean_one_that_leads_back_to_it() {
    let mut faults = std::collections::BTreeSet::new();
    for entry in ENTRIES {
        let own = entry.vocabulary.korean;
        for known in &places(entry) {
            for &name in known {
                let usual = names::korean(name, own).next();
                if usual.and_then(|word| names::english(word, known, own)) != Some(name) {
                    faults.insert(format!("{} {name}: {usual:?}", entry.name));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_korean_block_is_the_english_one() {
    for (korean, english) in [
        (
            "님 놀이/무더기: 1 1 5/규칙: 미제르/상대: 쉬움/무르기: 끔/힌트: 끔/설명: 가",
            "nim play/heaps: 1 1 5/rule: misere/opponent: easy/undo: off/hint: off/caption: 가",
        ),
        (
            "님 게임/크기: 3·4·5/내 순서: 나중/보기: 묶음, 이진법 표 이기는 수",
            "nim play/heaps: 3 4 5/first: computer/show: bundles binary winning",
        ),
        ("님 게임 지는 배치/무더기 수: 3/크기: 1~5", "nim zeros/count: 3/sizes: 1-5"),
        (
            "님 학습지/문제 수: 2/단계: 2단계/정답: 끔",
            "nim worksheet/count: 2/level: 2/answers: off",
        ),
        ("님 놀이/무더기: 무작위/상대: 보통", "nim play/opponent: medium"),
        ("님놀이/무더기: 3 4", "nim play/heaps: 3 4"),
        ("하노이의 탑놀이", "hanoi play"),
        ("배스킨라빈스 놀이/처음 개수: 21", "takeaway play/heaps: 21/rule: misere/look: count"),
        ("배스킨라빈스 31 판/무더기: 9/규칙: 보통/모양: 돌", "takeaway board/heaps: 9"),
        ("님 판/무더기: 3개, 4개", "nim board/heaps: 3 4"),
        (
            "숫자 야구 놀이/맞히는 쪽: 컴퓨터/자릿수: 4자리/숫자: 0~9",
            "baseball play/guesser: computer/digits: 4/zero: on",
        ),
        ("하노이의 탑 놀이/원반: 4개/기둥: 4개", "hanoi play/discs: 4/pegs: 4"),
        ("오목 놀이/규칙: 렌주룰/상대: 어려움", "omok play/rule: renju/opponent: perfect"),
        ("domineering play/turn: 가로", "domineering play/turn: horizontal"),
        (
            "도미니어링 놀이/크기: 4×4/첫 수: 세로/상대: 완벽/보기: 놓을 곳 전용 자리",
            "domineering play/size: 4x4/turn: vertical/opponent: perfect/show: moves private",
        ),
        ("틱택토 판/수순: 2,2/보기: 이중 위협", "tictactoe board/moves: 2,2/show: forks"),
        ("틱택토 나무/깊이: 1/합치기: 끔", "tic-tac-toe tree/depth: 1/merge: off"),
        (
            "가져가기 게임 실험실/처음 개수: 9/한 번에 몇 개?: 1~2/마지막에 두면?: 집니다",
            "takeaway lab/heaps: 9/take: 1-2/rule: misere",
        ),
        (
            "가져가기 활동지/개수: 거듭제곱-2/문제수: 2/무더기: 9",
            "takeaway worksheet/take: powers-2/count: 2/heaps: 9",
        ),
    ] {
        assert_eq!(html(korean), html(english), "{korean}");
    }
}

#[test]
fn every_view_in_a_boards_settings_may_be_written() {
    fn check<G: Game>(like: G) {
        for Lens { name, label, .. } in G::LENSES {
            let korean = format!("{} 놀이/보기: {label}", like.title());
            assert_eq!(
                html(&korean),
                html(&format!(
                    "{} play/show: {name}",
                    called(Entry::named(ENTRIES, like.game()).unwrap())
                ))
            );
        }
    }
    each_game_for_two!(check);
    check(position::<Hanoi>("3.111"));
    ["3-s1", "c-s1"].map(position::<Codes>).into_iter().for_each(check);
}

#[test]
fn a_korean_value_is_the_english_one() {
    for (korean, printed) in [
        ("님.합 3 4 5", "2"),
        ("님.승자 1 1 미제르", "먼저 두는 쪽"),
        ("님.지는-배치 3 1~7", "42"),
        ("님.이기는 수 3 4 5", "1"),
        ("하노이의 탑.최소 횟수 3", "7"),
        ("도미니어링.놓을곳 2x3 가로", "4"),
        ("틱택토.둘곳 2,2", "8"),
        ("가져가기.안전한수 10 미제르", "1, 5, 9"),
        ("가져가기.안전한수 10", "2, 6, 10"),
        ("배스킨라빈스.안전한수 10", "1, 5, 9"),
        ("배스킨라빈스 31.안전한수 10 개수 1-2", "3, 6, 9"),
        ("배스킨라빈스.안전한수 10 보통", "2, 6, 10"),
    ] {
        assert_eq!(value(korean, &Oracle::default()).as_deref(), Ok(printed), "{korean}");
    }
}

#[test]
fn a_slip_is_mended_in_its_own_language() {
    for (text, near) in [
        ("님 놀이/무더귀: 3", "`무더기`"),
        ("님 놀이/heap: 3", "`heaps`"),
        ("님 놀이/상대방: 쉬움", "`상대`"),
        ("님 놀이/규칙: 미제레", "`미제르`"),
        ("가져가기 놀이/모양: 바둑판", "of `돌`(stones), `숫자`(count), `격자`(grid)"),
        ("nim 퀴즈", "`퀴즈` alone"),
        ("님 노리/무더기: 3", "`놀이`"),
        ("도미니어닝 놀이/크기: 4x4", "`도미니어링`"),
        ("nim play/상대: 고수", "`완벽`(perfect)"),
        ("nim play/무더기: 1/heaps: 2", "`heaps` is given twice"),
    ] {
        let said = said(text).unwrap();
        assert!(said.contains(near), "{text}: {said}");
    }
    assert_eq!(value("님.승지 1", &Oracle::default()).unwrap_err().fix, "did you mean `승자`?");
    assert_eq!(
        value("숫자 야구.후부", &Oracle::default()).unwrap_err().fix,
        "did you mean `후보`?"
    );
    assert_eq!(
        names::korean("heaps", widgets::games::nim::ENTRY.vocabulary.korean).next(),
        Some("무더기")
    );
}

#[test]
fn a_game_that_we_lack_gets_the_nearest() {
    for (text, near) in [
        ("hackenbush play/size: 4x5", "the nearest is `domineering play`"),
        ("gomoku play", "the nearest is `omok play`"),
        ("wythoff play", "`both: on`"),
        ("위토프 게임 놀이/무더기: 3 5", "`가져가기 놀이`, with the lines `무더기: 7 10`"),
        ("도미노 놀이/크기: 4x4", "the nearest is `도미니어링 놀이`; the games are `님`"),
        ("숙제/문제 수: 5", "`님 숙제`"),
        ("연습 문제", "`님 연습 문제`"),
        ("worksheet/level: 2", "`nim worksheet`"),
        ("fibonacci nim puzzle", "`limit: 2`"),
        ("amazons board/size: 4x4", "the nearest is `domineering board`"),
        ("님/무더기: 3 4 5", "`님 놀이`"),
        ("동전 놀이/동전: 9", "there is no game `동전`"),
        ("coin play", "there is no game `coin`"),
        ("hanoi plya", "did you mean `play`"),
        ("hanoi play/세 개로 합니다", "not `key: value`"),
        ("님 숙제/마감: 1", "unknown key `마감`"),
        ("님 학습지/무더기 수: 9", "9 is out of range"),
    ] {
        let said = said(text).unwrap();
        assert!(said.contains(near), "{text}: {said}");
    }
}

#[test]
fn the_lines_offered_for_another_game_make_a_block() {
    for game in ["wythoff", "kayles", "fibonacci", "bachet", "31", "marienbad"] {
        let [english, korean] = ["play", "놀이"].map(|kind| {
            let said = said(&format!("{game} {kind}")).unwrap();
            html(&said.split('`').skip(3).step_by(2).collect::<Vec<_>>().join("/"))
        });
        assert!(english.contains("data-kind=\"play\""));
        assert_eq!(korean, english);
    }
}

#[test]
fn the_example_offered_for_a_korean_value_is_korean_and_works() {
    let oracle = Oracle::default();
    let offered = |name: &str| {
        let fix = value(name, &oracle).err()?.fix;
        Some(fix.split_once("{{")?.1.split_once("}}")?.0.to_string())
    };
    assert_eq!(offered("가져가기.안전한수").unwrap(), "가져가기.안전한수 31 미제르");
    for entry in ENTRIES {
        let (game, title) = (
            called(entry),
            names::korean(entry.name, entry.vocabulary.korean).next().unwrap_or("크램"),
        );
        for function in entry.vocabulary.functions {
            let Some(korean) = offered(&format!("{title}.{}", function.name)) else { continue };
            let english = format!("{game}.{} {}", function.name, function.example);
            assert_eq!(value(&korean, &oracle), value(&english, &oracle), "{korean}");
        }
    }
}

#[test]
fn ordinary_code_is_left_alone() {
    for text in [
        "vim play/:wq",
        "vim play",
        "go play/package main",
        "yaml play/size: 3",
        "ansible play/hosts: all",
        "python game/print(1)",
        "nim/echo 1",
        "hanoi python/def move(n):",
        "바둑판 그림/● ○ ●",
        "chomp/x",
        "nimplay",
        "tree",
        "문제/돌이 셋 있습니다",
        "",
    ] {
        assert_eq!(said(text), None, "{text}");
    }
}

#[test]
fn the_manual_gives_a_korean_name_beside_each_english_one() {
    let manual =
        include_str!("../../content/writing/names.md").replace([' ', '-'], "").to_lowercase();
    let mut missing = std::collections::BTreeSet::new();
    for entry in ENTRIES {
        for name in places(entry).concat() {
            let gives = |row: &str, word: &str| {
                row.contains(&name.replace('-', ""))
                    && row.contains(&format!("`{}`", word.replace([' ', '-'], "")))
            };
            let mut words = names::korean(name, entry.vocabulary.korean);
            if !words.any(|word| manual.lines().any(|row| gives(row, word))) {
                missing.insert((entry.name, name));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}
