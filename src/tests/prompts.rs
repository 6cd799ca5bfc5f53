//! What counts is what you see behind the prompt. In a row, `_` is the cursor.

use crate::pasted_deals::QUESTION;
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, ENTER, FIRST, SECOND};
use std::process::{Command, Stdio};

const SECOND_CARD: &str = "Speler 1, kaart 2 (lege regel = klaar): ";
const OPENING: &str = "Typ of plak de stapels, bovenste kaart eerst. Stop met Ctrl-C.\n\
                       \"terug\" wist je laatste invoer.\n";

/// `program` at its first prompt.
fn at_prompt(program: &str) -> Terminal {
    let mut terminal = Terminal::start(program);
    terminal.until_any(&["van 3: ", "kaart 1: "]);
    terminal
}

/// `program`, with keys that were entered `ahead` of its start. Their echo ends in `echo`.
fn started_after(ahead: &str, echo: &str, program: &str) -> Terminal {
    started_in_modes("icanon", ahead, echo, program)
}

/// The same, once `stty` has set these `modes`.
pub fn started_in_modes(modes: &str, ahead: &str, echo: &str, program: &str) -> Terminal {
    let folder = Folder::new();
    // The CR says that they are set, and leaves no trace in the window.
    let script = format!("stty {modes}; printf '\\r' >&2; {WAITS_FOR_GO}; exec \"$0\"");
    let mut terminal = Terminal::attend(folder.command("sh", &["-c", &script, program]));
    terminal.reply("\r", ahead).until(echo);
    folder.file("go", "");
    terminal.until("invoer.\r\n");
    terminal
}

#[test]
fn the_second_of_two_pasted_lines_stands_behind_the_next_prompt() {
    for (program, paste, prompt) in [
        (COMBAT, "3\n1", SECOND_CARD),
        (RISK, "3\n1", "Aanvaller, dobbelsteen 2 van 3: "),
        (EENENTWINTIGEN, "7\n1", "Totaal 7, kaart 2: "),
    ] {
        at_prompt(program).reply("", paste).shows(&format!("{prompt}1_"));
    }
    let mut terminal = at_prompt(EENENTWINTIGEN);
    terminal.reply("", "7\n1").reply("kaart 2: ", "0").shows("Totaal 7, kaart 2: 10_");
    terminal.reply("", "\n").ends(0, "17\n");
}

#[test]
fn the_last_line_of_a_longer_paste_stands_behind_the_remark() {
    for (program, paste, remark) in [
        (COMBAT, "Player 2:\n5\n8\n4", COMBAT_ENTER),
        (RISK, "2\n5\n4", ENTER),
        (EENENTWINTIGEN, "A\nV\n4", ENTER),
    ] {
        at_prompt(program).reply("", paste).shows(&format!("{remark}4_"));
    }
}

#[test]
fn text_after_a_ctrl_d_stands_behind_the_next_prompt() {
    at_prompt(COMBAT).reply("", "3\n\x042").shows(&format!("{SECOND}2_"));
}

#[test]
fn a_line_that_does_not_fit_behind_the_prompt_is_in_view_and_counts_as_shown() {
    let start = "Speler 1, kaart 3 (lege regel = klaar): Player 2: 11 12 13 14 15 16 17 18 19 20";
    let mut terminal = at_prompt(COMBAT);
    terminal.reply("", "Player 1: 1 2\nPlayer 2: 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26");
    terminal.reply("klaar): ", "\x7f\x7f99").shows(&format!("{start}\n21 22 23 24 25 2699_"));
    terminal.reply("", "\n").reply("Speler 2, kaart 17", "\n").until("19, 20, 21, ");
    assert_eq!(terminal.until("\r\n"), "22, 23, 24, 25, 2699\r\n");
}

#[test]
fn backspace_ctrl_u_and_ctrl_w_stop_at_fetched_text() {
    for erase in ["\x7f\x7f\x7f", "\x15", "\x17\x17"] {
        let mut terminal = at_prompt(EENENTWINTIGEN);
        terminal.reply("", "7\n1").reply("kaart 2: ", format!("9{erase}0"));
        terminal.shows("Totaal 7, kaart 2: 10_").reply("", "\n").ends(0, "17\n");
    }
}

