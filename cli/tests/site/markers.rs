//! A marker planted in every private place is found in no output, in any mode of building.

use crate::support::Site;
use games::Random;

const MARKER: &str = "QZSECRET";

/// What a private place may hold. `@` is the marker, and `N` a number that no other place has.
const SECRETS: [&str; 9] = [
    "@ 학생은 따로 봅니다.",
    "## @ 제목",
    "# @",
    "![@](그림N.svg)",
    "[@](자료/표N.csv)",
    "각주[^N]",
    "```nim board\nheaps: 1 2 N\ncaption: @\n```",
    "```quiz\nquestion: @\nanswer: @\n```",
    "| @ |\n|---|\n| $@$ |",
];

/// How a lesson may hide them. Where the second is not empty, it stands before each line.
const NOTES: [(&str, &str, &str); 11] = [
    ("> [!교사용]\n", "> ", ""),
    ("> [!TEACHER]- @\n", "> ", ""),
    ("> [!선생님용 메모]\n", "> ", ""),
    ("> [!tip]\n> > [!교사용]\n", "> > ", ""),
    ("- 목록\n\n  > [!교사용] @\n", "  > ", ""),
    (":::교사용 @\n", "", "\n:::"),
    ("::::teacher\n:::정답\n", "", "\n:::\n@\n::::"),
    ("<details><summary>접기</summary>\n\n:::선생님용\n", "", "\n:::\n\n</details>"),
    ("````퀴즈\n질문: 몇?\n정답: 3\n해설: 셋\n\n> [!교사용]\n", "> ", "\n````"),
    ("<!--\n", "", "\n-->"),
    ("%%\n", "", "\n%%"),
];

/// A private document's name, and how it opens.
const PAGES: [(&str, &str); 19] = [
    ("@N.md", "---\ndraft: true\ntitle: @\n---"),
    ("@N.md", "---\n교사용: 예\n설명: @\n---"),
    ("@N.md", "---\n숨김: 예\n---"),
    ("@N.md", "+++\nhidden = true\n+++"),
    ("@N.md", "{\"title\": \"@\", \"draft\": true}"),
    ("@N.md", "---\npublishDate: 2999-01-01\n---"),
    ("@N.md", "---\n공개일: 2999년 3월 2일\n---"),
    ("@N.md", "---\nexpiryDate: 2001-01-01\n---"),
    ("@N/index.md", "---\nheadless: true\n---"),
    ("@N.md", "# @\n공개: 아니요"),
    ("@N.txt", "@\n\n초안: 예"),
    ("교사용/@N.md", "---\ndraft: false\n---"),
    ("단원/비공개/@N.md", ""),
    ("Private/@N.txt", ""),
    ("_쪽지/@N.md", ""),
    ("_drafts/@N.md", "---\npublished: true\n---"),
    ("_posts/2999-01-01-@N.md", ""),
    ("시험/@N.md", ""),
    ("평가/깊이/@N.md", ""),
];

struct Planter {
    site: Site,
    random: Random,
    planted: usize,
}

impl Planter {
    fn fill(&self, text: &str) -> String {
        text.replace('N', &self.planted.to_string()).replace('@', MARKER)
    }

    /// A few secrets, and the footnotes that they cite. The files that they name are written.
    fn secrets(&mut self) -> (String, String) {
        let (mut secrets, mut footnotes) = (Vec::new(), String::new());
        for _ in 0..1 + self.random.below(3) {
            self.planted += 1;
            let secret = SECRETS[self.random.below(SECRETS.len())];
            if secret.contains("그림") {
                self.site.write(&self.fill("content/그림N.svg"), self.fill("<svg id='@'/>"));
            }
            if secret.contains("자료") {
                self.site.write(&self.fill("content/자료/표N.csv"), MARKER);
            }
            footnotes.extend(secret.contains("[^").then(|| self.fill("\n\n[^N]: @")));
            secrets.push(self.fill(secret));
        }
        (secrets.join("\n\n"), footnotes)
    }

    fn lesson(&mut self) -> String {
        let mut parts = vec!["# 차시".to_string(), "보이는 글입니다.".into()];
        let mut footnotes = String::new();
        for (opening, margin, closing) in NOTES {
            let (secrets, cited) = self.secrets();
            let lines: Vec<_> = secrets.lines().map(|line| format!("{margin}{line}")).collect();
            // A footnote that a comment or a quiz cites lies inside it, since it ends with that.
            let is_closed_off =
                !opening.contains("[!") && !opening.contains(":::") || opening.contains("퀴즈");
            footnotes.extend((!is_closed_off).then_some(cited));
            let note = [opening, &lines.join("\n"), closing].concat().replace('@', MARKER);
            parts.insert(self.random.below(parts.len() + 1), note);
        }
        parts.join("\n\n") + &footnotes
    }
}

fn planted_site(seed: u64) -> Site {
    let site = Site::new(&[
        ("content/시험/index.md", "---\n공개: 아니요\n---"),
        ("content/평가.md", "---\n교사용: 예\n---"),
        ("content/성적표.xlsx", MARKER),
        ("content/교사용/채점표.pdf", MARKER),
        ("content/own.html", &format!("---\npublished: false\n---\n{MARKER}")),
    ]);
    let mut planter = Planter { site, random: Random::new(seed), planted: 0 };
    for name in ["index", "a"] {
        let lesson = planter.lesson();
        planter.site.write(&format!("content/{name}.md"), lesson);
    }
    for (name, opening) in PAGES {
        let (secrets, footnotes) = planter.secrets();
        let text = format!("{}\n\n{secrets}{footnotes}", planter.fill(opening));
        planter.site.write(&format!("content/{}", planter.fill(name)), text.trim_start());
    }
    planter.site
}

#[test]
fn a_marker_in_any_private_place_is_in_no_output() {
    let holds_marker = |(name, bytes): &(String, Vec<u8>)| {
        let text = format!("{name}{}", String::from_utf8_lossy(bytes));
        text.to_uppercase().contains(MARKER)
    };
    let url = ["--base-url", "https://example.org/"];
    for seed in 0..12 {
        let site = planted_site(seed);
        site.write("myosu.toml", format!("dead_links = 'warn'\nraw_html = {}", seed % 3 == 0));
        // The teacher's own copy comes first, so that the next build must also clear it away.
        site.run(&["build", "--drafts"]).says(0, &["before you upload"]);
        assert!(site.tree("site").into_iter().filter(holds_marker).count() > PAGES.len());
        for flags in [&[][..], &url, &["--single-file"], &["--zip", "site.zip"]] {
            site.run(&[&["build"], flags].concat()).says(0, &["2 pages"]);
            let zipped = flags.contains(&"--zip").then(|| site.unzipped("site.zip"));
            let mut files = site.tree("site").into_iter().chain(zipped.into_iter().flatten());
            assert_eq!(files.find(holds_marker).map(|file| file.0), None, "{seed} {flags:?}");
            assert!(site.read("site/a/index.html").contains("보이는 글입니다."));
            // The only boards are private, and so is any picture of one.
            assert!(!site.tree("site").keys().any(|name| name.ends_with(".png")));
        }
    }
}
