//! `--dodona`. `make test` runs the ignored tests if there is a `python3`.

use crate::support::*;
use std::fs;

/// A folder with `source` in the file `name`, and one case that adds two numbers.
fn adding(name: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.case("add", "1\n2", "3\n").file(name, source);
    folder
}

fn judge(folder: &Folder, file: &str) -> Ended {
    folder.judge(&["--time-limit", "60", "--dodona", file])
}

#[test]
#[ignore = "needs python3"]
fn prompts_are_dropped_under_any_file_name_and_nothing_is_left_behind() {
    for name in ["add.py", "types.py", "-my answer (1).txt", "geen-extensie é"] {
        let folder = adding(name, "print(int(input('Een: ')) + int(input('Twee: ')))\r\n");
        judge(&folder, name).shows(0, &["your program: 1/1"]);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
}

#[test]
#[ignore = "needs python3"]
fn stdin_is_a_pipe_whose_last_line_is_ended() {
    let source = "import sys\nprint(sys.stdin.seekable(), repr(sys.stdin.read()))";
    let folder = adding("a.py", source);
    folder.file("cases/add/out", "False '1\\n2\\n'\n").case("ended", "1\n", "False '1\\n'\n");
    judge(folder.case("empty", "", "False ''\n"), "a.py").shows(0, &["3 passed"]);
}

#[test]
#[ignore = "needs python3"]
fn a_large_input_arrives_whole_and_need_not_be_read() {
    let folder = adding("a.py", "print(3)");
    judge(folder.file("cases/add/in", "1\n".repeat(1 << 20)), "a.py").shows(0, &["1 passed"]);
    folder.file("a.py", "import sys\nprint(len(sys.stdin.readlines()) // 2**20 * 3)");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
}

#[test]
#[ignore = "needs python3"]
fn a_main_guard_is_blamed_only_when_it_is_why_nothing_was_printed() {
    let guard = "if __name__ == '__main__':\n    print(3)\n";
    let report = judge(&adding("a.py", guard), "a.py");
    report.shows(1, &["wrong answer", "nothing under `if __name__", "add --dodona a.py\n"]);
    for source in [format!("print(4)\n{guard}"), format!("1 / 0\n{guard}"), "pass".into()] {
        assert!(!judge(&adding("a.py", &source), "a.py").stdout.contains("nothing under"));
    }
}

#[test]
#[ignore = "needs python3"]
fn an_error_shows_the_line_of_the_solution_and_none_of_ours() {
    for (line, error) in [
        ("x / 0", "ZeroDivisionError"),
        ("x x", "SyntaxError"),
        ("while True: input('Worp: ')", "EOFError"),
        ("try: input(), input(), input()\nexcept EOFError: x / 0", "During handling"),
        ("input(_prompt='Worp: ')", "takes no keyword arguments"),
    ] {
        let report = judge(&adding("a.py", &format!("x = 1\n{line}")), "a.py");
        report.shows(1, &["runtime error", "\"a.py\", line 2", error]);
        let mut frames = report.stdout.lines().filter(|line| line.contains("File \""));
        assert!(frames.all(|frame| frame.contains("\"a.py\"")), "{report:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_module_can_be_looked_up_as_a_dataclass_does() {
    let source = "from __future__ import annotations\nfrom dataclasses import dataclass\n\
                  @dataclass\nclass Sum:\n    value: int\nprint(Sum(3).value)";
    judge(&adding("a.py", source), "a.py").shows(0, &["1 passed"]);
}

#[test]
#[ignore = "needs python3"]
fn combat_is_a_call_of_winning_score() {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "13\n");
    folder.file("a.py", "def winning_score(path):\n    return len(open(path).readlines())");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
    folder.file("a.py", "import sys\nwinning_score = lambda path: 13 + len(sys.stdin.read())");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
    folder.file("a.py", "def winningScore(path):\n    return 13");
    // The name is inferred, so the message does not say that Dodona calls it.
    judge(&folder, "a.py").shows(1, &["a.py has no function winning_score(path)\n"]);
}

#[test]
#[ignore = "needs python3"]
fn a_function_may_silence_its_prints_but_one_that_gets_out_fails_it() {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n");
    for (set_up, code, verdict) in [
        ("sys.stdout = io.StringIO()", 0, "1 passed"),
        ("sys.stdout = open(os.devnull, 'w')", 0, "1 passed"),
        ("os.dup2(os.open(os.devnull, os.O_WRONLY), 1)", 0, "1 passed"),
        ("builtins.print = lambda *texts: None", 0, "1 passed"),
        ("pass", 1, "wrong answer"),
        ("print('start'); sys.stdout = io.StringIO()", 1, "wrong answer"),
        ("print(306); os.dup2(os.open(os.devnull, os.O_WRONLY), 1)", 1, "wrong answer"),
        ("sys.stdout = open(1, 'w', closefd=False)", 1, "wrong answer"),
    ] {
        let function = "def winning_score(path):\n    print('round 1')\n    return 306";
        folder.file("a.py", format!("import builtins, io, os, sys\n{set_up}\n{function}"));
        judge(&folder, "a.py").shows(code, &[verdict]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_function_that_closes_descriptors_of_others_fails_as_on_dodona() {
    let source = "import os\nos.closerange(3, 256)\nwinning_score = lambda path: 306";
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n").file("a.py", source);
    judge(&folder, "a.py").shows(1, &["runtime error", "Bad file descriptor"]);
}

#[test]
#[ignore = "needs python3"]
fn only_an_int_that_is_returned_counts_as_the_score() {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n");
    for (body, instead) in [
        ("return '306'", "returned '306', of type str"),
        ("return type('int64', (int,), {})(306)", "of type int64"),
        ("print(306)", "returned None"),
        ("print(306); exit()", "ended first, with exit()"),
        ("print(306); sys.exit(0)", "ended first, with exit(0)"),
        ("print(306); os._exit(0)", "ended first, with exit(0)"),
        ("return 306\nprint(306); exit()", "ended first, with exit()"),
    ] {
        folder.file("a.py", format!("import os, sys\ndef winning_score(path):\n    {body}"));
        judge(&folder, "a.py").shows(1, &["must return an int, but", instead]);
    }
}

#[test]
#[ignore = "needs python3"]
fn input_takes_its_text_as_the_real_one_does() {
    for (call, error) in [
        ("input(prompt='Worp: ')", "TypeError: input() takes no keyword arguments"),
        ("input('Worp', 1)", "TypeError: input expected at most 1 argument"),
    ] {
        let folder = adding("a.py", &format!("{call}; print(3)"));
        judge(&folder, "a.py").shows(1, &["runtime error", error]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_file_must_be_utf8_whatever_it_declares() {
    let folder = adding("a.py", "\u{feff}print(3)  # café");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
    for source in [&b"print(3)\n# caf\xe9"[..], b"# coding: latin-1\nprint(3)  # caf\xe9"] {
        judge(folder.file("a.py", source), "a.py").shows(1, &["a.py is not UTF-8 (see line 2)"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_warning_fails_a_solution_only_while_it_runs() {
    let folder = adding("a.py", "x = 3\n'\\d'\nif x is 3:\n    print(x)");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
    folder.file("a.py", "import warnings\nwarnings.warn('careful')\nprint(3)");
    judge(&folder, "a.py").shows(1, &["unexpected stderr", "careful"]);
}

#[test]
#[ignore = "needs python3"]
fn a_file_in_the_working_folder_is_never_imported() {
    let folder = adding("a.py", "import helper");
    judge(folder.file("helper.py", "print(3)"), "a.py").shows(1, &["No module named 'helper'"]);
    folder.file("random.py", "1 / 0").file("a.py", "import random\nprint(random.choice([3]))");
    judge(&folder, "a.py").shows(0, &["1 passed"]);
}

#[test]
fn a_missing_file_or_python_is_no_verdict() {
    let folder = adding("a.py", "");
    judge(&folder, "none.py").refuses(2, &["cannot read \"none.py\""]);
    judge(&folder, "cases").refuses(2, &["not a file"]);
    folder.judge(&["--dodona", "a.py", "--", "cat"]).refuses(2, &["one solution"]);
    let mut command = folder.command(JUDGE, &["--dodona", "a.py"]);
    Ended::of(start(command.env("PATH", &folder.0))).refuses(2, &["python3", "install"]);
}