#[test]
fn terug_behind_fetched_text_drops_that_text_alone() {
    let mut terminal = at_prompt(EENENTWINTIGEN);
    terminal.reply("", "7\n9").reply("kaart 2: ", "terug\n");
    terminal.shows("Totaal 7, kaart 2: 9terug\nGewist.\nTotaal 7, kaart 2: _");
    terminal.reply("", "10\n").ends(0, "17\n");
}

#[test]
fn backspace_over_a_tab_leaves_what_counts() {
    let mut terminal = at_prompt(RISK);
    terminal.reply("", "3\t\x7f\x7f5").shows("Aanvaller, dobbelsteen 1 van 3: 5_");
    // Also on a row that was cleared.
    terminal.reply("", "\n2").reply("2 van 3: ", "\t\x7f 1");
    terminal.shows("Aanvaller, dobbelsteen 2 van 3: 2 1_").reply("", " 4 3\n").ends(0, ONE_EACH);
}

#[test]
fn what_another_program_left_on_the_row_is_not_behind_the_prompt() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "printf 12 >&2; exec \"$0\"", COMBAT]);
    Terminal::attend(shell).reply(FIRST, "5").shows(&format!("12{OPENING}{FIRST}5_"));
}

#[test]
fn a_message_goes_above_the_waiting_text() {
    let mut terminal = at_prompt(COMBAT);
    terminal.reply("", "terug\n1").shows(&format!("Er is niets om te wissen.\n{FIRST}1_"));
    terminal.reply("", "\n").reply(SECOND_CARD, "terug\n2").shows(&format!("Gewist.\n{FIRST}2_"));
}

#[test]
fn text_that_was_entered_before_the_start_stands_behind_the_one_prompt() {
    for (ahead, rows) in [
        ("9", format!("{OPENING}{FIRST}9_")),
        ("3\n1", format!("3\n{OPENING}{SECOND_CARD}1_")),
        ("3\n", format!("3\n{OPENING}{SECOND_CARD}_")),
        ("3\n1\n2", format!("3\n1\n{OPENING}{COMBAT_ENTER}2_")),
        ("3\n\x042", format!("3\n{OPENING}\n{SECOND}2_")),
    ] {
        let echo = ahead.replace('\n', "\r\n").replace('\x04', "");
        assert_eq!(started_after(ahead, &echo, COMBAT).shows(&rows).rows(), rows);
    }
}

#[test]
fn fetched_text_is_back_in_view_during_a_wait_that_has_no_prompt() {
    // The line before it answers the first prompt, and may be the start of a paste.
    let mut terminal = started_after("36\n8", "8", COMBAT);
    assert_eq!(terminal.until("8"), "8");
    terminal.reply("", "9\n").until("9\r\n");
    assert!(terminal.rows().contains("89\n"), "{}", terminal.rows());
}

#[test]
fn empty_lines_before_the_start_get_the_first_question() {
    for (program, prompt) in [
        (RISK, "Aanvaller, dobbelsteen 1 van 3: "),
        (EENENTWINTIGEN, "Totaal 0, kaart 1: "),
        (COMBAT, FIRST),
    ] {
        for (ahead, waiting) in [("\n\n", ""), ("\n \n\n", ""), ("\n\n1", "1")] {
            let mut terminal = started_after(ahead, &ahead.replace('\n', "\r\n"), program);
            terminal.shows(&format!("\"terug\" wist je laatste invoer.\n{prompt}{waiting}_"));
        }
    }
}

#[test]
fn a_whole_game_can_be_entered_before_the_start() {
    for ahead in ["3\n1\n\x042\n4\n\x04x", "3 1\x04\x042 4\x04\x04x", "3\n1\x04\n\n2\n4\n\x04x"] {
        started_after(ahead, "x", COMBAT).ends(0, "29\n");
    }
}

