//! The familiar causes of a failure, in words.
//!
//! A hint is a guess from a few words in the messages and the source, so one can be missed or be
//! wrong. When in doubt, give none.

pub mod compiler;
mod text;

use crate::run::verdict::{Failure, Outcome};
use crate::set_up::advice::is_python;
use crate::set_up::cases::Case;
use crate::set_up::exercise::WITH_FUNCTION;
use crate::set_up::options::Solution;
use std::fs;
use std::path::Path;

/// What can be said about a failed case; often nothing.
pub fn hints(case: &Case, outcome: &Outcome, solution: &Solution) -> Vec<String> {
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
        Some(Failure::RuntimeError(_)) => {
            if let Some(cause) = about_crash(&stderr, solution) {
                return vec![cause.into()];
            }
        }
        Some(Failure::TimeLimit) => {
            hints.push("It may be in a loop that never ends.".into());
            if outcome.run.stdout.length == 0 && runs_python(solution) {
                hints.push("Text still in a buffer is lost; python3 -u has no buffer.".into());
            }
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

/// The cause of a crash, if its message on `stderr` is a familiar one.
fn about_crash(stderr: &str, solution: &Solution) -> Option<&'static str> {
    if stderr.contains("attempt to ") && stderr.contains(" with overflow") {
        return Some(
            "A number got too large or too small for its type (a usize cannot go below zero); \
             only if it is meant to wrap, use wrapping_add and the like.",
        );
    }
    if ends_in_eof_error(stderr) {
        return Some("It calls input() more often than the input has lines.");
    }
    if stderr.contains("ParseIntError { kind: Empty }") {
        return Some(
            "parse() got no text, as from an empty line or a read past the end of the input.",
        );
    }
    let Solution::Rust(file) = solution else { return None };
    if stderr.contains("ParseIntError { kind: InvalidDigit }") && keeps_newline(&source(file)) {
        return Some("read_line keeps the newline, so call trim() before parse().");
    }
    None
}

fn ends_in_eof_error(stderr: &str) -> bool {
    stderr.ends_with("EOFError: EOF when reading a line\n")
}

fn keeps_newline(rust: &str) -> bool {
    let ways_to_drop_it = [".trim", "::trim", "_whitespace(", ".lines("];
    rust.contains(".read_line(") && !ways_to_drop_it.iter().any(|call| rust.contains(call))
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
