//! Bytes that nobody has vouched for, made safe to show.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

/// Each character, or each byte that is no part of one.
fn symbols(mut bytes: &[u8]) -> impl Iterator<Item = Result<char, u8>> + '_ {
    std::iter::from_fn(move || {
        let first = *bytes.first()?;
        let text = (1..=4).find_map(|length| std::str::from_utf8(bytes.get(..length)?).ok());
        bytes = &bytes[text.map_or(1, str::len)..];
        Some(text.and_then(|text| text.chars().next()).ok_or(first))
    })
}

/// One symbol as it is shown: itself if it is visible, or else an escape.
fn show(symbol: Result<char, u8>) -> String {
    match symbol {
        Ok(c) if is_visible(c) && c != '\\' => c.to_string(),
        Ok(c) if c.is_ascii() => (c as u8).escape_ascii().to_string(),
        Ok(c) => c.escape_unicode().to_string(),
        Err(byte) => byte.escape_ascii().to_string(),
    }
}

fn is_visible(c: char) -> bool {
    // Unicode calls these fillers printable, but they print as nothing.
    let filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    c.is_ascii_graphic() || (c.escape_debug().len() == 1 && !filler)
}

/// The first `most` symbols of `bytes`, escaped.
pub fn escaped(bytes: &[u8], most: usize) -> String {
    let mut symbols = symbols(bytes);
    let shown: String = symbols.by_ref().take(most).map(show).collect();
    shown + symbols.next().map_or("", |_| "...")
}

/// The last `most` symbols of `bytes`, escaped.
pub fn escaped_end(bytes: &[u8], most: usize) -> String {
    let skipped = symbols(bytes).count().saturating_sub(most);
    let shown: String = symbols(bytes).skip(skipped).map(show).collect();
    format!("{}{shown}", if skipped > 0 { "..." } else { "" })
}

/// A name or a path, escaped and in quotes.
pub fn quoted(name: impl AsRef<OsStr>) -> String {
    format!("\"{}\"", escaped(name.as_ref().as_bytes(), 300))
}

/// `word` as a POSIX shell reads it back, with nothing in it that a terminal acts on.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./:,+@".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_plain) {
        return String::from_utf8_lossy(bytes).into();
    }
    let text = std::str::from_utf8(bytes).ok();
    if let Some(text) = text.filter(|text| text.chars().all(is_visible)) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    // The shell drops the newlines that end a `$(...)`, so those stay outside it.
    let newlines = bytes.iter().rev().take_while(|&&byte| byte == b'\n').count();
    let octal = |byte: &u8| match matches!(byte, b' '..=b'~') && !b"%\\'-".contains(byte) {
        true => char::from(*byte).to_string(),
        false => format!("\\{byte:03o}"),
    };
    let format: String = bytes[..bytes.len() - newlines].iter().map(octal).collect();
    format!("\"$(printf '{format}'){}\"", "\n".repeat(newlines))
}

/// An amount of memory.
pub fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}
