//! Eenentwintigen: what does the bank score in its turn?
//!
//! Keep a running total, and remember how many aces in it still count 11. When the total goes
//! over 21, such an ace drops to 1 and the bank plays on: A, V, H, 7 make 23, which becomes 13.

use std::io;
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

/// Reads one line, and returns the points of the card on it.
fn read_card() -> u32 {
    let mut line = String::new();
    if let Err(error) = io::stdin().read_line(&mut line) {
        fail(&error.to_string());
    }
    if line.is_empty() {
        fail("te weinig kaarten");
    }
    let card = line.trim();
    match points(card) {
        Some(points) => points,
        None => fail(&format!("{card:?} is geen kaart van dit spel")),
    }
}

/// Says what is wrong and ends the program. The `!` means that it never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}

fn main() {
    let mut bank = Bank::default();
    while bank.must_draw() {
        bank.draw(read_card());
    }
    println!("{}", bank.total);
}
