//! What the empty lines in a paste mean to Combat. The terminal makes two line ends of `\r\n`.

use crate::pasted_deals::{finish, QUESTION};
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, FIRST, SECOND};

#[test]
fn a_gap_of_more_than_one_line_end_ends_a_deck() {
    // What is typed first, the paste, and the prompt after the Enter that closes it.
    for (typed, paste, prompt) in [
        ("", "3\n1\n5", "Speler 1, kaart 4"),
        ("", "3\n1\n", SECOND),
        ("", "3\r\n", SECOND),
        ("", "3\n1\n\n2", "Speler 2, kaart 2"),
        ("9", "\n3\n1", "Speler 2, kaart 3"),
        ("9", "\n\n", SECOND),
        // No distance is 1, so a line end is two lines.
        ("", "3\r\n1\r\n5", "Speler 1, kaart 4"),
        ("", "3\r\n1\r\n5\r", "Speler 1, kaart 4"),
        ("", "3\r\n1\r\n5\r\n", SECOND),
        ("", "3\r\n1\r\n\r\n2", "Speler 2, kaart 2"),
        ("", "3 1\n\n\n2", "Speler 2, kaart 2"),
        ("9", "\n3\r\n1", "Speler 1, kaart 4"),
        ("9", "\r\n3\r\n1", "Speler 2, kaart 3"),
        // With a header, only the gap after the last card counts.
        ("", "Player 1:\n3\n\n1", "Speler 1, kaart 3"),
        ("", "Player 1:\n3\n\n1\n", SECOND),
        ("", "Player 1: 3\r\n1", "Speler 1, kaart 3"),
        ("", "Player 1: 3 1\n\nPlayer 2: 2 4\n", "Speler 2, kaart 3"),
    ] {
        let mut terminal = Terminal::start(COMBAT);
        terminal.reply(FIRST, format!("{typed}\n")).reply(": ", paste).reply(COMBAT_ENTER, "\n");
        terminal.until("\r\n");
        let screen = terminal.until_any(&[": ", "heeft"]);
        assert!(screen.starts_with(prompt), "{paste:?} gave {screen:?}");
    }
}

/// Combat at its question, after a paste that is either one deck or two.
fn in_doubt() -> Terminal {
    let mut terminal = Terminal::start(COMBAT);
    assert_eq!(finish(terminal.reply(FIRST, "3 1\r\n2 4")), ["3, 1", "2, 4"]);
    terminal.until("CRLF");
    terminal
}

#[test]
fn a_paste_with_two_readings_is_scored_only_after_ja() {
    let mut terminal = in_doubt();
    for other in ["\n", "j\n", "terug\n", "ja nee\n", "5\n6"] {
        terminal.reply(QUESTION, other).until("Dat is geen \"ja\" of \"nee\".");
    }
    terminal.reply(QUESTION, " Ja\n").ends(0, "29\n");

    for no in ["nee\n", "\x04", "x\n\x04"] {
        let mut terminal = in_doubt();
        terminal.reply(QUESTION, no).ends(1, "");
        terminal.until("\"Speler 1:\" op een regel boven de kaarten");
        terminal.until("combat BESTAND");
    }
    // Nor does the Ctrl-D that ends the game answer the question.
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3 1\n\n2 4\n\x04").reply(QUESTION, "ja\n").ends(0, "29\n");
}

#[test]
fn two_lines_at_any_other_distance_get_no_question() {
    for paste in ["3 1\n\n\n2 4\n\n", "3 1\r\n\r\n2 4\r\n"] {
        Terminal::start(COMBAT).reply(FIRST, paste).reply(COMBAT_ENTER, "\n").ends(0, "29\n");
    }
}

#[test]
fn the_doubt_outlasts_the_entries_around_it() {
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3\n").reply("kaart 2", "1\r\n2").reply(COMBAT_ENTER, "\n");
    terminal.reply("Speler 2, kaart 2", "4\n").reply("Speler 2, kaart 3", "\n");
    terminal.reply(QUESTION, "ja\n").ends(0, "29\n");
}

#[test]
fn a_second_paste_can_show_that_the_open_one_is_doubled() {
    let mut terminal = Terminal::start(COMBAT);
    terminal
        .reply(FIRST, "9\r\n2\r\n")
        .reply(COMBAT_ENTER, "6\r\n3\r\n1\r\n")
        .reply(COMBAT_ENTER, "\n");
    terminal.reply(SECOND, "5 8 4 7 10\n").reply("kaart 6", "\n").ends(0, "306\n");
}

#[test]
fn there_is_no_question_once_the_other_deck_has_cards_or_the_paste_is_taken_back() {
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3 1\r\n").reply(COMBAT_ENTER, "\n").reply(SECOND, "2\r\n4\r\n");
    terminal.reply(COMBAT_ENTER, "\n").ends(0, "29\n");

    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3 1\n").reply("kaart 3", "\n").reply(SECOND, "2\n");
    terminal
        .reply("kaart 2", "4\r\n5\r\n")
        .reply(COMBAT_ENTER, "\n")
        .until("3 kaarten: 2, 4, 5\r\n");
    assert!(!terminal.comes_before_the_end(QUESTION));

    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3\r\n1").reply(COMBAT_ENTER, "\n").reply("Speler 2, kaart 2", "terug\n");
    terminal.reply(FIRST, "3\n1\n\n2\n4\n").reply(COMBAT_ENTER, "\n").ends(0, "29\n");
}

#[test]
fn a_typo_is_on_the_line_where_it_stands_unless_all_line_ends_are_clearly_doubled() {
    for (paste, line) in [("3 1\n\nx\n", 3), ("3\n\n1\n\n\nx\n", 6), ("3\r\n1\r\n\r\nx\r\n", 4)] {
        let screen = Terminal::start(COMBAT).reply(FIRST, paste).until("gevonden");
        assert!(screen.contains(&format!("(regel {line}: ")), "{screen:?}");
    }
}
