//! The dialogue that the programs share. All of it goes to stderr: stdout is for the answer.

mod entry;
#[allow(unsafe_code)]
mod sys;

use crate::error::Error;
use crate::input::Input;
use entry::{Entry, Keyboard};
use std::io::{self, IsTerminal, Write};

/// Whether someone is there to see a prompt and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Shows `text` at once.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// What the entries that count add up to. Some terminals double the line ends of a pasted CRLF,
/// and a short paste does not tell, so both readings are kept.
#[derive(Clone, Default)]
pub struct Readings<T> {
    /// The reading that the prompts follow.
    pub taken: T,
    /// The other one. It can only differ in a game where an empty line means something.
    pub if_doubled: T,
}

/// Asks `question` until it has nothing left to ask or the input ends, and returns what `add`
/// made of the entries. An entry counts whole or not at all, and `terug` takes one back.
pub fn ask<T: Clone + Default + PartialEq>(
    opening: &str,
    question: fn(&T) -> Option<String>,
    add: fn(&mut T, &mut Input) -> Result<(), Error>,
) -> Result<Readings<T>, Error> {
    say(&format!("{opening} Stop met Ctrl-C.\n\"terug\" wist je laatste invoer.\n"));
    let mut keyboard = Keyboard::default();
    let (mut known, mut earlier) = (Readings::default(), Vec::new());
    while let Some(prompt) = question(&known.taken) {
        let entry = prompt_for_entry(&prompt, &mut keyboard)?;
        if entry.says("terug") {
            say(if earlier.is_empty() { "Er is niets om te wissen.\n" } else { "Gewist.\n" });
            known = earlier.pop().unwrap_or_default();
            if entry.ends_input {
                return Err(Error::new("de invoer is geëindigd na \"terug\"".into()));
            }
            continue;
        }
        let mut attempt = known.clone();
        if let Err(typo) = entry.input().and_then(|mut input| add(&mut attempt.taken, &mut input)) {
            refuse(&entry, typo)?;
            continue;
        }
        // The other reading refuses nothing. A typo in it only makes it differ from the first.
        let _ = add(&mut attempt.if_doubled, &mut entry.input_if_doubled());
        // Ctrl-D does what an empty line would; if that is nothing, it ends the input.
        if entry.ends_input {
            let open = attempt.taken.clone();
            for reading in [&mut attempt.taken, &mut attempt.if_doubled] {
                add(reading, &mut Input::new(&b"\n"[..]))?;
            }
            if attempt.taken == open {
                known = attempt;
                break;
            }
        }
        if entry.is_paste() && question(&attempt.taken).is_some() {
            say("Druk op Enter als de laatste geplakte regel nog niet meetelt.\n");
        }
        if attempt.taken != known.taken {
            earlier.push(known);
        }
        known = attempt;
    }
    sys::discard_input(); // Or the shell would get it.
    Ok(known)
}

/// Asks `question` until the answer is `ja` or `nee`. The end of the input counts as `nee`.
pub fn confirm(question: &str) -> Result<bool, Error> {
    let mut keyboard = Keyboard::default();
    loop {
        let entry = prompt_for_entry(&format!("{question} Typ ja of nee: "), &mut keyboard)?;
        sys::discard_input(); // Or it would join the next answer, or go to the shell.
        if entry.says("ja") {
            return Ok(true);
        }
        if entry.says("nee") || entry.ends_input {
            return Ok(false);
        }
    }
}

fn prompt_for_entry(prompt: &str, keyboard: &mut Keyboard) -> Result<Entry, Error> {
    say(prompt);
    let entry = keyboard.read()?;
    if entry.is_paste() || entry.ends_input {
        say("\n"); // The cursor may not be at the start of a line.
    }
    Ok(entry)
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
