//! What counts is what you see behind the prompt. In a row, `_` is the cursor.

use crate::pasted_deals::QUESTION;
use crate::support::pty::Terminal;
use crate::support::window::Window;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, ENTER, FIRST, SECOND};
use std::process::{Command, Stdio};

const BACKSPACE: &str = "\x7f";
const SECOND_CARD: &str = "Speler 1, kaart 2 (lege regel = klaar): ";
const OPENING: &str = "Typ of plak de stapels, bovenste kaart eerst. Stop met Ctrl-C.\n\
                       \"terug\" wist je laatste invoer.\n";

/// A program at a terminal, and what its user sees.
struct User {
    terminal: Terminal,
    window: Window,
}

impl User {
    /// At `program`'s first prompt, in an xterm of 80 columns.
    fn start(program: &str) -> User {
        User::with(program, "xterm", 80, "")
    }

    /// The same at any terminal, after entering `ahead` before the program has started.
    fn with(program: &str, term: &str, width: usize, ahead: &str) -> User {
        let folder = Folder::new();
        let script =
            format!("stty cols {width}; until [ -e go ]; do sleep 0.01; done; exec \"$0\"");
        let mut command = folder.command("sh", &["-c", &script, program]);
        command.env("TERM", term);
        let mut user = User { terminal: Terminal::attend(command), window: Window::new(width) };
        user.enters(ahead, &ahead.replace('\n', "\r\n"));
        folder.file("go", "");
        user.looks_until(&["van 3: ", "kaart 1: ", SECOND_CARD]);
        user
    }

    /// Enters `keys`, and looks on until `text` has come.
    fn enters(&mut self, keys: &str, text: &str) -> &mut User {
        self.terminal.reply("", keys);
        self.looks_until(&[text]);
        self
    }

    fn looks_until(&mut self, texts: &[&str]) {
        let mut output = self.terminal.until_any(texts);
        // An inserted prompt ends with the code that moves the cursor right.
        if output.rfind("\x1b7") > output.rfind("\x1b8") {
            output += &self.terminal.until("C");
        }
        self.window.show(&output);
    }

    #[track_caller]
    fn sees(&mut self, last_rows: &str) -> &mut User {
        let text = format!("\n{}", self.window.text());
        assert!(text.ends_with(&format!("\n{last_rows}")), "{text}\nis not\n{last_rows}");
        self
    }
}

#[test]
fn the_second_of_two_pasted_lines_stands_behind_the_next_prompt() {
    for (program, paste, prompt) in [
        (COMBAT, "3\n1", SECOND_CARD),
        (RISK, "3\n1", "Aanvaller, dobbelsteen 2 van 3: "),
        (EENENTWINTIGEN, "7\n1", "Totaal 7, kaart 2: "),
    ] {
        User::start(program).enters(paste, prompt).sees(&format!("{prompt}1_"));
    }
    let mut user = User::start(EENENTWINTIGEN);
    user.enters("7\n1", "kaart 2: ").enters("0", "0").sees("Totaal 7, kaart 2: 10_");
    user.terminal.reply("", "\n").ends(0, "17\n");
}

#[test]
fn the_last_line_of_a_longer_paste_stands_behind_the_remark() {
    for (program, paste, remark) in [
        (COMBAT, "Player 2:\n5\n8\n4", COMBAT_ENTER),
        (RISK, "2\n5\n4", ENTER),
        (EENENTWINTIGEN, "A\nV\n4", ENTER),
    ] {
        User::start(program).enters(paste, remark).sees(&format!("{remark}4_"));
    }
}

#[test]
fn backspace_erases_the_waiting_text_and_not_the_remark() {
    let mut user = User::start(COMBAT);
    user.enters("Player 1:\n9\n3", COMBAT_ENTER).enters(BACKSPACE, "\x08 \x08");
    user.sees(&format!("{COMBAT_ENTER}_")).enters("2\n", "kaart 3 (lege regel = klaar): ");
    user.enters("\n", SECOND).enters("1\n", "klaar): ");
    // Player 1 ends with 2, 9 and 1.
    user.terminal.reply("", "\n").ends(0, "25\n");
}

