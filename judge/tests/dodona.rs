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
fn a_large_input_need_not_be_read() {
    let folder = adding("a.py", "print(3)");
    judge(folder.file("cases/add/in", "1\n".repeat(1 << 20)), "a.py").shows(0, &["1 passed"]);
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
    for (source, error) in [("x = 1\nx / 0", "ZeroDivisionError"), ("x = 1\nx x", "SyntaxError")] {
        let report = judge(&adding("a.py", source), "a.py");
        report.shows(1, &["runtime error", "\"a.py\", line 2", error]);
        assert!(!report.stdout.contains("<string>"), "{report:?}");
    }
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
    judge(&folder, "a.py").shows(1, &["a.py has no function winning_score(path)"]);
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
