//! Formulas, authors' HTML, folds and code, as they reach the page.

use crate::support::Site;

fn quietly_built(site: Site) -> Site {
    let run = site.run(&["build"]);
    assert!(run.code == Some(0) && !run.err.contains("warning"), "{}", run.err);
    site
}

#[test]
fn formulas_become_mathml_with_no_inline_style() {
    let formulas = [
        (r"\frac{{n+1}}{2}", "mfrac"),
        (r"\sum_{i=1}^n i", "munderover"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "mtable"),
        (r"\begin{cases} 1 & \text{홀수일 때} \\ 0 & \mbox{if } x \end{cases}", "mtd.m-left"),
        (r"\begin{align} a &= b \\\\ &= c \end{align}", "mtd.m-right"),
        (r"\overline{AB} \text{$n$이 홀수}", ".m-overline"),
        (r"\begin{vmatrix} 1 \end{vmatrix} \begin{bmatrix} 1 \end{bmatrix}", ".m-square"),
        (r"\mathbb{Z}\_p \tag{1}", "msub"),
        (r"a \equiv b \pmod{4}", "mo"),
        (r"\boxed{x} \textcolor{red}{y}", ".m-boxed + .as-red, .m-boxed + * .as-red"),
        (r"x_{2^{i}\} \[1\] \\{ a \\}", "msub"),
        (r"가로 길이 \times 50%", "mtext"),
    ];
    let text = formulas.map(|(tex, _)| format!("$${tex}$$\n\n")).concat();
    let site = quietly_built(Site::of(&text));
    for (index, (tex, part)) in formulas.iter().enumerate() {
        let selector = format!("article > p:nth-of-type({}) math :is({part})", index + 1);
        assert!(!site.texts("a", &selector).is_empty(), "{tex}");
    }
    assert_eq!(site.texts("a", "math").last().unwrap(), "가로 길이×50%");
    assert_eq!(site.texts("a", ".m-overline ~ mi"), ["n"]);
    assert!(site.texts("a", "[style]").is_empty());
}

#[test]
fn values_in_a_formula_are_computed_and_a_false_one_names_its_line() {
    let site = quietly_built(Site::of("$2^{{nim.sum 8 4}}$\n\n```math\nx^{{nim.sum 1 2}}\n```"));
    assert_eq!(site.texts("a", "msup > :last-child"), ["12", "3"]);
    Site::of("$$\na \\\\\n{{nim.sum 3 5 = 7}}\n$$").run(&["build"]).says(1, &["a.md:3", "`6`"]);
}

#[test]
fn a_formula_that_cannot_be_read_is_shown_as_typed() {
    let deep = format!("${}x$", r"\sqrt".repeat(1500));
    for typed in [
        r"$\frac{1$",
        r"$\nosuch <b>$",
        r"$\href{javascript:1}{x}$",
        &format!("${}$", "x".repeat(9000)),
    ] {
        let site = Site::of(&format!("# 글\n\n{typed}\n\n{deep}"));
        site.run(&["build"]).says(0, &["a.md:3", "shown as typed"]);
        assert_eq!(site.texts("a", "article p")[0], typed);
    }
}

#[test]
fn titles_descriptions_and_the_index_hold_words_and_no_markup() {
    let text = "# $\\frac{a+1}{2}$의 값\n\n> [!정답]\n> 숨은 답\n\n<b>$x^2$</b>는 ~~짝~~ [[a|수]].[^1]\n\n[^1]: 덧말";
    let site = quietly_built(Site::of(text));
    assert!(site.texts("a", "title")[0].starts_with("(a+1)/2의 값"));
    assert_eq!(site.attributes("a", "meta[name=description]", "content"), ["x^2는 짝 수."]);
    let assets = site.tree("site/assets");
    let index = assets.values().find(|file| file.starts_with(b"myosuIndex(")).unwrap();
    let index = String::from_utf8_lossy(index);
    assert!(index.contains(r"a/#fold--1\t(a+1)/2의 값\t\t정답 숨은 답"), "{index}");
    assert!(index.contains(r"a/#note--1\t(a+1)/2의 값\t주석 1\t덧말"), "{index}");
}

#[test]
fn a_heading_answers_to_its_chosen_id_and_to_the_one_it_had() {
    let text = "## 규칙 {#My.Rule}\n\n## $a \\oplus b$\n\n## 끝\n\n<a id=\"끝\"></a><a name=Old></a>\n\n\
                [1](#My.Rule) [2](#규칙-myrule) [3](#a-oplus-b) [4](#Old)";
    let site = quietly_built(Site::of(text));
    let ids = ["My.Rule", "myrule", "규칙-myrule", "a-oplus-b", "끝", "old"];
    assert_eq!(site.attributes("a", "article *", "id"), ids);
}

