//! Wrong solutions to Eenentwintigen.

use Mistake::*;

const CARDS: [(&str, i32); 8] =
    [("A", 11), ("H", 3), ("V", 2), ("B", 1), ("7", 7), ("8", 8), ("9", 9), ("10", 10)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    CardOffBy(&'static str, i32),
    StopAt(i32),
    MostCards(usize),
    DropAbove(i32),
    DropBy(i32),
    DrawsOnSoft17,
    AceNeverDrops,
    OnlyOneAceEverDrops,
    OnlyTheNewAceDrops,
    OnlyAnOlderAceDrops,
    AnAceDropsAgain,
    AllAcesDropAtOnce,
    AcesAreAFlag,
    StopsAfterADrop,
    DrawsAfterADrop,
    NoDropOnSeventhCard,
    BustScoresZero,
}

fn solve(input: &str, mistake: Option<Mistake>) -> Option<String> {
    let makes = |this| mistake == Some(this);
    let (mut stop_at, mut most_cards, mut drop_above, mut drop_by) = (17, 7, 21, 10);
    match mistake {
        Some(StopAt(points)) => stop_at = points,
        Some(MostCards(count)) => most_cards = count,
        Some(DropAbove(points)) => drop_above = points,
        Some(DropBy(points)) => drop_by = points,
        _ => {}
    }
    let (mut total, mut aces, mut drops) = (0, 0, 0);
    for (index, card) in input.split_whitespace().take(most_cards).enumerate() {
        let (card, points) = *CARDS.iter().find(|known| known.0 == card)?;
        total += points + [-1, 1].into_iter().find(|&by| makes(CardOffBy(card, by))).unwrap_or(0);
        aces = (aces + i32::from(card == "A")).min(if makes(AcesAreAFlag) { 1 } else { 7 });
        let stuck = match mistake {
            Some(AceNeverDrops) => true,
            Some(OnlyOneAceEverDrops) => drops > 0,
            Some(OnlyTheNewAceDrops) => card != "A",
            Some(OnlyAnOlderAceDrops) => card == "A" && aces == 1,
            Some(NoDropOnSeventhCard) => index == 6,
            _ => false,
        };
        if total > drop_above && aces > 0 && !stuck {
            let count = if makes(AllAcesDropAtOnce) { aces } else { 1 };
            (total, drops) = (total - count * drop_by, drops + 1);
            aces -= count * i32::from(!makes(AnAceDropsAgain));
            match mistake {
                Some(StopsAfterADrop) => break,
                Some(DrawsAfterADrop) => continue,
                _ => {}
            }
        }
        if total >= stop_at && !(makes(DrawsOnSoft17) && total == 17 && aces > 0) {
            break;
        }
    }
    Some(format!("{}\n", if makes(BustScoresZero) && total > 21 { 0 } else { total }))
}

#[test]
fn the_cases_catch_each_mistake() {
    let mut mistakes = vec![StopAt(16), StopAt(18), MostCards(6), MostCards(8), DrawsOnSoft17];
    mistakes.extend([DropAbove(20), DropAbove(22), DropBy(9), DropBy(11), AceNeverDrops]);
    mistakes.extend([OnlyOneAceEverDrops, OnlyTheNewAceDrops, OnlyAnOlderAceDrops, AcesAreAFlag]);
    mistakes.extend([AnAceDropsAgain, AllAcesDropAtOnce, StopsAfterADrop, DrawsAfterADrop]);
    mistakes.extend([NoDropOnSeventhCard, BustScoresZero]);
    mistakes.extend(CARDS.iter().flat_map(|card| [CardOffBy(card.0, -1), CardOffBy(card.0, 1)]));
    super::prove("eenentwintigen", &mistakes, solve);
}
