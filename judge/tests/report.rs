//! What the judge says about a failure.

use crate::support::pty::Terminal;
use crate::support::*;

/// The report on a program that prints `actual` where `expected` is due.
fn wrong(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> Ended {
    Folder::new().case("a", actual, expected).judge(&["--", "cat"])
}

#[test]
fn a_short_wrong_answer_is_shown_whole_with_the_spot_marked() {
    let report = wrong("één\ntwéé 2\ndrie\n", "één\ntwéè 2 \ndrie");
    let details = r"FAIL a: wrong answer

--- a: wrong answer
  The first difference is at line 2, column 4.
  input:      1 | één
              2 | twéè 2\x20
              3 | drie  (no newline)
  expected:   1 | één
              2 | twéé 2
                     ^
              3 | drie
  actual:     1 | één
              2 | twéè 2\x20
                     ^
              3 | drie  (no newline)
  rerun:    ";
    report.shows(1, &[details, " a -- cat\n\nyour program: 0/1\n0 passed, 1 failed\n"]);
    let prompts = "Aanvaller worp 1: ".repeat(5);
    wrong(ONE_EACH, format!("{prompts}Verloren eenheden aanvaler: 1\n"))
        .shows(1, &[&format!("1 | {prompts}Verloren eenheden aanvaler: 1\n")]);
    wrong("1\n2\n", "1\n").shows(1, &["actual:     1 | 1\n                ^ (it ends here)\n"]);
}

#[test]
fn a_difference_far_in_is_shown_with_every_cut_marked() {
    for (lines, column) in [(0, 400), (20_000, 30_000)] {
        let (before, after) =
            ("line\n".repeat(lines) + &"x".repeat(column - 1), "y".repeat(30_000));
        let text = |middle| format!("{before}{middle}{after}\n1\n2\n");
        let report = wrong(text("A"), text("B"));
        let place = format!("line {}, column {column}.", lines + 1);
        let row = format!("| [...]{}B{}[...]\n", "x".repeat(50), "y".repeat(50));
        report.shows(1, &[&place, "xxAyy", &row, "[... 2 lines]"]);
        let mut rows = report.stdout.lines().skip_while(|row| !row.contains("xxByy"));
        assert_eq!(rows.next().unwrap().find('B'), rows.next().unwrap().find('^'));
        assert!(lines == 0 || report.stdout.contains("[... 20000 lines]"), "{report:?}");
        assert!(report.stdout.len() < 4000);
    }
}

#[test]
fn a_single_case_gets_more_lines_than_one_of_several() {
    let numbers = |wrong| -> String {
        (1..=500).map(|n| if n == wrong { "oops\n".into() } else { format!("{n}\n") }).collect()
    };
    let folder = Folder::new();
    folder.case("a", numbers(250), numbers(0)).case("b", "", "");
    let input = "  8 | 8\n                [... 484 lines]\n            493 | 493\n";
    let actual = "actual:       [... 241 lines]\n            242 | 242\n";
    let end = "257 | 257\n                [... 243 lines]\n";
    folder.judge(&["--", "cat"]).shows(1, &[input, actual, "250 | oops", end]);
    folder.judge(&["a", "--", "cat"]).shows(1, &["[... 400 lines]", "200 | 200", "299 | 299"]);
}

#[test]
fn stderr_keeps_its_start_and_its_end() {
    let folder = Folder::new();
    for filler in ["yes frame | head -n 30", "yes frame | head -n 90000", "printf %090000d 0"] {
        let script = format!("(printf 'TypeError '; {filler}; echo ' the end') >&2; exit 1");
        let report = folder.case("a", script, "").case("b", "", "").judge(&["--", "sh"]);
        let stderr = report.stdout.split_once("stderr: ").unwrap().1;
        assert!(["1 | TypeError", "[...", " the end\n"].iter().all(|part| stderr.contains(part)));
        assert!(stderr.len() < 1000, "{stderr}");
    }
}

#[test]
fn a_wrong_answer_to_an_exercise_gives_a_command_that_shows_the_working() {
    let folder = Folder::new();
    let report =
        folder.case("eenentwintigen-it's", "A\nV\n7\n", "20\n").judge(&["--", "echo", "9"]);
    let working =
        folder.command("sh", &["-c", report.line_after("  working:  ")]).output().unwrap();
    assert!(working.stdout.starts_with(b"Kaart 1: A telt") && working.stdout.ends_with(b"\n20\n"));
    assert!(!wrong("1", "2").stdout.contains("--explain"));
}

#[test]
fn the_working_is_offered_with_any_verdict_unless_stdout_is_right() {
    let folder = Folder::new();
    folder.case("eenentwintigen-1", "9\n9\n", "18\n");
    for (script, seconds, verdict, is_offered) in [
        ("exit 1", "60", "runtime error", true),
        ("echo 27; exit 1", "60", "runtime error", true),
        ("yes", "60", "output limit", true),
        ("sleep 60", "2", "time limit", true),
        ("echo 18; exit 1", "60", "runtime error", false),
        ("echo 18; echo done >&2", "60", "unexpected stderr", false),
    ] {
        let report = folder.judge(&["--time-limit", seconds, "--", "sh", "-c", script]);
        report.shows(1, &[verdict]);
        assert_eq!(report.stdout.contains("working:"), is_offered, "{report:?}");
    }
}

#[test]
fn the_working_is_not_offered_unless_it_is_one_and_leads_to_the_answer() {
    let folder = Folder::new();
    folder.case("risk-1", "2 5 1 4 3", "x\n");
    for arguments in [&[][..], &["--", RISK]] {
        let report = folder.judge(arguments);
        report.shows(1, &["wrong answer"]);
        assert!(!report.stdout.contains("working:"), "{report:?}");
    }

    // Beside this judge, `risk` is someone's own program.
    std::fs::hard_link(JUDGE, folder.0.join("judge")).unwrap();
    let is_offered = |risk: &str, solution: &[&str]| {
        folder.script("risk", &format!("#!/bin/sh\n{risk}\n"));
        let report = Ended::of(start(&mut folder.command("./judge", solution)));
        report.shows(1, &["wrong answer"]);
        report.stdout.contains("working:")
    };
    assert!(is_offered("echo because; echo x", &["--", "true"]));
    assert!(!is_offered("echo x", &["--", "true"]));
    assert!(!is_offered("echo because; echo y", &["--", "true"]));
    assert!(!is_offered("echo prompt; echo x", &["--", "sh", "risk"]));
}

#[test]
fn python_is_named_only_to_a_python_solution() {
    let folder = Folder::new();
    folder.case("combat-1", "", "306\n").script("python3.12", "#!/bin/sh\n. ./a.sh\n");
    for (script, advice) in
        [("echo 'Decks: 306'", "input()"), ("sleep 60", "python3 -u"), ("exit 1", "--dodona")]
    {
        folder.file("a.sh", script).file("a.py", script);
        let judge =
            |command: &[&str]| folder.judge(&[&["--time-limit=0.5", "--"], command].concat());
        judge(&["sh", "a.py"]).shows(1, &[advice]);
        judge(&["./python3.12"]).shows(1, &[advice]);
        let other = judge(&["sh", "a.sh"]).stdout;
        let hints = other.split("rerun:").next().unwrap().to_lowercase();
        assert!(hints.contains("fail") && !hints.contains("python"), "{other}");
    }
    for command in [&["--"][..], &["--", "a.sh"], &["--", "./a.c"]] {
        let refusal = folder.file("a.c", "").judge(command);
        assert!(refusal.code == Some(2) && !refusal.stderr.contains("python"), "{refusal:?}");
    }
}

#[test]
fn stderr_shows_a_backslash_as_it_is() {
    let folder = Folder::new();
    folder.case("a", "split(\"\\n\") \\\\ \\\x1b\n", "");
    folder
        .judge(&["--", "sh", "-c", "cat >&2"])
        .shows(1, &[r#"stderr:     1 | split("\n") \\ \\x1b"#]);
}

#[test]
fn a_silent_or_crashing_combat_solution_is_told_how_to_get_a_path() {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n").case("risk-1", "", ONE_EACH);
    // The judge cannot tell whether a command has read stdin, so this has to be true either way.
    let hint = "If it wants a path instead of stdin, end the command with {}.\n";
    let is_told = |arguments: &[&str]| folder.judge(arguments).stdout.contains(hint);
    assert!(is_told(&["combat", "--", "sh", "-c", "cat >/dev/null; exit 1"]));
    assert!(is_told(&["combat", "--", "true"]));
    assert!(is_told(&["combat", "--", "sh", "-c", "echo usage; exit 1"]));
    assert!(!is_told(&["combat", "--", "true", "{}"]));
    assert!(!is_told(&["combat", "--", "echo", "305"]));
    assert!(!is_told(&["risk", "--", "true"]));
}

#[test]
fn a_utf16_out_is_named_and_its_lines_are_not_counted() {
    for out in [&b"\xff\xfe9\0\r\0\n\0"[..], b"\xfe\xff\09\0\n"] {
        let report = wrong(out, "9\n");
        report.shows(1, &["The out file is UTF-16"]);
        assert!(!report.stdout.contains("lines"), "{report:?}");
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
        // The input is empty, so that there is nothing to say about that.
        let folder = Folder::new();
        folder.case("a", "", expected).file("printed", actual);
        let report = folder.judge(&["--", "cat", "printed"]).stdout;
        let hints: Vec<_> =
            report.lines().filter_map(|line| line.strip_prefix("  hint:     ")).collect();
        assert_eq!(hints.first().unwrap_or(&""), &hint, "{report}");
        let after = report.lines().skip_while(|line| !line.contains("hint:")).nth(1);
        assert!(after.unwrap_or("rerun:").contains("rerun:") || hint == prompt, "{report}");
    }
}

#[test]
fn nothing_reaches_the_terminal_raw() {
    let folder = Folder::new();
    folder.case("a\x1b[2J\n", b"\x1b[31m\xff\xc2\xa0\xe2\x80\xae\\\0", "");
    let report = folder.judge(&["--", "sh", "-c", "cat; printf '\\033]0;\\r' >&2", "\x07"]);
    report.shows(1, &[r"FAIL a\x1b[2J\n:", r"\x1b[31m\xff\u{a0}\u{202e}\\\x00", r"1 | \x1b]0;\r"]);
    assert!(report.stdout.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()));
}

#[test]
fn failures_are_named_in_natural_order_and_the_smallest_follow_in_full() {
    let folder = Folder::new();
    for number in 1..=12 {
        let script = match number {
            1 | 2 => "sleep 0.2",
            11 => "",
            4 | 9 | 12 => ":",
            _ => "true",
        };
        folder.case(&format!("c{number}"), script, "x");
    }
    let report = folder.judge(&["-j", "8", "--", "sh"]);
    let names: String = (1..=12).map(|n| format!("FAIL c{n}: wrong answer\n")).collect();
    assert!(report.stdout.starts_with(&names), "{report:?}");
    let in_full = report.stdout.lines().filter_map(|line| line.strip_prefix("--- "));
    assert!(in_full.eq(["c11: wrong answer", "c4: wrong answer", "c9: wrong answer"]));
    assert_eq!(report, folder.judge(&["-j", "1", "--", "sh"]));
}

#[test]
fn the_rerun_command_reruns_that_case_alone() {
    for name in ["plain", "it's $HOME `x` *", "-dash", "esc\x1b%s\\ é"] {
        let folder = Folder::new();
        folder.case(name, "", "x").case(&format!("{name}2"), "", "");
        let first =
            folder.judge(&["--time-limit=9", "--allow-stderr", "--", "sh", "-c", ":\n:", ""]);
        let rerun = first.line_after("  rerun:    ");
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
        folder.case("a", WAITS_FOR_GO, "");
        let mut command = folder.command(JUDGE, &["--time-limit", "60", "--", "sh"]);
        command.env("NO_COLOR", no_color);
        let mut terminal = Terminal::with(command, |command, terminal| {
            command.stdout(terminal);
        });
        terminal.until("judged 0 of 1");
        folder.file("go", "");
        assert_eq!(terminal.until(summary).contains('\x1b'), no_color.is_empty());
        terminal.ends(0, "");
    }
}
