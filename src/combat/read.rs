//! Words to two decks: each under a header, or as two blocks with blank lines between.

use super::engine::Deal;
use crate::error::{quote, Error};
use crate::input::{Input, Word};
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::Path;

/// With cards below 2³², this also keeps a score below 2⁶⁴.
const MAX_CARDS: usize = 10_000;
const TWO_DECKS: &str =
    "twee stapels, onder \"Player 1:\" en \"Player 2:\" of met een lege regel ertussen";

/// What a word means. Players count from 0.
#[derive(Clone, Copy)]
pub enum Item {
    Header(usize),
    Card(u32),
}

/// Reads the deal in the file at `path`.
pub fn file(path: &Path) -> Result<Deal, Error> {
    let why = match File::open(path) {
        _ if path.is_dir() => "het is een map, geen bestand".to_string(),
        Ok(file) => return deal(&mut Input::new(BufReader::new(file))),
        Err(error) if error.kind() == ErrorKind::NotFound => "het bestand bestaat niet".to_string(),
        Err(error) => error.to_string(),
    };
    let name = quote(&path.to_string_lossy(), 200);
    Err(Error::new(format!("kan {name} niet lezen: {why}")))
}

/// Reads a deal, up to the end of the input.
pub fn deal(input: &mut Input) -> Result<Deal, Error> {
    let items = items(input)?;
    match items.first() {
        Some((Item::Header(_), _)) => under_headers(&items),
        _ => in_blocks(&items),
    }
}

/// A card belongs to the header above it, and empty lines mean nothing.
fn under_headers(items: &[(Item, Word)]) -> Result<Deal, Error> {
    let mut deal = Deal::default();
    let mut header_lines = [None; 2];
    let mut player = 0;
    for (item, word) in items {
        match *item {
            Item::Header(named) if header_lines[named].is_some() => return Err(repeated(word)),
            Item::Header(named) => {
                header_lines[named] = Some(word.line);
                player = named;
            }
            Item::Card(card) => add_card(&mut deal, player, card, word)?,
        }
    }
    finish(deal, header_lines)
}

/// An empty line starts the next player's deck.
fn in_blocks(items: &[(Item, Word)]) -> Result<Deal, Error> {
    let mut deal = Deal::default();
    let (mut player, mut last_line) = (0, 0);
    for (item, word) in items {
        if word.line > last_line + 1 && !deal[0].is_empty() {
            player += 1;
        }
        last_line = word.line;
        match *item {
            Item::Header(_) => {
                return Err(word.unexpected("een kop boven beide stapels, of boven geen van beide"));
            }
            Item::Card(card) => add_card(&mut deal, player, card, word)?,
        }
    }
    finish(deal, [None; 2])
}

/// Each header and card up to the end of the input, with the text that it came from.
pub fn items(input: &mut Input) -> Result<Vec<(Item, Word)>, Error> {
    let mut items: Vec<(Item, Word)> = Vec::new();
    while let Some(mut word) = input.word()? {
        // In `Player 1 :` the colon is a word of its own.
        if let Some((Item::Header(_), header)) = items.last_mut() {
            if word.text == ":" && word.line == header.line && !header.text.ends_with(':') {
                header.text.push(':');
                continue;
            }
        }
        let item = match word.number() {
            Some(card) => Item::Card(card),
            None => Item::Header(header(&mut word, input)?),
        };
        items.push((item, word));
    }
    Ok(items)
}

/// The player that `word` names. It grows to the whole header.
fn header(word: &mut Word, input: &mut Input) -> Result<usize, Error> {
    let name = word.text.to_ascii_lowercase();
    let Some(rest) = name.strip_prefix("player").or(name.strip_prefix("speler")) else {
        let card = "een kaart (een geheel getal van 0 tot en met 4294967295)";
        return Err(word.unexpected(&format!("{card} of een kop zoals \"Player 1:\"")));
    };
    let mut number = rest.to_string();
    if number.is_empty() {
        if let Some(next) = input.word_on_line()? {
            word.text = format!("{} {}", word.text, next.text);
            number = next.text;
        }
    }
    match number.as_str() {
        "1" | "1:" => Ok(0),
        "2" | "2:" => Ok(1),
        _ => Err(word.unexpected("speler 1 of speler 2")),
    }
}

/// The error for a header whose player has been named before.
pub fn repeated(header: &Word) -> Error {
    header.unexpected("elke speler maar één keer")
}

/// Puts `card` under the deck of `player`, if there is such a player and room for it.
pub fn add_card(deal: &mut Deal, player: usize, card: u32, word: &Word) -> Result<(), Error> {
    if deal[0].len() + deal[1].len() == MAX_CARDS {
        return Err(word.unexpected(&format!("hoogstens {MAX_CARDS} kaarten")));
    }
    let deck = deal.get_mut(player);
    deck.ok_or_else(|| word.unexpected("twee stapels, geen derde"))?.push(card);
    Ok(())
}

/// The deal, if both players have cards.
pub fn finish(deal: Deal, header_lines: [Option<usize>; 2]) -> Result<Deal, Error> {
    match deal.iter().position(Vec::is_empty) {
        None => Ok(deal),
        Some(player) => {
            let found = format!("geen kaarten voor speler {}", player + 1);
            Err(Error::unexpected(header_lines[player], &found, TWO_DECKS))
        }
    }
}
