//! The familiar causes of a wrong answer, in words.

use super::compare::Difference;

/// What can be said about `difference`; often nothing.
pub fn hints(difference: &Difference) -> Vec<String> {
    let (expected, actual) = (&difference.expected.start[..], &difference.actual.start[..]);
    let at_start = difference.line == 1 && difference.column == 1;
    if at_start && actual.is_empty() {
        return vec!["There is no output at all.".into()];
    }
    let mut hints = Vec::new();
    let editor = " An editor may have saved it that way.";
    let sides = [("The output", actual, expected, ""), ("The out file", expected, actual, editor)];
    for (this, ours, theirs, remark) in sides {
        if at_start && has_mark(ours) && !has_mark(theirs) {
            hints.push(format!("{this} starts with a byte-order mark (BOM).{remark}"));
        }
        if has_crlf(ours) && !has_crlf(theirs) {
            hints.push(format!("{this} has CRLF (Windows) line ends.{remark}"));
        }
        if ours.is_empty() && matches!(theirs, b"\n" | b"\r\n") && !difference.before.is_empty() {
            hints.push(format!("{this} is missing the final newline.{remark}"));
        }
        let only_spaces = line(ours).iter().all(|byte| b" \t".contains(byte));
        if only_spaces && !line(ours).is_empty() && line(theirs).is_empty() {
            hints.push(format!("{this} has trailing spaces on this line."));
        }
    }
    let lower = |rest| String::from_utf8_lossy(line(rest)).to_lowercase();
    let is_text = |rest| std::str::from_utf8(line(rest)).is_ok();
    if line(expected) != line(actual) && is_text(expected) && lower(expected) == lower(actual) {
        hints.push("This line differs only in letter case (upper against lower).".into());
    }
    if follows_prompt(difference) {
        hints.push("A prompt or other text comes before the right answer.".into());
        hints.push("Print only the answer; in Python, call input() without text.".into());
        return hints;
    }
    let [wanted, got] =
        [&difference.expected, &difference.actual].map(|side| difference.lines(side));
    if got != wanted {
        let amount = if got < wanted { "few" } else { "many" };
        hints.push(format!("The output has too {amount} lines: {got} instead of {wanted}."));
    }
    hints
}

/// The rest of the line, without its end.
fn line(rest: &[u8]) -> &[u8] {
    rest.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default()
}

fn has_mark(text: &[u8]) -> bool {
    matches!(text, [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

fn has_crlf(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b"\r\n")
}

/// Whether the output is some words and then all of the expected text.
fn follows_prompt(difference: &Difference) -> bool {
    let sides = [&difference.expected, &difference.actual];
    let [expected, actual] = sides.map(|side| [&difference.before[..], &side.start].concat());
    let Some(prompt) = actual.strip_suffix(&expected[..]) else { return false };
    let whole = difference.line == 1 && sides.iter().all(|side| side.is_whole());
    let has_words = prompt.iter().any(|byte| byte.is_ascii_alphabetic() || b":>?".contains(byte));
    // "Score: 19" does not end in the right answer 9.
    let joined = [prompt.last(), expected.first()].iter().flatten().all(|end| end.is_ascii_digit());
    whole && !expected.is_empty() && has_words && !joined
}