#[test]
fn addresses_in_html_are_rewritten_and_dead_ones_are_warnings() {
    let text = "<div><a href=\"b.md#나\">가</a> <img src=\"판.svg\" width=\"10\"> \
                <video src=\"v.mp4\"></video></div>\n\n<a href=\"none.md\">다</a>";
    for config in ["", "raw_html = true"] {
        let site = Site::new(&[
            ("myosu.toml", config),
            ("content/a.md", text),
            ("content/b.md", "# 나"),
            ("content/v.mp4", ""),
            ("content/판.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ]);
        site.run(&["build"]).says(0, &["warning", "a.md:3", "none.md"]);
        assert_eq!(site.attributes("a", "article div a", "href"), ["../b/#나"]);
        assert_eq!(site.attributes("a", "article *", "src"), ["../판.svg", "../v.mp4"]);
    }
}

#[test]
fn another_tools_braces_are_a_warning_and_a_slip_for_ours_an_error() {
    let site = Site::of("{{ page.title }} {{ if .Params }}");
    site.run(&["build"]).says(0, &["warning", "name no game"]);
    assert_eq!(site.texts("a", "article p"), ["{{ page.title }} {{ if .Params }}"]);
    for slip in ["{{nmi.sum 3 4}}", "{{sum 3 4}}", "{{nim.total}}"] {
        Site::of(slip).run(&["build"]).says(1, &["a.md:1"]);
    }
}

#[test]
fn code_is_coloured_and_stays_as_written() {
    let languages = ["python", "c", "C++", "java", "js", "rust,ignore"];
    let text =
        languages.map(|language| format!("```{language}\nreturn \"<a>&amp;\";\n```\n")).concat();
    let site = quietly_built(Site::of(&text));
    assert_eq!(site.texts("a", "pre > code"), ["return \"<a>&amp;\";"; 6]);
    assert_eq!(site.texts("a", ".c-word"), ["return"; 6]);
    assert_eq!(site.texts("a", ".c-text"), ["\"<a>&amp;\""; 6]);
}

#[test]
fn only_a_video_on_its_own_line_is_a_card() {
    let text = "https://youtu.be/abcDEF12_-3\n\n![](https://youtu.be/abcDEF12_-5)\n\n이 https://youtu.be/abcDEF12_-3 영상\n\n\
                <iframe src=\"https://www.youtube.com/embed/abcDEF12_-4\" title=\"님\" allowfullscreen></iframe>";
    for config in ["", "raw_html = true"] {
        let site = quietly_built(Site::new(&[("content/a.md", text), ("myosu.toml", config)]));
        assert_eq!(site.texts("a", ".video strong"), ["영상 보기", "영상 보기", "님"]);
        assert!(site.texts("a", "iframe").is_empty());
    }
}

#[test]
fn a_page_gets_no_style_or_script_for_what_it_does_not_use() {
    let lesson = "$x$\n\n> [!tip]-\n> 가\n\n```c\nint a;\n```";
    let site =
        quietly_built(Site::new(&[("content/a.md", lesson), ("content/b.md", "# 글\n\n가")]));
    let loaded = |page: &str| {
        let style = site.attributes(page, "link[rel=stylesheet]", "href");
        let paths = [style, site.attributes(page, "script", "src")].concat();
        paths.iter().map(|path| site.read(&format!("site/{page}/{path}"))).collect::<String>()
    };
    for sign in [".m-left", ".callout-title", ".c-word", "openFoldsAt", "copyCode"] {
        assert!(loaded("a").contains(sign) && !loaded("b").contains(sign), "{sign}");
    }
}

#[test]
fn a_comment_in_a_title_an_author_or_a_caption_reaches_no_file() {
    let text = "---\ntitle: 님 <!-- 교탁 -->\ndescription: 설명 %% 교탁 %%\nauthor: 갑 <!-- 교탁 -->\n---\n\
                ```nim board\nheaps: 1\ncaption: 판 <!-- 교탁 -->\n```\n";
    let site = quietly_built(Site::of(text));
    assert_eq!(site.texts("a", "h1, figcaption"), ["님", "판"]);
    assert!(site.tree("site").values().all(|file| !String::from_utf8_lossy(file).contains("교탁")));
}

#[test]
fn a_link_to_the_id_that_a_headings_markup_gave_is_only_a_warning() {
    let site = Site::of(
        "## <span title=x>가</span>\n\n## 나 <!-- y -->\n\n[1](#span-titlex가span) [2](#나-y)",
    );
    site.run(&["build"]).says(0, &["warning: dead anchor"]);
}

#[test]
fn a_title_stands_above_sections_that_are_marked_with_one_hash() {
    let site =
        quietly_built(Site::of("---\ntitle: 제목\ndate: 2024-03-11\n---\n# 첫 절\n\n# 둘째 절"));
    assert_eq!(site.texts("a", "h1, .byline"), ["제목", "2024년 3월 11일", "첫 절", "둘째 절"]);
}

#[test]
fn a_formula_that_the_converter_fails_on_gets_only_a_warning() {
    for rest in [String::new(), r"\alpha".repeat(30)] {
        let site = Site::of(&format!(r"$$\begin{{cases}} {{a & b}} {rest} \end{{cases}}$$"));
        let run = site.run(&["build"]);
        run.says(0, &["shown as typed"]);
        assert!(!run.err.contains("panicked"), "{}", run.err);
    }
}
