//! Asking for the dice.

use super::read::{self, Battle};
use crate::error::Error;
use crate::terminal;

/// Asks for five dice.
pub fn ask() -> Result<Battle, Error> {
    let question = |dice: &Vec<u32>| question(dice.len());
    let dice = terminal::ask("Geef vijf worpen van 1 tot en met 6.", question, read::add_dice)?;
    read::finish(&dice.taken)
}

fn question(thrown: usize) -> Option<String> {
    match thrown {
        0..=2 => Some(format!("Aanvaller, dobbelsteen {} van 3: ", thrown + 1)),
        3..=4 => Some(format!("Verdediger, dobbelsteen {} van 2: ", thrown - 2)),
        _ => None,
    }
}
