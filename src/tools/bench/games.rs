//! Combat's engine, with all its checks, against the loop that anyone would write.

use super::combat::engine::Deal;
use super::combat::outcome::{self, NoWinner, ROUND_LIMIT};
use super::random::Random;
use super::{row, seconds, side_by_side};
use std::collections::VecDeque;
use std::hint::black_box;

/// Prints the Combat figures.
pub fn combat() {
    println!("Combat / the plain VecDeque loop");
    for (cards, count, most) in [(50, 5001, 1.0), (500, 501, 0.5), (10_000, 31, 0.5)] {
        let deals = deals(cards, count, Result::is_ok);
        assert!(deals.iter().all(|deal| ours(deal) == Ok(plain(deal))));
        let times = side_by_side(
            count,
            |index| seconds(|| ours(&deals[index])),
            |index| seconds(|| plain(&deals[index])),
        );
        row(&format!("{cards} cards"), times, most, "");
    }
    println!("An endless Combat deal / a finite one");
    let endless = deals(9_999, 31, |outcome| *outcome == Err(NoWinner::Endless));
    let finite = deals(10_000, 31, Result::is_ok);
    let times = side_by_side(
        31,
        |index| seconds(|| ours(&endless[index])),
        |index| seconds(|| ours(&finite[index])),
    );
    row("9999 / 10000 cards", times, 10.0, "");
}

/// Seeded random deals that end as `wanted`. Giving up would hide a slow deal, so it fails.
fn deals(cards: usize, count: usize, wanted: fn(&Result<u64, NoWinner>) -> bool) -> Vec<Deal> {
    let mut random = Random(2020);
    let deals = std::iter::repeat_with(|| random.deal(cards)).filter(|deal| {
        let outcome = ours(deal);
        assert!(!matches!(outcome, Err(NoWinner::GaveUp { .. })));
        wanted(&outcome)
    });
    deals.take(count).collect()
}

fn ours(deal: &Deal) -> Result<u64, NoWinner> {
    outcome::score(black_box(deal), ROUND_LIMIT)
}

/// The baseline. It checks nothing, and never returns from an endless game.
fn plain(deal: &Deal) -> u64 {
    let [mut one, mut two] = black_box(deal).clone().map(VecDeque::from);
    while let (Some(&a), Some(&b)) = (one.front(), two.front()) {
        one.pop_front();
        two.pop_front();
        if a > b {
            one.push_back(a);
            one.push_back(b);
        } else {
            two.push_back(b);
            two.push_back(a);
        }
    }
    one.iter().chain(&two).rev().zip(1..).map(|(&card, times)| u64::from(card) * times).sum()
}
