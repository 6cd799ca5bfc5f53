//! Wrong solutions to Eenentwintigen.

mod bank;

use bank::{score, Mistake, Mistake::*, Slip, ACE};

const CARDS: [(&str, i32); 8] =
    [("A", ACE), ("H", 3), ("V", 2), ("B", 1), ("7", 7), ("8", 8), ("9", 9), ("10", 10)];

/// The mistakes that are also tried at one card alone, as in a solution that has code of its own
/// for the first two cards, or for the last.
const AT_ONE_CARD: [Mistake; 16] = [
    FittingAceCounts1,
    AceRemembered(0),
    AceRemembered(2),
    FittingAceRemembered(0),
    FittingAceRemembered(2),
    DropAbove(20),
    DropAbove(22),
    DropsWithoutAce,
    OnlyTheNewAceDrops,
    OnlyAnOlderAceDrops,
    NoDropWhenAnAceIsDrawn,
    DropRemembered(0),
    DropRemembered(2),
    AnAceDropsAgain,
    StopAt(16),
    StopAt(18),
];

fn solve(input: &str, slip: Option<Slip>) -> Option<String> {
    let points = |name| CARDS.iter().find(|card| card.0 == name).unwrap().1;
    let cards: Vec<i32> = input.lines().map(points).collect();
    Some(format!("{}\n", score(&cards, slip)?))
}

/// Every hand with which the bank can end its turn, if the deck has four of each card.
fn all_hands() -> Vec<Vec<i32>> {
    let mut hands = Vec::new();
    let mut unfinished = vec![Vec::new()];
    while let Some(hand) = unfinished.pop() {
        if score(&hand, None).is_some() {
            hands.push(hand);
            continue;
        }
        for (_, card) in CARDS {
            if hand.iter().filter(|&&held| held == card).count() < 4 {
                unfinished.push([hand.as_slice(), &[card]].concat());
            }
        }
    }
    hands
}

#[test]
fn the_cases_catch_each_mistake() {
    let mut mistakes = AT_ONE_CARD.to_vec();
    mistakes.extend([AcesAreAFlag, DropBy(9), DropBy(11), AceNeverDrops, OnlyOneAceEverDrops]);
    mistakes.extend([AllAcesDropAtOnce, MostCards(6), MostCards(8), DrawsOnSoft17]);
    mistakes.extend([StopsAfterADrop, DrawsAfterADrop, BustScoresZero]);
    mistakes.extend(CARDS.iter().flat_map(|card| [CardOffBy(card.1, -1), CardOffBy(card.1, 1)]));
    let mut slips: Vec<Slip> = mistakes.into_iter().map(Slip::Everywhere).collect();
    slips.push(Slip::AtCard(7, AceNeverDrops));
    super::prove("eenentwintigen", &slips, solve);
}

#[test]
fn the_cases_catch_each_mistake_at_one_card_unless_no_hand_can() {
    let cases = super::cases("eenentwintigen");
    let hands = all_hands();
    assert_eq!(hands.len(), 67_380); // As a separate calculation counts them.
    let mut gaps = Vec::new();
    let mut harmless = Vec::new();
    for place in 1..=7 {
        for mistake in AT_ONE_CARD {
            let slip = Slip::AtCard(place, mistake);
            if super::is_caught(&cases, slip, solve) {
                continue;
            }
            // A bank that wants another card has no score, so that differs too.
            let shows_it = |hand: &&Vec<i32>| score(hand, Some(slip)) != score(hand, None);
            if let Some(hand) = hands.iter().find(shows_it) {
                gaps.push(format!("no case catches {slip:?}, but these points show it: {hand:?}"));
            } else {
                harmless.push(format!("{slip:?}"));
            }
        }
    }
    assert!(gaps.is_empty(), "{}", gaps.join("\n"));
    // A slip that is never switched on would look harmless too, so they are counted. The number is
    // from a separate calculation.
    assert_eq!(harmless.len(), 25, "no hand shows these slips:\n{}", harmless.join("\n"));
}
