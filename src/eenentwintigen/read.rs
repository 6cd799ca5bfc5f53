//! Words to cards.

use super::rules::{Bank, Card};
use crate::error::Error;
use crate::input::{Input, Word};

/// Each card, in the order of `Card`, with its symbol and then its other names.
const NAMES: [(Card, &[&str]); 8] = [
    (Card::Ace, &["A", "aas"]),
    (Card::King, &["H", "heer", "koning"]),
    (Card::Queen, &["V", "vrouw", "koningin"]),
    (Card::Jack, &["B", "boer", "zot"]),
    (Card::Seven, &["7"]),
    (Card::Eight, &["8"]),
    (Card::Nine, &["9"]),
    (Card::Ten, &["10"]),
];

/// Reads the bank's cards, and nothing beyond the last.
pub fn turn(input: &mut Input) -> Result<Bank, Error> {
    let mut bank = Bank::default();
    add_cards(&mut bank, input)?;
    finish(bank)
}

/// Draws cards until the bank stops or the input ends.
pub fn add_cards(bank: &mut Bank, input: &mut Input) -> Result<(), Error> {
    while bank.stop().is_none() {
        match input.word()? {
            Some(word) => bank.draw(card(&word)?),
            None => break,
        }
    }
    Ok(())
}

/// The bank, if it has stopped.
pub fn finish(bank: Bank) -> Result<Bank, Error> {
    let found = match bank.cards.len() {
        _ if bank.stop().is_some() => return Ok(bank),
        0 => "lege invoer".to_string(),
        count => format!("het einde van de invoer na kaart {count} (totaal {bank})"),
    };
    let expected = "kaarten tot de bank 17 punten of meer heeft, of zeven kaarten";
    Err(Error::unexpected(None, &found, expected))
}

/// How the exercise writes `card`.
pub fn symbol(card: Card) -> &'static str {
    NAMES[card as usize].1[0]
}

fn card(word: &Word) -> Result<Card, Error> {
    for (card, names) in NAMES {
        if names.iter().any(|name| name.eq_ignore_ascii_case(&word.text)) {
            return Ok(card);
        }
    }
    let hint = match word.number() {
        Some(2..=6) => " (de kaarten 2 tot en met 6 worden in dit spel weggelaten)",
        _ => "",
    };
    let cards = "A (aas), H (heer), V (vrouw), B (boer), 7, 8, 9 of 10";
    Err(word.unexpected(&format!("{cards}{hint}")))
}
