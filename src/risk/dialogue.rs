//! Asking for the dice.

use super::read::{self, Battle};
use crate::error::Error;
use crate::input::Input;
use crate::terminal;

/// Asks for five dice.
pub fn ask() -> Result<Battle, Error> {
    let opening = "Geef vijf worpen van 1 tot en met 6.";
    let question = |dice: &Vec<u32>| question(dice.len());
    let add = |dice: &mut Vec<u32>, text: &[u8]| read::add_dice(dice, &mut Input::new(text));
    read::finish(&terminal::ask(opening, terminal::PRESS_ENTER, question, add)?)
}

fn question(thrown: usize) -> Option<String> {
    match thrown {
        0..=2 => Some(format!("Aanvaller, dobbelsteen {} van 3: ", thrown + 1)),
        3..=4 => Some(format!("Verdediger, dobbelsteen {} van 2: ", thrown - 2)),
        _ => None,
    }
}
