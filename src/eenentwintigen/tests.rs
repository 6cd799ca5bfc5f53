use super::read;
use crate::input::Input;

const CARDS: [(&str, u32); 8] =
    [("A", 1), ("H", 3), ("V", 2), ("B", 1), ("7", 7), ("8", 8), ("9", 9), ("10", 10)];

/// Without a running total: every ace counts 1, and one counts 10 more if that fits.
fn total(hand: &[(&str, u32)]) -> u32 {
    let low: u32 = hand.iter().map(|card| card.1).sum();
    low + 10 * u32::from(low <= 11 && hand.contains(&("A", 1)))
}

#[test]
fn every_hand_agrees_with_the_oracle() {
    let (mut open, mut scores) = (vec![Vec::new()], Vec::new());
    while let Some(hand) = open.pop() {
        let text: String = hand.iter().flat_map(|card: &(&str, u32)| [card.0, "\n"]).collect();
        let score = read::turn(&mut Input::new(text.as_bytes())).ok().map(|turn| turn.bank().total);
        if total(&hand) >= 17 || hand.len() == 7 {
            assert_eq!(score, Some(total(&hand)), "{text:?}");
            scores.push(total(&hand));
        } else {
            assert_eq!(score, None, "{text:?}");
            open.extend(CARDS.map(|card| [&hand[..], &[card]].concat()));
        }
    }
    assert_eq!((scores.len(), scores.iter().max()), (68_776, Some(&26)));
}

#[test]
fn a_card_gets_the_symbol_of_the_exercise_however_it_is_written() {
    let turn = read::turn(&mut Input::new(&b"zot Koningin h 7 aas 10"[..])).unwrap();
    let symbols: Vec<_> = turn.cards.iter().map(|card| &card.symbol).collect();
    assert_eq!(symbols, ["B", "V", "H", "7", "A", "10"]);
}

#[test]
fn mangled_input_gives_an_answer_or_a_clean_error() {
    crate::input::tests::mangle("A\nvrouw\nH\n7\n8\n", read::turn);
}
