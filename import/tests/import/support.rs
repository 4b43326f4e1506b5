//! Makes `.hwpx` and `.docx` files, and reads what comes of them.

use flate2::{Compression, write::DeflateEncoder};
use image::{ImageFormat, RgbImage};
use import::Lesson;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::io::{Cursor, Write};

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in parts {
        let file = zip.new_file(*name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// A picture of 40 by 20 pixels.
pub fn picture(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::new(40, 20).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Character shapes 1 to 4 are large, bold, white and underlined. Paragraph shapes 1 to 4 are an
/// outline, a number, a number one level down and a bullet. Fill 2 is blue.
pub fn hwpx(body: &str) -> Vec<u8> {
    let header = r##"<head><borderFill id="2"><winBrush faceColor="#0000FF"/></borderFill>
        <charPr id="0" height="1000"/><charPr id="1" height="1600"/>
        <charPr id="2" height="1000"><bold/></charPr><charPr id="3" height="1000" textColor="#FFFFFF"/>
        <charPr id="4" height="1000"><underline type="BOTTOM"/><strikeout shape="3D"/></charPr>
        <numbering id="1"><paraHead>^1.</paraHead><paraHead numFormat="HANGUL_SYLLABLE">^2.</paraHead></numbering>
        <paraPr id="1"><heading type="OUTLINE" level="0"/></paraPr>
        <paraPr id="2"><heading type="NUMBER" idRef="1" level="0"/></paraPr>
        <paraPr id="3"><heading type="NUMBER" idRef="1" level="1"/></paraPr>
        <paraPr id="4"><heading type="BULLET" level="0"/></paraPr></head>"##;
    let contents = r#"<package><meta name="creator">지은이 이름</meta>
        <item id="image1" href="BinData/image1.bmp"/><item id="s" href="Contents/section0.xml"/></package>"#;
    zipped(&[
        ("Contents/header.xml", header.as_bytes()),
        ("Contents/content.hpf", contents.as_bytes()),
        ("Contents/section0.xml", format!(r#"<sec xmlns="urn:x">{body}</sec>"#).as_bytes()),
        ("BinData/image1.bmp", &picture(ImageFormat::Bmp)),
    ])
}

/// It has the styles `H1` and `Secret`, list 1 and its restart 2, footnote 1, and the relationships
/// `web`, `disk` and `picture`.
pub fn docx(body: &str) -> Vec<u8> {
    let related = |list: &[(&str, &str, &str)]| {
        let one = |(id, kind, target): &(&str, &str, &str)| {
            format!(r#"<Relationship Id="{id}" Type="x/{kind}" Target="{target}"/>"#)
        };
        format!("<Relationships>{}</Relationships>", list.iter().map(one).collect::<String>())
    };
    let relationships = related(&[
        ("s", "styles", "styles.xml"),
        ("n", "numbering", "numbering.xml"),
        ("f", "footnotes", "/word/footnotes.xml"),
        ("web", "hyperlink", "https://example.org/a(1)"),
        ("disk", "hyperlink", r"file:///C:\Users\지은이\답.docx"),
        ("picture", "image", "media/1.png"),
    ]);
    let styles = r#"<styles><style styleId="Base"><name val="heading 1"/></style>
        <style styleId="H1"><name val="제목"/><basedOn val="Base"/></style>
        <style styleId="Secret"><basedOn val="Secret"/><rPr><vanish/></rPr></style></styles>"#;
    let numbering = r#"<numbering><abstractNum abstractNumId="0">
        <lvl ilvl="0"><lvlText val="%1."/></lvl><lvl ilvl="1"><numFmt val="bullet"/></lvl></abstractNum>
        <num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="0"/>
        <lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></numbering>"#;
    let notes = r#"<footnotes><footnote id="1"><p><r><t>각주입니다.</t><footnoteReference id="1"/></r></p></footnote></footnotes>"#;
    zipped(&[
        ("_rels/.rels", related(&[("d", "officeDocument", "word/document.xml")]).as_bytes()),
        ("word/_rels/document.xml.rels", relationships.as_bytes()),
        ("word/document.xml", format!("<document><body>{body}</body></document>").as_bytes()),
        ("word/styles.xml", styles.as_bytes()),
        ("word/numbering.xml", numbering.as_bytes()),
        ("word/footnotes.xml", notes.as_bytes()),
        ("word/media/1.png", &picture(ImageFormat::Png)),
    ])
}

#[track_caller]
pub fn lesson(file: &[u8]) -> Lesson {
    import::lesson(file, "님", &|_| false).unwrap()
}

/// The lesson's text under the title that its name gives it.
#[track_caller]
pub fn body(file: &[u8]) -> String {
    let text = lesson(file).text;
    text.strip_prefix("# 님\n\n").unwrap_or_else(|| panic!("{text}")).trim_end().into()
}

pub fn notes(file: &[u8]) -> Vec<String> {
    lesson(file).notes.into_iter().map(|note| note.message).collect()
}

pub const PRIVATE: &str = "comments, hidden text and deleted changes were left out";
