//! Asking for the decks.

use super::engine::Deal;
use super::read::{self, Item};
use crate::error::Error;
use crate::input::Input;
use crate::terminal;

/// The value of `Table::player` once both decks have ended.
const NOBODY: usize = 2;
const IN_DOUBT: &str =
    "Geplakte tekst met CRLF (Windows-regeleinden) kan extra lege regels geven.\n\
                        Kloppen deze stapels?";
const NOT_CONFIRMED: &str = "de stapels zijn niet bevestigd; zet \"Speler 1:\" op een regel boven \
                             de kaarten (en \"Speler 2:\" ook), of gebruik combat BESTAND";

/// The decks so far, and whose deck the next card goes to.
#[derive(Clone, Default, PartialEq)]
struct Table {
    deal: Deal,
    player: usize,
}

/// Asks for both decks, and shows them. If a paste can be read in two ways, they need a `ja`.
pub fn ask() -> Result<Deal, Error> {
    let table = terminal::ask("Typ of plak de stapels, bovenste kaart eerst.", question, add)?;
    let deal = read::finish(table.taken.deal, [None; 2])?;
    for (player, deck) in (1..).zip(&deal) {
        terminal::say(&format!("Speler {player} heeft {}\n", describe(deck)));
    }
    if deal != table.if_doubled.deal && !terminal::confirm(IN_DOUBT)? {
        return Err(Error::new(NOT_CONFIRMED.into()));
    }
    Ok(deal)
}

fn question(table: &Table) -> Option<String> {
    let (player, number) = (table.player + 1, table.deal.get(table.player)?.len() + 1);
    let how_to_end = if number > 1 { " (lege regel = klaar)" } else { "" };
    Some(format!("Speler {player}, kaart {number}{how_to_end}: "))
}

fn add(table: &mut Table, input: &mut Input) -> Result<(), Error> {
    let items = read::items(input)?;
    // Between headers, empty lines mean nothing, just as in a file.
    let has_header = items.iter().any(|(item, _)| matches!(item, Item::Header(_)));
    let mut last_line = 0;
    for (item, word) in items {
        if word.line > last_line + 1 && !has_header {
            end_deck(table);
        }
        last_line = word.line;
        match item {
            Item::Header(player) if table.deal[player].is_empty() => table.player = player,
            Item::Header(_) => return Err(read::repeated(&word)),
            // A tie would only show in the game, when it is too late to mend.
            Item::Card(card) if table.deal.iter().any(|deck| deck.contains(&card)) => {
                return Err(word.unexpected("een kaart die nog niet gedeeld is"));
            }
            Item::Card(card) => read::add_card(&mut table.deal, table.player, card, &word)?,
        }
    }
    // A paste never ends the game, as its last line may still be waiting in the terminal.
    let ends_in_empty_line = input.line() > last_line + 1;
    let is_enter_alone = last_line == 0 && input.line() == 2;
    let has_empty_deck = table.deal.iter().any(Vec::is_empty);
    if is_enter_alone || (ends_in_empty_line && has_empty_deck) {
        end_deck(table);
    }
    Ok(())
}

/// Ends the open deck, if it has cards.
fn end_deck(table: &mut Table) {
    if table.deal.get(table.player).is_some_and(|deck| !deck.is_empty()) {
        table.player = table.deal.iter().position(Vec::is_empty).unwrap_or(NOBODY);
    }
}

fn describe(deck: &[u32]) -> String {
    let mut cards: Vec<String> = deck.iter().map(u32::to_string).collect();
    if cards.len() > 30 {
        cards.splice(10..deck.len() - 10, ["...".to_string()]);
    }
    let noun = if deck.len() == 1 { "kaart" } else { "kaarten" };
    format!("{} {noun}: {}", deck.len(), cards.join(", "))
}
