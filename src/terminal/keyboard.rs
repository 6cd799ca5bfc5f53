//! Lines from the keyboard, and the prompt for them.
//!
//! A terminal shows a line that has not ended, but holds it back, and the next key joins it. A
//! prompt would come between the two. So before anything is shown, such text is fetched and taken
//! off its row. It comes back as the start of the next line: behind the next prompt, or alone if
//! the program waits without one.

use super::{say, sys, CTRL_D};
use crate::error::Error;
use crate::input::source;
use std::collections::VecDeque;
use std::time::Duration;
use std::{env, mem, thread};

/// The time that a pager gets to set the terminal's modes. If it did so during a fetch, it would
/// take our modes for the usual ones, and leave them behind.
const HEAD_START_FOR_A_PAGER: Duration = Duration::from_millis(50);
/// The terminal takes the code for text, so the second CR sets its count of columns right.
const CLEAR_ROW: &str = "\r\x1b[K\r";

/// What has been entered and not yet used.
#[derive(Default)]
pub struct Keyboard {
    /// Each has its line end, unless Ctrl-D ended it.
    lines: VecDeque<Vec<u8>>,
    /// The start of the line after those.
    unfinished: Vec<u8>,
    /// A fetch has taken that start off its row, and it is not back yet.
    is_cleared: bool,
    last_key: u8,
    bytes_read: usize,
}

impl Keyboard {
    /// Begins with what was typed before the program started.
    pub fn start() -> Result<Keyboard, Error> {
        sys::wake_on_resume();
        thread::sleep(HEAD_START_FOR_A_PAGER);
        let mut keyboard = Keyboard::default();
        keyboard.fetch()?;
        Ok(keyboard)
    }

    /// Waits for the line that answers `prompt`, which is shown again after Ctrl-Z and `fg`.
    pub fn answer_to(&mut self, prompt: &str) -> Result<Vec<u8>, Error> {
        loop {
            self.receive(Some(Duration::ZERO))?;
            // No Enter follows a prompt that was answered ahead, so the next would share its row.
            if self.lines.is_empty() {
                self.show_unfinished(prompt);
            }
            if let Some(line) = self.next_line(None)? {
                return Ok(line);
            }
        }
    }

    /// The next line. If `patience` runs out first, or `fg` ends the wait, it fetches instead.
    pub fn next_line(&mut self, mut patience: Option<Duration>) -> Result<Option<Vec<u8>>, Error> {
        while self.lines.is_empty() {
            // Or a line that ends in this wait would show only its last keys.
            if self.is_cleared {
                self.show_unfinished("");
            }
            if !self.receive(patience)? {
                self.fetch()?;
                break;
            }
            patience = None; // If Ctrl-D handed over part of a line, the rest may take any time.
        }
        Ok(self.lines.pop_front())
    }

    /// Takes all that the terminal holds back, and leaves the cursor on a row without it.
    pub fn fetch(&mut self) -> Result<(), Error> {
        self.add(&sys::held_back())?;
        self.is_cleared = !self.unfinished.is_empty();
        if self.is_cleared {
            say(if knows_escape_codes() { CLEAR_ROW } else { "\n" });
        }
        Ok(())
    }

    /// Forgets the line that has not ended.
    pub fn drop_unfinished(&mut self) {
        self.unfinished.clear();
        sys::discard_unfinished();
    }

    /// Shows the line that has not ended, behind `prompt`.
    fn show_unfinished(&mut self, prompt: &str) {
        say(&format!("{prompt}{}", printable(&self.unfinished)));
        self.is_cleared = false;
    }

    /// Takes what the terminal hands over within `patience`, and tells whether it did.
    fn receive(&mut self, patience: Option<Duration>) -> Result<bool, Error> {
        let Some(keys) = sys::next_input(patience) else { return Ok(false) };
        let mut keys = keys.map_err(|error| Error::unreadable(&error))?;
        // No line end means Ctrl-D. The terminal leaves that key out, unless it came in a fetch.
        if !matches!(keys.last(), Some(&(b'\n' | CTRL_D))) {
            keys.push(CTRL_D);
        }
        self.add(&keys)?;
        Ok(true)
    }

    /// Makes lines of `keys`. Behind text, Ctrl-D takes two presses, as at any terminal.
    fn add(&mut self, keys: &[u8]) -> Result<(), Error> {
        for &key in keys {
            if key != CTRL_D {
                self.unfinished.push(key);
                self.bytes_read += 1;
            }
            let ctrl_d_counts = self.unfinished.is_empty() || self.last_key == CTRL_D;
            if key == b'\n' || (key == CTRL_D && ctrl_d_counts) {
                self.lines.push_back(mem::take(&mut self.unfinished));
            }
            self.last_key = key;
        }
        if self.bytes_read > source::MOST_BYTES {
            return Err(source::too_much());
        }
        Ok(())
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        sys::discard_input(); // Or the shell would get it.
    }
}

/// `text` as it is safe to show: a tab becomes a space, and any other control character a `?`.
fn printable(text: &[u8]) -> String {
    String::from_utf8_lossy(text).replace('\t', " ").replace(char::is_control, "?")
}

fn knows_escape_codes() -> bool {
    env::var_os("TERM").is_some_and(|name| !name.is_empty() && name != "dumb")
}
