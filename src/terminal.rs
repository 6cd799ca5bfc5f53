//! Talking to someone who types. All of it goes to stderr: stdout is for the answer.

use crate::error::Error;
use crate::input::{source, Input};
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// Linux drops, without a word, what is typed on one line beyond this.
const LINE_BYTES: usize = 4095;

/// Whether someone is there to see a prompt and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Shows `text` at once.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Tells in one line why a line counts for nothing.
pub fn reject(typo: &Error) {
    say(&format!("Probeer opnieuw ({}).\n", typo.reason));
}

/// A function that waits for the terminal's next line. Lines go on after Ctrl-D.
pub fn line_reader() -> impl FnMut() -> Result<Line, Error> {
    let mut total = 0;
    move || {
        let mut bytes = Vec::new();
        let mut stdin = io::stdin().lock().take(LINE_BYTES as u64 + 1);
        total += stdin.read_until(b'\n', &mut bytes).map_err(|error| Error::unreadable(&error))?;
        if total > source::MOST_BYTES {
            return Err(source::too_much());
        }
        Ok(Line(bytes))
    }
}

/// A typed line.
pub struct Line(Vec<u8>);

impl Line {
    /// Whether Ctrl-D or Ctrl-Z ended the line, rather than Enter.
    pub fn is_last(&self) -> bool {
        self.0.contains(&0x1a) || (!self.0.ends_with(b"\n") && self.0.len() <= LINE_BYTES)
    }

    /// The line's words, unless the terminal may have lost some.
    pub fn input(&self) -> Result<Input<'_>, Error> {
        if self.0.len() > LINE_BYTES {
            let expected = format!("minder dan {LINE_BYTES} tekens op een regel");
            return Err(Error::unexpected(None, "een te lange regel", &expected));
        }
        Ok(Input::new(&self.0[..]))
    }
}

/// Asks `question` until it has nothing left to ask, or until Ctrl-D, and returns
/// all that `add` made of the lines. A line that `add` refuses changes nothing.
pub fn ask<T: Clone + Default>(
    question: impl Fn(&T) -> Option<String>,
    add: impl Fn(&mut T, &mut Input) -> Result<(), Error>,
) -> Result<T, Error> {
    let (mut known, mut read_line) = (T::default(), line_reader());
    while let Some(prompt) = question(&known) {
        say(&prompt);
        let line = read_line()?;
        if line.is_last() {
            say("\n");
        }
        let mut attempt = known.clone();
        match line.input().and_then(|mut input| add(&mut attempt, &mut input)) {
            Ok(()) => known = attempt,
            Err(typo) => reject(&typo),
        }
        if line.is_last() {
            break;
        }
    }
    Ok(known)
}
