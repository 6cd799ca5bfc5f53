//! Asking for the decks.

use super::engine::Deal;
use super::paste::{spaced_lines, Entry, Keyboard};
use super::read::{self, Item};
use crate::error::Error;
use crate::input::Word;
use crate::terminal;

/// The value of `Table::player` once both decks have ended.
const NOBODY: usize = 2;

/// Asks for both decks.
pub fn ask() -> Result<Deal, Error> {
    terminal::say("Typ elke stapel van boven naar onder, of plak een heel bestand.\n");
    terminal::say("Een lege regel of Ctrl-D sluit een stapel af, ook na het plakken.\n");
    let keyboard = Keyboard::open()?;
    let mut table = Table::default();
    loop {
        terminal::say(&table.question());
        let mut burst = keyboard.burst()?;
        while table.is_in_doubt(&burst) {
            terminal::say("Plak de rest, of druk op Enter als de stapel hier eindigt: ");
            let more = keyboard.burst()?;
            let confirmed = matches!(more[..], [Entry::Blank]);
            burst.extend(more);
            if confirmed {
                break;
            }
        }
        if table.take(&burst) {
            return read::finish(table.deal, [None; 2]);
        }
    }
}

/// The decks so far, and where the next card goes.
#[derive(Clone, Default)]
struct Table {
    deal: Deal,
    player: usize,
    /// The last line had something on it.
    after_text: bool,
    /// The last line named a player.
    after_header: bool,
    /// Line ends arrive doubled, so the empty line straight after text means nothing.
    doubled: bool,
}

impl Table {
    /// How many cards the open deck has, if a deck is open.
    fn cards(&self) -> Option<usize> {
        self.deal.get(self.player).map(Vec::len)
    }

    fn question(&self) -> String {
        let end = match self.doubled && self.after_text {
            true => "twee lege regels",
            false => "lege regel",
        };
        let player = self.player + 1;
        match self.deal[self.player].len() {
            0 => format!("Speler {player}, kaart 1: "),
            count => format!("Speler {player}, kaart {} ({end} = klaar): ", count + 1),
        }
    }

    /// Whether `burst` would end a deck after one pasted card. That may be meant,
    /// but it may also be the start of a doubled paste that has stalled.
    fn is_in_doubt(&self, burst: &[Entry]) -> bool {
        let lone_cards = |entry: &Entry| matches!(entry.items(), [] | [(Item::Card(_), _)]);
        !self.doubled
            && matches!(burst, [.., Entry::Blank])
            && matches!((spaced_lines(burst), self.cards()), (Some(1), Some(0)) | (Some(2), _))
            && burst.iter().all(lone_cards)
    }

    /// Takes in a burst, and tells whether the input is over.
    fn take(&mut self, burst: &[Entry]) -> bool {
        // Read as typed, each spaced line would end a deck of its own.
        let other_is_open = self.deal[1 - self.player].is_empty();
        let too_many_decks = spaced_lines(burst) > Some(1 + usize::from(other_is_open));
        // In a file with headers, empty lines before the last card mean nothing.
        let is_file = burst.iter().any(Entry::has_header);
        let file_end = burst.iter().rposition(|entry| is_file && entry.is_text());
        let before = self.clone();
        for (index, entry) in burst.iter().enumerate() {
            match entry {
                // The decks may then have been split in the wrong place, so none of it counts.
                Entry::Text(_) if self.player == NOBODY => {
                    let expected = "twee stapels; het geplakte telt niet mee";
                    terminal::reject(&Error::unexpected(None, "een derde stapel", expected));
                    *self = before;
                    return false;
                }
                Entry::Text(line) => {
                    self.doubled = too_many_decks || (self.doubled && !self.after_text);
                    match line {
                        Ok(items) => self.add_line(items),
                        Err(typo) => terminal::reject(typo),
                    }
                }
                Entry::End if matches!(self.cards(), None | Some(0)) => return true,
                Entry::Blank if self.cards() == Some(0) => self.doubled |= self.after_header,
                Entry::Blank if Some(index) < file_end || (self.doubled && self.after_text) => {}
                Entry::Blank | Entry::End => {
                    self.player = self.deal.iter().position(Vec::is_empty).unwrap_or(NOBODY);
                }
            }
            (self.after_text, self.after_header) = (entry.is_text(), entry.has_header());
        }
        self.player == NOBODY
    }

    /// Adds all of a line, or none of it.
    fn add_line(&mut self, items: &[(Item, Word)]) {
        let mut attempt = self.clone();
        match items.iter().try_for_each(|(item, word)| attempt.add(*item, word)) {
            Ok(()) => *self = attempt,
            Err(typo) => terminal::reject(&typo),
        }
    }

    fn add(&mut self, item: Item, word: &Word) -> Result<(), Error> {
        match item {
            Item::Header(player) if !self.deal[player].is_empty() => Err(read::repeated(word)),
            Item::Header(player) => {
                self.player = player;
                Ok(())
            }
            // A tie would only show in the game, when it is too late to mend.
            Item::Card(card) if self.deal.iter().any(|deck| deck.contains(&card)) => {
                Err(word.unexpected("een kaart die nog niet gedeeld is"))
            }
            Item::Card(card) => read::add_card(&mut self.deal, self.player, card, word),
        }
    }
}
