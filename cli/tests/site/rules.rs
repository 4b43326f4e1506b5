//! Games that a site defines, and `solve rules`.

use crate::support::{Site, encoded};

/// Definitions, with `;` between their lines; parts of their JSON; and their first moves that win,
/// draw and lose. The three largest are in the engine's own tests.
#[rustfmt::skip]
const KNOWN: &[(&str, &[&str], [usize; 3])] = &[
    (r"판: 3x3;움직임: 놓기;승리: 한 줄 3", &[r#""winner":"draw","plies":null"#, r#""total":5478,"#], [0, 9, 0]),
    (r"판: 4x4;움직임: 떨어뜨리기;승리: 한 줄 4", &[r#""winner":"draw","plies":null"#, r#""total":161029,"#], [0, 4, 0]),
    (r"O---O;|\ /;| .;|/ \;X---X;움직임: 한 칸;금지: 1수 안에 이기기", &[r#""winner":"draw","plies":null"#], [0, 1, 0]),
    (r"O---O;|\ /;| .;|/ \;X---X;움직임: 한 칸", &[r#""winner":"first","plies":1"#, r#""total":56,"#], [1, 1, 0]),
    (r"O>O<O;  v;  .; /|\;.-.-.; \|/;  .;  ^;X>X<X;움직임: 한 칸", &[r#""winner":"draw","plies":null"#, r#""total":2278,"#], [0, 1, 0]),
    (r".-.-.;|\|/|;.-.-.;|/|\|;.-.-.;pieces: 3;move: step;win: line 3", &[r#""winner":"first","plies":9"#, r#""total":5390,"#], [1, 4, 4]),
    (r".-.-.;|\|/|;.-.-.;|/|\|;.-.-.;pieces: 3;move: step;win: line 3;ban: first 2,2", &[r#""winner":"draw","plies":null"#], [0, 4, 4]),
    (r"OOO;...;XXX;움직임: 한 칸 앞;잡기: 밟기 대각선앞;승리: 끝줄", &[r#""winner":"second","plies":6"#, r#""total":135,"#], [0, 0, 3]),
    (r"XOXOXO;capture: land", &[r#""winner":"second","plies":4"#, r#""total":28,"#], [0, 0, 5]),
    (r"XXX..OOO;움직임: 한 칸 앞, 넘기 앞", &[r#""winner":"first","plies":15"#, r#""total":48,"#], [1, 0, 0]),
    (r"판: 육각 3x3;움직임: 놓기;승리: 잇기", &[r#""winner":"first","plies":5"#, r#""total":5514,"#], [5, 0, 4]),
    (r"판: 4x7;움직임: 베어 먹기;패배: 마지막 수", &[r#""winner":"first","plies":18"#, r#""total":330,"#], [1, 0, 27]),
    (r"판: 4x4;말: 공용;움직임: 놓기 2", &[r#""winner":"second","plies":8"#, r#""total":5700,"#], [0, 0, 24]),
    (r"판: 고리 13;말: 공용;움직임: 놓기 1, 놓기 2", &[r#""winner":"second","plies":12"#, r#""total":8192,"#], [0, 0, 26]),
    (r".......*;........;........;........;........;움직임: 여러 칸 ← ↓ ↙", &[r#""winner":"second","plies":6"#, r#""total":40,"#], [0, 0, 15]),
    (r"board: 3x3;pieces: shared;move: place;lose: line 3", &[r#""winner":"first","plies":6"#, r#""total":450,"#], [1, 0, 8]),
    (r"판: 4x4;말: 공용;X 움직임: 놓기 2x1;O 움직임: 놓기 1x2", &[r#""winner":"first","plies":7"#, r#""total":2443,"#], [4, 0, 8]),
    (r"XXX.OOO;인원: 1;움직임: 한 칸 앞, 넘기 앞;승리: 자리 바꾸기", &[r#""distance":15"#], [0, 0, 0]),
    (r"        .;       / \;      *---*;     / \ / \;    *---*---*;   / \ / \ / \;  *---*---*---*; / \ / \ / \ / \;*---*---*---*---*;players: 1;capture: jump;win: leave 1", &[r#""distance":13"#], [0, 0, 0]),
];

#[test]
fn known_games_give_their_figures() {
    let site = Site::new(&[]);
    for (lines, parts, moves) in KNOWN {
        site.write("game.txt", lines.replace(';', "\n"));
        let json = site.run(&["solve", "rules", "game.txt", "--count", "--json"]).out;
        assert!(parts.iter().all(|part| json.contains(part)), "{lines}: {json}");
        let counted =
            ["win", "draw", "loss"].map(|it| json.matches(&format!(r#""outcome":"{it}""#)).count());
        assert_eq!(counted, *moves, "{lines}");
    }
}

#[test]
fn the_command_reads_a_file_as_it_was_saved_and_names_the_line_at_fault() {
    let site = Site::new(&[]);
    site.write(
        "a.txt",
        encoded("```게임 가\r\n판: 3x3\r\n움직임: 놓기\r\n승리: 한 줄 3\r\n```\r\n", "cp949"),
    );
    assert!(site.run(&["solve", "rules", "a.txt"]).out.starts_with("Best play draws\n1,1: draw"));
    site.write("b.txt", "board: 3x3\nmove: place\nwin: line 5\n");
    site.run(&["solve", "rules", "b.txt"]).says(1, &["b.txt:3", "no line of 5", "3 points"]);
    site.run(&["solve", "rules", "none.txt"]).says(1, &["none.txt"]);
    site.write("c.txt", "X.O\nplayers: 1\nmove: step forward\nwin: swap\n");
    assert_eq!(site.run(&["solve", "rules", "c.txt", "--json"]).out, "{\"distance\":null}\n");
}

const DEFINED: &str = "```게임 우리 놀이\n판: 2x2\n움직임: 놓기\n승리: 한 줄 2\n```\n";

#[test]
fn a_definition_serves_every_page_and_wins_over_ours() {
    let user = "# 가\n\n{{우리 놀이.승자}} {{우리놀이.길이 = 3}} {{사목.배치}}\n\n```우리 놀이 놀이\n```\n";
    let own = "```게임 사목\n판: 1x2\n움직임: 놓기\n```\n";
    let site =
        Site::new(&[("content/a.md", user), ("content/z.md", &[DEFINED, own].concat())]).built();
    assert_eq!(site.texts("a", "article > p")[0], "먼저 두는 쪽 3 5");
    assert_eq!(site.attributes("a", "[data-game]", "data-game"), ["rules"]);
    assert_eq!(site.texts("z", ".rules-list > li")[0], "자기 차례에 빈칸에 내 말을 하나 놓습니다.");
}

#[test]
fn one_name_has_one_definition() {
    let other = DEFINED.replace("2x2", "2x3");
    let site = Site::new(&[
        ("content/a.md", DEFINED),
        ("content/b.md", DEFINED),
        ("content/c.md", &other),
    ]);
    site.run(&["build"]).says(1, &["c.md:1", "already defined"]);
}

#[test]
fn a_private_pages_definition_is_not_the_sites() {
    let site =
        Site::new(&[("content/교사용/a.md", DEFINED), ("content/b.md", "```우리 놀이 판\n```\n")]);
    site.run(&["build"]).says(1, &["b.md:1"]);
}

#[test]
fn a_false_claim_about_a_defined_game_is_an_error_with_no_number_in_it() {
    for claim in
        ["우물고누.승자 = 먼저 두는 쪽", "우리 놀이.승자 = 비김", "hexapawn.winner = first"]
    {
        let text = format!("{DEFINED}\n{{{{{claim}}}}}\n");
        Site::new(&[("content/a.md", &text)]).run(&["build"]).says(1, &["a.md:7", "false claim"]);
    }
}
