//! Combat: what does the player who ends up with all the cards score?
//!
//! A deck is a queue: cards leave at the top and come back at the bottom. Each round the higher
//! top card wins both, its own first, so 9 2 against 5 8 becomes 2 9 5 against 8. Some games go
//! round in circles (try 1 2 4 against 3 5), which is why the rounds have a limit.

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, Read, Write};
use std::{env, fs, path::Path, process};

/// The winner's score for the two decks in the file at `path`.
pub fn winning_score(path: impl AsRef<Path>) -> Result<u128, Box<dyn Error>> {
    play(&fs::read_to_string(path)?)
}

/// The winner's score for the two decks in `text`.
pub fn play(text: &str) -> Result<u128, Box<dyn Error>> {
    let (one, two) = text.split_once("Player 2:").ok_or("de kop \"Player 2:\" ontbreekt")?;
    let one = one.trim().strip_prefix("Player 1:").ok_or("begin met de kop \"Player 1:\"")?;
    let (mut one, mut two) = (read_deck(one)?, read_deck(two)?);
    // A game of n cards that ends takes in the order of n² rounds.
    let cards = (one.len() + two.len()) as u64;
    let most_rounds = (1000 * cards * cards).clamp(1, 100_000_000);
    for _ in 0..most_rounds {
        play_round(&mut one, &mut two)?;
        if one.is_empty() || two.is_empty() {
            return Ok(score(if two.is_empty() { &one } else { &two }));
        }
    }
    Err(format!("geen winnaar na {most_rounds} rondes").into())
}

/// Both players draw their top card, and the higher one wins both.
pub fn play_round(one: &mut VecDeque<u32>, two: &mut VecDeque<u32>) -> Result<(), &'static str> {
    let (winner, high, low) = match (one.pop_front(), two.pop_front()) {
        (Some(a), Some(b)) if a > b => (one, a, b),
        (Some(a), Some(b)) if b > a => (two, b, a),
        (Some(_), Some(_)) => return Err("beide spelers trekken dezelfde kaart"),
        _ => return Err("een speler heeft geen kaarten"),
    };
    winner.push_back(high);
    winner.push_back(low);
    Ok(())
}

/// The bottom card counts once, the one above it twice, and so on.
pub fn score(deck: &VecDeque<u32>) -> u128 {
    deck.iter().rev().zip(1..).map(|(&card, times)| u128::from(card) * times).sum()
}

fn read_deck(text: &str) -> Result<VecDeque<u32>, String> {
    let card = |word: &str| word.parse().map_err(|_| format!("{word:?} is geen kaart"));
    text.split_whitespace().map(card).collect()
}

fn solve() -> Result<(), Box<dyn Error>> {
    let answer = match env::args_os().nth(1) {
        Some(path) => winning_score(path)?,
        None => {
            let mut text = String::new();
            io::stdin().read_to_string(&mut text)?;
            play(&text)?
        }
    };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

fn main() {
    if let Err(error) = solve() {
        eprintln!("{error}");
        process::exit(1);
    }
}
