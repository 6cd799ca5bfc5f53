//! An entry: the lines that arrive together, typed or pasted.

use super::sys;
use crate::error::Error;
use crate::input::{source, Input};
use std::io::Cursor;
use std::time::Duration;

/// Lines closer together than this were not typed.
const PAUSE: Duration = Duration::from_millis(50);

/// Lines that arrived together, each with its line end.
pub struct Entry {
    lines: Vec<Vec<u8>>,
    /// What was meant if the line ends were doubled. Unless that is in doubt, it equals `lines`.
    lines_if_doubled: Vec<Vec<u8>>,
    /// Ctrl-D, or Ctrl-Z on Windows, came after them.
    pub ends_input: bool,
}

/// The source of a game's entries.
#[derive(Default)]
pub struct Keyboard {
    bytes_read: usize,
    /// An entry has shown that this terminal turns a pasted CRLF into two line ends.
    doubles: bool,
    /// The last entry was a paste that stalled halfway through such a line end.
    half_is_due: bool,
}

impl Keyboard {
    /// Waits for a line, and reads on until there is a pause.
    pub fn read(&mut self) -> Result<Entry, Error> {
        let (mut lines, mut ends_input, mut patience) = (Vec::new(), false, None);
        while !ends_input {
            let Some(line) = sys::next_line(patience) else { break };
            let line = line.map_err(|error| Error::unreadable(&error))?;
            self.bytes_read += line.len();
            if self.bytes_read > source::MOST_BYTES {
                sys::discard_input();
                return Err(source::too_much());
            }
            ends_input = line.contains(&0x1a) || !(line.ends_with(b"\n") || is_cut(&line));
            if !line.is_empty() {
                lines.push(line);
            }
            patience = Some(PAUSE);
        }
        Ok(self.entry(lines, ends_input))
    }

    /// The entry for `lines`, given what is known about doubled line ends.
    fn entry(&mut self, mut lines: Vec<Vec<u8>>, ends_input: bool) -> Entry {
        if self.half_is_due && lines.len() == 1 && is_empty(&lines[0]) {
            lines.clear(); // It is that other half, and nobody has pressed Enter.
        }
        self.doubles |= proves_doubling(&lines);
        let lines_if_doubled = undouble(&lines);
        let was_doubled = self.doubles && lines_if_doubled != lines;
        self.half_is_due = was_doubled && lines.last().is_some_and(|line| !is_empty(line));
        if was_doubled {
            lines = lines_if_doubled.clone();
        }
        Entry { lines, lines_if_doubled, ends_input }
    }
}

impl Entry {
    /// Whether there is more than one line.
    pub fn is_paste(&self) -> bool {
        self.lines.len() > 1
    }

    /// Whether all that it says is `word`, in any letter case.
    pub fn says(&self, word: &str) -> bool {
        String::from_utf8_lossy(&self.lines.concat()).trim().eq_ignore_ascii_case(word)
    }

    /// The words, unless the terminal may have lost some.
    pub fn input(&self) -> Result<Input<'static>, Error> {
        if let Some(index) = self.lines.iter().position(|line| is_cut(line)) {
            let expected = format!("minder dan {} tekens op een regel", sys::LINE_BYTES);
            return Err(Error::unexpected(Some(index + 1), "een te lange regel", &expected));
        }
        Ok(Input::new(Cursor::new(self.lines.concat())))
    }

    /// The same words, on the lines that were meant if the line ends were doubled.
    pub fn input_if_doubled(&self) -> Input<'static> {
        Input::new(Cursor::new(self.lines_if_doubled.concat()))
    }
}

/// Where the text in `lines` starts, if every second line from there is empty.
fn start_if_doubled(lines: &[Vec<u8>]) -> Option<usize> {
    let start = lines.iter().position(|line| !is_empty(line))?;
    let looks_doubled = lines[start + 1..].iter().step_by(2).all(|line| is_empty(line));
    looks_doubled.then_some(start)
}

/// Whether only doubled line ends explain `lines`. A few lines prove nothing, as two decks of one
/// line each look the same. But nobody ends a deck before its first card.
fn proves_doubling(lines: &[Vec<u8>]) -> bool {
    let Some(start) = start_if_doubled(lines) else { return false };
    let text = &lines[start..];
    text.len() >= 6 || (text.len() >= 2 && is_bare_header(&text[0]))
}

/// `lines` without the empty ones that may only come of doubled line ends.
fn undouble(lines: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let Some(start) = start_if_doubled(lines) else { return lines.to_vec() };
    // An odd line at the start is the second half of the previous entry's last line end.
    lines.iter().skip(start % 2).step_by(2).cloned().collect()
}

fn is_cut(line: &[u8]) -> bool {
    line.len() > sys::LINE_BYTES
}

fn is_empty(line: &[u8]) -> bool {
    line.iter().all(u8::is_ascii_whitespace)
}

/// Whether `line` is like `Player 1:`, with no digit but the player's.
fn is_bare_header(line: &[u8]) -> bool {
    let digits = line.iter().filter(|byte| byte.is_ascii_digit()).count();
    digits == 1 && line.iter().any(u8::is_ascii_alphabetic)
}
