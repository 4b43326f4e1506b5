//! 한글's binary format.

use crate::support::*;
use flate2::{Compression, write::DeflateEncoder};
use std::io::{Cursor, Write};

pub fn record(tag: u32, level: u32, data: &[u8]) -> Vec<u8> {
    [&(tag | level << 10 | (data.len() as u32) << 20).to_le_bytes(), data].concat()
}

fn units(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Zeros, with each of these bytes at its place.
fn fields(fields: &[(usize, &[u8])]) -> Vec<u8> {
    let mut data = vec![0; 200];
    fields.iter().for_each(|(at, bytes)| data[*at..at + bytes.len()].copy_from_slice(bytes));
    data
}

fn counted(text: &str) -> Vec<u8> {
    [&(text.encode_utf16().count() as u16).to_le_bytes()[..], &units(text)].concat()
}

/// In `text`, `@` stands for the next control and `;` for the end of a field.
pub fn paragraph(level: u32, text: &str) -> Vec<u8> {
    let text = text.replace('@', &"\u{B}".repeat(8)).replace(';', &"\u{4}".repeat(8)) + "\r";
    [record(66, level, &[0; 22]), record(67, level + 1, &units(&text))].concat()
}

fn control(kind: &[u8; 4], at: usize, text: &str) -> Vec<u8> {
    record(71, 1, &fields(&[(0, &u32::from_be_bytes(*kind).to_le_bytes()), (at, &counted(text))]))
}

/// A file with these flags and more records of `DocInfo`. Its character shape 1 is bold.
pub fn hwp(flags: u8, info: &[u8], section: &[u8]) -> Vec<u8> {
    let shapes = [0, 2].map(|bold| record(21, 1, &fields(&[(46, &[bold])]))).concat();
    let embedded = record(18, 1, &fields(&[(0, &[1, 0, 1, 0]), (4, &counted("png"))]));
    let info = [&record(16, 0, &[1, 0]), &record(17, 0, &[]), &embedded, &shapes, info].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let header = fields(&[(0, b"HWP Document File"), (36, &[flags | 1])]);
    file.create_stream("FileHeader").unwrap().write_all(&header).unwrap();
    ["BodyText", "BinData"].iter().for_each(|name| file.create_storage(name).unwrap());
    let png = picture(image::ImageFormat::Png);
    let streams =
        [("DocInfo", &*info), ("BodyText/Section0", section), ("BinData/BIN0001.png", &png)];
    for (name, bytes) in streams {
        let mut stream =
            DeflateEncoder::new(file.create_stream(name).unwrap(), Compression::fast());
        stream.write_all(bytes).unwrap();
        stream.finish().unwrap().flush().unwrap();
    }
    file.into_inner().into_inner()
}

pub fn sample() -> Vec<u8> {
    let cell = |row, columns, text| {
        let list = record(72, 2, &fields(&[(10, &[row, 0, columns, 0, 1, 0])]));
        [list, paragraph(2, text)].concat()
    };
    let cells = [(0, 2, "머리"), (1, 1, "가"), (1, 1, "나"), (2, 1, "다"), (2, 1, "라")];
    let records = [
        paragraph(0, "굵은 글과 @링크;, @@ 그림 @."),
        record(68, 1, &[0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0]),
        control(b"%hlk", 9, r"https\://example.org;1;0;"),
        control(b"eqed", 4, ""),
        record(88, 2, &fields(&[(4, &counted("sqrt {2}"))])),
        control(b"fn  ", 4, ""),
        paragraph(2, "주석"),
        control(b"gso ", 44, "판"),
        record(76, 2, b"cip$"),
        record(85, 3, &fields(&[(71, &[1])])),
        paragraph(0, "@"),
        control(b"tbl ", 4, ""),
        record(77, 2, &[]),
        cells.map(|(row, columns, text)| cell(row, columns, text)).concat(),
    ];
    records.concat()
}

#[test]
fn text_controls_and_tables_come_through() {
    let expected = "**굵은** 글과 [링크](https://example.org), $\\sqrt{2}$[^1] 그림 ![판](images/님-1.png).\n\n\
        <table>\n<tr><td colspan=\"2\">머리</td></tr>\n<tr><td>가</td><td>나</td></tr>\n\
        <tr><td>다</td><td>라</td></tr>\n</table>\n\n[^1]: 주석";
    let file = hwp(0, &[], &sample());
    assert_eq!((body(&file), notes(&file)), (expected.into(), vec![]));
}

#[test]
fn hidden_comments_and_memos_never_come_through() {
    let records = [
        paragraph(0, "@보이는 @글;."),
        control(b"tcmt", 4, ""),
        paragraph(2, "비밀"),
        control(b"%unk", 9, "MEMO/65535/1/지은이"),
        record(93, 1, &[]),
        record(72, 1, &[]),
        paragraph(1, "비밀"),
    ];
    let file = hwp(0, &[], &records.concat());
    assert_eq!((body(&file), notes(&file)), ("보이는 글.".into(), vec![PRIVATE.into()]));
}
