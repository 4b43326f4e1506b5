//! Pictures that a document carries as `data:` addresses, as Google Docs exports them.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use xxhash_rust::xxh3::xxh3_64;

/// The largest document, with the pictures in it, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// A shorter address stays in its page. So does any that a lesson could quote as an example.
const LEAST_BYTES: usize = 16 << 10;

const KINDS: [(&str, &str); 4] =
    [("png", "png"), ("jpeg", "jpg"), ("gif", "gif"), ("webp", "webp")];

/// What stands before the address of a picture.
const OPENINGS: [&str; 6] = ["](", "](<", "]: ", "]: <", "src=\"", "src='"];

/// Replaces each long address in `text` with a path from its folder, and returns the files.
pub fn take_out(text: &mut String) -> Vec<(String, Vec<u8>)> {
    let (mut files, mut kept, mut copied) = (Vec::new(), String::new(), 0);
    for start in memchr::memmem::find_iter(text.as_bytes(), "data:image/") {
        let is_address = start >= copied && OPENINGS.iter().any(|it| text[..start].ends_with(it));
        if let Some((length, file)) = is_address.then(|| picture(&text[start..])).flatten() {
            kept.extend([&text[copied..start], &file.0]);
            copied = start + length;
            files.push(file);
        }
    }
    if !files.is_empty() {
        *text = kept + &text[copied..];
    }
    files
}

/// The length of the address that `text` starts with, and its file.
fn picture(text: &str) -> Option<(usize, (String, Vec<u8>))> {
    let (data, suffix) = KINDS.into_iter().find_map(|(kind, suffix)| {
        Some((text["data:image/".len()..].strip_prefix(kind)?.strip_prefix(";base64,")?, suffix))
    })?;
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let length = data.bytes().take_while(is_digit).count();
    let digits = data[..length].trim_end_matches('=');
    let bytes = (length >= LEAST_BYTES).then(|| BASE64_STANDARD_NO_PAD.decode(digits))?.ok()?;
    let path = format!("images/{:016x}.{suffix}", xxh3_64(&bytes));
    Some((text.len() - data.len() + length, (path, bytes)))
}
