//! The hints on a compile error, a crash, a limit or an input: each when it applies, and only then.

use crate::support::*;

/// The hints in a `report` on one failure, without their label.
#[track_caller]
fn hints(report: &Ended) -> Vec<&str> {
    assert_eq!(report.code, Some(1), "{report:?}");
    let rows = report.stdout.lines().map(str::trim).skip_while(|row| !row.starts_with("hint:"));
    let is_next_part = |row: &&str| {
        row.starts_with("working:") || row.starts_with("rerun:") || row.ends_with("not compile")
    };
    let hints = rows.take_while(|row| !is_next_part(row));
    hints.map(|row| row.trim_start_matches("hint:").trim()).collect()
}

/// Asserts that `report` has one hint, which has `words` in it, or none if `words` is empty.
#[track_caller]
fn assert_hint(report: Ended, words: &str) {
    let hints = hints(&report);
    assert_eq!(hints.len(), usize::from(!words.is_empty()), "{report:?}");
    assert!(hints.iter().all(|hint| hint.contains(words)), "{report:?}");
}

fn rust(source: &str) -> Ended {
    let folder = Folder::new();
    folder.case("a", "12\nx\n", "12\n").file("input.txt", "").file("a.rs", source).judge(&["a.rs"])
}

#[test]
fn a_compile_error_is_put_down_to_the_grader_only_for_a_file_or_a_package() {
    for (line, hint) in [
        ("include_str!(\"input.txt\");", "the input comes on stdin"),
        ("include_bytes!(\"input.txt\");", "the input comes on stdin"),
        ("let _: u8 = include_str!(\"a.rs\");", ""),
        ("use itertools::Itertools;", "only `std`"),
        ("use rand::prelude::SliceRandom;", "most graders have only `std`"),
        ("use itertools;", "only `std`"),
        ("extern crate regex;", "only `std`"),
        ("use itertools; use std::io;", "only `std`"),
        ("use HashMap;\nuse itertools;", "only `std`"),
        ("use HashMap;", ""),
        ("use VecDeque;", ""),
        ("io::stdin();", ""),
        ("use io::Read;", ""),
        ("use stdd::io;", ""),
        ("use std::collection::VecDeque;", ""),
        ("use crate::nothing;", ""),
    ] {
        assert_hint(rust(&format!("fn main() {{\n{line}\n}}")), hint);
    }
}

#[test]
fn an_overflow_and_each_kind_of_failed_parse_are_told_from_other_panics() {
    let read = "std::io::stdin().read_line(&mut line).unwrap();";
    let last = "line = std::io::stdin().lines().last().unwrap().unwrap();";
    // The panic is the same for each of its causes, so none of them is stated as a fact.
    let not_digits = "parse() got more than digits: perhaps the newline that read_line keeps \
                      (use trim()), earlier lines in the same String (use clear()), \
                      a letter or a header.";
    for (start, end, hint) in [
        (read, "line.bytes().fold(u64::MAX / 9, |hash, c| hash * 31 + c as u64)", "wrapping_add"),
        ("", "line.into_bytes().len() - 1", "below zero"),
        ("", "1 / line.len()", ""),
        (read, "line.as_bytes()[9]", ""),
        (read, "line.parse::<u8>().unwrap()", not_digits),
        (&read.repeat(2), "line.trim().parse::<u8>().unwrap()", not_digits),
        (last, "line.parse::<u8>().unwrap()", not_digits),
        ("", "\"260\".parse::<u8>().unwrap()", "too large for its type, as 260"),
    ] {
        let body = format!("let mut line = String::new(); {start} println!(\"{{}}\", {end});");
        let report = rust(&format!("#![allow(unused)] fn main() {{ {body} }}"));
        report.shows(1, &["runtime error"]);
        assert_hint(report, hint);
    }
}

#[test]
fn a_parse_of_no_text_is_put_down_to_an_empty_line_or_the_end_of_the_input() {
    let reads_for_ever = "fn main() {
        loop {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            println!(\"{}\", line.trim().parse::<u32>().expect(\"no card\"));
        }
    }";
    for (case, input) in [("eenentwintigen-1", "9\n9\n"), ("combat-1", "9\n\n5\n")] {
        let folder = Folder::new();
        folder.case(case, input, "18\n").file("a.rs", reads_for_ever);
        assert_hint(folder.judge(&["a.rs"]), "parse() got no text");
    }
}

#[test]
fn the_hint_on_a_panic_does_not_hide_that_the_decks_were_never_read() {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n");
    for (score, cause) in [
        ("String::new().parse::<u8>().unwrap()", "no text"),
        ("\"decks.txt\".parse::<u8>().unwrap()", "more than digits"),
        ("\"306\".parse::<u8>().unwrap()", "too large"),
        ("std::env::args().skip(1).count() - 1", "below zero"),
    ] {
        folder.file("a.rs", format!("fn main() {{ println!(\"{{}}\", {score}); }}"));
        folder.judge(&["a.rs"]).shows(1, &[cause, "The decks arrive on stdin."]);
    }
    folder.file("a.sh", "echo 'Error: ParseIntError { kind: Empty }' >&2; exit 1");
    folder.judge(&["--", "sh", "a.sh"]).shows(1, &["no text", "end the command with {}."]);
}

