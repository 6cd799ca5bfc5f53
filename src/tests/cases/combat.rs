//! Wrong solutions to Combat.

use std::collections::{HashSet, VecDeque};
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    LastByteDropped,
    DecksAssumedEqual,
    DecksUpsideDown,
    CardsAreBytes,
    ComparedAsText,
    LowCardWins,
    LosingCardFirst(usize),
    WinningsOnTop,
    StopsAtOneCard(usize),
    /// This player's deck alone is taken as proof of an endless game.
    StopsAtSeenDeck(usize),
    MostRounds(usize),
    AlwaysScores(usize),
    WeightsReversed,
    WeightsFromZero,
    WeightsFrom(u64),
    ScoreBits(u32),
}

/// The right answer, unless the game is endless.
pub fn answer(input: &str) -> Option<String> {
    solve(input, None)
}

fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let makes = |this| mistake == Some(this);
    let (one, two) =
        input[..input.len() - usize::from(makes(LastByteDropped))].split_once("\n\n")?;
    let mut decks = [one, two].map(|deck| {
        deck.lines().skip(1).map(|card| card.parse().unwrap()).collect::<VecDeque<u64>>()
    });
    match mistake {
        Some(DecksAssumedEqual) => {
            decks[0].extend(decks[1].clone());
            decks[1] = decks[0].split_off(decks[0].len() / 2);
        }
        Some(DecksUpsideDown) => decks.iter_mut().for_each(|deck| deck.make_contiguous().reverse()),
        Some(CardsAreBytes) => decks.iter_mut().flatten().for_each(|card| *card %= 256),
        _ => {}
    }
    let mut seen = HashSet::new();
    for round in 0.. {
        if let Some(StopsAtSeenDeck(player)) = mistake {
            let is_new = seen.insert(decks[player].clone());
            if !is_new {
                break;
            }
        }
        let is_out = |player: usize| {
            decks[player].len() <= usize::from(makes(StopsAtOneCard(player)) && round > 0)
        };
        if is_out(0) || is_out(1) || makes(MostRounds(round)) {
            break;
        } else if round > 100_000 {
            return None;
        }
        let mut cards = [decks[0].pop_front()?, decks[1].pop_front()?];
        let winner = usize::from(match mistake {
            Some(ComparedAsText) => cards[0].to_string() < cards[1].to_string(),
            _ => (cards[0] < cards[1]) != makes(LowCardWins),
        });
        cards.rotate_left(winner ^ usize::from(makes(LosingCardFirst(winner))));
        decks[winner].extend(cards);
        decks[winner].rotate_right(if makes(WinningsOnTop) { 2 } else { 0 });
    }
    let deck = &decks[match mistake {
        Some(AlwaysScores(player)) => player,
        _ => usize::from(decks[1].len() > decks[0].len()),
    }];
    let weight = |place: u64| match mistake {
        Some(WeightsReversed) => place + 1,
        Some(WeightsFromZero) => deck.len() as u64 - place - 1,
        Some(WeightsFrom(top)) => top.saturating_sub(place),
        _ => deck.len() as u64 - place,
    };
    let score: u64 = (0..).zip(deck).map(|(place, card)| card * weight(place)).sum();
    let bits = if let Some(ScoreBits(bits)) = mistake { bits } else { 63 };
    Some(format!("{}\n", score % (1 << bits)))
}

#[test]
fn the_cases_catch_each_mistake() {
    let mut mistakes = vec![LastByteDropped, DecksAssumedEqual, DecksUpsideDown, CardsAreBytes];
    mistakes.extend([ComparedAsText, LowCardWins, WinningsOnTop, WeightsReversed, WeightsFromZero]);
    mistakes.extend([MostRounds(1000), MostRounds(10_000), WeightsFrom(10), WeightsFrom(50)]);
    mistakes.extend([ScoreBits(15), ScoreBits(16)]);
    for player in 0..2 {
        mistakes.extend([LosingCardFirst(player), StopsAtOneCard(player)]);
        mistakes.extend([StopsAtSeenDeck(player), AlwaysScores(player)]);
    }
    super::prove("combat", &mistakes, solve);
}

#[test]
fn a_mistake_in_the_round_is_told_with_cases_about_the_rules() {
    // The judge tells the three failures with the smallest input in full.
    let mut cases = super::cases("combat");
    cases.sort_by_key(|[input, _]| input.len());
    for mistake in [LowCardWins, LosingCardFirst(0), LosingCardFirst(1), WinningsOnTop] {
        let fails = |[input, out]: &&[String; 2]| solve(input, Some(mistake)).as_ref() != Some(out);
        let mut told = cases.iter().filter(fails).take(3);
        assert!(told.all(|[input, _]| input.ends_with('\n')), "{mistake:?}");
    }
}
