//! The dialogue that the programs share. All of it goes to stderr: stdout is for the answer.

mod entry;
#[allow(unsafe_code)]
mod sys;

use self::entry::{Entry, Keyboard};
use crate::error::Error;
use crate::input::Input;
use std::io::{self, IsTerminal, Write};

/// Whether someone is there to see a prompt and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Shows `text` at once.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Asks `question` until it has nothing left to ask or the input ends, and returns what `add`
/// made of the entries. An entry counts whole or not at all, and `terug` takes one back.
pub fn ask<T: Clone + Default + PartialEq>(
    opening: &str,
    question: fn(&T) -> Option<String>,
    add: fn(&mut T, &mut Input) -> Result<(), Error>,
) -> Result<T, Error> {
    say(&format!("{opening} Stop met Ctrl-C.\n\"terug\" wist je laatste invoer.\n"));
    let (mut known, mut earlier, mut keyboard) = (T::default(), Vec::new(), Keyboard::default());
    while let Some(prompt) = question(&known) {
        say(&prompt);
        let entry = keyboard.read()?;
        if entry.is_paste() || entry.ends_input {
            say("\n"); // The cursor may not be at the start of a line.
        }
        if entry.is_terug() {
            say(if earlier.is_empty() { "Er is niets om te wissen.\n" } else { "Gewist.\n" });
            known = earlier.pop().unwrap_or_default();
            if entry.ends_input {
                return Err(Error::new("de invoer is geëindigd na \"terug\"".into()));
            }
            continue;
        }
        let mut attempt = known.clone();
        if let Err(typo) = entry.input().and_then(|mut input| add(&mut attempt, &mut input)) {
            refuse(&entry, typo)?;
            continue;
        }
        // Ctrl-D does what an empty line would; if that is nothing, it ends the input.
        if entry.ends_input {
            let open = attempt.clone();
            add(&mut attempt, &mut Input::new(&b"\n"[..]))?;
            if attempt == open {
                known = attempt;
                break;
            }
        }
        if entry.is_paste() && question(&attempt).is_some() {
            say("Druk op Enter als de laatste geplakte regel nog niet meetelt.\n");
        }
        if attempt != known {
            earlier.push(std::mem::replace(&mut known, attempt));
        }
    }
    sys::discard_input(); // Or the shell would get it.
    Ok(known)
}

/// Says why `entry` does not count. If no other can follow it, that is the program's error.
fn refuse(entry: &Entry, mut typo: Error) -> Result<(), Error> {
    sys::discard_input(); // Or the paste's unfinished last line would join the next entry.
    if !entry.is_paste() {
        typo.line = None;
    }
    if entry.ends_input {
        return Err(typo);
    }
    let verdict = if entry.is_paste() { "Het geplakte telt niet mee" } else { "Probeer opnieuw" };
    say(&format!("{verdict} ({typo}).\n"));
    Ok(())
}
