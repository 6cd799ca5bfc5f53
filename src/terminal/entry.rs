//! An entry: a line that arrives alone, with any paste that came before it.
//!
//! A terminal holds back a line until it ends. So after a paste one more line may be waiting, and
//! the entry stays open for it.

use super::sys;
use crate::error::Error;
use crate::input::{source, Input};
use std::time::Duration;

/// Lines closer together than this were not typed.
const PAUSE_AFTER_A_LINE: Duration = Duration::from_millis(50);
/// This one is longer, as a slow connection delivers a paste in pieces.
const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(200);

/// The lines of an entry so far, each with its line end.
pub struct Entry {
    lines: Vec<Vec<u8>>,
    /// The last lines arrived together, and Ctrl-D did not follow.
    pub is_open: bool,
    /// Ctrl-D, or Ctrl-Z on Windows, came after them.
    pub ends_input: bool,
}

/// The source of a game's entries.
#[derive(Default)]
pub struct Keyboard {
    bytes_read: usize,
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
            patience = Some(if lines.len() > 1 { PAUSE_IN_A_PASTE } else { PAUSE_AFTER_A_LINE });
        }
        let is_open = lines.len() > 1 && !ends_input;
        Ok(Entry { lines, is_open, ends_input })
    }
}

impl Entry {
    /// Adds what arrived `next`.
    pub fn append(&mut self, next: Entry) {
        self.lines.extend(next.lines);
        self.is_open = next.is_open;
        self.ends_input = next.ends_input;
    }

    /// Whether there is more than one line.
    pub fn is_paste(&self) -> bool {
        self.lines.len() > 1
    }

    /// All that it says, in lower case and without spaces or empty lines around it.
    pub fn said(&self) -> String {
        String::from_utf8_lossy(&self.lines.concat()).trim().to_ascii_lowercase()
    }

    /// The text that counts, unless the terminal may have lost some. The empty lines at the end of
    /// an open entry do not count yet.
    pub fn text(&self) -> Result<Vec<u8>, Error> {
        if let Some(index) = self.lines.iter().position(|line| is_cut(line)) {
            let expected = format!("minder dan {} tekens op een regel", sys::LINE_BYTES);
            return Err(Error::unexpected(Some(index + 1), "een te lange regel", &expected));
        }
        let mut count = self.lines.len();
        while self.is_open && count > 0 && is_empty(&self.lines[count - 1]) {
            count -= 1;
        }
        Ok(self.lines[..count].concat())
    }
}

fn is_cut(line: &[u8]) -> bool {
    line.len() > sys::LINE_BYTES
}

/// Whether a game finds no word in `line`.
fn is_empty(line: &[u8]) -> bool {
    matches!(Input::new(line).word(), Ok(None))
}
