//! The familiar flaws in a text: how an output differs from the right one, and how a file was saved.

use super::runs_python;
use crate::run::capture::{last_line, Capture};
use crate::run::compare::Difference;
use crate::set_up::options::Solution;

const SAVED_SO: &str = " An editor may have saved it that way.";
const IS_UTF16: &str = "is UTF-16, and should be UTF-8.";
const HAS_MARK: &str = "starts with a byte-order mark (BOM).";
const HAS_CRLF: &str = "has CRLF (Windows) line ends.";
/// The byte that starts a terminal's control codes.
const ESCAPE: u8 = 0x1b;

/// One of the two texts.
struct Side<'a> {
    name: &'static str,
    /// Its bytes from the first difference on.
    rest: &'a [u8],
    /// What to add about a flaw in how it is stored.
    remark: &'static str,
}

/// How a case's `in` was saved, where a solution need not expect that.
pub fn about_in_file(text: &Capture) -> Vec<String> {
    let hint = |flaw| format!("The in file {flaw}{SAVED_SO}");
    if is_utf16(&text.start) {
        return vec![hint(IS_UTF16)];
    }
    let mut hints = Vec::new();
    if has_mark(&text.start) {
        hints.push(hint(HAS_MARK));
    }
    if has_crlf(&text.start) || has_crlf(&text.end) {
        hints.push(hint(HAS_CRLF));
    }
    hints
}

/// What can be said about a wrong answer.
pub fn about_text(difference: &Difference, solution: &Solution) -> Vec<String> {
    let (expected, actual) = (&difference.expected.start[..], &difference.actual.start[..]);
    let at_start = difference.shared.length == 0;
    let before = last_line(&difference.shared.end);
    let out_file = Side { name: "The out file", rest: expected, remark: SAVED_SO };
    let output = Side { name: "The output", rest: actual, remark: "" };
    for Side { name, rest, remark } in [&out_file, &output] {
        if at_start && is_utf16(rest) {
            // Its bytes are no lines of text, so nothing else that could be said would be true.
            return vec![format!("{name} {IS_UTF16}{remark}")];
        }
    }
    if at_start && actual.is_empty() {
        return vec!["There is no output at all.".into()];
    }
    let mut hints = unseen_in(&out_file, &output, difference);
    hints.extend(unseen_in(&output, &out_file, difference));
    let lower = |rest| String::from_utf8([before, line(rest)].concat()).map(|s| s.to_lowercase());
    if line(expected) != line(actual) && lower(expected).is_ok_and(|s| Ok(s) == lower(actual)) {
        hints.push("This line differs only in letter case (upper against lower).".into());
    }
    let wanted = difference.lines(&difference.expected);
    let got = difference.lines(&difference.actual);
    if actual.contains(&ESCAPE) && !expected.contains(&ESCAPE) {
        hints.push("The output has control codes, as for colour or to clear the screen.".into());
    } else if follows_prompt(difference) {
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

/// The flaws that nobody can see, and that `side` has but `other` does not.
fn unseen_in(side: &Side, other: &Side, difference: &Difference) -> Vec<String> {
    let Side { name, rest, remark } = side;
    let mut hints = Vec::new();
    if difference.shared.length == 0 && has_mark(rest) {
        hints.push(format!("{name} {HAS_MARK}{remark}"));
    }
    if has_crlf(rest) && !has_crlf(other.rest) {
        hints.push(format!("{name} {HAS_CRLF}{remark}"));
    }
    let ends_in_a_line = rest.is_empty() && !last_line(&difference.shared.end).is_empty();
    if ends_in_a_line && matches!(other.rest, b"\n" | b"\r\n") {
        hints.push(format!("{name} is missing the final newline.{remark}"));
    }
    let only_spaces = line(rest).iter().all(|byte| b" \t".contains(byte));
    if only_spaces && !line(rest).is_empty() && line(other.rest).is_empty() {
        hints.push(format!("{name} has trailing spaces on this line."));
    }
    hints
}

/// The rest of the line, without its end.
fn line(rest: &[u8]) -> &[u8] {
    rest.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default()
}

fn is_utf16(text: &[u8]) -> bool {
    matches!(text, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

fn has_mark(text: &[u8]) -> bool {
    text.starts_with("\u{feff}".as_bytes())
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
