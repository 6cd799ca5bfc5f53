//! Playing a deal until it is won, or known to have no winner.

use super::endless::Watch;
use super::engine::{Deal, Game, Tie};
use super::solution;

/// The last resort, far beyond the rounds that random deals of 10,000 cards take.
pub const ROUND_LIMIT: u64 = 2_000_000_000;

/// Why a deal has no score.
#[derive(Debug, PartialEq)]
pub enum NoWinner {
    Tie { round: u64, card: u32 },
    Endless,
    GaveUp { rounds: u64 },
}

/// The winner's score, giving up after the batch that reaches `round_limit`.
pub fn score(deal: &Deal, round_limit: u64) -> Result<u64, NoWinner> {
    let mut game = Game::new(deal);
    let mut watch = Watch::new(deal);
    loop {
        if let Err(Tie { round, card }) = game.play(usize::MAX) {
            return Err(NoWinner::Tie { round, card });
        }
        if let Some(deck) = game.winner() {
            // The limit on the number of cards keeps a score below 2⁶⁴.
            return Ok(solution::score(&deck.to_vec().into()) as u64);
        }
        if watch.proves_endless(&game) {
            return Err(NoWinner::Endless);
        }
        if game.rounds >= round_limit {
            return Err(NoWinner::GaveUp { rounds: round_limit });
        }
    }
}
