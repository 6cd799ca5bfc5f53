//! A text of any length in bounded memory: its start, its end and its size.
//!
//! Whole texts would be simpler. But on Linux a child's peak memory starts at the judge's own, so
//! keeping one large wrong output would give every later case `memory limit`.

use std::io::{self, Read};

/// How many bytes are kept of each end.
const KEPT: usize = 16 << 10;

/// What is left of a text that has streamed by. In a short one, `start` and `end` overlap.
#[derive(Default)]
pub struct Capture {
    pub start: Vec<u8>,
    pub end: Vec<u8>,
    /// In bytes.
    pub length: u64,
    pub newlines: u64,
    /// How many characters have begun since the last newline.
    pub columns: u64,
}

impl Capture {
    /// Takes in all that `source` has left.
    pub fn add_all(&mut self, mut source: impl Read) -> io::Result<()> {
        let mut buffer = [0; KEPT];
        while let count @ 1.. = source.read(&mut buffer)? {
            self.add(&buffer[..count]);
        }
        Ok(())
    }

    /// Takes in the next piece.
    pub fn add(&mut self, bytes: &[u8]) {
        self.start.extend_from_slice(&bytes[..bytes.len().min(KEPT - self.start.len())]);
        self.end.extend_from_slice(bytes);
        self.end.drain(..self.end.len().saturating_sub(KEPT));
        self.length += bytes.len() as u64;
        self.newlines += newlines(bytes);
        let on_line = last_line(bytes);
        if on_line.len() < bytes.len() {
            self.columns = 0;
        }
        self.columns += on_line.iter().filter(|&&byte| !is_continuation(byte)).count() as u64;
    }

    /// Whether `start` holds all of it.
    pub fn is_whole(&self) -> bool {
        self.start.len() as u64 == self.length
    }

    /// How many lines it has, counting one that lacks its newline.
    pub fn lines(&self) -> u64 {
        self.newlines + u64::from(!last_line(&self.end).is_empty())
    }
}

/// How many newlines `bytes` has.
pub fn newlines(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| byte == b'\n').count() as u64
}

/// What follows the last newline in `bytes`.
pub fn last_line(bytes: &[u8]) -> &[u8] {
    bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// Whether `byte` is a later byte of a UTF-8 character.
pub fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}
