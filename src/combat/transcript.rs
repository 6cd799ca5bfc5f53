//! A game round by round, in the exercise's layout.

use super::engine::Deal;
use super::solution;
use std::collections::VecDeque;
use std::io::{self, Write};

/// Writes every round as it is played, then the score's sum. `deal` must have a winner.
pub fn write(deal: &Deal, out: &mut dyn Write) -> io::Result<()> {
    let [mut one, mut two] = deal.clone().map(VecDeque::from);
    let mut round = 0_u64;
    while let (Some(&a), Some(&b)) = (one.front(), two.front()) {
        round += 1;
        writeln!(out, "-- Ronde {round} --")?;
        write_decks([&one, &two], out)?;
        writeln!(out, "Speler 1 trekt: {a}\nSpeler 2 trekt: {b}")?;
        let held = one.len();
        solution::play_round(&mut one, &mut two).map_err(|_| io::ErrorKind::InvalidInput)?;
        let winner = if one.len() > held { 1 } else { 2 };
        writeln!(out, "Speler {winner} wint de ronde!\n")?;
    }
    writeln!(out, "\n== Einde van het spel ==")?;
    write_decks([&one, &two], out)?;
    writeln!(out)?;
    write_sum(if two.is_empty() { &one } else { &two }, out)
}

fn write_decks(decks: [&VecDeque<u32>; 2], out: &mut dyn Write) -> io::Result<()> {
    for (player, deck) in (1..).zip(decks) {
        write!(out, "Stapel van speler {player}: ")?;
        for (place, card) in deck.iter().enumerate() {
            write!(out, "{}{card}", if place == 0 { "" } else { ", " })?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_sum(deck: &VecDeque<u32>, out: &mut dyn Write) -> io::Result<()> {
    let card_width = deck.iter().max().unwrap_or(&0).to_string().len();
    let times_width = deck.len().to_string().len();
    for (place, card) in deck.iter().enumerate() {
        let (sign, times) = (if place == 0 { ' ' } else { '+' }, deck.len() - place);
        writeln!(out, "{sign} {card:card_width$} * {times:times_width$}")?;
    }
    writeln!(out, "= {}", solution::score(deck))
}
