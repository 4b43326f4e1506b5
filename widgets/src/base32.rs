//! Bytes as lower-case letters and digits, which no messenger cuts short or takes for markup.

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

/// RFC 4648's base 32, with no padding.
pub fn encode(bytes: &[u8]) -> String {
    let letter = |bits: u32| char::from(ALPHABET[bits as usize & 31]);
    let (mut text, mut held, mut count) = (String::new(), 0u32, 0);
    for &byte in bytes {
        held = held << 8 | u32::from(byte);
        count += 8;
        while count >= 5 {
            count -= 5;
            text.push(letter(held >> count));
        }
    }
    if count > 0 {
        text.push(letter(held << (5 - count)));
    }
    text
}

/// The bytes of `text`, as far as it is in the alphabet.
pub fn decode(text: &str) -> Vec<u8> {
    let value = |letter: u8| ALPHABET.iter().position(|&known| known == letter);
    let (mut bytes, mut held, mut count) = (Vec::new(), 0u32, 0);
    for bits in text.bytes().map_while(value) {
        held = held << 5 | bits as u32;
        count += 5;
        if count >= 8 {
            count -= 8;
            bytes.push((held >> count) as u8);
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::{decode, encode};

    #[test]
    fn every_length_of_tail_is_written_as_the_standard_has_it() {
        let cases = [
            ("f", "my"),
            ("fo", "mzxq"),
            ("foo", "mzxw6"),
            ("foob", "mzxw6yq"),
            ("fooba", "mzxw6ytb"),
        ];
        for (plain, coded) in cases {
            assert_eq!(encode(plain.as_bytes()), coded);
            assert_eq!(decode(coded), plain.as_bytes());
        }
    }
}
