//! However a file is saved, it gives the same site or a message that names the cause.

use crate::support::{Site, encoded};
use unicode_normalization::UnicodeNormalization;

const DOCUMENT: &str = "---\ntitle: 똠방 님\n---\n\n합은 {{nim.sum 3 4 5 = 2}}입니다.\n\n```nim odds\ncounts: 3 4\nsizes: 1-7\n```\n\n```domineering board\nsize: 2x3\n```\n";
const CONFIG: &str = "title = \"묘한 수\"\nraw_html = false\n";

fn clean() -> Site {
    Site::new(&[("content/첫 글.md", DOCUMENT), ("myosu.toml", CONFIG)]).built()
}

#[test]
fn every_encoding_and_line_end() {
    let expected = clean().tree("site");
    for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"] {
        for end in ["\n", "\r\n", "\r"] {
            let site = Site::new(&[]);
            site.write("content/첫 글.md", encoded(&DOCUMENT.replace('\n', end), encoding));
            site.write("myosu.toml", encoded(&CONFIG.replace('\n', end), encoding));
            assert!(site.built().tree("site") == expected, "{encoding} {end:?}");
        }
    }
}

#[test]
fn every_way_of_typing() {
    let swaps = [
        ("title", "TITLE"),
        ("3 4 5", "３，4,\u{A0}5"),
        ("nim odds", "NIM\u{A0}Odds"),
        ("counts: 3 4", "Counts ： 3, 4"),
        ("1-7", "１ ～ 7"),
        ("2x3", "2 × 3"),
        (" = ", "＝"),
    ];
    let typed: String = swaps
        .iter()
        .fold(DOCUMENT.to_string(), |text, (from, to)| text.replace(from, to))
        .nfd()
        .collect();
    let name: String = "content/첫 글.MD".nfd().collect();
    let site = Site::new(&[
        (&name, &typed),
        ("Myosu.TOML", &CONFIG.replace("raw_html ", "Raw-HTML\u{A0}")),
    ]);
    for hidden in [
        ".DS_Store",
        "._첫 글.md",
        "~$글.md",
        "글.md~",
        "#글.md#",
        "Thumbs.db",
        ".git/a.md",
        "__MACOSX/a.md",
    ] {
        site.write(&format!("content/{hidden}"), b"\xFF\0");
    }
    assert!(site.built().tree("site") == clean().tree("site"));
}

#[test]
fn what_is_not_text_is_named_with_its_line() {
    let cut = ["# 제목\n\n돌을 가져갑니".as_bytes(), &"다".as_bytes()[..2]].concat();
    for bytes in [
        &cut[..],
        b"# a\n\ncaf\xE9s et mis\xE8re\n",
        b"# a\n\n\0\0\0b",
        "# 가\n\n돌 둘 셋.\0\n".as_bytes(),
        "# 가\n\n돌 둘 셋..\0\n".as_bytes(),
    ] {
        let site = Site::new(&[]);
        site.write("content/a.md", bytes);
        site.run(&["check"]).says(1, &["a.md:3", "save it as UTF-8"]);
    }
}
