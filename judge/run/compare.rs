//! Comparing output with a case's `out` as it streams by.

use super::capture::{is_continuation, Capture};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

/// A comparison under way.
pub struct Comparison {
    expected: BufReader<File>,
    pub expected_length: u64,
    matched: u64,
    /// The output from its first wrong byte on.
    rest: Capture,
}

/// Two texts, split at their first difference.
pub struct Difference {
    /// What both start with.
    pub shared: Capture,
    pub expected: Capture,
    pub actual: Capture,
}

impl Comparison {
    /// Starts a comparison with the contents of `expected`.
    pub fn new(expected: File) -> io::Result<Comparison> {
        Ok(Comparison {
            expected_length: expected.metadata()?.len(),
            expected: BufReader::new(expected),
            matched: 0,
            rest: Capture::default(),
        })
    }

    /// Takes the next piece of output.
    pub fn feed(&mut self, mut output: &[u8]) -> io::Result<()> {
        while self.rest.length == 0 && !output.is_empty() {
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

    /// Whether the output so far is exactly what was expected.
    pub fn is_equal(&self) -> bool {
        self.rest.length == 0 && self.matched == self.expected_length
    }

    /// Reads `out` again, to place the difference.
    pub fn into_difference(mut self) -> io::Result<Difference> {
        let (mut shared, mut expected) = (Capture::default(), Capture::default());
        self.expected.rewind()?;
        shared.add_all(self.expected.by_ref().take(self.matched))?;
        expected.add_all(self.expected)?;
        Ok(Difference { shared, expected, actual: self.rest })
    }
}

impl Difference {
    /// The line of the difference, from 1.
    pub fn line(&self) -> u64 {
        self.shared.newlines + 1
    }

    /// Its column, in characters from 1. Bytes can differ halfway through a character.
    pub fn column(&self) -> u64 {
        let is_halfway = self.expected.start.first().is_some_and(|&byte| is_continuation(byte));
        (self.shared.columns + u64::from(!is_halfway)).max(1)
    }

    /// How many lines there are in all on the side that goes on with `rest`.
    pub fn lines(&self, rest: &Capture) -> u64 {
        if rest.length == 0 {
            self.shared.lines()
        } else {
            self.shared.newlines + rest.lines()
        }
    }
}
