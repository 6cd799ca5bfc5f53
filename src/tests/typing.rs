//! Typing into the three programs, line by line. `\x04` is Ctrl-D.

use crate::support::pty::Terminal;
use crate::support::*;
use std::process::{Command, Stdio};

pub const FIRST: &str = "Speler 1, kaart 1: ";
pub const SECOND: &str = "Speler 2, kaart 1: ";
/// What stands in place of a prompt while a paste is open.
pub const ENTER: &str = " (druk op Enter) ";
pub const COMBAT_ENTER: &str = " (druk op Enter; lege regel = klaar) ";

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
        .reply("Totaal 11, kaart 2: ", "v terug\n")
        .reply("Gewist.", "")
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
fn a_ctrl_z_byte_ends_the_input_as_ctrl_d_does() {
    // After Ctrl-V, the terminal passes a Ctrl-Z on.
    let mut terminal = Terminal::start(EENENTWINTIGEN);
    terminal.reply("kaart 1: ", "7\x16\x1a10\n").ends(1, "");
    terminal.until(run(EENENTWINTIGEN, &[], "7").stderr.trim_end());

    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3 1\x16\x1a\n").reply(SECOND, "2 4\x16\x1a\n").ends(0, "29\n");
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
fn a_player_who_has_cards_cannot_be_named_again() {
    Terminal::start(COMBAT)
        .reply(FIRST, "Player 1: 3\n")
        .reply("Speler 1, kaart 2", "Player 1: 4\n")
        .reply("elke speler maar één keer).\r\nSpeler 1, kaart 2", "Player 2: 1\n")
        .reply("Speler 2, kaart 2", "\n")
        .ends(0, "7\n");
}

#[test]
fn decks_of_one_card_can_be_typed() {
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "2\n").reply("kaart 2", "\n");
    terminal.reply(SECOND, "1\n").reply("kaart 2", "\n").ends(0, "5\n");
}

#[test]
fn terug_takes_back_entry_after_entry() {
    Terminal::start(COMBAT)
        .reply("\"terug\" wist je laatste invoer.\r\nSpeler 1, kaart 1: ", "terug\n")
        .reply("niets om te wissen.\r\nSpeler 1, kaart 1: ", "3\n")
        .reply("Speler 1, kaart 2", "66 7\n")
        .reply("Speler 1, kaart 4", "\n")
        .reply(SECOND, "\n")
        .reply(SECOND, "x\n")
        .reply(SECOND, "TERUG\n")
        .reply("Gewist.\r\nSpeler 1, kaart 4", " Terug \n")
        .reply("Speler 1, kaart 2", "1\n")
        .reply("Speler 1, kaart 3", "\x04")
        .reply(SECOND, "terug\n")
        .reply("Speler 1, kaart 3", "\n")
        .reply(SECOND, "2 4\n")
        .reply("Speler 2, kaart 3", "\n")
        .ends(0, "29\n");
    Terminal::start(RISK)
        .reply("\"terug\"", "")
        .reply("1 van 3: ", "6\n6\n6\n")
        .reply(ENTER, "\n")
        .reply("1 van 2: ", "terug\n")
        .reply("1 van 3: ", "2 5 1 4 3\n")
        .ends(0, ONE_EACH);
    Terminal::start(EENENTWINTIGEN)
        .reply("\"terug\"", "")
        .reply("kaart 1: ", "A V\n")
        .reply("Totaal 13, kaart 3: ", "10\n")
        .reply("Totaal 13, kaart 4: ", "terug\n")
        .reply("Totaal 13, kaart 3: ", "7\n")
        .ends(0, "20\n");
}

#[test]
fn combat_shows_both_decks_and_shortens_a_long_one() {
    let cards: Vec<String> = (2..=41).map(|card| card.to_string()).collect();
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, cards.join(" ") + "\n").reply("kaart 41", "\n").reply(SECOND, "1\n");
    terminal.reply("kaart 2", "\n").until(
        "Speler 1 heeft 40 kaarten: 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, ..., \
         32, 33, 34, 35, 36, 37, 38, 39, 40, 41\r\nSpeler 2 heeft 1 kaart: 1\r\n",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_that_the_terminal_may_have_cut_is_refused() {
    let cards: String = (100..1500).flat_map(|card| [card.to_string(), " ".into()]).collect();
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, cards + "\n").until("te lange regel");
    // Also if only spaces are left of it.
    terminal.reply(FIRST, " ".repeat(5000) + "9\n\n").until("te lange regel");
    terminal.reply(FIRST, "3\n1\n\n2\n4\n\x04").ends(0, "29\n");
}

#[test]
fn a_terminal_has_the_same_limit_as_a_pipe() {
    let spaces = (" ".repeat(511) + "\n").repeat(2048);
    for (program, prompt) in [(RISK, "van 3: "), (COMBAT, FIRST)] {
        let mut terminal = Terminal::start(program);
        terminal.reply(prompt, spaces.clone() + "1\n").ends(1, "");
        assert!(terminal.rest().contains("hoogstens 1 MiB"));
    }
}
