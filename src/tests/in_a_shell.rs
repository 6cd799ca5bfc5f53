//! The programs as jobs of a real bash, whose line editor has modes of its own.

#![cfg(target_os = "linux")]

use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, ENTER, FIRST};
use std::fs;

const SHELL: &str = "bash> ";

/// An interactive bash at its prompt, with our programs in `$risk` and `$combat`.
fn bash(folder: &Folder) -> Terminal {
    let mut command = folder.command("setsid", &["-c", "bash", "--norc", "+o", "history", "-i"]);
    // Without this, bash sends codes that the model of a window does not know.
    folder.file("inputrc", "set enable-bracketed-paste off\n");
    command.env("INPUTRC", "inputrc").env("PS1", SHELL).env("PROMPT_COMMAND", "");
    command.env("risk", RISK).env("combat", COMBAT);
    let mut terminal = Terminal::with(command, |command, terminal| {
        let copy = || terminal.try_clone().unwrap();
        command.stdin(copy()).stdout(copy()).stderr(copy());
    });
    terminal.until(SHELL);
    terminal
}

/// A bash in which `keys` were typed while another command ran. Their echo ends in `echo`.
fn type_ahead(folder: &Folder, keys: &str, echo: &str) -> Terminal {
    let mut terminal = bash(folder);
    terminal.reply("", format!("echo busy; {WAITS_FOR_GO}\n"));
    terminal.reply("busy\r\n", keys).until(echo);
    folder.file("go", "");
    terminal
}

/// Waits until bash's job is in the state `wanted`.
fn wait_for_job(bash: &Terminal, wanted: char) {
    let children = format!("/proc/{0}/task/{0}/children", bash.id());
    assert!(eventually(|| state(fs::read_to_string(&children).unwrap().trim()) == Some(wanted)));
}

#[test]
fn text_that_is_typed_ahead_gets_one_prompt() {
    for (keys, row) in [
        ("$risk\n3", "Aanvaller, dobbelsteen 1 van 3: 3_".to_string()),
        ("$risk\n2\n3", "Aanvaller, dobbelsteen 2 van 3: 3_".to_string()),
        ("$risk\n2\n5\n3", format!("{ENTER}3_")),
    ] {
        let folder = Folder::new();
        type_ahead(&folder, keys, "\n3")
            .shows(&format!("\"terug\" wist je laatste invoer.\n{row}"));
    }
    let folder = Folder::new();
    let mut terminal = type_ahead(&folder, "$risk\n3", "\n3");
    terminal.reply("van 3: 3", " 1 1 2 2\n").until("aanvaller: 1\r\n");
}

#[test]
fn a_ctrl_d_that_is_typed_ahead_is_not_lost() {
    let folder = Folder::new();
    // Ctrl-D has no echo, so a key that is erased again shows that it has arrived.
    let mut terminal = type_ahead(&folder, "$combat\n3\n1\n\n2\n4\n\x04x\x7f", "x\x08 \x08");
    terminal.shows(&format!("29\n{SHELL}_"));
}

#[test]
fn after_ctrl_z_and_fg_the_prompt_and_its_text_are_back() {
    let folder = Folder::new();
    let mut terminal = bash(&folder);
    let row = format!("{COMBAT_ENTER}8_");
    terminal.reply("", "$combat\n").reply(FIRST, "9\n2\n\n5\n8").shows(&row);
    for by_way_of_bg in [false, true] {
        wait_for_job(&terminal, 'S');
        terminal.reply("", "\x1a").until(SHELL);
        if by_way_of_bg {
            let screen = terminal.reply("", "bg; wait %1\n").until(SHELL);
            wait_for_job(&terminal, 'T');
            assert!(!screen.contains("druk op"), "{screen}");
        }
        terminal.reply("", "fg\n").shows(&format!("{SHELL}fg\n$combat\n{row}"));
    }
    terminal.reply("", "\n").reply("Speler 2, kaart 3", "\n").shows(&format!("72\n{SHELL}_"));
}

#[test]
fn a_game_that_starts_in_the_background_waits_for_fg() {
    let folder = Folder::new();
    let mut terminal = bash(&folder);
    terminal.reply("", "$combat &\n").until(SHELL);
    wait_for_job(&terminal, 'T');
    assert!(!terminal.reply("", "fg\n").until("fg\r\n").contains("Speler"));
    terminal.reply(FIRST, "3\n1").shows("Speler 1, kaart 2 (lege regel = klaar): 1_");
}
