//! Words to cards.

use super::solution::{self, Bank};
use crate::error::Error;
use crate::input::{Input, Word};

/// A card as the exercise writes it, and what it counts when it is drawn.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub symbol: String,
    pub points: u32,
}

/// The cards that the bank has drawn.
#[derive(Clone, Default, PartialEq)]
pub struct Turn {
    pub cards: Vec<Card>,
}

impl Turn {
    /// The bank after these cards.
    pub fn bank(&self) -> Bank {
        let mut bank = Bank::default();
        for card in &self.cards {
            bank.draw(card.points);
        }
        bank
    }
}

/// Reads the bank's cards, and nothing beyond the last.
pub fn turn(input: &mut Input) -> Result<Turn, Error> {
    let mut turn = Turn::default();
    add_cards(&mut turn, input)?;
    finish(turn)
}

/// Draws cards until the bank stops or the input ends.
pub fn add_cards(turn: &mut Turn, input: &mut Input) -> Result<(), Error> {
    while turn.bank().must_draw() {
        let Some(word) = input.word()? else { break };
        turn.cards.push(card(&word)?);
    }
    Ok(())
}

/// The turn, if the bank has stopped.
pub fn finish(turn: Turn) -> Result<Turn, Error> {
    let bank = turn.bank();
    if !bank.must_draw() {
        return Ok(turn);
    }
    let found = match turn.cards.len() {
        0 => "lege invoer".to_string(),
        count => format!("het einde van de invoer na kaart {count} (totaal {})", bank.total),
    };
    let expected = "kaarten tot de bank 17 punten of meer heeft, of zeven kaarten";
    Err(Error::unexpected(None, &found, expected))
}

fn card(word: &Word) -> Result<Card, Error> {
    let name = word.text.to_ascii_uppercase();
    let symbol = match name.as_str() {
        "AAS" => "A",
        "HEER" | "KONING" => "H",
        "VROUW" | "KONINGIN" => "V",
        "BOER" | "ZOT" => "B",
        symbol => symbol,
    };
    if let Some(points) = solution::points(symbol) {
        return Ok(Card { symbol: symbol.to_string(), points });
    }
    let hint = match word.number() {
        Some(2..=6) => " (de kaarten 2 tot en met 6 worden in dit spel weggelaten)",
        _ => "",
    };
    let cards = "A (aas), H (heer), V (vrouw), B (boer), 7, 8, 9 of 10";
    Err(word.unexpected(&format!("{cards}{hint}")))
}