#[test]
fn fetched_text_stays_text() {
    let mut terminal = at_prompt(COMBAT);
    terminal.reply("", "3\n1\t2\x1b[2J\x07").until(SECOND_CARD);
    assert_eq!(terminal.until("J?"), "1 2?[2J?");

    // A NUL looks like a Ctrl-D to Linux, but must not vanish from between two digits.
    let mut terminal = at_prompt(COMBAT);
    terminal.reply("", "3\n1\x002").shows(&format!("{SECOND_CARD}1?2_"));
    terminal.reply("", "\n").until("onleesbare bytes");
}

#[test]
fn text_that_is_dropped_leaves_the_row() {
    let mut terminal = at_prompt(EENENTWINTIGEN);
    terminal.reply("", "x\n1").until("kaart 1: ");
    terminal.shows("Totaal 0, kaart 1: _");
    assert!(terminal.rows().contains(": x\nProbeer opnieuw"));

    // On a real terminal the answer comes at the cursor.
    terminal.reply("", "10 9\n7").ends(0, "19\n");
    terminal.rest();
    terminal.shows("Totaal 0, kaart 1: 10 9\n_");
}

#[test]
fn text_that_is_dropped_at_ja_of_nee_runs_into_nothing() {
    for (term, dropped) in [("xterm", ""), ("dumb", "7\n")] {
        let mut command = Command::new(COMBAT);
        command.env("TERM", term);
        let mut terminal = Terminal::attend(command);
        terminal.reply(FIRST, "3 1\n\n2 4\n").reply(COMBAT_ENTER, "\n").reply(QUESTION, "j\n7");
        terminal.reply(QUESTION, "ja\n7").ends(0, "29\n");
        terminal.rest();
        assert!(terminal.rows().contains(&format!("{QUESTION}j\n{dropped}Dat is geen")));
        terminal.shows(&format!("{QUESTION}ja\n{dropped}_"));
    }
}

/// Without a code, a terminal can lay the rows out again in a window of any width.
#[test]
fn a_game_that_is_typed_line_by_line_gets_plain_text() {
    let mut terminal = Terminal::start(COMBAT);
    let mut expected = OPENING.to_string();
    for (prompt, line) in [
        (FIRST, "9\n"),
        (SECOND_CARD, "terug\n"),
        ("Gewist.\nSpeler 1, kaart 1: ", "2\n"),
        (SECOND_CARD, "\n"),
        (SECOND, "1\n"),
        ("Speler 2, kaart 2 (lege regel = klaar): ", "\n"),
    ] {
        terminal.reply(&prompt.replace('\n', "\r\n"), line);
        expected = expected + prompt + line;
    }
    terminal.ends(0, "5\n");
    terminal.rest();
    expected += "Speler 1 heeft 1 kaart: 2\nSpeler 2 heeft 1 kaart: 1\n";
    assert_eq!(terminal.log, expected.replace('\n', "\r\n"));
}

#[test]
fn a_plain_terminal_gets_a_new_row_in_place_of_an_escape_code() {
    for term in [None, Some(""), Some("dumb")] {
        let mut command = Command::new(COMBAT);
        match term {
            Some(name) => command.env("TERM", name),
            None => command.env_remove("TERM"),
        };
        let mut terminal = Terminal::attend(command);
        terminal.reply(FIRST, "3\n1");
        let expected = format!("3\r\n1\r\n{SECOND_CARD}1");
        assert_eq!(terminal.until("klaar): 1"), expected);
    }
}

#[test]
fn no_escape_code_reaches_stdout_or_a_pipe() {
    for (program, input, answer) in [
        (COMBAT, DECKS, "306\n"),
        (RISK, "2\n5\n1\n4\n3\n", ONE_EACH),
        (EENENTWINTIGEN, "A\nV\n7\n", "20\n"),
    ] {
        let keys = format!("{input}\x047");
        at_prompt(program).reply("", &keys).ends(0, answer);

        let mut only_stdin = Terminal::with(Command::new(program), |command, terminal| {
            command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        only_stdin.reply("", &keys).ends(0, answer);
        assert_eq!(run("env", &["TERM=xterm", program], input), Ended::answer(answer));
    }
}
