//! Characters as they arrive, up to the limit on the input.

use super::decode::decode;
use crate::error::Error;
use std::io::BufRead;

/// How much input a program reads.
pub const MOST_BYTES: usize = 1 << 20;

/// The error for more than `MOST_BYTES` of input.
pub fn too_much() -> Error {
    Error::unexpected(None, "te veel invoer", "hoogstens 1 MiB")
}

/// A source of characters.
pub struct Source<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// All that has arrived, and the text in it.
    bytes: Vec<u8>,
    text: String,
    /// Where in `text` the next character is.
    position: usize,
    ended: bool,
}

impl<'a> Source<'a> {
    /// Starts at the first byte of `reader`.
    pub fn new(reader: Box<dyn BufRead + 'a>) -> Source<'a> {
        Source { reader, bytes: Vec::new(), text: String::new(), position: 0, ended: false }
    }

    /// The next character, or `None` at the end.
    pub fn next_char(&mut self) -> Result<Option<char>, Error> {
        while self.position == self.text.len() && !self.ended {
            self.read_more()?;
        }
        let next = self.text[self.position..].chars().next();
        self.position += next.map_or(0, char::len_utf8);
        Ok(next)
    }

    fn read_more(&mut self) -> Result<(), Error> {
        let arrived = self.reader.fill_buf().map_err(|error| Error::unreadable(&error))?;
        self.ended = arrived.is_empty();
        let count = arrived.len().min(MOST_BYTES - self.bytes.len());
        if count == 0 && !self.ended {
            return Err(too_much());
        }
        self.bytes.extend_from_slice(&arrived[..count]);
        self.reader.consume(count);
        self.text = decode(&self.bytes);
        if !self.ended {
            // The last character may have arrived only in part.
            let whole = self.text.trim_end_matches(char::REPLACEMENT_CHARACTER).len();
            self.text.truncate(whole);
        }
        Ok(())
    }
}
