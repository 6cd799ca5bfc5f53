//! Showing text, without hiding a line that has not ended yet.
//!
//! The terminal shows such a line and keeps it, and the next key joins it. A program cannot see it
//! without changing it: on Linux, Backspace then no longer erases it. So the terminal itself is
//! told to make room, above that line for a message and in front of it for a prompt.

use super::sys;
use std::env;
use std::io::{self, Write};

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
const INSERT_ROW: &str = "\x1b[L";
const ERASE_ROW: &str = "\x1b[K";
/// These two keep the column, and scroll at the edge of the window.
const DOWN: &str = "\x1bD";
const UP: &str = "\x1bM";

/// Shows `text` at the cursor, in one write.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Shows `text` as a prompt, in front of any text that is waiting.
pub fn prompt(text: &str) {
    if is_plain() {
        say(text);
        return;
    }
    // No Enter would follow a prompt that was answered ahead, so the next would share its row.
    if sys::has_line() {
        return;
    }
    let width = text.chars().count();
    if width < sys::columns() {
        let (insert_blanks, move_right) = (format!("\x1b[{width}@"), format!("\x1b[{width}C"));
        say(&format!("{SAVE_CURSOR}\r{insert_blanks}{text}{RESTORE_CURSOR}{move_right}"));
    } else {
        line_above(text);
    }
}

/// Shows `message` as a line above any text that is waiting.
pub fn line_above(message: &str) {
    if is_plain() {
        say(&format!("{message}\n"));
        return;
    }
    let characters: Vec<char> = message.chars().collect();
    for row in characters.chunks(sys::columns()) {
        let row = String::from_iter(row);
        // Down and up first, so that there is a row below for the text to move to.
        say(&format!("{DOWN}{UP}{SAVE_CURSOR}\r{INSERT_ROW}{row}{RESTORE_CURSOR}{DOWN}"));
    }
}

/// Drops all that is waiting, also from the row, where `7` and the answer `19` would read as 719.
pub fn drop_waiting() {
    sys::discard_input();
    if !is_plain() {
        say(&format!("\r{ERASE_ROW}"));
    }
}

/// Whether the terminal may not know escape codes.
fn is_plain() -> bool {
    let name = env::var_os("TERM").unwrap_or_default();
    !cfg!(unix) || name.is_empty() || name == "dumb"
}
