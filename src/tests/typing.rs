//! The three programs at a terminal. `\x04` is Ctrl-D.

#![cfg(feature = "terminal")]

use crate::support::pty::Terminal;
use crate::support::*;
use std::process::{Command, Stdio};

const FIRST: &str = "Speler 1, kaart 1: ";
const SECOND: &str = "Speler 2, kaart 1: ";

#[test]
fn risk_asks_for_each_die_and_forgets_a_faulty_line_whole() {
    Terminal::start(RISK)
        .reply("Aanvaller, dobbelsteen 1 van 3: ", "2\n")
        .reply("Aanvaller, dobbelsteen 2 van 3: ", "6 7\n")
        .reply(
            "\"7\"; verwacht: een worp van 1 tot en met 6).\r\nAanvaller, dobbelsteen 2",
            b"\xe9\n",
        )
        .reply("Aanvaller, dobbelsteen 2 van 3: ", "\n")
        .reply("Aanvaller, dobbelsteen 2 van 3: ", "5 1\n")
        .reply("Verdediger, dobbelsteen 1 van 2: ", "6 6 6\n")
        .reply("Verdediger, dobbelsteen 1 van 2: ", "4\n")
        .reply("Verdediger, dobbelsteen 2 van 2: ", "3\n")
        .ends(0, ONE_EACH);
}

#[test]
fn eenentwintigen_shows_the_total_so_far() {
    Terminal::start(EENENTWINTIGEN)
        .reply("Totaal 0, kaart 1: ", "a\n")
        .reply("Totaal 11, kaart 2: ", "v K\n")
        .reply("Totaal 11, kaart 2: ", "v h 7\n")
        .reply("Totaal 13, kaart 5: ", "8\n")
        .ends(0, "21\n");
}

#[test]
fn ctrl_d_too_early_gives_the_usual_error() {
    for (program, prompt, keys) in
        [(RISK, "van 3: ", "2\n"), (EENENTWINTIGEN, "kaart 1: ", "7\n"), (COMBAT, FIRST, "")]
    {
        let mut terminal = Terminal::start(program);
        terminal.reply(prompt, format!("{keys}\x04")).ends(1, "");
        terminal.until(run(program, &[], keys).stderr.trim_end());
    }
}

#[test]
fn nobody_is_prompted_unless_stderr_is_a_terminal_too() {
    let mut terminal = Terminal::with(Command::new(RISK), |command, terminal| {
        command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    terminal.reply("", "2 5 1 4 3\n").ends(0, ONE_EACH);
}

#[test]
fn a_deck_ends_with_an_empty_line_or_ctrl_d_and_takes_no_card_twice() {
    for end in ["\n", "\x04"] {
        Terminal::start(COMBAT)
            .reply(FIRST, "\n")
            .reply(FIRST, "3\n")
            .reply("Speler 1, kaart 2 (lege regel = klaar): ", "1\n")
            .reply("Speler 1, kaart 3", end)
            .reply(SECOND, "2 3\n")
            .reply("nog niet gedeeld is).\r\nSpeler 2, kaart 1: ", "2 4\n")
            .reply("Speler 2, kaart 3", end)
            .ends(0, "29\n");
    }
}

#[test]
fn decks_of_one_card_can_be_typed() {
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "2\n").reply("kaart 2", "\n");
    terminal.reply(SECOND, "1\n").reply("kaart 2", "\n").ends(0, "5\n");
}

#[test]
fn a_line_that_the_terminal_may_have_cut_is_refused() {
    let cards: String = (100..1500).flat_map(|card| [card.to_string(), " ".into()]).collect();
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, cards + "\n").until("te lange regel");
    terminal.reply(FIRST, "3\n1\n\n2\n4\n\n").ends(0, "29\n");
}

#[test]
fn a_pasted_file_gives_its_score_whatever_its_line_ends() {
    let swapped = "Speler 2\n5\n8\n\n4\n7\n10\nSpeler 1: 9 2\n\n6\n3\n1\n";
    for file in [DECKS, swapped, "9\n2\n6\n3\n1\n\n5\n8\n4\n7\n10\n", "9 2\n6 3 1\n\n5 8 4\n7 10\n"]
    {
        for (line_end, finish) in [("\n", "\n"), ("\r", "\x04"), ("\r\n", "\n"), ("\r\n", "\x04")] {
            let mut terminal = Terminal::start(COMBAT);
            terminal.reply(FIRST, file.replace('\n', line_end) + finish).ends(0, "306\n");
        }
    }
}

#[test]
fn the_prompt_says_how_to_finish_a_doubled_paste() {
    let paste = DECKS.replace('\n', "\r\n");
    Terminal::start(COMBAT)
        .reply(FIRST, &paste)
        .reply("kaart 6 (lege regel", "\n")
        .ends(0, "306\n");
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, paste.trim_end().to_owned() + "\n");
    terminal.reply("kaart 6 (twee lege regels", "\n\n").ends(0, "306\n");
}

#[test]
fn a_doubled_paste_that_stalls_is_not_cut_short() {
    // With headers, even when every line end comes on its own.
    let mut terminal = Terminal::start(COMBAT);
    for line in DECKS.replace('\n', "\n\n").split_inclusive('\n') {
        terminal.reply(", kaart ", line);
    }
    terminal.reply("Speler 2, kaart 6", "\n").ends(0, "306\n");
    Terminal::start(COMBAT)
        .reply(FIRST, "3\r\n")
        .reply("Plak de rest", "1\r\n")
        .reply("Plak de rest", "\r\n2\r\n4\r\n\x04")
        .ends(0, "29\n");
}

#[test]
fn a_pasted_deck_of_one_card_counts_once_confirmed() {
    Terminal::start(COMBAT).reply(FIRST, "2\n\n1\n\n").reply("Plak de rest", "\n").ends(0, "5\n");
}

#[test]
fn a_paste_that_splits_into_three_decks_counts_for_nothing() {
    for paste in ["3\n1\n\n2\n4\n\n5\n", "3\r\n1\n\n2\n4\n\n"] {
        let mut terminal = Terminal::start(COMBAT);
        terminal.reply(FIRST, paste).until("een derde stapel");
        terminal.reply(FIRST, "3\n1\n\n2\n4\n\n").ends(0, "29\n");
    }
}

#[test]
fn a_terminal_has_the_same_limit_as_a_pipe() {
    let spaces = (" ".repeat(1023) + "\n").repeat(1024);
    for (program, prompt) in [(RISK, "van 3: "), (COMBAT, FIRST)] {
        let mut terminal = Terminal::start(program);
        terminal.reply(prompt, spaces.clone() + "1\n").ends(1, "");
        assert!(terminal.rest().contains("hoogstens 1 MiB"));
    }
}
