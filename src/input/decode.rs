//! Bytes to characters: UTF-8, or UTF-16 after a byte-order mark.

use crate::error::Error;
use std::io::{BufRead, Bytes, Read};

/// Refuses to go on once `bytes` of input are too many.
pub fn check_size(bytes: usize, line: Option<usize>) -> Result<(), Error> {
    match bytes > 1 << 20 {
        true => Err(Error::unexpected(line, "te veel invoer", "hoogstens 1 MiB")),
        false => Ok(()),
    }
}

/// A source of characters.
pub struct Decoder<'a> {
    bytes: Bytes<Box<dyn BufRead + 'a>>,
    count: usize,
    /// Joins two bytes in the order that the mark announced.
    utf16: Option<fn([u8; 2]) -> u16>,
}

impl<'a> Decoder<'a> {
    /// Starts at the first of `bytes`.
    pub fn new(bytes: Box<dyn BufRead + 'a>) -> Decoder<'a> {
        Decoder { bytes: bytes.bytes(), count: 0, utf16: None }
    }

    /// The next character, or `None` at the end. An error names `line`.
    pub fn next_char(&mut self, line: usize) -> Result<Option<char>, Error> {
        let (mut buffer, mut length) = ([0; 4], 0);
        while length < buffer.len() {
            match self.next_byte(line)? {
                Some(byte) => buffer[length] = byte,
                None if length == 0 => return Ok(None),
                None => break,
            }
            length += 1;
            match (self.utf16, &buffer[..length]) {
                (Some(join), bytes) => {
                    let units = bytes.chunks_exact(2).map(|pair| join([pair[0], pair[1]]));
                    if let Some(Ok(c)) = char::decode_utf16(units).next() {
                        return Ok(Some(c));
                    }
                }
                (None, [0xfe | 0xff]) if self.count == 1 => {}
                (None, [0xff, 0xfe]) if self.count == 2 => {
                    self.utf16 = Some(u16::from_le_bytes);
                    length = 0;
                }
                (None, [0xfe, 0xff]) if self.count == 2 => {
                    self.utf16 = Some(u16::from_be_bytes);
                    length = 0;
                }
                (None, bytes) => match std::str::from_utf8(bytes) {
                    Ok(text) => return Ok(text.chars().next()),
                    Err(error) if error.error_len().is_some() => break,
                    Err(_) => {}
                },
            }
        }
        let found = format!("de bytes \"{}\"", buffer[..length].escape_ascii());
        let expected = "tekst in UTF-8, of in UTF-16 met een BOM";
        Err(Error::unexpected(Some(line), &found, expected))
    }

    fn next_byte(&mut self, line: usize) -> Result<Option<u8>, Error> {
        let byte = self.bytes.next().transpose().map_err(|error| Error::unreadable(&error))?;
        self.count += usize::from(byte.is_some());
        check_size(self.count, Some(line)).map(|()| byte)
    }
}
