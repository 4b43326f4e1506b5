//! The fields of a shared link, written `a=1&b=2`, with its version and its checksum.
//!
//! Readers store links, so a field's meaning never changes within a version.

/// `fields` as a link to the page's board number `board`, from 0. It is the fragment, less its `#`.
///
/// ```
/// use widgets::link::{field, seal, unseal};
/// let link = seal(0, "g=nim");
/// assert_eq!(field(unseal(&link).unwrap(), "g"), Some("nim"));
/// assert_eq!(unseal(&link.replace("nim", "nin")), None);
/// ```
pub fn seal(board: usize, fields: &str) -> String {
    let fields = format!("v=1&b={board}&{fields}");
    format!("{fields}&c={}", checksum(&fields))
}

/// The fields of a link, unless it is damaged or of a later version. What a sentence has left
/// clinging to its end, such as `).` or a particle, is no damage.
pub fn unseal(fragment: &str) -> Option<&str> {
    let (fields, sum) = fragment.rsplit_once('&')?;
    let sum = field(sum, "c")?.split(|mark: char| !mark.is_ascii_alphanumeric()).next()?;
    let is_whole = sum.parse() == Ok(checksum(fields));
    (is_whole && field(fields, "v")? == "1").then_some(fields)
}

/// The value of `name` among `fields`.
pub fn field<'a>(fields: &'a str, name: &str) -> Option<&'a str> {
    fields.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
}

/// The 32-bit FNV-1a hash. Links and seeds rest on it, so it never changes.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn checksum(fields: &str) -> u32 {
    hash(fields) % 999_983
}
