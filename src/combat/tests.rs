use super::engine::{Deal, Game};
use super::outcome::{self, NoWinner, ROUND_LIMIT};
use super::solution;
use crate::random::{deck_file, Random};
use std::collections::{HashSet, VecDeque};

/// Round by round. With `remember` it keeps every position; without, the game must end.
fn oracle(deal: &Deal, remember: bool) -> Result<u64, NoWinner> {
    let mut decks = deal.clone().map(VecDeque::from);
    let (mut seen, mut round) = (HashSet::new(), 0);
    while decks.iter().all(|deck| !deck.is_empty()) {
        if remember && !seen.insert(decks.clone()) {
            return Err(NoWinner::Endless);
        }
        round += 1;
        let [a, b] = [0, 1].map(|player| decks[player].pop_front().unwrap());
        if a == b {
            return Err(NoWinner::Tie { round, card: a });
        }
        decks[usize::from(b > a)].extend([a.max(b), a.min(b)]);
    }
    // Adding up the running sums counts the top card most often.
    let add = |(sum, score), &card| (sum + u64::from(card), score + sum + u64::from(card));
    Ok(decks.iter().flatten().fold((0, 0), add).1)
}

/// Checks the engine and the solution against the oracle, and tells whether `deal` is endless.
fn check(deal: &Deal) -> bool {
    let expected = oracle(deal, true);
    assert_eq!(outcome::score(deal, 10_000_000), expected, "{deal:?}");
    let is_endless = expected == Err(NoWinner::Endless);
    // The solution plays an endless game up to its limit, so it gets only the smallest.
    if !is_endless || deal[0].len() + deal[1].len() <= 5 {
        assert_eq!(plain(deal), expected.ok().map(u128::from), "{deal:?}");
    }
    is_endless
}

/// What the solution makes of `deal`.
fn plain(deal: &Deal) -> Option<u128> {
    solution::solve(&deck_file(deal)).ok()
}

fn each_order(cards: &mut [u32], fixed: usize, visit: &mut impl FnMut(&[u32])) {
    if fixed == cards.len() {
        visit(cards);
    }
    for other in fixed..cards.len() {
        cards.swap(fixed, other);
        each_order(cards, fixed + 1, visit);
        cards.swap(fixed, other);
    }
}

#[test]
fn every_deal_of_up_to_eight_cards_agrees_with_the_oracle() {
    let mut deals = 0;
    for count in 2..=8 {
        each_order(&mut (1..=count).collect::<Vec<_>>(), 0, &mut |cards| {
            for cut in 1..cards.len() {
                check(&[cards[..cut].to_vec(), cards[cut..].to_vec()]);
                deals += 1;
            }
        });
    }
    assert_eq!(deals, 2 + 6 * 2 + 24 * 3 + 120 * 4 + 720 * 5 + 5040 * 6 + 40_320 * 7);
}

#[test]
fn endless_deals_are_told_from_finite_ones() {
    let mut random = Random(1);
    for (cards, count) in
        [(9, 2000), (10, 2000), (11, 1000), (12, 1000), (14, 500), (21, 200), (51, 20)]
    {
        let endless = (0..count).filter(|_| check(&random.deal(cards))).count();
        assert!(endless > 0 || cards % 2 == 0, "{cards} cards");
        assert!((100..400).contains(&endless) || cards != 10, "{endless} of ten cards");
    }
}

#[test]
fn deals_with_duplicates_tie_in_the_right_round_or_not_at_all() {
    let mut random = Random(2);
    for _ in 0..20_000 {
        let (count, values) = (2 + random.below(20), 2 + random.below(100));
        let mut one: Vec<u32> = (0..count).map(|_| random.below(values) as u32).collect();
        let two = one.split_off(1 + random.below(count - 1));
        check(&[one, two]);
    }
}

#[test]
fn large_deals_agree_with_the_oracle() {
    let mut random = Random(3);
    for (cards, count) in [(50, 500), (500, 20), (10_000, 1)] {
        for _ in 0..count {
            let deal = random.deal(cards);
            let expected = oracle(&deal, cards == 50);
            assert_eq!(outcome::score(&deal, ROUND_LIMIT), expected);
            assert_eq!(plain(&deal), expected.ok().map(u128::from));
        }
    }
}

#[test]
fn a_batch_leaves_the_same_decks_as_that_many_plain_rounds() {
    let mut random = Random(6);
    for _ in 0..500 {
        let cards = 2 + random.below(60);
        let deal = random.deal(cards);
        let mut game = Game::new(&deal);
        let [mut one, mut two] = deal.map(VecDeque::from);
        while game.winner().is_none() && game.rounds < 2000 {
            let before = game.rounds;
            assert!(game.play(1 + random.below(40)).is_ok());
            for _ in before..game.rounds {
                solution::play_round(&mut one, &mut two).unwrap();
            }
            assert_eq!(game.decks(), [one.make_contiguous(), two.make_contiguous()]);
        }
    }
}

#[test]
fn a_large_odd_deal_is_proved_endless_long_before_it_repeats() {
    let mut random = Random(4);
    for cards in [501, 2001] {
        let limit = 3 * (cards * cards) as u64;
        assert_eq!(outcome::score(&random.deal(cards), limit), Err(NoWinner::Endless));
    }
}

#[test]
fn the_round_limit_gives_up_without_calling_the_game_endless() {
    let example = [vec![9, 2, 6, 3, 1], vec![5, 8, 4, 7, 10]];
    let why = outcome::score(&example, 10).unwrap_err();
    let message = super::no_winner(why).to_string();
    assert!(message.starts_with("opgegeven na 10 rondes") && !message.contains("nooit"));
}

#[test]
fn the_largest_score_fits() {
    let deal = [vec![u32::MAX; 9999], vec![u32::MAX - 1]];
    // Player 1 wins at once, and the one lower card ends at the bottom.
    assert_eq!(outcome::score(&deal, 1), Ok(u64::from(u32::MAX) * 50_005_000 - 1));
}

#[test]
fn mangled_input_gives_an_answer_or_a_clean_error() {
    crate::input::tests::mangle("Player 1:\n9\n2\n6\n\nSpeler 2: 5, 8, 10\n", super::read::deal);
}
