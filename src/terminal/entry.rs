//! An entry: the lines that arrive together, typed or pasted.

use super::sys;
use crate::error::Error;
use crate::input::{source, Input};
use std::io::Cursor;
use std::time::Duration;

/// Lines closer together than this were not typed.
const PAUSE: Duration = Duration::from_millis(50);

/// One or more lines, each with its line end.
pub struct Entry {
    lines: Vec<Vec<u8>>,
    /// Ctrl-D, or Ctrl-Z on Windows, came after them.
    pub ends_input: bool,
}

/// The source of a game's entries.
#[derive(Default)]
pub struct Keyboard {
    bytes_read: usize,
    /// An entry has shown that this terminal turns a pasted CRLF into two line ends.
    doubles: bool,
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
        Ok(Entry { lines: self.undouble(lines), ends_input })
    }

    /// `lines` without the empty ones that only come of doubled line ends.
    fn undouble(&mut self, lines: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
        let Some(first) = lines.iter().position(|line| !is_empty(line)) else { return lines };
        let text = &lines[first..];
        if !text.iter().skip(1).step_by(2).all(|line| is_empty(line)) {
            return lines;
        }
        // A few lines prove nothing, as two decks of one line each look the same. But nobody ends
        // a deck before its first card.
        self.doubles |= text.len() >= 6 || (text.len() >= 2 && is_bare_header(&text[0]));
        if !self.doubles {
            return lines;
        }
        // An odd line at the start is the second half of the previous entry's last line end.
        lines.into_iter().skip(first % 2).step_by(2).collect()
    }
}

impl Entry {
    /// Whether there is more than one line.
    pub fn is_paste(&self) -> bool {
        self.lines.len() > 1
    }

    /// Whether all that it says is `terug`.
    pub fn is_terug(&self) -> bool {
        String::from_utf8_lossy(&self.lines.concat()).trim().eq_ignore_ascii_case("terug")
    }

    /// The words, unless the terminal may have lost some.
    pub fn input(&self) -> Result<Input<'static>, Error> {
        if let Some(index) = self.lines.iter().position(|line| is_cut(line)) {
            let expected = format!("minder dan {} tekens op een regel", sys::LINE_BYTES);
            return Err(Error::unexpected(Some(index + 1), "een te lange regel", &expected));
        }
        Ok(Input::new(Cursor::new(self.lines.concat())))
    }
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
