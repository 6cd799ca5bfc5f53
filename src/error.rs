//! Why there is no answer.

use std::{fmt, io};

/// Bad input, or a game without a winner. It displays as one line of Dutch.
#[derive(Debug)]
pub struct Error {
    pub(crate) line: Option<usize>,
    pub(crate) reason: String,
}

impl Error {
    pub(crate) fn new(reason: String) -> Error {
        Error { line: None, reason }
    }

    pub(crate) fn unreadable(cause: &io::Error) -> Error {
        Error::new(format!("kan de invoer niet lezen: {cause}"))
    }

    pub(crate) fn unexpected(line: Option<usize>, found: &str, expected: &str) -> Error {
        let reason = format!("gevonden: {found}; verwacht: {expected}");
        Error { line, reason }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "regel {line}: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}

/// Makes a user's text safe to show: quoted, escaped and cut to `most` characters.
pub fn quote(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
