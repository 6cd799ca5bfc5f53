//! Pasting into the three programs. The terminal turns each `\r` into a line end.

use crate::pasted_deals::finish;
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, FIRST, SECOND};
use std::process::Command;

/// The last is doubled.
pub const LINE_ENDS: [&str; 3] = ["\n", "\r", "\r\n"];

#[test]
fn a_paste_waits_for_enter_but_ctrl_d_may_arrive_with_it() {
    let swapped = "Speler 2\n5\n8\n\n4\n7\n10\nSpeler 1: 9 2\n\n6\n3\n1\n";
    for file in [DECKS, swapped, "9 2\n6 3 1\n\n5 8 4\n7 10\n", "\n\n9 2\n6 3 1\n\n5 8 4 7 10\n"] {
        for line_end in LINE_ENDS {
            let paste = file.replace('\n', line_end);
            let mut terminal = Terminal::start(COMBAT);
            terminal.reply(FIRST, format!("{paste}\n")).reply(COMBAT_ENTER, "\n").ends(0, "306\n");
            Terminal::start(COMBAT).reply(FIRST, format!("{paste}\x04")).ends(0, "306\n");
        }
    }
}

#[test]
fn the_last_line_of_a_paste_counts_also_after_an_empty_line() {
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3 1\n").reply("kaart 3", "\n").reply(SECOND, "2\r\n4");
    terminal.reply(COMBAT_ENTER, "\n").reply("Speler 2, kaart 3", "\n").ends(0, "29\n");
    for (paste, score) in [
        ("Player 1: 9 2 6 3 1\r\nPlayer 2: 5 8 4\r\n7 10", "306\n"),
        ("Player 1:\n3\n1\n\nPlayer 2:\n2\n\n4", "29\n"),
        ("9 2 6\r\n3 1 11\r\n\r\n5 8 4 7 10 12", "545\n"),
    ] {
        let mut terminal = Terminal::start(COMBAT);
        finish(terminal.reply(FIRST, paste));
        terminal.ends(0, score);
    }
}

#[test]
fn ctrl_d_ends_the_input_also_after_an_entry_that_does_not_count() {
    for (program, keys, error) in [
        (RISK, "2\n5\n1\n4\n9\n\x04", "risk: regel 5: gevonden: \"9\""),
        (RISK, "terug\n\x04", "risk: de invoer is geëindigd"),
        (EENENTWINTIGEN, "x\n\x04", "eenentwintigen: gevonden: \"x\""),
    ] {
        let mut terminal = Terminal::start(program);
        terminal.reply("invoer.", keys).ends(1, "");
        terminal.until(error);
    }
    // The cards that did count are not scored without the rest.
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3\n1\n\n2\n").reply(COMBAT_ENTER, "4\nx\n\x04").ends(1, "");
}

#[test]
fn the_opening_line_says_how_to_quit() {
    for program in [COMBAT, EENENTWINTIGEN, RISK] {
        assert!(Terminal::start(program).until("\n").contains("Ctrl-C"));
    }
}

#[test]
fn a_paste_with_a_typo_is_refused_whole_and_names_the_line() {
    let typos = [
        (DECKS.replace("\n6\n", "\n6.\n"), "regel 4: gevonden: \"6.\""),
        (DECKS.replace("\n1\n", "\nl\n") + "\n", "regel 6: gevonden: \"l\""),
        // The last line is unfinished, and must not stick to the next paste.
        (DECKS.replace("\n8\n", "\n9\n").trim_end().into(), "regel 10: gevonden: \"9\""),
        ("3\n1\n\n2\n4\n\n5\n".into(), "regel 7: gevonden: \"5\"; verwacht: twee stapels"),
    ];
    for (paste, reason) in typos {
        for line_end in LINE_ENDS {
            let mut terminal = Terminal::start(COMBAT);
            terminal.reply(FIRST, paste.replace('\n', line_end));
            terminal.until(&format!("\r\nHet geplakte telt niet mee ({reason}"));
            finish(terminal.reply(FIRST, DECKS.replace('\n', line_end)));
            terminal.ends(0, "306\n");
        }
    }
    Terminal::start(RISK)
        .reply("1 van 3: ", "6\n6\n7\n1\n1\n")
        .reply("regel 3: gevonden: \"7\"", "")
        .reply("1 van 3: ", "2\n5\n1\n4\n3\n")
        .ends(0, ONE_EACH);
}

#[test]
fn nothing_of_a_paste_is_left_for_the_shell() {
    for (program, prompt, paste, answer) in [
        (EENENTWINTIGEN, "kaart 1: ", "10\n9\nH\n7\n", "19\n"),
        (EENENTWINTIGEN, "kaart 1: ", "10\n9\nH\n7", "19\n"),
        (RISK, "van 3: ", "2\r\n5\r\n1\r\n4\r\n3\r\n6\r\n", ONE_EACH),
        (COMBAT, FIRST, "3\n1\n\n2\n4\n\x04\n\n", "29\n"),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "\"$0\"; printf 'shell> ' >&2; read line; echo \"$line\"", program]);
        let mut terminal = Terminal::attend(shell);
        terminal.reply(prompt, paste).reply("shell> ", "ls\n").ends(0, &format!("{answer}ls\n"));
    }
}
