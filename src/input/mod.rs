//! Input as words with line numbers. Nothing is read before it is needed, so a
//! game can answer while its input is still open.

mod decode;
pub mod source;
#[cfg(test)]
pub mod tests;

use crate::error::{quote, Error};
use source::Source;
use std::io::BufRead;

/// What stands between spaces, commas and semicolons. A colon ends its word.
pub struct Word {
    pub text: String,
    pub line: usize,
}

impl Word {
    /// The word's value, if it is all digits and fits.
    pub fn number(&self) -> Option<u32> {
        let unsigned = !self.text.starts_with('+');
        self.text.parse().ok().filter(|_| unsigned)
    }

    /// The error for finding this word in place of `expected`.
    pub fn unexpected(&self, expected: &str) -> Error {
        Error::unexpected(Some(self.line), &quote(&self.text, 24), expected)
    }
}

/// A source of words.
pub struct Input<'a> {
    source: Source<'a>,
    line: usize,
    line_ended: bool,
    ended: bool,
    after_cr: bool,
}

impl<'a> Input<'a> {
    /// Starts at line 1 of `bytes`.
    pub fn new(bytes: impl BufRead + 'a) -> Input<'a> {
        Input {
            source: Source::new(Box::new(bytes)),
            line: 1,
            line_ended: false,
            ended: false,
            after_cr: false,
        }
    }

    /// The number of the line that reading has got to. After a final newline, that is one more.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next word, or `None` at the end of the input.
    pub fn word(&mut self) -> Result<Option<Word>, Error> {
        loop {
            let word = self.word_on_line()?;
            if word.is_some() || self.ended {
                return Ok(word);
            }
            self.line += 1;
            self.line_ended = false;
        }
    }

    /// The next word, or `None` at the end of the current line.
    pub fn word_on_line(&mut self) -> Result<Option<Word>, Error> {
        let (mut text, line) = (String::new(), self.line);
        while !self.line_ended && !self.ended && !text.ends_with(':') {
            let next = self.source.next_char()?;
            let after_cr = std::mem::replace(&mut self.after_cr, next == Some('\r'));
            match next {
                // Ctrl-Z marks the end of a DOS file.
                None | Some('\x1a') => self.ended = true,
                Some('\n') if after_cr => {}
                Some('\n' | '\r') => self.line_ended = true,
                // No text has a NUL, but UTF-16 without its mark does.
                Some(char::REPLACEMENT_CHARACTER | '\0') => {
                    let expected = "tekst in UTF-8, of in UTF-16 met een BOM";
                    return Err(Error::unexpected(Some(line), "onleesbare bytes", expected));
                }
                // A byte-order mark.
                Some('\u{feff}') if text.is_empty() => {}
                Some(c) if !c.is_whitespace() && c != ',' && c != ';' => text.push(c),
                Some(_) if text.is_empty() => {}
                Some(_) => break,
            }
        }
        Ok((!text.is_empty()).then_some(Word { text, line }))
    }
}
