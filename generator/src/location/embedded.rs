//! Photos and videos inside a text: an SVG, a web page or a style sheet with `data:` addresses.

use super::{Kind, Refusal, cleaned, search};
use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use memchr::memmem;
use messages::Problem;
use std::io::{Cursor, Read};

/// How deep drawings may lie inside each other.
const MAX_DEPTH: usize = 4;
/// How far after `data:` its comma is looked for.
const MAX_TYPE_BYTES: usize = 100;

/// `text` with no place in what it carries, or `None` where it had none.
pub fn clean_text(text: &str) -> Result<Option<String>, Problem> {
    let clean = clean_addresses(text.as_bytes(), 0)?;
    Ok(clean.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// The same for a file, in which an editor may also have kept a photo's XMP and a preview.
pub(super) fn clean(text: &[u8], depth: usize) -> Result<Option<Vec<u8>>, Refusal> {
    let clean = clean_addresses(text, depth)?;
    if !search::holds(text, b"<x:xmpmeta") {
        return Ok(clean);
    }
    let mut clean = clean.unwrap_or_else(|| text.into());
    search::blank_elements(&mut clean, &["x:xmpmeta"]);
    Ok(Some(clean))
}

fn clean_addresses(text: &[u8], depth: usize) -> Result<Option<Vec<u8>>, Refusal> {
    let (mut done, mut copied, mut read_to) = (Vec::new(), 0, 0);
    for start in memmem::find_iter(text, b"data:") {
        let Some(end) = (start >= read_to).then(|| end_of_address(text, start)).flatten() else {
            continue;
        };
        read_to = end;
        if let Some(address) = clean_address(&text[start..end], depth)? {
            done.extend([&text[copied..start], address.as_bytes()].concat());
            copied = end;
        }
    }
    Ok((copied > 0).then(|| [&done, &text[copied..]].concat()))
}

/// Where the address at `start` ends. Between quotes, editors break it over many lines.
fn end_of_address(text: &[u8], start: usize) -> Option<usize> {
    let head = &text[start..text.len().min(start + MAX_TYPE_BYTES)];
    let comma = start + memchr::memchr(b',', head)?;
    let before = text[..start].trim_ascii_end();
    let is_base64 = text[..comma].ends_with(b"base64");
    let ends: &[u8] = match before.last() {
        Some(b'"' | b'\'' | b'(') if is_base64 => b"\"')<>#\\",
        Some(b'"') => b"\"",
        Some(b'\'') => b"'",
        _ => b"\"'`)<> \t\r\n&",
    };
    let rest = &text[comma..];
    let is_end = |at: &usize| ends.contains(&rest[*at]) && !rest[..*at + 1].ends_with(b"&#");
    let length = (0..rest.len()).find(|at| is_end(at) && !rest[*at..].starts_with(b"&#"));
    Some(comma + length.unwrap_or(rest.len()))
}

/// The address of the same file without its place, if it had one.
fn clean_address(address: &[u8], depth: usize) -> Result<Option<String>, Refusal> {
    let address = unescaped(&String::from_utf8_lossy(address));
    let Ok(url) = DataUrl::process(&address) else { return Ok(None) };
    let Ok((file, _)) = url.decode_to_vec() else { return Ok(None) };
    let mime = url.mime_type();
    let mut bytes = Vec::new();
    match Kind::of(&file, ["svg+xml", "html", "css"].contains(&&*mime.subtype)) {
        Kind::Other => return Ok(None),
        Kind::Text if depth == MAX_DEPTH => return Err(Refusal::Unreadable),
        Kind::Text => bytes = clean(&file, depth + 1)?.unwrap_or_else(|| file.clone()),
        kind => _ = cleaned(Cursor::new(&file), kind)?.read_to_end(&mut bytes)?,
    }
    let (kind, subtype) = (&mime.type_, &mime.subtype);
    Ok((bytes != file)
        .then(|| format!("data:{kind}/{subtype};base64,{}", BASE64_STANDARD.encode(bytes))))
}

/// `text` with its entities as characters, such as the `&#10;` that Inkscape breaks lines with.
fn unescaped(text: &str) -> String {
    let text = text.replace('<', "&lt;");
    let texts = prose::html::tokens(&text).filter_map(|token| match token.value {
        prose::html::Token::Text(text) => Some(text),
        _ => None,
    });
    texts.collect()
}
