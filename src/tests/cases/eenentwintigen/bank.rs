//! A bank that plays by the rules, unless it is told to make a mistake.

use Mistake::*;

/// A card is given by its points, and no other card has this many.
pub const ACE: i32 = 11;

/// One way to get the rules wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    // In taking a card.
    CardOffBy(i32, i32),
    FittingAceCounts1,
    /// A new ace is added this many times to those that count 11.
    AceRemembered(i32),
    /// The same, but only for an ace that leaves the total at 21 or less.
    FittingAceRemembered(i32),
    AcesAreAFlag,

    // In dropping an ace from 11 to 1.
    DropAbove(i32),
    DropBy(i32),
    DropsWithoutAce,
    AceNeverDrops,
    OnlyOneAceEverDrops,
    OnlyTheNewAceDrops,
    OnlyAnOlderAceDrops,
    NoDropWhenAnAceIsDrawn,
    /// An ace that drops is taken this many times from those that count 11.
    DropRemembered(i32),
    /// An ace that dropped before may drop now as well.
    AnAceDropsAgain,
    AllAcesDropAtOnce,

    // In stopping.
    StopAt(i32),
    MostCards(usize),
    DrawsOnSoft17,
    StopsAfterADrop,
    DrawsAfterADrop,
    BustScoresZero,
}

/// A mistake, and where it is made.
#[derive(Clone, Copy, Debug)]
pub enum Slip {
    Everywhere(Mistake),
    /// At this card alone. The first is card 1.
    AtCard(usize, Mistake),
}

/// The bank's score, unless it wants more `cards` than there are.
pub fn score(cards: &[i32], slip: Option<Slip>) -> Option<i32> {
    let mut bank = Bank::default();
    for &card in cards {
        bank.cards += 1;
        let mistake = match slip {
            Some(Slip::Everywhere(mistake)) => Some(mistake),
            Some(Slip::AtCard(place, mistake)) if place == bank.cards => Some(mistake),
            _ => None,
        };
        bank.take(card, mistake);
        let drops = bank.must_drop(card, mistake);
        if drops {
            bank.drop_ace(mistake);
        }
        if bank.must_stop(drops, mistake) {
            let scores_zero = mistake == Some(BustScoresZero) && bank.total > 21;
            return Some(if scores_zero { 0 } else { bank.total });
        }
    }
    None
}

#[derive(Default)]
struct Bank {
    cards: usize,
    total: i32,
    aces_at_eleven: i32,
    has_dropped: bool,
}

impl Bank {
    fn take(&mut self, card: i32, mistake: Option<Mistake>) {
        let is_fitting_ace = card == ACE && self.total + ACE <= 21;
        let (points, new_aces) = match mistake {
            Some(CardOffBy(which, by)) if card == which => (card + by, i32::from(card == ACE)),
            Some(FittingAceCounts1) if is_fitting_ace => (1, 0),
            Some(FittingAceRemembered(times)) if is_fitting_ace => (ACE, times),
            Some(AceRemembered(times)) if card == ACE => (ACE, times),
            Some(AcesAreAFlag) if self.aces_at_eleven > 0 => (card, 0),
            _ => (card, i32::from(card == ACE)),
        };
        self.total += points;
        self.aces_at_eleven += new_aces;
    }

    fn must_drop(&self, card: i32, mistake: Option<Mistake>) -> bool {
        let has_ace = self.aces_at_eleven > 0;
        let can_drop = match mistake {
            Some(DropsWithoutAce) => true,
            Some(AceNeverDrops) => false,
            Some(OnlyOneAceEverDrops) => has_ace && !self.has_dropped,
            Some(OnlyTheNewAceDrops) => card == ACE,
            Some(OnlyAnOlderAceDrops) => self.aces_at_eleven > i32::from(card == ACE),
            Some(NoDropWhenAnAceIsDrawn) => has_ace && card != ACE,
            Some(AnAceDropsAgain) => has_ace || self.has_dropped,
            _ => has_ace,
        };
        let limit = if let Some(DropAbove(points)) = mistake { points } else { 21 };
        can_drop && self.total > limit
    }

    fn drop_ace(&mut self, mistake: Option<Mistake>) {
        let (points, aces) = match mistake {
            Some(DropBy(points)) => (points, 1),
            Some(DropRemembered(times)) => (10, times),
            Some(AllAcesDropAtOnce) => (10 * self.aces_at_eleven, self.aces_at_eleven),
            _ => (10, i32::from(self.aces_at_eleven > 0)),
        };
        self.total -= points;
        self.aces_at_eleven -= aces;
        self.has_dropped = true;
    }

    fn must_stop(&self, just_dropped: bool, mistake: Option<Mistake>) -> bool {
        let has_enough = match mistake {
            Some(StopAt(points)) => self.total >= points,
            Some(DrawsOnSoft17) if self.aces_at_eleven > 0 => self.total > 17,
            Some(StopsAfterADrop) if just_dropped => true,
            Some(DrawsAfterADrop) if just_dropped => false,
            _ => self.total >= 17,
        };
        let most_cards = if let Some(MostCards(count)) = mistake { count } else { 7 };
        has_enough || self.cards >= most_cards
    }
}