#[test]
fn a_time_limit_is_put_down_to_a_loop_but_a_crash_or_an_output_limit_is_not() {
    for (script, hint) in [("while :; do :; done", "never ends"), ("exit 1", ""), ("yes", "")] {
        let seconds = if hint.is_empty() { "60" } else { "0.2" };
        let folder = Folder::new();
        assert_hint(
            folder.case("a", script, "").judge(&["--time-limit", seconds, "--", "sh"]),
            hint,
        );
    }
}

#[test]
fn a_memory_limit_is_put_down_to_a_loop_unless_stdout_is_the_right_answer() {
    let fill = "dd if=/dev/zero of=/dev/null bs=65536k count=1";
    let grows = "may be in a loop that never ends and keeps adding to a list";
    for (start, hint) in [("", grows), ("echo 18;", grows), ("echo 19;", "")] {
        let folder = Folder::new();
        folder.case("a", format!("{start} {fill}"), "19\n");
        let report = folder.judge(&["--time-limit", "60", "--memory-limit", "50", "--", "sh"]);
        report.shows(1, &["a: memory limit"]);
        assert_hint(report, hint);
    }
}

#[test]
fn an_in_file_as_windows_saves_it_is_named_first_unless_the_answer_is_right() {
    let files: [(&[u8], &[&str]); 6] = [
        (b"9\r\n9\r\n", &["CRLF"]),
        (b"\xef\xbb\xbf9\n9\n", &["byte-order mark"]),
        (b"\xef\xbb\xbf9\r\n9\r\n", &["byte-order mark", "CRLF"]),
        (b"\xff\xfe9\0\r\0\n\0", &["UTF-16"]),
        (b"\xfe\xff\x009\0\n", &["UTF-16"]),
        (b"9\n9\n", &[]),
    ];
    for (input, flaws) in files {
        let folder = Folder::new();
        let judge = |script| folder.case("a", input, "18\n").judge(&["--", "sh", "-c", script]);
        let panics = "echo 'ParseIntError { kind: InvalidDigit }' >&2; exit 101";
        for (report, last) in [(judge("true"), "no output"), (judge(panics), "parse()")] {
            let hints = hints(&report);
            assert_eq!(hints.len(), flaws.len() + 1, "{report:?}");
            for (hint, flaw) in hints.iter().zip(flaws) {
                assert!(hint.starts_with("The in file ") && hint.contains(flaw), "{report:?}");
            }
            assert!(hints[flaws.len()].contains(last), "{report:?}");
        }
        assert_hint(judge("echo 18; exit 1"), "");
        judge("echo 18").shows(0, &["1 passed"]);
    }
}

/// The report on Python's `source`, in the one case `name`.
fn python(name: &str, source: &str, how: &[&str]) -> Ended {
    let folder = Folder::new();
    folder.case(name, DECKS, "306\n").file("a.py", source);
    folder.judge(&[&["--time-limit", "60"], how, &["a.py"]].concat())
}

#[test]
#[ignore = "needs python3"]
fn too_many_calls_of_input_are_named_only_if_that_ended_the_program() {
    let too_many = "while True: input()";
    let caught = "try:\n  while True: input()\nexcept EOFError: 1 / 0";
    for how in [&["--dodona"][..], &["--", "python3"]] {
        assert_hint(python("a", too_many, how), "input() more often than");
        assert_hint(python("a", caught, how), "");
    }
    assert_hint(python("combat-1", too_many, &["--", "python3"]), "input() more often than");
}

#[test]
#[ignore = "needs python3"]
fn combat_on_dodona_is_told_that_stdin_is_empty_only_if_it_depends_on_that() {
    let reads_path = "def winning_score(path):\n  return len(open(path).read())\n";
    let helper = "def read_input(path):\n  return open(path).read()\n";
    let misspelt = "def winningScore(path):\n  return len(read_input(path))\n";
    for (source, is_told) in [
        ("print(input())", true),
        ("import sys\nprint(len(sys.stdin.read()))", true),
        ("one, two = open(0).read().split('\\n\\n')", true),
        ("import sys\ndef winning_score(path):\n  return len(sys.stdin.read())", true),
        (&format!("{reads_path}print(winning_score(input()))"), true),
        (&format!("{reads_path}if __name__ == '__main__':\n  winning_score(input())"), false),
        ("def winning_score(path):\n  return 1 // 0", false),
        ("try:\n  while True: input()\nexcept EOFError: pass", true),
        ("from sys import stdin\nprint(len(list(stdin)))", true),
        (&format!("{helper}{misspelt}"), false),
        (&format!("{helper}{misspelt}if __name__ == '__main__':\n  winningScore(input())"), false),
        (&format!("read_input = str\n{misspelt}"), false),
        ("import fileinput\nwinning_score = lambda path: len(list(fileinput.input(path)))", false),
        ("def winning_score(path):\n  return 0  # Not sys.stdin, input() or open(0).", false),
    ] {
        let hint = if is_told { "Stdin is empty: winning_score(path) is called" } else { "" };
        assert_hint(python("combat-1", source, &["--dodona"]), hint);
    }
}

#[test]
#[ignore = "needs python3"]
fn clearing_the_screen_is_not_taken_for_a_prompt() {
    let clears = "print('\\x1b[H\\x1b[2J\\x1b[3J', end=''); print(306)";
    for how in [&["--dodona"][..], &["--", "python3"]] {
        assert_hint(python("a", clears, how), "control codes");
    }
}
