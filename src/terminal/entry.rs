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

impl Entry {
    /// Waits for a line, and reads on until there is a pause.
    pub fn read(bytes_read: &mut usize) -> Result<Entry, Error> {
        let (mut lines, mut ends_input, mut patience) = (Vec::new(), false, None);
        while !ends_input {
            let Some(line) = sys::next_line(patience) else { break };
            let line = line.map_err(|error| Error::unreadable(&error))?;
            *bytes_read += line.len();
            if *bytes_read > source::MOST_BYTES {
                sys::discard_input();
                return Err(source::too_much());
            }
            ends_input = line.contains(&0x1a) || !(line.ends_with(b"\n") || is_cut(&line));
            if !line.is_empty() {
                lines.push(line);
            }
            patience = Some(PAUSE);
        }
        if is_doubled(&lines) {
            lines = lines.into_iter().step_by(2).collect();
        }
        Ok(Entry { lines, ends_input })
    }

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

/// Whether every second line is empty, as when a terminal turns a pasted CRLF into two line ends.
/// In under six lines that proves nothing: two decks of one line each look the same.
fn is_doubled(lines: &[Vec<u8>]) -> bool {
    let is_empty = |line: &&Vec<u8>| line.iter().all(u8::is_ascii_whitespace);
    lines.iter().skip_while(is_empty).count() >= 6
        && lines.iter().skip(1).step_by(2).all(|line| is_empty(&line))
}
