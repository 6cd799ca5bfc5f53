//! Pastes that arrive in pieces, as over a slow connection.

use crate::pasted_deals::finish;
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, ENTER, FIRST};
use std::thread;
use std::time::Duration;

/// Pastes `paste` with a stall at byte `cut`, which lasts until the program has reacted.
/// Then it presses Enter for as long as the program asks for more.
fn assert_survives_stall(program: &str, paste: &str, cut: usize, answer: &str) {
    let prompts = [ENTER, COMBAT_ENTER, ", kaart ", ", dobbelsteen "];
    let mut terminal = Terminal::start(program);
    terminal.until_any(&prompts);
    for piece in [&paste[..cut], &paste[cut..], "\n", "\n"] {
        terminal.reply("", piece);
        if piece.contains(['\r', '\n']) && terminal.wait_for(&prompts).is_none() {
            break;
        }
    }
    terminal.ends(0, answer);
}

#[test]
fn a_paste_may_stall_at_any_byte() {
    for (program, text, answer) in [
        (RISK, "2\n5\n1\n4\n3\n", ONE_EACH),
        (EENENTWINTIGEN, "A\nV\n10\n7\n", "20\n"),
        (COMBAT, DECKS, "306\n"),
        (COMBAT, "3\n1\n\n2\n4\n", "29\n"),
    ] {
        for text in [text, text.trim_end()] {
            for paste in [text, &text.replace('\n', "\r\n")] {
                thread::scope(|scope| {
                    for cut in 0..paste.len() {
                        scope.spawn(move || assert_survives_stall(program, paste, cut, answer));
                    }
                });
            }
        }
    }
}

#[test]
fn the_late_half_of_a_doubled_line_end_closes_the_paste_but_not_its_deck() {
    for start in ["Player 1:\r\n3\r\n1\r\n\r\nPlayer 2:\r\n2\r", "3\r\n1\r\n\r\n2\r"] {
        let mut terminal = Terminal::start(COMBAT);
        terminal.reply(FIRST, start).reply(COMBAT_ENTER, "\n4");
        terminal.reply("Speler 2, kaart 2", "\n").reply("Speler 2, kaart 3", "\n").ends(0, "29\n");
    }
}

/// Sends `pieces` with `gap` milliseconds after each.
fn trickle<'a>(terminal: &mut Terminal, pieces: impl IntoIterator<Item = &'a str>, gap: u64) {
    for piece in pieces {
        terminal.reply("", piece);
        thread::sleep(Duration::from_millis(gap));
    }
}

#[test]
fn a_crlf_paste_with_headers_may_come_line_by_line() {
    for decks in [DECKS, &DECKS.replace("Player", "speler").replace(':', "")] {
        let mut terminal = Terminal::start(COMBAT);
        terminal.until(FIRST);
        trickle(&mut terminal, decks.replace('\n', "\r\n").split_inclusive('\n'), 100);
        finish(&mut terminal);
        terminal.ends(0, "306\n");
    }
}

/// Whether Risk mostly sees one paste in `pieces`, of which the last is a typo.
fn is_one_paste(pieces: &[&str], gap: u64) -> bool {
    let attempt = || {
        let mut terminal = Terminal::start(RISK);
        terminal.until("van 3: ");
        trickle(&mut terminal, pieces.iter().copied(), gap);
        let screen = terminal.until("verwacht");
        screen.contains("regel 5") && !screen.contains(ENTER)
    };
    // A busy machine can stretch or squeeze the gaps of one attempt, but not of most.
    (0..15).filter(|_| attempt()).count() > 7
}

#[test]
fn lines_that_trickle_in_are_still_one_entry() {
    assert!(is_one_paste(&["6\n", "6\n", "6\n", "6\n", "x\n"], 10));
}

#[test]
fn only_after_two_lines_together_may_the_next_take_longer() {
    assert!(is_one_paste(&["6\n6\n", "6\n6\n", "x\n"], 110));
    assert!(!is_one_paste(&["6\n", "6\n6\n6\n", "x\n"], 110));
}