#[test]
fn a_message_goes_above_the_waiting_text() {
    let mut user = User::start(COMBAT);
    user.enters("terug\n1", FIRST).sees(&format!("Er is niets om te wissen.\n{FIRST}1_"));
    user.enters("\n", SECOND_CARD).enters("terug\n2", FIRST).sees(&format!("Gewist.\n{FIRST}2_"));
}

#[test]
fn text_that_was_entered_before_the_start_stands_behind_the_prompt_too() {
    for (ahead, rows) in [
        ("9", format!("{OPENING}{FIRST}9_")),
        ("3\n1", format!("3\n{OPENING}{SECOND_CARD}1_")),
        ("3\n", format!("3\n{OPENING}{SECOND_CARD}_")),
    ] {
        assert_eq!(User::with(COMBAT, "xterm", 80, ahead).window.text(), rows);
    }
}

#[test]
fn text_that_is_dropped_leaves_the_row() {
    let mut user = User::start(EENENTWINTIGEN);
    user.enters("x\n1", "kaart 1: ").sees("Totaal 0, kaart 1: _");
    assert!(user.window.text().contains(": x\nProbeer opnieuw"));

    // On a real terminal the answer comes at the cursor.
    user.terminal.reply("", "10 9\n7").ends(0, "19\n");
    user.window.show(&user.terminal.rest());
    user.sees("Totaal 0, kaart 1: 10 9\n_");
}

#[test]
fn with_nothing_waiting_both_kinds_of_terminal_look_the_same() {
    for width in [41, 50, 62, 80] {
        let [with_codes, plain] = ["xterm", "dumb"].map(|term| {
            let mut user = User::with(COMBAT, term, width, "");
            user.enters("3\n", SECOND_CARD).enters("terug\n", FIRST).enters("x\n", FIRST);
            user.enters("3 1\n\n2 4\n", COMBAT_ENTER).enters("\n", QUESTION);
            user.terminal.reply("", "ja\n").ends(0, "29\n");
            user.window.text()
        });
        assert_eq!(with_codes, plain);
    }
}

#[test]
fn a_prompt_that_fills_the_row_goes_above_the_text() {
    let mut user = User::with(COMBAT, "xterm", 40, "");
    user.enters("3\n1", "klaar): \x1b8\x1bD").sees("Speler 1, kaart 2 (lege regel = klaar):\n1_");
}

#[test]
fn text_that_is_pushed_off_the_row_still_counts() {
    let mut user = User::with(EENENTWINTIGEN, "xterm", 24, "");
    user.enters("B\nV V V 10", "kaart 2: ").sees("Totaal 1, kaart 2: V V _V");
    user.terminal.reply("", "\n").ends(0, "17\n");
}

#[test]
fn a_plain_terminal_gets_no_escape_code() {
    for term in [None, Some(""), Some("dumb")] {
        let mut command = Command::new(COMBAT);
        match term {
            Some(name) => command.env("TERM", name),
            None => command.env_remove("TERM"),
        };
        let mut terminal = Terminal::attend(command);
        assert_eq!(terminal.until(FIRST), OPENING.replace('\n', "\r\n") + FIRST);
        let output = terminal.reply("", "3\n1").until(SECOND_CARD);
        assert_eq!(output, format!("3\r\n1{SECOND_CARD}"));
    }
}

#[test]
fn no_escape_code_reaches_stdout_or_a_pipe() {
    for (program, input, answer) in [
        (COMBAT, DECKS, "306\n"),
        (RISK, "2\n5\n1\n4\n3\n", ONE_EACH),
        (EENENTWINTIGEN, "A\nV\n7\n", "20\n"),
    ] {
        let keys = format!("{input}\x04");
        User::start(program).terminal.reply("", &keys).ends(0, answer);

        let mut command = Command::new(program);
        command.env("TERM", "xterm");
        let mut only_stdin = Terminal::with(command, |command, terminal| {
            command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        only_stdin.reply("", &keys).ends(0, answer);
        assert_eq!(run("env", &["TERM=xterm", program], input), Ended::answer(answer));
    }
}
