//! The dialogue that the programs share. All of it goes to stderr: stdout is for the answer.

mod entry;
mod keyboard;
#[allow(unsafe_code)]
#[cfg_attr(windows, path = "console.rs")]
mod sys;

use crate::error::Error;
use entry::Entry;
use keyboard::Keyboard;
use std::io::{self, BufRead, IsTerminal, Write};

/// The usual prompt while a paste is open.
pub const PRESS_ENTER: &str = " (druk op Enter) ";
const CTRL_D: u8 = 4;
const CTRL_Z: u8 = 0x1a;

/// Whether someone is there to see a prompt and answer it.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Shows `text` at the cursor, in one write.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// One read. None of it stays in std's buffer, where a look for waiting input would miss it.
fn read_once() -> io::Result<Vec<u8>> {
    let mut stdin = io::stdin().lock();
    let keys = stdin.fill_buf()?.to_vec();
    stdin.consume(keys.len());
    Ok(keys)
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
    let mut keyboard = Keyboard::start()?;
    say(&format!("{opening} Stop met Ctrl-C.\n\"terug\" wist je laatste invoer.\n"));
    let (mut known, mut earlier) = (T::default(), Vec::new());
    while let Some(prompt) = question(&known) {
        let game_with = |entry: &Entry| -> Result<T, Error> {
            let mut game = known.clone();
            add(&mut game, &entry.text()?)?;
            Ok(game)
        };
        // All that follows counts on the fetch that ends each `Entry::read`: a message finds its
        // row empty, and the keyboard knows of any unfinished line that is to be shown or dropped.
        let mut entry = Entry::read(&mut keyboard, &prompt)?;
        // Enter was pressed while the program started. Later in a game, such lines may end a deck.
        if earlier.is_empty() && entry.is_empty_paste() {
            continue;
        }
        // This takes back the entry before. It cannot wait for the `terug` below: a paste of empty
        // lines that the word closes says the same, and must drop only itself.
        if entry.said() == "terug" {
            close(&entry, &mut keyboard);
            take_back(&entry, !earlier.is_empty())?;
            known = earlier.pop().unwrap_or_default();
            continue;
        }
        // A paste waits for Enter, unless it has a typo or completes the game.
        let mut attempt = game_with(&entry);
        while entry.is_open && attempt.as_ref().is_ok_and(|game| question(game).is_some()) {
            entry.append(Entry::read(&mut keyboard, remark)?);
            attempt = game_with(&entry);
        }
        close(&entry, &mut keyboard);
        // The word sticks to fetched text, which Backspace cannot erase, as in `4terug`.
        if entry.said().ends_with("terug") {
            take_back(&entry, true)?;
            continue;
        }
        let mut game = match attempt {
            Ok(game) => game,
            Err(typo) => {
                keyboard.drop_unfinished(); // Or the rest of a paste would join the next entry.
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
    Ok(known)
}

/// Gives the `reason` and asks `question`, until the answer is `ja` or `nee`. The end of the input
/// counts as `nee`.
pub fn confirm(reason: &str, question: &str) -> Result<bool, Error> {
    let mut keyboard = Keyboard::default();
    loop {
        say(&format!("{reason}\n"));
        let entry = Entry::read(&mut keyboard, &format!("{question} Typ ja of nee: "))?;
        close(&entry, &mut keyboard);
        keyboard.drop_unfinished(); // Or it would join the next answer.
        let answer = entry.said();
        if answer == "ja" || answer == "nee" || entry.ends_input {
            return Ok(answer == "ja");
        }
        say("Dat is geen \"ja\" of \"nee\".\n");
    }
}

/// Answers an `entry` that ends in `terug`. If no other can follow it, that is an error.
fn take_back(entry: &Entry, is_possible: bool) -> Result<(), Error> {
    say(if is_possible { "Gewist.\n" } else { "Er is niets om te wissen.\n" });
    if entry.ends_input {
        return Err(Error::new("de invoer is geëindigd na \"terug\"".into()));
    }
    Ok(())
}

/// Says why `entry` does not count. If no other can follow it, that is the program's error.
fn refuse(entry: &Entry, mut typo: Error) -> Result<(), Error> {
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
fn close(entry: &Entry, keyboard: &mut Keyboard) {
    if entry.is_open {
        keyboard.drop_unfinished(); // Or its last line would join the next entry.
    }
    if entry.is_open || entry.ends_input {
        say("\n");
    }
}
