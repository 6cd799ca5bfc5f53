//! Asking for the dice.

use super::{read, Battle};
use crate::error::Error;
use crate::terminal;

/// Asks for five dice.
pub fn ask() -> Result<Battle, Error> {
    let dice = terminal::ask(|dice: &Vec<u32>| question(dice.len()), read::add_dice)?;
    read::finish(&dice)
}

fn question(thrown: usize) -> Option<String> {
    match thrown {
        0..=2 => Some(format!("Aanvaller, dobbelsteen {} van 3: ", thrown + 1)),
        3..=4 => Some(format!("Verdediger, dobbelsteen {} van 2: ", thrown - 2)),
        _ => None,
    }
}
