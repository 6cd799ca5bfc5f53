//! The familiar causes of a failure, in words.
//!
//! A hint is a guess from a few words in the messages and the source, so one can be missed or be
//! wrong. When in doubt, give none.

pub mod compiler;
mod text;

use crate::run::capture::Capture;
use crate::run::verdict::{Failure, Outcome};
use crate::set_up::advice::is_python;
use crate::set_up::cases::Case;
use crate::set_up::exercise::WITH_FUNCTION;
use crate::set_up::options::Solution;
use std::fs;
use std::path::Path;

/// What can be said about a failed case whose `in` file holds `input`; often nothing.
pub fn hints(case: &Case, input: &Capture, outcome: &Outcome, solution: &Solution) -> Vec<String> {
    let mut hints = Vec::new();
    // This comes first, as it can make a right solution fail in any way.
    if !outcome.stdout_is_right {
        hints.extend(text::about_in_file(input));
    }
    hints.extend(about_solution(case, outcome, solution));
    hints
}

fn about_solution(case: &Case, outcome: &Outcome, solution: &Solution) -> Vec<String> {
    let is_function = case.exercise() == Some(WITH_FUNCTION);
    let stderr = String::from_utf8_lossy(&outcome.run.stderr.end);
    if let Solution::Dodona(file) = solution {
        if is_function && !outcome.stdout_is_right && needs_stdin(&source(file), &stderr) {
            let hint = "Stdin is empty: winning_score(path) is called, and the input is that file.";
            return vec![hint.into()];
        }
    }
    let mut hints = Vec::new();
    match &outcome.failure {
        Some(Failure::WrongAnswer(difference)) => hints = text::about_text(difference, solution),
        Some(Failure::RuntimeError(_)) if ends_in_eof_error(&stderr) => {
            // It has read all of stdin, so the hints about the input do not apply.
            return vec!["It calls input() more often than the input has lines.".into()];
        }
        Some(Failure::RuntimeError(_)) => hints.extend(about_panic(&stderr).map(String::from)),
        Some(Failure::TimeLimit) => {
            hints.push("It may be in a loop that never ends.".into());
            if outcome.run.stdout.length == 0 && runs_python(solution) {
                hints.push("Text still in a buffer is lost; python3 -u has no buffer.".into());
            }
        }
        Some(Failure::MemoryLimit) if !outcome.stdout_is_right => {
            hints.push("It may be in a loop that never ends and keeps adding to a list.".into());
        }
        _ => {}
    }
    hints.extend(about_input(is_function, outcome, solution).into_iter().map(String::from));
    hints
}

/// Whether `solution` is a command that runs Python.
fn runs_python(solution: &Solution) -> bool {
    let Solution::Command { program, arguments } = solution else { return false };
    is_python(program) || arguments.iter().any(|argument| is_python(argument))
}

/// What a familiar message of Rust's on `stderr` means.
fn about_panic(stderr: &str) -> Option<&'static str> {
    if stderr.contains("attempt to ") && stderr.contains(" with overflow") {
        Some(
            "A number got too large or too small for its type (a usize cannot go below zero); \
             only if it is meant to wrap, use wrapping_add and the like.",
        )
    } else if stderr.contains("ParseIntError { kind: Empty }") {
        Some("parse() got no text, as from an empty line or a read past the end of the input.")
    } else if stderr.contains("ParseIntError { kind: InvalidDigit }") {
        Some(
            "parse() got more than digits: perhaps the newline that read_line keeps (use trim()), \
             earlier lines in the same String (use clear()), a letter or a header.",
        )
    } else if stderr.contains("ParseIntError { kind: PosOverflow }") {
        Some("parse() got a number that is too large for its type, as 260 is for a u8.")
    } else {
        None
    }
}

fn ends_in_eof_error(stderr: &str) -> bool {
    stderr.ends_with("EOFError: EOF when reading a line\n")
}

/// Whether Python that should read the file at a path depends on stdin instead.
fn needs_stdin(python: &str, stderr: &str) -> bool {
    let uncommented: Vec<&str> = python.lines().filter_map(|line| line.split('#').next()).collect();
    let code = uncommented.join("\n").replace("open(0)", "sys.stdin");
    // Each piece is a whole name and the character after it, so `read_input(` is not `input(`.
    let mut names = code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
    let reads_stdin = names.any(|name| name == "input(")
        || code.contains("sys.stdin")
        || code.contains("import stdin");
    // A file may well read a path for Dodona, and stdin under a `__main__` guard.
    let reads_path = code.contains("open(") || code.contains(".read_text(");
    ends_in_eof_error(stderr) || (reads_stdin && !reads_path)
}

/// Why a solution that printed nothing, or crashed, may never have read its input.
fn about_input(is_function: bool, outcome: &Outcome, solution: &Solution) -> Vec<&'static str> {
    let is_silent = outcome.run.stdout.length == 0;
    let is_wrong = matches!(outcome.failure, Some(Failure::WrongAnswer(_)));
    let is_crash = matches!(outcome.failure, Some(Failure::RuntimeError(_)));
    let may_want_path = is_function && (is_silent || is_crash) && !outcome.stdout_is_right;
    match solution {
        Solution::Rust(file) if may_want_path && !source(file).contains("stdin") => {
            vec!["The decks arrive on stdin."]
        }
        Solution::Command { arguments, .. }
            if may_want_path && !arguments.contains(&"{}".into()) =>
        {
            let mut hints = vec!["If it wants a path instead of stdin, end the command with {}."];
            if runs_python(solution) {
                hints.push("To have Python's winning_score(path) called, use --dodona FILE.");
            }
            hints
        }
        Solution::Dodona(file) if is_silent && is_wrong && !is_function && has_main_guard(file) => {
            vec!["Dodona imports the file, so nothing under `if __name__ == \"__main__\":` runs."]
        }
        _ => Vec::new(),
    }
}

fn has_main_guard(file: &Path) -> bool {
    source(file).lines().any(|line| {
        line.starts_with("if") && line.contains("__name__") && line.contains("__main__")
    })
}

fn source(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default()
}
