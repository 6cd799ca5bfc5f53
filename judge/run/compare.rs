//! Comparing output with a case's `out` as it streams by.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

/// How many bytes are kept on either side of the first difference.
const KEPT: usize = 4096;

/// A comparison under way.
pub struct Comparison {
    expected: BufReader<File>,
    expected_bytes: u64,
    matched: u64,
    /// The output from its first wrong byte on.
    rest: Rest,
}

/// One side's text, from the first difference to its end.
#[derive(Default)]
pub struct Rest {
    /// Its first bytes.
    pub start: Vec<u8>,
    bytes: u64,
    newlines: u64,
    last: Option<u8>,
}

/// Where and how the output first differs.
pub struct Difference {
    pub line: u64,
    /// In characters, from 1.
    pub column: u64,
    /// The last bytes before the difference on its line.
    pub before: Vec<u8>,
    pub expected: Rest,
    pub actual: Rest,
}

impl Rest {
    fn add(&mut self, bytes: &[u8]) {
        self.start.extend(bytes.iter().take(KEPT.saturating_sub(self.start.len())));
        self.bytes += bytes.len() as u64;
        self.newlines += count(bytes, |byte| byte == b'\n');
        self.last = bytes.last().copied().or(self.last);
    }

    /// Whether `start` holds all of it.
    pub fn is_whole(&self) -> bool {
        self.start.len() as u64 == self.bytes
    }
}

impl Difference {
    /// How many lines `side` has in all, counting one that lacks its newline.
    pub fn lines(&self, side: &Rest) -> u64 {
        let unfinished = side.last.map_or(!self.before.is_empty(), |byte| byte != b'\n');
        self.line - 1 + side.newlines + u64::from(unfinished)
    }
}

impl Comparison {
    /// Starts a comparison with the contents of `expected`.
    pub fn new(expected: File) -> io::Result<Comparison> {
        Ok(Comparison {
            expected_bytes: expected.metadata()?.len(),
            expected: BufReader::new(expected),
            matched: 0,
            rest: Rest::default(),
        })
    }

    /// Takes the next piece of output.
    pub fn feed(&mut self, mut output: &[u8]) -> io::Result<()> {
        while self.rest.bytes == 0 && !output.is_empty() {
            let expected = self.expected.fill_buf()?;
            let same = expected.iter().zip(output).take_while(|(a, b)| a == b).count();
            if same == 0 {
                break;
            }
            self.expected.consume(same);
            self.matched += same as u64;
            output = &output[same..];
        }
        self.rest.add(output);
        Ok(())
    }

    /// How many more bytes came than were expected.
    pub fn surplus(&self) -> u64 {
        (self.matched + self.rest.bytes).saturating_sub(self.expected_bytes)
    }

    /// The first difference, if there is one. Only then is `out` read again, to place it.
    pub fn difference(&mut self) -> io::Result<Option<Difference>> {
        if self.rest.bytes == 0 && self.expected.fill_buf()?.is_empty() {
            return Ok(None);
        }
        let (mut line, mut column, mut before) = (1, 1, Vec::new());
        self.expected.rewind()?;
        each_piece((&mut self.expected).take(self.matched), |piece| {
            let line_start = piece.iter().rposition(|&byte| byte == b'\n');
            if line_start.is_some() {
                line += count(piece, |byte| byte == b'\n');
                (column, before) = (1, Vec::new());
            }
            let on_line = &piece[line_start.map_or(0, |at| at + 1)..];
            column += count(on_line, |byte| !is_continuation(byte));
            before.extend_from_slice(on_line);
            before.drain(..before.len().saturating_sub(KEPT));
        })?;
        let (mut expected, mut actual) = (Rest::default(), std::mem::take(&mut self.rest));
        each_piece(&mut self.expected, |piece| expected.add(piece))?;
        // Bytes can differ halfway through a character, which then belongs to both rests.
        let start = before.iter().rposition(|&byte| !is_continuation(byte)).unwrap_or(0);
        if std::str::from_utf8(&before[start..]).is_err_and(|error| error.error_len().is_none()) {
            let half = before.split_off(start);
            column -= 1;
            for side in [&mut expected, &mut actual] {
                side.start.splice(..0, half.iter().copied());
                side.bytes += half.len() as u64;
                side.last = side.last.or(half.last().copied());
            }
        }
        Ok(Some(Difference { line, column, before, expected, actual }))
    }
}

fn each_piece(mut source: impl BufRead, mut take: impl FnMut(&[u8])) -> io::Result<()> {
    while let piece @ [_, ..] = source.fill_buf()? {
        let length = piece.len();
        take(piece);
        source.consume(length);
    }
    Ok(())
}

fn count(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> u64 {
    bytes.iter().filter(|&&byte| wanted(byte)).count() as u64
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}
