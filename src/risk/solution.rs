//! Risk: how many units does each side lose in one attack?
//!
//! Sort both sides' dice from high to low and pair them up; the attacker's lowest is left over.
//! Each pair costs one side a unit: 2, 5, 1 against 4, 3 is 5 against 4, then 2 against 3.

use std::error::Error;
use std::io::{self, Write};
use std::process;

/// The units lost by the attacker and by the defender. A tie costs the attacker.
pub fn losses(attack: Vec<u32>, defence: Vec<u32>) -> (usize, usize) {
    let pairs: Vec<_> = high_to_low(attack).into_iter().zip(high_to_low(defence)).collect();
    let won = pairs.iter().filter(|(attacker, defender)| attacker > defender).count();
    (pairs.len() - won, won)
}

/// The dice in the order in which they are compared.
pub fn high_to_low(mut dice: Vec<u32>) -> Vec<u32> {
    dice.sort_by(|a, b| b.cmp(a));
    dice
}

/// The throw that `text` stands for, if a die can show it.
pub fn die(text: &str) -> Option<u32> {
    text.parse().ok().filter(|pips| (1..=6).contains(pips))
}

/// The two lines to print.
pub fn answer(attack: Vec<u32>, defence: Vec<u32>) -> String {
    let (attacker, defender) = losses(attack, defence);
    format!("Verloren eenheden aanvaller: {attacker}\nVerloren eenheden verdediging: {defender}")
}

fn read_die() -> Result<u32, Box<dyn Error>> {
    let line = io::stdin().lines().next().ok_or("te weinig worpen")??;
    die(line.trim()).ok_or(format!("{line:?} is geen worp van 1 tot en met 6").into())
}

fn solve() -> Result<(), Box<dyn Error>> {
    let attack = vec![read_die()?, read_die()?, read_die()?];
    let defence = vec![read_die()?, read_die()?];
    Ok(writeln!(io::stdout(), "{}", answer(attack, defence))?)
}

fn main() {
    if let Err(error) = solve() {
        eprintln!("{error}");
        process::exit(1);
    }
}
