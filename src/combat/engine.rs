//! The fast twin of `solution::play_round`, which plays many rounds at once.
//!
//! With decks of a and b cards, the next min(a, b) rounds use only cards that are already in
//! hand. Such a batch is one loop over two slices.

/// The decks of players 1 and 2, top card first.
pub type Deal = [Vec<u32>; 2];

/// A game under way.
#[derive(Clone)]
pub struct Game {
    decks: [Deck; 2],
    /// How many rounds have been played.
    pub rounds: u64,
}

/// Two equal cards met. The rules do not say who wins then.
pub struct Tie {
    pub round: u64,
    pub card: u32,
}

impl Game {
    /// The game before its first round.
    pub fn new(deal: &Deal) -> Game {
        let total = deal[0].len() + deal[1].len();
        let decks = [Deck::new(&deal[0], total), Deck::new(&deal[1], total)];
        Game { decks, rounds: 0 }
    }

    /// Both decks, top card first.
    pub fn decks(&self) -> [&[u32]; 2] {
        [self.decks[0].cards(), self.decks[1].cards()]
    }

    /// The winner's deck, once the other is empty.
    pub fn winner(&self) -> Option<&[u32]> {
        match self.decks() {
            [all, []] | [[], all] => Some(all),
            _ => None,
        }
    }

    /// Plays a batch of at most `most` rounds, with only the cards now in hand.
    pub fn play(&mut self, most: usize) -> Result<(), Tie> {
        let [one, two] = &mut self.decks;
        let rounds = most.min(one.cards().len()).min(two.cards().len());
        let (drawn_one, under_one) = one.draw(rounds);
        let (drawn_two, under_two) = two.draw(rounds);
        // Cut to length here, so that the loop need not check their bounds.
        let (drawn_one, drawn_two) = (&drawn_one[..rounds], &drawn_two[..rounds]);
        let (mut won_one, mut won_two) = (0, 0);
        // Plain indexing, because without LTO std's helpers would be calls, at four times the cost.
        for played in 0..rounds {
            let (a, b) = (drawn_one[played], drawn_two[played]);
            if a == b {
                return Err(Tie { round: self.rounds + played as u64 + 1, card: a });
            }
            // Both decks get the pair, but only the winner's grows over it.
            // That spares the processor a branch that it cannot predict. The later slot goes
            // first, so that one bounds check serves both.
            (under_one[won_one + 1], under_one[won_one]) = (b, a);
            (under_two[won_two + 1], under_two[won_two]) = (a, b);
            won_one += 2 * usize::from(a > b);
            won_two += 2 * usize::from(b > a);
        }
        one.end += won_one;
        two.end += won_two;
        self.rounds += rounds as u64;
        Ok(())
    }
}

/// The cards in `slots[top..end]`, a window that slides as cards come and go.
#[derive(Clone)]
struct Deck {
    slots: Vec<u32>,
    top: usize,
    end: usize,
}

impl Deck {
    fn new(cards: &[u32], total: usize) -> Deck {
        // Twice the total holds any batch; the rest makes sliding back rare.
        let (mut slots, end) = (vec![0; 4 * total], cards.len());
        slots[..end].copy_from_slice(cards);
        Deck { slots, top: 0, end }
    }

    fn cards(&self) -> &[u32] {
        &self.slots[self.top..self.end]
    }

    /// Takes `count` cards off the top. Returns them, and room for what they may win.
    fn draw(&mut self, count: usize) -> (&[u32], &mut [u32]) {
        if self.end + 2 * count > self.slots.len() {
            self.slots.copy_within(self.top..self.end, 0);
            self.end -= self.top;
            self.top = 0;
        }
        let (cards, room) = self.slots.split_at_mut(self.end);
        self.top += count;
        (&cards[self.top - count..self.top], &mut room[..2 * count])
    }
}
