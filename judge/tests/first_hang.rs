//! At a terminal, the first case that hangs is told in full while the others still run.

use crate::support::pty::Terminal;
use crate::support::*;

const HANG: &str = "sleep 60";
const JUDGE_SCRIPTS: [&str; 4] = ["--time-limit", "1", "--", "sh"];

/// The judge with `options`, and with its stdout on a terminal of the kind `term`.
fn at_terminal(folder: &Folder, term: &str, options: &[&str]) -> Terminal {
    let mut command = folder.command(JUDGE, &[options, &JUDGE_SCRIPTS].concat());
    command.env("TERM", term).env("NO_COLOR", "1");
    Terminal::with(command, |command, terminal| {
        command.stdout(terminal);
    })
}

/// The names of the cases that `report` tells in full, in its order.
fn told_in_full(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| line.strip_prefix("--- ")?.split(':').next()).collect()
}

#[test]
fn it_follows_its_fail_line_and_the_end_is_as_in_a_pipe() {
    let folder = Folder::new();
    folder.case("a", "echo wrong", "").case("b", HANG, "").case("c", HANG, "");
    let piped = folder.judge(&JUDGE_SCRIPTS).stdout;
    assert_eq!(told_in_full(&piped), ["b", "c", "a"]);

    let details = piped.split("\n\n").nth(1).unwrap();
    assert!(["input:", "hint:", "rerun:"].iter().all(|label| details.contains(label)), "{details}");
    let fail_line = "FAIL b: time limit\n";
    let expected = piped.replace(fail_line, &format!("{fail_line}\n{details}\n\n"));
    assert_eq!(at_terminal(&folder, "dumb", &[]).rest().replace("\r\n", "\n"), expected);
}

#[test]
fn it_comes_while_cases_are_left() {
    let folder = Folder::new();
    folder.case("a", HANG, "");
    // These hang until the test has seen `a`. On a slow machine the first few may fail.
    for number in 1..=20 {
        folder.case(&format!("b{number}"), WAITS_FOR_GO, "");
    }
    let mut terminal = at_terminal(&folder, "xterm", &[]);
    terminal.until("FAIL a: time limit\r\n\r\n--- a: time limit\r\n");
    terminal.until("rerun:");
    folder.file("go", "");
    assert!(!terminal.rest().contains("FAIL b20"));
}

#[test]
fn no_other_case_is_told_early() {
    let late_once = "[ -e again ] || { : >again; sleep 60; }; exit 1";
    // Late a second time for a pause, so it gets a second try although `a` has hung.
    let paused = "[ -e again ] || { : >again; sleep 0.2; kill -CONT $PPID; }; sleep 60";
    for (options, scripts, told) in [
        (&[][..], ["", "", HANG], &["c"][..]),
        (&[], [late_once, HANG, ""], &["b", "b", "a"]),
        (&[], [HANG, paused, ""], &["a", "a", "b"]),
        (&["-j2"], [HANG, HANG, ""], &["a", "a", "b"]),
        (&["-j1"], [HANG, "", ""], &["a", "a"]),
    ] {
        let folder = Folder::new();
        folder.case("a", scripts[0], "").case("b", scripts[1], "").case("c", scripts[2], "");
        let report = at_terminal(&folder, "dumb", options).rest();
        assert_eq!(told_in_full(&report), told, "{report}");
    }
}
