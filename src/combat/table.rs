//! Entries at a terminal to decks: which empty lines end one.
//!
//! Some terminals double each line end of a pasted CRLF file. So the distances between an entry's
//! lines of text decide whether one line end is one line or two.

use super::engine::Deal;
use super::read::{self, Item};
use crate::error::Error;
use crate::input::{Input, Word};

/// The value of `Table::player` once both decks have ended.
const NOBODY: usize = 2;

/// The decks so far.
#[derive(Clone, Default, PartialEq)]
pub struct Table {
    pub deal: Deal,
    /// Whose deck the next card goes to.
    pub player: usize,
    /// An entry was read as two decks, and may have been one with doubled line ends.
    pub is_in_doubt: bool,
}

impl Table {
    /// Adds the `text` of a whole entry.
    pub fn add(&mut self, text: &[u8]) -> Result<(), Error> {
        let distances = distances(text);
        let mut added = self.add_lines(text, &distances);
        if let Err(typo) = &mut added {
            // Name the line as it is in the file, if the terminal has clearly doubled them all.
            if distances.len() > 1 && distances.iter().all(|distance| distance % 2 == 0) {
                typo.line = typo.line.map(|line| (line + 1) / 2);
            }
        }
        added
    }

    fn add_lines(&mut self, text: &[u8], distances: &[usize]) -> Result<(), Error> {
        let mut input = Input::new(text);
        let items = read::items(&mut input)?;
        let has_header = items.iter().any(|(item, _)| matches!(item, Item::Header(_)));
        let is_in_doubt = distances == [2] && !has_header && self.fits_two_decks(&items[0].1);
        let is_doubled = !is_in_doubt && !distances.is_empty() && !distances.contains(&1);
        let line_end = if is_doubled { 2 } else { 1 };
        self.is_in_doubt |= is_in_doubt;

        let mut last_line = 0;
        for (item, word) in items {
            // Between headers, empty lines mean nothing, just as in a file.
            if word.line - last_line > line_end && !has_header {
                self.end_deck();
            }
            last_line = word.line;
            self.add_item(item, &word)?;
        }
        if input.line() - last_line > line_end {
            self.end_deck();
        }
        Ok(())
    }

    /// Whether two decks can follow, the first of which starts with the word `first`.
    fn fits_two_decks(&self, first: &Word) -> bool {
        match self.deal.iter().filter(|deck| deck.is_empty()).count() {
            2 => true,
            // It must be the other deck that is empty, and no empty line may end this one yet.
            1 => self.has_cards() && first.line == 1,
            _ => false,
        }
    }

    fn add_item(&mut self, item: Item, word: &Word) -> Result<(), Error> {
        match item {
            Item::Header(player) if self.deal[player].is_empty() => self.player = player,
            Item::Header(_) => return Err(read::repeated(word)),
            // A tie would only show in the game, when it is too late to mend.
            Item::Card(card) if self.deal.iter().any(|deck| deck.contains(&card)) => {
                return Err(word.unexpected("een kaart die nog niet gedeeld is"));
            }
            Item::Card(card) => read::add_card(&mut self.deal, self.player, card, word)?,
        }
        Ok(())
    }

    /// Whether the open deck has cards.
    fn has_cards(&self) -> bool {
        self.deal.get(self.player).is_some_and(|deck| !deck.is_empty())
    }

    fn end_deck(&mut self) {
        if self.has_cards() {
            self.player = self.deal.iter().position(Vec::is_empty).unwrap_or(NOBODY);
        }
    }
}

/// How far each line with words is from the one before it: 1 if no empty line lies between them.
fn distances(text: &[u8]) -> Vec<usize> {
    let (mut input, mut lines) = (Input::new(text), Vec::new());
    while let Ok(Some(word)) = input.word() {
        lines.push(word.line);
    }
    lines.dedup();
    lines.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
