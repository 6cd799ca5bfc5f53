//! Asking for the cards.

use super::read::{self, Turn};
use crate::error::Error;
use crate::input::Input;
use crate::terminal;

/// Asks for cards until the bank stops.
pub fn ask() -> Result<Turn, Error> {
    let opening = "Geef kaarten: A, H, V, B, 7, 8, 9 of 10.";
    let add = |turn: &mut Turn, text: &[u8]| read::add_cards(turn, &mut Input::new(text));
    read::finish(terminal::ask(opening, terminal::PRESS_ENTER, question, add)?)
}

fn question(turn: &Turn) -> Option<String> {
    let (bank, number) = (turn.bank(), turn.cards.len() + 1);
    bank.must_draw().then(|| format!("Totaal {}, kaart {number}: ", bank.total))
}
