//! A text as numbered lines: whole if it is short, and otherwise with every cut marked.

use crate::run::capture::{last_line, newlines, Capture};
use crate::run::compare::Difference;
use crate::text::symbols;

/// A line of up to this many characters is shown whole.
const WIDTH: usize = 200;
/// Of a longer line, this many are shown on either side of the mark, and at its end.
const CONTEXT: usize = 50;
const CUT: &str = "[...]";

/// A line, or the part of it that was kept.
struct Line<'a> {
    number: u64,
    bytes: &'a [u8],
    lacks_start: bool,
    lacks_end: bool,
    /// Which of the bytes to point at.
    mark: Option<usize>,
}

/// The first and the last lines of `text`, `most` in all.
pub fn ends(text: &Capture, most: usize) -> Vec<String> {
    let is_cut = !text.is_whole();
    let mut lines = split(&text.start, 1, false, is_cut);
    lines.truncate(most / 2);
    let shown_whole = lines.last().map_or(0, |line| line.number - u64::from(line.lacks_end));
    let mut last = split(&text.end, text.newlines - newlines(&text.end) + 1, is_cut, false);
    last.retain(|line| line.number > shown_whole);
    lines.extend(last.drain(last.len().saturating_sub(most / 2)..));
    rows(&lines, text.lines())
}

/// At most `most` lines around `difference`, of the side that goes on with `rest`.
pub fn around(difference: &Difference, rest: &Capture, most: usize) -> Vec<String> {
    let shared = &difference.shared;
    let bytes = [&shared.end[..], &rest.start].concat();
    let marked = newlines(&shared.end);
    let mut lines = split(&bytes, difference.line() - marked, !shared.is_whole(), !rest.is_whole());
    let marked = marked as usize;
    if let Some(line) = lines.get_mut(marked) {
        line.mark = Some(last_line(&shared.end).len());
    }
    let first = marked.saturating_sub(most / 2).min(lines.len().saturating_sub(most));
    let mut rows = rows(&lines[first..lines.len().min(first + most)], difference.lines(rest));
    if marked > 0 && marked == lines.len() {
        rows.push("    ^ (it ends here)".into());
    }
    rows
}

/// The lines in `bytes`, which may start or end halfway through one.
fn split(bytes: &[u8], first_number: u64, lacks_start: bool, lacks_end: bool) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, bytes) in (first_number..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
        let lacks_start = lacks_start && number == first_number;
        let lacks_end = lacks_end && !bytes.ends_with(b"\n");
        lines.push(Line { number, bytes, lacks_start, lacks_end, mark: None });
    }
    lines
}

/// What to print for `lines`, which are some of `total`.
fn rows(lines: &[Line], total: u64) -> Vec<String> {
    if total == 0 {
        return vec!["(nothing)".into()];
    }
    let skipped = |count: u64| match count {
        0 => None,
        1 => Some("    [... 1 line]".to_string()),
        _ => Some(format!("    [... {count} lines]")),
    };
    let (mut rows, mut previous) = (Vec::new(), 0);
    for line in lines {
        rows.extend(skipped(line.number.saturating_sub(previous + 1)));
        rows.extend(show(line));
        previous = line.number;
    }
    rows.extend(skipped(total - previous));
    rows
}

/// The row for `line`, and one with a `^` under its mark.
fn show(line: &Line) -> Vec<String> {
    let bytes = line.bytes.strip_suffix(b"\n").unwrap_or(line.bytes);
    let mut symbols = symbols(bytes);
    if let Some(last) = symbols.last_mut().filter(|last| last.shown == " ") {
        last.shown = r"\x20".into();
    }
    let marked = line.mark.map(|at| symbols.iter().take_while(|symbol| symbol.end <= at).count());
    let is_kept = |index: usize| {
        let is_near_mark = index.abs_diff(marked.unwrap_or(CONTEXT)) <= CONTEXT;
        let is_near_end = !line.lacks_end && index + CONTEXT >= symbols.len();
        symbols.len() <= WIDTH || is_near_mark || is_near_end
    };
    let mut row = format!("{:3} | ", line.number);
    let mut is_in_cut = line.lacks_start;
    let mut indent = None;
    for (index, symbol) in symbols.iter().enumerate() {
        if !is_kept(index) {
            is_in_cut = true;
            continue;
        }
        if std::mem::take(&mut is_in_cut) {
            row += CUT;
        }
        if marked == Some(index) {
            indent = Some(row.chars().count());
        }
        row += &symbol.shown;
    }
    let indent = indent.unwrap_or(row.chars().count());
    if is_in_cut || line.lacks_end {
        row += CUT;
    } else if bytes.len() == line.bytes.len() {
        row += "  (no newline)";
    }
    match marked {
        Some(_) => vec![row, format!("{:indent$}^", "")],
        None => vec![row],
    }
}
