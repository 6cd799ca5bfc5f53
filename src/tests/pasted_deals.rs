//! Seeded deals, entered into Combat in every way. None may get the score of another deal.

use crate::random::{deck_file, Random};
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::COMBAT_ENTER;
use std::thread;

/// How the question about a paste with two readings ends.
pub const QUESTION: &str = "Kloppen deze stapels? Typ ja of nee: ";

/// Waits until Combat wants more or starts to show the decks, and tells whether it wants more.
fn wants_more(terminal: &mut Terminal) -> bool {
    let screen = terminal.until_any(&[", kaart ", COMBAT_ENTER, "Speler 1 heeft "]);
    assert!(!screen.contains("verwacht"), "an entry was refused: {screen:?}");
    if screen.ends_with(", kaart ") {
        terminal.until(": ");
    }
    !screen.ends_with("heeft ")
}

/// Presses Enter at each prompt, and returns the two decks that Combat then shows.
pub fn finish(terminal: &mut Terminal) -> [String; 2] {
    for _ in 0..3 {
        if !wants_more(terminal) {
            return shown_decks(terminal);
        }
        terminal.reply("", "\n");
    }
    panic!("two presses of Enter did not end the game");
}

fn shown_decks(terminal: &mut Terminal) -> [String; 2] {
    [1, 2].map(|_| {
        terminal.until(": ");
        terminal.until("\r\n").trim_end().to_string()
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Headers {
    None,
    OwnLine,
    BeforeCards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pieces {
    Typed,
    Whole,
    DeckByDeck,
}

/// One way to enter a deal.
#[derive(Debug)]
struct Way {
    headers: Headers,
    pieces: Pieces,
    cards_per_line: usize,
    /// The terminal makes two line ends of `\r\r`.
    line_end: &'static str,
    final_line_ends: usize,
}

#[derive(Debug, PartialEq)]
enum Ending {
    Scored,
    Confirmed,
    Denied,
}

impl Way {
    fn random(random: &mut Random) -> Way {
        Way {
            headers: [Headers::None, Headers::OwnLine, Headers::BeforeCards][random.below(3)],
            pieces: match random.below(10) {
                0 => Pieces::Typed,
                1..=4 => Pieces::Whole,
                _ => Pieces::DeckByDeck,
            },
            cards_per_line: [1, 1, 2, 5][random.below(4)],
            line_end: ["\n", "\r", "\r\r", "\r\r"][random.below(4)],
            final_line_ends: random.below(3),
        }
    }

    /// The lines of the deck of `player`.
    fn lines(&self, player: usize, deck: &[u32]) -> Vec<String> {
        let mut lines: Vec<String> =
            deck.chunks(self.cards_per_line).map(|cards| join(cards, " ")).collect();
        match self.headers {
            Headers::None => {}
            Headers::OwnLine => lines.insert(0, format!("Player {player}:")),
            Headers::BeforeCards => lines[0].insert_str(0, &format!("Player {player}: ")),
        }
        lines
    }

    /// What is sent at each prompt. After a paste, Enter ends its last line and then its deck.
    fn keys(&self, deal: &[Vec<u32>; 2]) -> Vec<String> {
        let (one, two) = (self.lines(1, &deal[0]), self.lines(2, &deal[1]));
        let whole = [one.clone(), vec![String::new()], two.clone()].concat();
        let is_three_lines = whole.len() == 3;
        let pastes = match self.pieces {
            Pieces::Typed => {
                return whole.into_iter().chain([String::new()]).map(|line| line + "\r").collect();
            }
            Pieces::Whole => vec![whole],
            Pieces::DeckByDeck => vec![one, two],
        };
        let mut keys = Vec::new();
        for lines in pastes {
            let paste = lines.join(self.line_end) + &self.line_end.repeat(self.final_line_ends);
            if self.final_line_ends > 0 {
                keys.push(paste);
            } else if lines.len() > 1 {
                keys.extend([paste, "\r".into()]);
            } else {
                keys.push(paste + "\r"); // Without a line end, no prompt comes in between.
            }
            keys.push("\r".into());
        }
        // Two lines with an empty one between them look doubled, which costs an Enter.
        if self.pieces == Pieces::Whole && self.headers == Headers::BeforeCards && is_three_lines {
            keys.push("\r".into());
        }
        keys
    }
}

fn join(cards: &[u32], separator: &str) -> String {
    cards.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// Enters `deal`, whose score is `answer`, and answers a question truthfully.
fn enter(deal: &[Vec<u32>; 2], answer: &str, way: &Way) -> Ending {
    let mut terminal = Terminal::start(COMBAT);
    let mut keys = way.keys(deal).into_iter();
    while wants_more(&mut terminal) {
        let next = keys.next().unwrap_or_else(|| panic!("{deal:?} does not end with {way:?}"));
        terminal.reply("", next);
    }
    if shown_decks(&mut terminal) != [join(&deal[0], ", "), join(&deal[1], ", ")] {
        terminal.reply(QUESTION, "nee\r").ends(1, "");
        return Ending::Denied;
    }
    let is_asked = terminal.comes_before_the_end(QUESTION);
    if is_asked {
        terminal.reply("", "ja\r");
    }
    terminal.ends(0, answer);
    if is_asked {
        Ending::Confirmed
    } else {
        Ending::Scored
    }
}

/// Enters the deals of one `seed`, and tells how each ended.
fn enter_random_deals(seed: u64) -> Vec<Ending> {
    let (mut random, mut endings) = (Random(seed), Vec::new());
    while endings.len() < 25 {
        // Only a short paste has two readings, so most deals are small.
        let most = [4, 4, 11][random.below(3)];
        let count = 2 + random.below(most);
        let mut one = random.deal(count).concat();
        let two = one.split_off(1 + random.below(count - 1));
        let deal = [one, two];
        let Some(answer) = crate::cases::combat::answer(&deck_file(&deal)) else { continue };
        let way = Way::random(&mut random);
        let ending = enter(&deal, &answer, &way);
        if way.pieces == Pieces::Typed || way.headers == Headers::OwnLine {
            assert_eq!(ending, Ending::Scored, "{deal:?} with {way:?}");
        } else if way.line_end != "\r\r" {
            assert!(matches!(ending, Ending::Scored | Ending::Confirmed), "{deal:?} with {way:?}");
        }
        endings.push(ending);
    }
    endings
}

#[test]
fn a_random_deal_scores_right_or_is_denied_however_it_is_entered() {
    // Most of the time goes into waiting, so several seeds run side by side.
    let seeds: Vec<_> =
        (0..16).map(|seed| thread::spawn(move || enter_random_deals(seed))).collect();
    let endings: Vec<Ending> = seeds.into_iter().flat_map(|seed| seed.join().unwrap()).collect();
    let count = |kind| endings.iter().filter(|ending| **ending == kind).count();
    let counts = [Ending::Scored, Ending::Confirmed, Ending::Denied].map(count);
    assert!(counts[0] > 300 && !counts.contains(&0), "{counts:?}");
}
