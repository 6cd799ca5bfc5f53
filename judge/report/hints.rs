//! The familiar causes of a failure, in words.

use crate::run::capture::last_line;
use crate::run::compare::Difference;
use crate::run::verdict::{Failure, Outcome};
use crate::set_up::advice::is_python;
use crate::set_up::cases::Case;
use crate::set_up::exercise::WITH_FUNCTION;
use crate::set_up::options::Solution;
use std::fs;
use std::path::Path;

/// What can be said about a failed case; often nothing.
pub fn hints(case: &Case, outcome: &Outcome, solution: &Solution) -> Vec<String> {
    let mut hints = match &outcome.failure {
        Some(Failure::WrongAnswer(difference)) => about_text(difference, solution),
        _ => Vec::new(),
    };
    hints.extend(about_input(case, outcome, solution).into_iter().map(String::from));
    if outcome.run.stdout.length == 0 && outcome.is_time_limit() && runs_python(solution) {
        hints.push("Text still in a buffer is lost; python3 -u has no buffer.".into());
    }
    hints
}

/// Whether `solution` is a command that runs Python.
fn runs_python(solution: &Solution) -> bool {
    let Solution::Command { program, arguments } = solution else { return false };
    is_python(program) || arguments.iter().any(|argument| is_python(argument))
}

/// Why a solution that printed nothing, or crashed, may never have read its input.
fn about_input(case: &Case, outcome: &Outcome, solution: &Solution) -> Vec<&'static str> {
    let is_silent = outcome.run.stdout.length == 0;
    let is_wrong = matches!(outcome.failure, Some(Failure::WrongAnswer(_)));
    let is_crash = matches!(outcome.failure, Some(Failure::RuntimeError(_)));
    let is_function = case.exercise() == Some(WITH_FUNCTION);
    let may_want_path = is_function && (is_silent || is_crash) && !outcome.stdout_is_right;
    match solution {
        Solution::Rust(file) if may_want_path && !source(file).contains("stdin") => {
            vec!["The decks arrive on stdin."]
        }
        Solution::Command { arguments, .. }
            if may_want_path && !arguments.contains(&"{}".into()) =>
        {
            let mut hints = vec!["The decks arrive on stdin. For a path, end the command with {}."];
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

fn about_text(difference: &Difference, solution: &Solution) -> Vec<String> {
    let (expected, actual) = (&difference.expected.start[..], &difference.actual.start[..]);
    let at_start = difference.shared.length == 0;
    let before = last_line(&difference.shared.end);
    let mut hints = Vec::new();
    let editor = " An editor may have saved it that way.";
    let sides = [("The out file", expected, actual, editor), ("The output", actual, expected, "")];
    for (this, ours, theirs, remark) in sides {
        if at_start && matches!(ours, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            // Its bytes are no lines of text, so nothing else that could be said would be true.
            return vec![format!("{this} is UTF-16, and should be UTF-8.{remark}")];
        }
        if at_start && ours.starts_with("\u{feff}".as_bytes()) {
            hints.push(format!("{this} starts with a byte-order mark (BOM).{remark}"));
        }
        if has_crlf(ours) && !has_crlf(theirs) {
            hints.push(format!("{this} has CRLF (Windows) line ends.{remark}"));
        }
        if ours.is_empty() && matches!(theirs, b"\n" | b"\r\n") && !before.is_empty() {
            hints.push(format!("{this} is missing the final newline.{remark}"));
        }
        let only_spaces = line(ours).iter().all(|byte| b" \t".contains(byte));
        if only_spaces && !line(ours).is_empty() && line(theirs).is_empty() {
            hints.push(format!("{this} has trailing spaces on this line."));
        }
    }
    if at_start && actual.is_empty() {
        return vec!["There is no output at all.".into()];
    }
    let lower = |rest| String::from_utf8([before, line(rest)].concat()).map(|s| s.to_lowercase());
    if line(expected) != line(actual) && lower(expected).is_ok_and(|s| Ok(s) == lower(actual)) {
        hints.push("This line differs only in letter case (upper against lower).".into());
    }
    let wanted = difference.lines(&difference.expected);
    let got = difference.lines(&difference.actual);
    if follows_prompt(difference) {
        hints.push("A prompt or other text comes before the right answer.".into());
        if runs_python(solution) {
            hints.push("In Python, call input() without text, or use --dodona FILE.".into());
        }
    } else if got != wanted {
        let amount = if got < wanted { "few" } else { "many" };
        hints.push(format!("The output has too {amount} lines: {got} instead of {wanted}."));
    }
    hints
}

/// The rest of the line, without its end.
fn line(rest: &[u8]) -> &[u8] {
    rest.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default()
}

fn has_crlf(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b"\r\n")
}

/// Whether the output is some words and then all of the expected text.
fn follows_prompt(difference: &Difference) -> bool {
    let Difference { shared, expected, actual } = difference;
    if difference.line() > 1 || !(shared.is_whole() && expected.is_whole() && actual.is_whole()) {
        return false;
    }
    let [expected, actual] =
        [expected, actual].map(|rest| [&shared.start[..], &rest.start].concat());
    let Some(prompt) = actual.strip_suffix(&expected[..]) else { return false };
    let has_words = prompt.iter().any(|byte| byte.is_ascii_alphabetic() || b":>?".contains(byte));
    // "Score: 19" does not end in the right answer 9.
    let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
    let is_joined = is_digit(prompt.last()) && is_digit(expected.first());
    !expected.is_empty() && has_words && !is_joined
}
