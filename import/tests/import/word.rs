//! Word's format.

use crate::support::*;

fn paragraph(properties: &str, text: &str) -> String {
    format!("<p><pPr>{properties}</pPr><r><t>{text}</t></r></p>")
}

#[test]
fn styles_and_numbering_make_headings_and_lists() {
    let item = |list, level, text| {
        paragraph(&format!(r#"<numPr><ilvl val="{level}"/><numId val="{list}"/></numPr>"#), text)
    };
    let parts = [
        paragraph(r#"<pStyle val="H1"/>"#, "돌 놀이"),
        paragraph(r#"<outlineLvl val="2"/>"#, "규칙"),
        item(1, 0, "하나"),
        item(1, 1, "안"),
        item(1, 0, "둘"),
        item(2, 0, "다시"),
    ];
    let expected = "# 돌 놀이\n\n## 규칙\n\n1. 하나\n   - 안\n2. 둘\n\n1) 다시\n";
    assert_eq!(lesson(&docx(&parts.concat())).text, expected);
}

#[test]
fn links_notes_pictures_and_text_boxes_come_through() {
    let text = r#"<p><hyperlink id="web"><r><rPr><b/><u/></rPr><t>가</t></r></hyperlink>
        <r><fldChar fldCharType="begin"/><instrText>HYPERLINK "https://b.kr" \l "c"</instrText>
        <fldChar fldCharType="separate"/><t>나</t><fldChar fldCharType="end"/><footnoteReference id="1"/></r>
        <hyperlink id="disk"><r><t>(다).</t></r></hyperlink><r><drawing><inline><extent cx="952500"/>
        <docPr descr="C:\Users\지은이\판.png"/><blip embed="picture"/></inline></drawing><AlternateContent>
        <Choice><drawing><wsp><txbx><txbxContent><p><r><t>글상자.</t></r></p></txbxContent></txbx></wsp></drawing></Choice>
        <Fallback><t>글상자.</t></Fallback></AlternateContent></r></p>"#;
    let expected = "[**가**](https://example.org/a%281%29)[나](https://b.kr#c)[^1]&#40;다).![|100](images/님-1.png)\n\n\
        <!-- 가져오지 못한 링크: “나” 뒤 -->\n\n글상자.\n\n[^1]: 각주입니다.";
    assert_eq!(body(&docx(text)), expected);
}

#[test]
fn a_cell_that_goes_on_from_above_is_merged() {
    let cell =
        |properties, text| format!("<tc><tcPr>{properties}</tcPr>{}</tc>", paragraph("", text));
    let first = cell(r#"<vMerge val="restart"/>"#, "가") + &cell(r#"<gridSpan val="2"/>"#, "나");
    let second = cell("<vMerge/>", "") + &cell("", "다") + &cell("", "라");
    let expected = "<table>\n<tr><td rowspan=\"2\">가</td><td colspan=\"2\">나</td></tr>\n\
        <tr><td>다</td><td>라</td></tr>\n</table>";
    assert_eq!(body(&docx(&format!("<tbl><tr>{first}</tr><tr>{second}</tr></tbl>"))), expected);
}

#[test]
fn equations_become_tex() {
    let cases = [
        ("<f><num>[1]</num><den>[2]</den></f>", r"\frac{1}{2}"),
        ("<sSubSup><e>[a]</e><sub>[n]</sub><sup>[2]</sup></sSubSup>", "{a}_{n}^{2}"),
        (
            "<rad><deg/><e>[x]</e></rad><rad><deg>[3]</deg><e>[x]</e></rad>",
            r"\sqrt{x}\sqrt[{3}]{x}",
        ),
        (
            r#"<nary><naryPr><chr val="∑"/></naryPr><sub>[k]</sub><sup/><e>[k]</e></nary>"#,
            r"\sum_{k} {k}",
        ),
        (
            r#"<d><dPr><begChr val="{"/><endChr val=""/></dPr><e>[5%]</e></d>"#,
            r"\left\{ 5\% \right.",
        ),
        (
            "<m><mr><e>[1]</e><e>[0]</e></mr></m><del>[9]</del>",
            r"\begin{matrix} 1 & 0 \end{matrix}",
        ),
    ];
    for (omml, tex) in cases {
        let omml = omml.replace('[', "<r><t>").replace(']', "</t></r>");
        assert_eq!(body(&docx(&format!("<p><oMath>{omml}</oMath></p>"))), format!("$$\n{tex}\n$$"));
    }
}

#[test]
fn what_was_hidden_never_comes_through() {
    let hidden = [
        "<p><del><r><delText>비밀</delText></r></del></p>",
        "<p><moveFrom><r><t>비밀</t></r></moveFrom></p>",
        "<p><r><rPr><vanish/></rPr><t>비밀</t></r></p>",
        r#"<p><r><rPr><rStyle val="Secret"/></rPr><t>비밀</t></r></p>"#,
        r#"<p><pPr><pStyle val="Secret"/></pPr><r><t>비밀</t></r></p>"#,
        r#"<p><r><commentReference id="1"/></r></p>"#,
        "<tbl><tr><trPr><del/></trPr><tc><p><r><t>비밀</t></r></p></tc></tr></tbl>",
        r#"<p><r><drawing><anchor><docPr hidden="1"/><blip embed="picture"/></anchor></drawing></r></p>"#,
    ];
    for part in hidden {
        let file =
            docx(&format!(r#"<p><ins author="지은이"><r><t>보이는 글.</t></r></ins></p>{part}"#));
        assert_eq!(
            (body(&file), notes(&file)),
            ("보이는 글.".into(), vec![PRIVATE.into()]),
            "{part}"
        );
    }
}
