//! Asking for the decks.

use super::engine::Deal;
use super::read;
use super::table::Table;
use crate::error::Error;
use crate::terminal;

/// The Enter that closes a paste is an empty line, unless the paste's last line was waiting.
const PRESS_ENTER: &str = " (druk op Enter; lege regel = klaar) ";
const IN_DOUBT: &str = "Geplakte tekst met CRLF (Windows-regeleinden) kan extra lege regels geven.";
const NOT_CONFIRMED: &str = "de stapels zijn niet bevestigd; zet \"Speler 1:\" op een regel boven \
                             de kaarten (en \"Speler 2:\" ook), of gebruik combat BESTAND";

/// Asks for both decks, and shows them. If a paste can be read in two ways, they need a `ja`.
pub fn ask() -> Result<Deal, Error> {
    let opening = "Typ of plak de stapels, bovenste kaart eerst.";
    let table = terminal::ask(opening, PRESS_ENTER, question, Table::add)?;
    let deal = read::finish(table.deal, [None; 2])?;
    for (player, deck) in (1..).zip(&deal) {
        terminal::say(&format!("Speler {player} heeft {}\n", describe(deck)));
    }
    if table.is_in_doubt && !terminal::confirm(IN_DOUBT, "Kloppen deze stapels?")? {
        return Err(Error::new(NOT_CONFIRMED.into()));
    }
    Ok(deal)
}

fn question(table: &Table) -> Option<String> {
    let (player, number) = (table.player + 1, table.deal.get(table.player)?.len() + 1);
    let how_to_end = if number > 1 { " (lege regel = klaar)" } else { "" };
    Some(format!("Speler {player}, kaart {number}{how_to_end}: "))
}

fn describe(deck: &[u32]) -> String {
    let mut cards: Vec<String> = deck.iter().map(u32::to_string).collect();
    if cards.len() > 30 {
        cards.splice(10..deck.len() - 10, ["...".to_string()]);
    }
    let noun = if deck.len() == 1 { "kaart" } else { "kaarten" };
    format!("{} {noun}: {}", deck.len(), cards.join(", "))
}
