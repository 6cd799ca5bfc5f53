//! The dialogue that the programs share. All of it goes to stderr: stdout is for the answer.

mod entry;
mod screen;
#[allow(unsafe_code)]
mod sys;

use crate::error::Error;
use entry::{Entry, Keyboard};
use std::io::{self, IsTerminal};

pub use screen::say;

/// The usual prompt while a paste is open.
pub const PRESS_ENTER: &str = " (druk op Enter) ";

/// Whether someone is there to see a prompt and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks `question` until it has nothing left to ask or the input ends, and returns what `add`
/// made of the entries' texts. An entry counts whole or not at all, and `terug` takes one back.
/// While a paste is open, `remark` stands in place of the question.
pub fn ask<T: Clone + Default + PartialEq>(
    opening: &str,
    remark: &str,
    question: fn(&T) -> Option<String>,
    add: fn(&mut T, &[u8]) -> Result<(), Error>,
) -> Result<T, Error> {
    screen::line_above(&format!("{opening} Stop met Ctrl-C."));
    screen::line_above("\"terug\" wist je laatste invoer.");
    let mut keyboard = Keyboard::default();
    let (mut known, mut earlier) = (T::default(), Vec::new());
    while let Some(prompt) = question(&known) {
        let game_with = |entry: &Entry| -> Result<T, Error> {
            let mut game = known.clone();
            add(&mut game, &entry.text()?)?;
            Ok(game)
        };
        screen::prompt(&prompt);
        let mut entry = keyboard.read()?;
        if entry.said() == "terug" {
            close(&entry);
            take_back(&entry, !earlier.is_empty())?;
            known = earlier.pop().unwrap_or_default();
            continue;
        }
        // A paste waits for Enter, unless it has a typo or completes the game.
        let mut attempt = game_with(&entry);
        while entry.is_open && attempt.as_ref().is_ok_and(|game| question(game).is_some()) {
            screen::prompt(remark);
            entry.append(keyboard.read()?);
            attempt = game_with(&entry);
        }
        close(&entry);
        // The word sticks to a last line that was still waiting, as in `4terug`.
        if entry.is_paste() && entry.said().ends_with("terug") {
            take_back(&entry, true)?;
            continue;
        }
        let mut game = match attempt {
            Ok(game) => game,
            Err(typo) => {
                refuse(&entry, typo)?;
                continue;
            }
        };
        // Ctrl-D does what an empty line would; if that is nothing, it ends the input.
        if entry.ends_input {
            let before = game.clone();
            add(&mut game, b"\n")?;
            if game == before {
                known = game;
                break;
            }
        }
        if game != known {
            earlier.push(known);
        }
        known = game;
    }
    screen::drop_waiting(); // Or the shell would get it.
    Ok(known)
}

/// Gives the `reason` and asks `question`, until the answer is `ja` or `nee`. The end of the input
/// counts as `nee`.
pub fn confirm(reason: &str, question: &str) -> Result<bool, Error> {
    let mut keyboard = Keyboard::default();
    loop {
        screen::line_above(reason);
        screen::prompt(&format!("{question} Typ ja of nee: "));
        let entry = keyboard.read()?;
        close(&entry);
        screen::drop_waiting(); // Or it would join the next answer, or go to the shell.
        let answer = entry.said();
        if answer == "ja" || answer == "nee" || entry.ends_input {
            return Ok(answer == "ja");
        }
        say("Dat is geen \"ja\" of \"nee\".\n");
    }
}

/// Answers an `entry` that ends in `terug`. If no other can follow it, that is an error.
fn take_back(entry: &Entry, is_possible: bool) -> Result<(), Error> {
    screen::line_above(if is_possible { "Gewist." } else { "Er is niets om te wissen." });
    if entry.ends_input {
        return Err(Error::new("de invoer is geëindigd na \"terug\"".into()));
    }
    Ok(())
}

/// Says why `entry` does not count. If no other can follow it, that is the program's error.
fn refuse(entry: &Entry, mut typo: Error) -> Result<(), Error> {
    screen::drop_waiting(); // Or the rest of a paste would join the next entry.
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

/// Tidies up after `entry`, if no Enter has closed it.
fn close(entry: &Entry) {
    if entry.is_open {
        sys::discard_input(); // Or its unfinished last line would join the next entry.
    }
    if entry.is_open || entry.ends_input {
        say("\n");
    }
}
