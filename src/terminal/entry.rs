//! An entry: a line that arrives alone, with any paste that came before it.
//!
//! A terminal holds back a line until it ends. So after a paste one more line may be waiting, and
//! the entry stays open for it.

use super::keyboard::Keyboard;
use super::CTRL_Z;
use crate::error::Error;
use crate::input::Input;
use std::time::Duration;

/// Lines closer together than this were not typed.
const PAUSE_AFTER_A_LINE: Duration = Duration::from_millis(50);
/// This one is longer, as a slow connection delivers a paste in pieces.
const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(200);
/// A terminal drops, without a word, what is typed on one line beyond this.
const LINE_BYTES: usize = if cfg!(target_vendor = "apple") { 1024 } else { 4095 };

/// The lines of an entry so far, each with its line end.
pub struct Entry {
    lines: Vec<Vec<u8>>,
    /// The last lines arrived together, and Ctrl-D did not follow.
    pub is_open: bool,
    /// Ctrl-D, or Ctrl-Z on Windows, came after them.
    pub ends_input: bool,
}

impl Entry {
    /// Waits for the line that answers `prompt`, and reads on until there is a pause. It always
    /// ends with a fetch.
    pub fn read(keyboard: &mut Keyboard, prompt: &str) -> Result<Entry, Error> {
        let mut lines = Vec::new();
        let mut next = Some(keyboard.answer_to(prompt)?);
        while let Some(line) = next {
            let ends_input = line.contains(&CTRL_Z) || !line.ends_with(b"\n");
            if !line.is_empty() {
                lines.push(line);
            }
            if ends_input {
                keyboard.fetch()?; // As a pause does.
                return Ok(Entry { lines, is_open: false, ends_input: true });
            }
            let pause = if lines.len() > 1 { PAUSE_IN_A_PASTE } else { PAUSE_AFTER_A_LINE };
            next = keyboard.next_line(Some(pause))?;
        }
        let is_open = lines.len() > 1;
        Ok(Entry { lines, is_open, ends_input: false })
    }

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

    /// Whether it is open, and all its lines are empty.
    pub fn is_empty_paste(&self) -> bool {
        self.is_open && self.text().is_ok_and(|text| text.is_empty())
    }

    /// All that it says, in lower case and without spaces or empty lines around it.
    pub fn said(&self) -> String {
        String::from_utf8_lossy(&self.lines.concat()).trim().to_ascii_lowercase()
    }

    /// The text that counts, unless the terminal may have lost some. The empty lines at the end of
    /// an open entry do not count yet.
    pub fn text(&self) -> Result<Vec<u8>, Error> {
        if let Some(index) = self.lines.iter().position(|line| is_cut(line)) {
            let expected = format!("minder dan {LINE_BYTES} tekens op een regel");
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
    line.strip_suffix(b"\n").unwrap_or(line).len() >= LINE_BYTES
}

/// Whether a game finds no word in `line`.
fn is_empty(line: &[u8]) -> bool {
    matches!(Input::new(line).word(), Ok(None))
}
