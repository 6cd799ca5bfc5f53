//! Combat: what does the player who ends up with all the cards score?
//!
//! A deck is a queue: cards leave at the top and come back at the bottom. Each round the higher
//! top card wins both, its own first, so 9 2 against 5 8 becomes 2 9 5 against 8. Some games go
//! round in circles (try 1 2 4 against 3 5), which is why the rounds have a limit.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::Path;
use std::{env, fs, process};

/// A game of n cards that ends takes about n² rounds. We wait this many times as long.
const PATIENCE: u64 = 1_000;
/// However many cards there are, we give up after this many rounds.
const MOST_ROUNDS: u64 = 100_000_000;

/// A player's cards, with the top one in front.
pub type Deck = VecDeque<u32>;

/// The winner's score for the two decks in the file at `path`.
pub fn winning_score(path: impl AsRef<Path>) -> Result<u128, String> {
    match fs::read_to_string(path) {
        Ok(text) => solve(&text),
        Err(error) => Err(error.to_string()),
    }
}

/// The winner's score for the two decks in `text`. Each `?` hands an error on to the caller.
pub fn solve(text: &str) -> Result<u128, String> {
    let (one, two) = read_decks(text)?;
    let winner = play(one, two)?;
    Ok(score(&winner))
}

/// The decks of players 1 and 2, which each stand under a header.
fn read_decks(text: &str) -> Result<(Deck, Deck), String> {
    // Windows may save a file with this invisible byte-order mark in front.
    let text = text.trim_start_matches('\u{feff}');
    let (first, second) = text.split_once("Player 2:").ok_or("de kop \"Player 2:\" ontbreekt")?;
    let first = first.trim().strip_prefix("Player 1:").ok_or("begin met de kop \"Player 1:\"")?;
    let one = read_deck(first)?;
    let two = read_deck(second)?;
    Ok((one, two))
}

/// The cards in `text`, from the top down.
fn read_deck(text: &str) -> Result<Deck, String> {
    let mut deck = Deck::new();
    for word in text.split_whitespace() {
        match word.parse() {
            Ok(card) => deck.push_back(card),
            Err(_) => return Err(format!("{word:?} is geen kaart")),
        }
    }
    if deck.is_empty() {
        return Err("een speler heeft geen kaarten".to_string());
    }
    Ok(deck)
}

/// Plays until one player has all the cards, and returns that player's deck.
pub fn play(mut one: Deck, mut two: Deck) -> Result<Deck, String> {
    let cards = (one.len() + two.len()) as u64;
    let most_rounds = MOST_ROUNDS.min(PATIENCE * cards * cards);
    for _ in 0..most_rounds {
        play_round(&mut one, &mut two)?;
        if two.is_empty() {
            return Ok(one);
        }
        if one.is_empty() {
            return Ok(two);
        }
    }
    Err(format!("geen winnaar na {most_rounds} rondes"))
}

/// Both players draw their top card, and the higher one wins both.
pub fn play_round(one: &mut Deck, two: &mut Deck) -> Result<(), String> {
    let card_one = one.pop_front().ok_or("speler 1 heeft geen kaarten")?;
    let card_two = two.pop_front().ok_or("speler 2 heeft geen kaarten")?;
    if card_one == card_two {
        return Err("beide spelers trekken dezelfde kaart".to_string());
    }
    if card_one > card_two {
        put_under(one, card_one, card_two);
    } else {
        put_under(two, card_two, card_one);
    }
    Ok(())
}

/// The two cards of a round go under the winner's deck, with the higher above the lower.
fn put_under(winner: &mut Deck, high: u32, low: u32) {
    winner.push_back(high);
    winner.push_back(low);
}

/// The bottom card counts once, the one above it twice, and so on.
pub fn score(deck: &Deck) -> u128 {
    let mut total = 0;
    let mut times = deck.len() as u128;
    for &card in deck {
        total += u128::from(card) * times;
        times -= 1;
    }
    total
}

/// The winner's score for the two decks on stdin.
fn solve_stdin() -> Result<u128, String> {
    let mut text = String::new();
    match io::stdin().read_to_string(&mut text) {
        Ok(_) => solve(&text),
        Err(error) => Err(error.to_string()),
    }
}

fn main() {
    let result = match env::args_os().nth(1) {
        Some(path) => winning_score(path),
        None => solve_stdin(),
    };
    match result {
        Ok(answer) => println!("{answer}"),
        Err(message) => {
            eprintln!("{message}");
            process::exit(1);
        }
    }
}
