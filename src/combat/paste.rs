//! Telling a paste from typing.
//!
//! A terminal turns a pasted CRLF into two line ends, so every line seems to be
//! followed by the empty line that ends a deck. Line by line, nothing tells that
//! from typing. So lines are gathered into bursts, by how closely they follow each
//! other, and a burst is looked at as a whole.

use super::read::{self, Item};
use crate::error::Error;
use crate::input::Word;
use crate::terminal::{self, Line};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Lines closer together than this were not typed.
const KEYSTROKE: Duration = Duration::from_millis(25);
/// How long a paste with doubled line ends may stall and still be one burst.
const STALL: Duration = Duration::from_secs(1);

/// What a line amounts to.
pub enum Entry {
    /// A line with something on it: its headers and cards, or the typo.
    Text(Result<Vec<(Item, Word)>, Error>),
    Blank,
    /// Ctrl-D.
    End,
}

impl Entry {
    /// Whether this is a line with something on it.
    pub fn is_text(&self) -> bool {
        matches!(self, Entry::Text(_))
    }

    /// The line's headers and cards; a typo has none.
    pub fn items(&self) -> &[(Item, Word)] {
        match self {
            Entry::Text(Ok(items)) => items,
            _ => &[],
        }
    }

    /// Whether the line names a player.
    pub fn has_header(&self) -> bool {
        self.items().iter().any(|(item, _)| matches!(item, Item::Header(_)))
    }
}

/// How many lines of text `burst` has, if empty lines stand between all of them.
pub fn spaced_lines(burst: &[Entry]) -> Option<usize> {
    let spaced = burst.windows(2).all(|pair| !(pair[0].is_text() && pair[1].is_text()));
    spaced.then(|| burst.iter().filter(|entry| entry.is_text()).count())
}

/// The terminal's lines. A thread reads them, as std cannot read with a time limit.
pub struct Keyboard(Receiver<Result<Line, Error>>);

impl Keyboard {
    /// Starts reading.
    pub fn open() -> Result<Keyboard, Error> {
        let (sender, receiver) = mpsc::sync_channel(0);
        let mut read_line = terminal::line_reader();
        let read = move || while sender.send(read_line()).is_ok() {};
        thread::Builder::new().spawn(read).map_err(|error| Error::unreadable(&error))?;
        Ok(Keyboard(receiver))
    }

    /// Waits for a line, and returns it with all that arrives along with it.
    pub fn burst(&self) -> Result<Vec<Entry>, Error> {
        let mut burst: Vec<Entry> = Vec::new();
        let mut next = self.0.recv().ok();
        while let Some(line) = next {
            let line = line?;
            match parse(&line) {
                Ok(items) if items.is_empty() && line.is_last() => {}
                Ok(items) if items.is_empty() => burst.push(Entry::Blank),
                parsed => burst.push(Entry::Text(parsed)),
            }
            if line.is_last() {
                burst.push(Entry::End);
                terminal::say("\n");
                break;
            }
            next = self.0.recv_timeout(KEYSTROKE).ok().or_else(|| {
                let may_be_doubled = burst.len() > 1 && spaced_lines(&burst) > Some(0);
                may_be_doubled.then(|| self.0.recv_timeout(STALL).ok())?
            });
        }
        Ok(burst)
    }
}

fn parse(line: &Line) -> Result<Vec<(Item, Word)>, Error> {
    let mut items = Vec::new();
    read::for_each_item(&mut line.input()?, |item, word| {
        items.push((item, word));
        Ok(())
    })?;
    Ok(items)
}
