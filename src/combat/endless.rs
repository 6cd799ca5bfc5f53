//! Two proofs that a game never ends, as with 1 2 4 against 3 5.
//!
//! A position that comes back keeps coming back, and one saved position is enough
//! to see that if it is renewed ever more rarely (Brent's method). But the loop of
//! an odd number of cards, n, can take n³/16 rounds. Such games settle within about
//! n² rounds into the players winning by turns, which one look at the decks proves.

use super::engine::{Deal, Game};

/// Looks at a game after each whole batch. A batch depends on the position alone,
/// so the positions between batches loop if the game does.
pub struct Watch {
    saved: Deal,
    next_save: u64,
}

impl Watch {
    /// Starts at the deal.
    pub fn new(deal: &Deal) -> Watch {
        let (saved, next_save) = (deal.clone(), 8 * (deal[0].len() + deal[1].len()) as u64);
        Watch { saved, next_save }
    }

    /// Whether the game is now certain never to end.
    pub fn proves_endless(&mut self, game: &Game) -> bool {
        let [one, two] = game.decks();
        // The top card alone settles nearly every comparison.
        if one.first() == self.saved[0].first() && self.saved == [one, two] {
            return true;
        }
        if game.rounds < self.next_save {
            return false;
        }
        self.saved = [one.to_vec(), two.to_vec()];
        self.next_save = game.rounds + game.rounds / 2;
        if (one.len() + two.len()) % 2 == 0 {
            return false;
        }
        // The pattern shows at every other round. Peek with a copy: a lone
        // round would put the game's batches out of step with `saved`.
        let mut next = game.clone();
        wins_by_turns(game) || (next.play(1).is_ok() && wins_by_turns(&next))
    }
}

/// Whether, of an even deck and an odd one, the even wins now, then the odd, and
/// so on for ever. Each deck's winning cards then rotate within that deck, and all
/// the losing cards travel in one ring through both.
fn wins_by_turns(game: &Game) -> bool {
    let [mut even, mut odd] = game.decks();
    if even.len() % 2 == 1 {
        std::mem::swap(&mut even, &mut odd);
    }
    let alternate = |deck: &[u32], from: usize| -> Vec<u32> {
        deck.iter().skip(from).step_by(2).copied().collect()
    };
    let (even_losers, odd_losers) = (alternate(even, 1), alternate(odd, 0));
    always_beat(&alternate(even, 0), &[&odd_losers[..], &even_losers].concat())
        && always_beat(&alternate(odd, 1), &[even_losers, odd_losers].concat())
}

/// Whether `winners` win every meeting while both lists rotate. Winner i only ever
/// meets the losers j with i = j modulo the gcd of the two lengths.
fn always_beat(winners: &[u32], losers: &[u32]) -> bool {
    let step = gcd(winners.len(), losers.len());
    !winners.is_empty()
        && (0..step).all(|class| {
            winners[class..].iter().step_by(step).min() > losers[class..].iter().step_by(step).max()
        })
}

fn gcd(a: usize, b: usize) -> usize {
    match b {
        0 => a,
        _ => gcd(b, a % b),
    }
}
