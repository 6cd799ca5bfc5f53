//! A game round by round, in the exercise's layout.

use super::rules::{self, Deal, Game};
use std::io::{self, Write};

/// Writes every round as it is played, then the score's sum. `deal` must have a winner.
pub fn write(deal: &Deal, out: &mut dyn Write) -> io::Result<()> {
    let mut game = Game::new(deal);
    while let [one @ &[a, ..], &[b, ..]] = game.decks() {
        let held = one.len();
        writeln!(out, "-- Ronde {} --", game.rounds + 1)?;
        write_decks(&game, out)?;
        writeln!(out, "Speler 1 trekt: {a}\nSpeler 2 trekt: {b}")?;
        game.play(1).map_err(|_| io::ErrorKind::InvalidInput)?;
        let winner = if game.decks()[0].len() > held { 1 } else { 2 };
        writeln!(out, "Speler {winner} wint de ronde!\n")?;
    }
    writeln!(out, "\n== Einde van het spel ==")?;
    write_decks(&game, out)?;
    writeln!(out)?;
    write_sum(game.winner().unwrap_or_default(), out)
}

fn write_decks(game: &Game, out: &mut dyn Write) -> io::Result<()> {
    for (player, deck) in (1..).zip(game.decks()) {
        write!(out, "Stapel van speler {player}: ")?;
        for (place, card) in deck.iter().enumerate() {
            write!(out, "{}{card}", if place == 0 { "" } else { ", " })?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_sum(deck: &[u32], out: &mut dyn Write) -> io::Result<()> {
    let card_width = deck.iter().max().unwrap_or(&0).to_string().len();
    let times_width = deck.len().to_string().len();
    for (place, card) in deck.iter().enumerate() {
        let (sign, times) = (if place == 0 { ' ' } else { '+' }, deck.len() - place);
        writeln!(out, "{sign} {card:card_width$} * {times:times_width$}")?;
    }
    writeln!(out, "= {}", rules::score(deck))
}
