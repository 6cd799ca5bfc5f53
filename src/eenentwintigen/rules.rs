//! The rules. An ace counts 11 until that would bust the bank: ace, queen, king
//! and seven make 23, so the ace drops to 1 and the bank plays on from 13.

/// One of the game's eight cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    Ace,
    King,
    Queen,
    Jack,
    Seven,
    Eight,
    Nine,
    Ten,
}

impl Card {
    /// What the card counts when it is drawn.
    pub fn points(self) -> u32 {
        match self {
            Card::Ace => 11,
            Card::King => 3,
            Card::Queen => 2,
            Card::Jack => 1,
            Card::Seven => 7,
            Card::Eight => 8,
            Card::Nine => 9,
            Card::Ten => 10,
        }
    }
}

/// Why the bank takes no more cards.
pub enum Stop {
    Bust,
    Enough,
    SevenCards,
}

/// The bank's hand.
#[derive(Clone, Default)]
pub struct Bank {
    pub cards: Vec<Card>,
    pub total: u32,
    aces_at_eleven: u32,
}

impl Bank {
    /// Takes a card, and lets aces drop to 1 as far as needed.
    pub fn draw(&mut self, card: Card) {
        self.cards.push(card);
        self.total += card.points();
        if card == Card::Ace {
            self.aces_at_eleven += 1;
        }
        while self.total > 21 && self.aces_at_eleven > 0 {
            self.total -= 10;
            self.aces_at_eleven -= 1;
        }
    }

    /// Why the bank stops now, or `None` if it must draw.
    pub fn stop(&self) -> Option<Stop> {
        match self.total {
            22.. => Some(Stop::Bust),
            17.. => Some(Stop::Enough),
            _ if self.cards.len() == 7 => Some(Stop::SevenCards),
            _ => None,
        }
    }
}
