//! Asking for the cards.

use super::read;
use super::rules::Bank;
use crate::error::Error;
use crate::terminal;

/// Asks for cards until the bank stops.
pub fn ask() -> Result<Bank, Error> {
    terminal::say("Geef de kaarten van de bank: A, H, V, B, 7, 8, 9 of 10.\n");
    let bank = terminal::ask(question, read::add_cards)?;
    read::finish(bank)
}

fn question(bank: &Bank) -> Option<String> {
    let number = bank.cards.len() + 1;
    let must_draw = bank.stop().is_none();
    must_draw.then(|| format!("Totaal {}, kaart {number}: ", bank.total))
}
