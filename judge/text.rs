//! Bytes that nobody has vouched for, made safe to show.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;

/// A mebibyte, in bytes.
pub const MIB: u64 = 1 << 20;

/// A character, or a byte that is no part of one.
pub struct Symbol {
    /// Itself if it is visible, or else an escape.
    pub shown: String,
    /// How many bytes there are up to its end.
    pub end: usize,
}

/// The symbols in `bytes`.
pub fn symbols(bytes: &[u8]) -> Vec<Symbol> {
    let (mut symbols, mut end) = (Vec::new(), 0);
    while let rest @ [first, ..] = &bytes[end..] {
        let text = (1..=4).find_map(|length| std::str::from_utf8(rest.get(..length)?).ok());
        let shown = match text.and_then(|text| text.chars().next()) {
            Some(c) if is_visible(c) && c != '\\' => c.to_string(),
            Some(c) if !c.is_ascii() => c.escape_unicode().to_string(),
            _ => first.escape_ascii().to_string(),
        };
        end += text.map_or(1, str::len);
        symbols.push(Symbol { shown, end });
    }
    symbols
}

fn is_visible(c: char) -> bool {
    // Unicode calls these fillers printable, but they print as nothing.
    let filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    c.is_ascii_graphic() || (c.escape_debug().len() == 1 && !filler)
}

/// A name or a path, escaped.
pub fn escaped(name: impl AsRef<OsStr>) -> String {
    symbols(name.as_ref().as_bytes()).into_iter().map(|symbol| symbol.shown).collect()
}

/// A name or a path, escaped and in quotes.
pub fn quoted(name: impl AsRef<OsStr>) -> String {
    format!("\"{}\"", escaped(name))
}

/// `escaped` text with each backslash as it was written, which is how source code reads best.
pub fn single_backslashes(escaped: &str) -> String {
    escaped.replace(r"\\", r"\")
}

/// `words` as a POSIX shell reads them back, with nothing in them that a terminal acts on.
pub fn shell_words(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(shell_word).collect::<Vec<_>>().join(" ")
}

/// The shell command that has make call the judge with `arguments`.
pub fn make_judge(arguments: &[OsString]) -> String {
    // Make takes one `$` for the start of a variable.
    format!("make judge ARGS={}", shell_word(shell_words(arguments).replace('$', "$$")))
}

fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./:,+@".contains(byte);
    if bytes == b"{}" || (!bytes.is_empty() && bytes.iter().all(is_plain)) {
        return String::from_utf8_lossy(bytes).into();
    }
    let text = std::str::from_utf8(bytes).ok();
    if let Some(text) = text.filter(|text| text.chars().all(is_visible)) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    // The shell drops the newlines that end a `$(...)`, so those stay outside it.
    let newlines = bytes.iter().rev().take_while(|&&byte| byte == b'\n').count();
    let octal = |&byte: &u8| match byte {
        b' '..=b'~' if !b"%\\'-".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let format: String = bytes[..bytes.len() - newlines].iter().map(octal).collect();
    format!("\"$(printf '{format}'){}\"", "\n".repeat(newlines))
}

/// An amount of memory.
pub fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

/// Writes one line to stderr, which is for what is no part of the report.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "judge: {line}");
}
