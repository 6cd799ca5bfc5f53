//! Seeded numbers and Combat deals for the tests and the benchmark; no program uses them.

/// A linear congruential generator, of which only the high bits are used.
pub struct Random(pub u64);

impl Random {
    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// The cards 1 to `count`, shuffled and split evenly.
    pub fn deal(&mut self, count: usize) -> [Vec<u32>; 2] {
        let mut cards: Vec<u32> = (1..).take(count).collect();
        for last in (1..count).rev() {
            cards.swap(last, self.below(last + 1));
        }
        let second = cards.split_off(count / 2);
        [cards, second]
    }
}

/// `deal` as the text of a deck file.
pub fn deck_file(deal: &[Vec<u32>; 2]) -> String {
    let lines = |deck: &[u32]| deck.iter().map(u32::to_string).collect::<Vec<_>>().join("\n");
    format!("Player 1:\n{}\n\nPlayer 2:\n{}\n", lines(&deal[0]), lines(&deal[1]))
}
