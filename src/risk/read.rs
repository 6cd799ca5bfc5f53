//! Words to dice.

use super::solution;
use crate::error::Error;
use crate::input::Input;

const FIVE_DICE: &str = "5 worpen (3 van de aanvaller, dan 2 van de verdediger)";

/// Both sides' dice, as thrown.
pub struct Battle {
    pub attack: Vec<u32>,
    pub defence: Vec<u32>,
}

/// Reads five dice, and nothing beyond the line of the fifth.
pub fn battle(input: &mut Input) -> Result<Battle, Error> {
    let mut dice = Vec::new();
    add_dice(&mut dice, input)?;
    finish(&dice)
}

/// Adds dice until there are five or the input ends.
pub fn add_dice(dice: &mut Vec<u32>, input: &mut Input) -> Result<(), Error> {
    while dice.len() < 5 {
        let Some(word) = input.word()? else { return Ok(()) };
        match solution::die(&word.text) {
            Some(die) if word.number().is_some() => dice.push(die),
            _ => return Err(word.unexpected("een worp van 1 tot en met 6")),
        }
    }
    match input.word_on_line()? {
        Some(extra) => Err(extra.unexpected(&format!("niets meer na {FIVE_DICE}"))),
        None => Ok(()),
    }
}

/// The battle, if there are dice enough.
pub fn finish(dice: &[u32]) -> Result<Battle, Error> {
    let found = match *dice {
        [a, b, c, d, e] => return Ok(Battle { attack: vec![a, b, c], defence: vec![d, e] }),
        [] => "lege invoer".to_string(),
        _ => format!("het einde van de invoer na worp {}", dice.len()),
    };
    Err(Error::unexpected(None, &found, FIVE_DICE))
}
