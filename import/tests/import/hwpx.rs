//! 한글's XML format, and the frames and headings that are found in every format.

use crate::support::*;

fn run(shape: u32, text: &str) -> String {
    format!(r#"<run charPrIDRef="{shape}"><t>{text}</t></run>"#)
}

fn shaped(shape: u32, text: &str) -> String {
    format!(r#"<p paraPrIDRef="{shape}">{}</p>"#, run(0, text))
}

fn line(text: &str) -> String {
    shaped(0, text)
}

fn holding(object: &str) -> String {
    format!("<p><run>{object}</run></p>")
}

fn cell([columns, rows]: [u32; 2], inside: &str) -> String {
    format!(
        r#"<tc><subList>{inside}</subList><cellSpan colSpan="{columns}" rowSpan="{rows}"/></tc>"#
    )
}

fn table(rows: &[String]) -> String {
    holding(&format!("<tbl><tr>{}</tr></tbl>", rows.join("</tr><tr>")))
}

fn row(texts: &[&str]) -> String {
    texts.iter().map(|text| cell([1, 1], &line(text))).collect()
}

#[test]
fn a_worksheet_in_a_frame_reads_as_its_text() {
    let large = |text| format!("<p>{}</p>", run(1, text));
    let blank =
        format!("<p>{}{}{}</p>", run(0, "돌이 (    )개면 "), run(4, "     "), run(2, " 승리"));
    let inner = table(&[row(&["돌", "승패"]), row(&["4", ""])]);
    let rule = line("두 사람이 번갈아 돌을 가져가고, 마지막 돌을 가져가면 이깁니다.");
    let frame = table(&[
        cell([1, 1], &line("3학년")) + &cell([1, 1], &large("님 게임 활동지")),
        cell([2, 1], &(rule + &blank + &inner)),
    ]);
    let expected = "# 님 게임 활동지\n\n3학년\n\n두 사람이 번갈아 돌을 가져가고, 마지막 돌을 가져가면 이깁니다.\n\n\
        돌이 ( \u{A0}\u{A0}\u{A0})개면 \\_\\_\\_\\_\\_ **승리**\n\n| 돌 | 승패 |\n|---|---|\n| 4 |  |\n";
    assert_eq!(lesson(&hwpx(&frame)).text, expected);
}

#[test]
fn merged_cells_stay_merged_and_an_empty_board_stays_a_table() {
    let merged = table(&[cell([1, 2], &line("가")) + &row(&["나"]), row(&["다"])]);
    let html =
        "<table>\n<tr><td rowspan=\"2\">가</td><td>나</td></tr>\n<tr><td>다</td></tr>\n</table>";
    assert_eq!(body(&hwpx(&merged)), html);
    assert_eq!(
        body(&hwpx(&table(&[row(&["", ""]), row(&["", ""])]))),
        "|  |  |\n|---|---|\n|  |  |"
    );
}

#[test]
fn lists_keep_their_numbers_whether_counted_or_typed() {
    let counted = [(1, "규칙"), (2, "하나"), (3, "안"), (3, "또"), (2, "둘"), (4, "점"), (1, "끝")];
    let counted = counted.map(|(shape, text)| shaped(shape, text)).concat();
    let expected = "## 규칙\n\n1. 하나\n   - 가. 안\n   - 나. 또\n2. 둘\n\n- 점\n\n## 끝";
    assert_eq!(body(&hwpx(&counted)), expected);
    let typed =
        ["3. 셋", "7. 일곱", "① 하나", "○ 점", "① 3  ② 4", "2024. 3. 2."].map(line).concat();
    let expected = "3. 셋\n\n7) 일곱\n\n- ① 하나\n\n+ 점\n\n① 3 \u{A0}② 4\n\n2024\\. 3. 2.";
    assert_eq!(body(&hwpx(&typed)), expected);
}

#[test]
fn links_notes_equations_and_text_boxes_come_through() {
    let link = r#"<ctrl><fieldBegin type="HYPERLINK"><stringParam name="Command">https\://example.org;1;0;</stringParam></fieldBegin></ctrl><t>규칙</t><ctrl><fieldEnd/></ctrl>"#;
    let note = format!("<ctrl><footNote><subList>{}</subList></footNote></ctrl>", line("주석"));
    let formula = "<t>은 </t><equation><script>{3} over {4}</script></equation><t>.</t>";
    let boxed = format!("<rect><drawText><subList>{}</subList></drawText></rect>", line("글상자."));
    let file = hwpx(&holding(&format!("{link}{note}{formula}{boxed}")));
    let expected = "[규칙](https://example.org)[^1]은 $\\frac{3}{4}$.\n\n글상자.\n\n[^1]: 주석";
    assert_eq!((body(&file), notes(&file)), (expected.into(), vec![]));
}

#[test]
fn a_picture_is_cut_to_what_was_shown_and_takes_a_free_name() {
    let picture = r#"<pic><img binaryItemIDRef="image1"/><imgClip left="0" top="0" right="750" bottom="1500"/>
        <sz width="7500"/><shapeComment>그림입니다. 원본 그림의 이름: 지은이.bmp</shapeComment></pic>"#;
    let file = hwpx(&holding(&picture.repeat(2)));
    let lesson = import::lesson(&file, "님", &|path| path == "images/님-1.png").unwrap();
    assert_eq!(lesson.text, format!("# 님\n\n{}\n", "![|100](images/님-2.png)".repeat(2)));
    let [only] = &lesson.pictures[..] else { panic!() };
    let decoded = image::load_from_memory(&only.bytes).unwrap();
    assert_eq!((&*only.path, decoded.width(), decoded.height()), ("images/님-2.png", 10, 20));
}

#[test]
fn what_was_hidden_never_comes_through() {
    let secret = format!("<subList>{}</subList>", line("비밀"));
    let hidden = [
        format!("<ctrl><hiddenComment>{secret}</hiddenComment></ctrl>"),
        format!(r#"<ctrl><fieldBegin type="MEMO">{secret}</fieldBegin></ctrl>"#),
        format!(
            "<t><deleteBegin/>비밀</t></run></p>{}<p><run><t><deleteEnd/></t>",
            table(&[row(&["비밀"])])
        ),
    ];
    for part in hidden {
        let file = hwpx(&holding(&format!("<t>보이는 글.</t>{part}")));
        assert_eq!((body(&file), notes(&file)), ("보이는 글.".into(), vec![PRIVATE.into()]));
    }
}

#[test]
fn white_text_is_left_out_unless_it_stands_on_a_colour() {
    let answer = format!("<p>{}{}{}</p>", run(0, "답은 ("), run(3, "비밀"), run(0, ")."));
    let blank = "\u{A0}".repeat(5);
    let expected = format!("답은 ( {blank}).\n\n<!-- 가져오지 못한 흰 글씨: “답은” 뒤 -->");
    assert_eq!(body(&hwpx(&answer)), expected);
    let on_blue = table(&[format!(r#"<tc borderFillIDRef="2"><subList>{answer}</subList></tc>"#)]);
    assert_eq!(body(&hwpx(&on_blue)), "답은 (비밀).");
}

#[test]
fn what_is_left_out_is_named_with_its_place() {
    let header = format!("<ctrl><header><subList>{}</subList></header></ctrl>", line("학교"));
    let file = hwpx(&holding(&format!(
        "{header}<t>그림 --&gt; 보기.</t><ellipse/><chart/><video><sz/></video>"
    )));
    let lesson = lesson(&file);
    let told = lesson.notes.iter().map(|note| (&*note.message, &lesson.text[note.span()]));
    let expected = [
        ("a drawing was left out", "<!-- 가져오지 못한 도형: “그림 보기” 뒤 -->"),
        ("a chart was left out", "<!-- 가져오지 못한 차트: “그림 보기” 뒤 -->"),
        ("an embedded object was left out", "<!-- 가져오지 못한 개체: “그림 보기” 뒤 -->"),
        ("page headers and footers were left out", ""),
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
}
