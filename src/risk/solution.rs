//! Risk: how many units does each side lose in one attack?
//!
//! Sort both sides' dice from high to low and pair them up; the attacker's lowest is left over.
//! Each pair costs one side a unit: 2, 5, 1 against 4, 3 is 5 against 4, then 2 against 3.

use std::io;
use std::process;

/// How many units each side has lost.
pub struct Losses {
    pub attacker: u32,
    pub defender: u32,
}

/// Compares the dice pair by pair. A tie costs the attacker.
pub fn losses(attack: &[u32], defence: &[u32]) -> Losses {
    let attack = high_to_low(attack);
    let defence = high_to_low(defence);
    let mut lost = Losses { attacker: 0, defender: 0 };
    for (attacker, defender) in attack.iter().zip(&defence) {
        if attacker > defender {
            lost.defender += 1;
        } else {
            lost.attacker += 1;
        }
    }
    lost
}

/// The dice in the order in which they are compared.
pub fn high_to_low(dice: &[u32]) -> Vec<u32> {
    let mut sorted = dice.to_vec();
    sorted.sort();
    sorted.reverse();
    sorted
}

/// The two lines to print.
pub fn answer(lost: &Losses) -> String {
    let first = format!("Verloren eenheden aanvaller: {}", lost.attacker);
    let second = format!("Verloren eenheden verdediging: {}", lost.defender);
    format!("{first}\n{second}")
}

/// The throw that `text` stands for, if a die can show it.
pub fn die(text: &str) -> Option<u32> {
    match text.parse() {
        Ok(pips) if (1..=6).contains(&pips) => Some(pips),
        _ => None,
    }
}

/// Reads one line, with one throw on it.
fn read_die() -> u32 {
    let mut line = String::new();
    if let Err(error) = io::stdin().read_line(&mut line) {
        fail(&error.to_string());
    }
    if line.is_empty() {
        fail("te weinig worpen");
    }
    let text = line.trim();
    match die(text) {
        Some(pips) => pips,
        None => fail(&format!("{text:?} is geen worp van 1 tot en met 6")),
    }
}

/// Says what is wrong and ends the program. The `!` means that it never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}

fn main() {
    let attack = [read_die(), read_die(), read_die()];
    let defence = [read_die(), read_die()];
    let lost = losses(&attack, &defence);
    println!("{}", answer(&lost));
}
