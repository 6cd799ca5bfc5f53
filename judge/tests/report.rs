//! What the judge says about a failure.

use crate::support::pty::Terminal;
use crate::support::*;

/// The report on a program that prints `actual` where `expected` is due.
fn wrong(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> Ended {
    Folder::new().case("a", actual, expected).judge(&["--", "cat"])
}

#[test]
fn a_wrong_answer_shows_the_input_the_spot_and_both_sides() {
    let report = wrong("één\ntwéé 2\n", "één\ntwéè 2\n");
    let evidence = r#"FAIL a: wrong answer
  The first difference is at line 2, column 4.
  input:    "één\ntwéè 2\n"
  expected: "twéé 2\n"
  actual:   "twéè 2\n"
                ^
  rerun:    "#;
    report.shows(1, &[evidence, " a -- cat\n\nyour program: 0/1\n0 passed, 1 failed\n"]);
}

#[test]
fn a_difference_far_in_is_found_and_shown() {
    for (lines, column) in [(0, 400), (20_000, 30_000)] {
        let text =
            |middle| "line\n".repeat(lines) + &"x".repeat(column - 1) + middle + &"y".repeat(99);
        let report = wrong(text("A"), text("B"));
        report.shows(
            1,
            &[
                &format!("line {}, column {column}.", lines + 1),
                "xxAyy",
                "xxByy",
                "\"...x",
                "y...\"",
            ],
        );
        assert!(report.stdout.len() < 1000);
    }
}

#[test]
fn familiar_causes_are_named_and_nothing_else_is() {
    let editor = |hint: &str| format!("The out file {hint} An editor may have saved it that way.");
    let prompt = "A prompt or other text comes before the right answer.";
    for (expected, actual, hint) in [
        ("19\n", "19", "The output is missing the final newline."),
        ("19", "19\n", &editor("is missing the final newline.")),
        ("19\n", "19 \n", "The output has trailing spaces on this line."),
        ("19\t\n", "19\n", "The out file has trailing spaces on this line."),
        ("19\n", "19\r\n", "The output has CRLF (Windows) line ends."),
        ("19\r\n", "19\n", &editor("has CRLF (Windows) line ends.")),
        ("19\n", "\u{feff}19\n", "The output starts with a byte-order mark (BOM)."),
        ("\u{feff}19\n", "19\n", &editor("starts with a byte-order mark (BOM).")),
        (
            "Verloren\n",
            "verloren\n",
            "This line differs only in letter case (upper against lower).",
        ),
        ("19\n", "Kaart: Kaart: 19\n", prompt),
        ("19\n", "1e kaart?\n19\n", prompt),
        ("19\n", "", "There is no output at all."),
        ("1\n2\n", "1\n", "The output has too few lines: 1 instead of 2."),
        ("19\n", "19\n\n", "The output has too many lines: 2 instead of 1."),
        ("9\n", "19\n", ""),
        ("9\n", "Score: 19\n", ""),
        ("19\n", "1\n", ""),
    ] {
        let report = wrong(expected, actual).stdout;
        let hints: Vec<_> =
            report.lines().filter_map(|line| line.strip_prefix("  hint:     ")).collect();
        assert_eq!(hints.first().unwrap_or(&""), &hint, "{report}");
        assert!(hints.len() <= 1 || hint == prompt, "{report}");
    }
}

#[test]
fn nothing_reaches_the_terminal_raw() {
    let folder = Folder::new();
    folder.case("a\x1b[2J\n", b"\x1b[31m\xff\xc2\xa0\xe2\x80\xae\\\0", "");
    let report = folder.judge(&["--", "sh", "-c", "cat; printf '\\033]0;\\r' >&2", "\x07"]);
    report.shows(
        1,
        &[r"FAIL a\x1b[2J\n:", r"\x1b[31m\xff\u{a0}\u{202e}\\\x00", r"stderr:   \x1b]0;\r"],
    );
    assert!(report.stdout.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()));
}

#[test]
fn failures_come_in_natural_order_and_only_the_first_in_full() {
    let folder = Folder::new();
    for number in 1..=12 {
        folder.case(&format!("c{number}"), if number < 3 { "sleep 0.2" } else { "" }, "x");
    }
    let report = folder.judge(&["-j", "8", "--", "sh"]);
    let names =
        report.stdout.lines().filter_map(|line| line.strip_prefix("FAIL c")?.split(':').next());
    assert!(names.eq((1..=12).map(|number| number.to_string())));
    report.shows(1, &[" c1 -- sh\n", " c2 -- sh\n", " c3 -- sh\n", "c4: wrong answer\nFAIL c5"]);
    assert_eq!(report, folder.judge(&["-j", "1", "--", "sh"]));
}

#[test]
fn the_rerun_command_reruns_that_case_alone() {
    for name in ["plain", "it's $HOME `x` *", "-dash", "esc\x1b%s\\ é"] {
        let folder = Folder::new();
        folder.case(name, "", "x").case(&format!("{name}2"), "", "");
        let first = folder
            .judge(&["--time-limit=9", "--allow-stderr", "--", "sh", "-c", ":\n:", ""])
            .stdout;
        let rerun = first.lines().find_map(|line| line.strip_prefix("  rerun:    ")).unwrap();
        assert!(rerun.contains(" --time-limit 9 --allow-stderr "));
        Ended::of(start(&mut folder.command("sh", &["-c", rerun])))
            .shows(1, &[rerun, "\n0 passed, 1 failed"]);
    }
}

#[test]
fn verbose_lists_every_case_with_time_and_memory() {
    Folder::new()
        .case("a", "", "")
        .judge(&["-v", "--", "cat"])
        .shows(0, &["ok   a (", " ms, ", " MiB)\n"]);
}

#[test]
fn a_terminal_gets_progress_and_colour_unless_it_declines() {
    for (no_color, summary) in
        [("", "\x1b[32m1 passed, 0 failed\x1b[0m\r\n"), ("1", "\n1 passed, 0 failed\r\n")]
    {
        let folder = Folder::new();
        folder.case("a", "until [ -e go ]; do sleep 0.01; done", "");
        let mut command = folder.command(JUDGE, &["--time-limit", "60", "--", "sh"]);
        command.env("NO_COLOR", no_color).env("TERM", "xterm");
        let mut terminal = Terminal::with(command, |command, terminal| {
            command.stdout(terminal);
        });
        terminal.until("judged 0 of 1");
        folder.file("go", "");
        assert_eq!(terminal.until(summary).contains('\x1b'), no_color.is_empty());
        terminal.ends(0, "");
    }
}
