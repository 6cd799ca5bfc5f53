//! Eenentwintigen: what does the bank score in its turn?
//!
//! Keep a running total, and remember how many aces in it still count 11. When the total goes
//! over 21, such an ace drops to 1 and the bank plays on: A, V, H, 7 make 23, which becomes 13.

use std::error::Error;
use std::io::{self, Write};
use std::process;

/// With more points than this, the bank is bust.
pub const MOST_POINTS: u32 = 21;
/// With this many points, the bank must stop.
pub const ENOUGH_POINTS: u32 = 17;
const MOST_CARDS: usize = 7;
const ACE: u32 = 11;

/// What a card counts when it is drawn, if the game has that card.
pub fn points(card: &str) -> Option<u32> {
    match card {
        "A" => Some(ACE),
        "H" => Some(3),
        "V" => Some(2),
        "B" => Some(1),
        "7" | "8" | "9" | "10" => card.parse().ok(),
        _ => None,
    }
}

/// The bank's hand. It starts empty.
#[derive(Default)]
pub struct Bank {
    pub total: u32,
    cards: usize,
    aces_at_eleven: u32,
}

impl Bank {
    /// Whether the bank has to take another card.
    pub fn must_draw(&self) -> bool {
        self.total < ENOUGH_POINTS && self.cards < MOST_CARDS
    }

    /// Takes a card, and lets aces drop from 11 to 1 as far as needed.
    pub fn draw(&mut self, points: u32) {
        self.cards += 1;
        self.total += points;
        if points == ACE {
            self.aces_at_eleven += 1;
        }
        while self.total > MOST_POINTS && self.aces_at_eleven > 0 {
            self.total -= 10;
            self.aces_at_eleven -= 1;
        }
    }
}

fn read_card() -> Result<u32, Box<dyn Error>> {
    let line = io::stdin().lines().next().ok_or("te weinig kaarten")??;
    points(line.trim()).ok_or(format!("{line:?} is geen kaart van dit spel").into())
}

fn solve() -> Result<(), Box<dyn Error>> {
    let mut bank = Bank::default();
    while bank.must_draw() {
        bank.draw(read_card()?);
    }
    Ok(writeln!(io::stdout(), "{}", bank.total)?)
}

fn main() {
    if let Err(error) = solve() {
        eprintln!("{error}");
        process::exit(1);
    }
}
