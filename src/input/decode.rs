//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark.

/// The text in `bytes`, with U+FFFD in place of whatever is not text.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn utf16(bytes: &[u8], join: fn([u8; 2]) -> u16) -> String {
    let unit = |pair: &[u8]| match *pair {
        [first, second] => join([first, second]),
        _ => char::REPLACEMENT_CHARACTER as u16,
    };
    String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>())
}
