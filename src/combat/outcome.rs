//! Playing a deal until it is won, or known to have no winner.

use super::endless::Watch;
use super::engine::{Deal, Game, Tie};
use super::solution::{self, Deck};

/// A game of up to this many rounds is an ordinary one, and takes a fraction of a millisecond.
const ORDINARY_ROUNDS: u64 = 20_000;
/// The last resort, far beyond the rounds that random deals of 10,000 cards take.
pub const ROUND_LIMIT: u64 = 2_000_000_000;

/// Why a deal has no score.
#[derive(Debug, PartialEq)]
pub enum NoWinner {
    Tie {
        round: u64,
        card: u32,
    },
    Endless,
    GaveUp {
        rounds: u64,
    },
    /// The game has a winner, but the solution finds none: someone has broken its rules.
    WrongSolution(String),
}

/// The winner's score, giving up after the batch that reaches `round_limit`.
///
/// The engine finds out how long the game is, and answers for a long one. An ordinary game is
/// answered by the solution alone, so that the engine cannot make up for a wrong rule there.
pub fn score(deal: &Deal, round_limit: u64) -> Result<u64, NoWinner> {
    let (mut winner, rounds) = play_with_engine(deal, round_limit)?;
    if rounds <= ORDINARY_ROUNDS {
        let [one, two] = deal.clone().map(Deck::from);
        winner = solution::play(one, two).map_err(NoWinner::WrongSolution)?;
    }
    // The limit on the number of cards keeps a score below 2⁶⁴.
    Ok(solution::score(&winner) as u64)
}

/// The winner's deck, and how many rounds it took.
fn play_with_engine(deal: &Deal, round_limit: u64) -> Result<(Deck, u64), NoWinner> {
    let mut game = Game::new(deal);
    let mut watch = Watch::new(deal);
    loop {
        if let Err(Tie { round, card }) = game.play(usize::MAX) {
            return Err(NoWinner::Tie { round, card });
        }
        if let Some(deck) = game.winner() {
            return Ok((deck.to_vec().into(), game.rounds));
        }
        if watch.proves_endless(&game) {
            return Err(NoWinner::Endless);
        }
        if game.rounds >= round_limit {
            return Err(NoWinner::GaveUp { rounds: round_limit });
        }
    }
}
