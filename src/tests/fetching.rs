//! Fetching waiting text turns line editing off for a moment. Nothing may suffer from that.

use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, FIRST, SECOND};
use std::process::Command;
use std::thread;
use std::time::Duration;

/// Calls `check` with delays before, after and closely around the fetch that follows a line.
fn around_a_fetch(check: impl Fn(Duration) + Sync) {
    let far = [0, 1_000, 25_000, 49_000, 52_000, 75_000, 250_000];
    let microseconds: Vec<u64> = (49_800..50_400).step_by(3).chain(far).collect();
    thread::scope(|scope| {
        for part in microseconds.chunks(20) {
            scope.spawn(|| part.iter().for_each(|&delay| check(Duration::from_micros(delay))));
        }
    });
}

#[test]
fn a_ctrl_d_is_never_lost_whenever_it_comes_after_a_line() {
    for (line, error) in [("2\n", "na worp 1"), ("x\n", "risk: "), ("terug\n", "risk: ")] {
        around_a_fetch(|delay| {
            let mut terminal = Terminal::start(RISK);
            terminal.reply("van 3: ", line);
            thread::sleep(delay);
            terminal.reply("", "\x04").ends(1, "");
            terminal.until(error);
        });
    }
}

#[test]
fn a_ctrl_d_counts_once_whenever_it_comes_after_a_line() {
    around_a_fetch(|delay| {
        let mut terminal = Terminal::start(COMBAT);
        terminal.reply(FIRST, "3 1\n");
        thread::sleep(delay);
        terminal.reply("", "\x04").reply(SECOND, "2 4\n\x04").ends(0, "29\n");
    });
}

#[test]
fn a_ctrl_d_counts_once_if_it_comes_while_line_editing_is_off() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "stty -icanon min 1; exec \"$0\"", COMBAT]);
    let mut terminal = Terminal::attend(shell);
    terminal.reply(FIRST, "3 1\n").reply("kaart 3", "\x04");
    terminal.reply(SECOND, "2 4\n").reply("kaart 3", "\x04").ends(0, "29\n");
}

#[test]
fn a_line_that_ctrl_d_hands_over_in_part_stays_in_its_paste() {
    let mut terminal = Terminal::start(EENENTWINTIGEN);
    terminal.reply("kaart 1: ", "7\n1\x04");
    thread::sleep(Duration::from_millis(300));
    terminal.reply("", "x\n").until("Het geplakte telt niet mee (regel 2");
}

#[test]
fn behind_fetched_text_ctrl_d_takes_two_presses() {
    let mut terminal = Terminal::start(EENENTWINTIGEN);
    terminal.reply("kaart 1: ", "7\n1").reply("kaart 2: ", "\x040\x04\x04").ends(0, "17\n");
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3\n1\n\n2\n4").reply(COMBAT_ENTER, "\x04\x04").ends(0, "29\n");
}

#[test]
#[cfg(target_os = "linux")]
fn the_limit_on_a_line_holds_for_fetched_text_and_the_rest_together() {
    for end in ["\n", "\x04\x04"] {
        for (fetched, length) in [(0, 4094), (0, 4095), (3000, 4094), (3000, 4095), (3000, 6000)] {
            let mut terminal = Terminal::start(EENENTWINTIGEN);
            terminal.reply("kaart 1: ", format!("7\n{}", " ".repeat(fetched)));
            terminal.reply("kaart 2: ", format!("{}10{end}", " ".repeat(length - fetched - 2)));
            if length <= 4094 {
                terminal.ends(0, "17\n");
            } else {
                terminal.until("te lange regel");
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_no_fetch_has_taken_is_not_left_for_the_shell() {
    let folder = Folder::new();
    // Without line editing there is no fetch, and the text is more than one read takes.
    let before = format!("stty -icanon min 1; echo ready >&2; {WAITS_FOR_GO}");
    let script = format!("{before}; \"$0\"; echo shell >&2; head -n 1");
    let mut terminal = Terminal::attend(folder.command("sh", &["-c", &script, EENENTWINTIGEN]));
    terminal.reply("ready", format!("10 9\n\x04{}", "spare\n".repeat(1000))).until("spare");
    folder.file("go", "");
    terminal.reply("shell", "ls\n").ends(0, "19\nls\n");
}

#[test]
#[cfg(target_os = "linux")]
fn the_modes_are_as_before_during_a_wait_and_after_an_answer_or_ctrl_c() {
    let before = Terminal::start("cat").modes();
    for keys in ["1 4 3\n", "\x03"] {
        // In a session of its own, so that Ctrl-C reaches it.
        let mut command = Command::new("setsid");
        command.args(["-c", RISK]);
        let mut terminal = Terminal::attend(command);
        terminal.reply("van 3: ", "2\n5 ").until("2 van 3: 5");
        assert_eq!(terminal.modes(), before);
        terminal.reply("", keys).rest();
        assert_eq!(terminal.modes(), before, "after {keys:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_flags_of_stdin_are_as_before_after_a_fetch() {
    let mut terminal = Terminal::start(RISK);
    let path = format!("/proc/{}/fdinfo/0", terminal.id());
    let flags = || std::fs::read_to_string(&path).unwrap();
    terminal.until("van 3: ");
    let before = flags();
    terminal.reply("", "2\n5").until("2 van 3: 5");
    assert_eq!(flags(), before);
}

#[test]
#[cfg(target_os = "linux")]
fn the_modes_are_as_before_whenever_sigterm_comes() {
    let before = Terminal::start("cat").modes();
    around_a_fetch(|delay| {
        let mut terminal = Terminal::start(RISK);
        terminal.reply("van 3: ", "2\n5");
        thread::sleep(delay);
        terminal.terminate();
        terminal.rest();
        assert_eq!(terminal.modes(), before, "after {delay:?}");
    });
}
