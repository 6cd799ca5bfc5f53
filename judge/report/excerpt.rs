//! A text as numbered lines: whole if it is short, and otherwise with every cut marked.

use crate::run::capture::{last_line, newlines, Capture};
use crate::run::compare::Difference;
use crate::text::symbols;
use std::ops::RangeInclusive;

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

/// What a `Capture` has kept in one stretch. It may start or end halfway through a line.
struct Piece<'a> {
    bytes: &'a [u8],
    first_number: u64,
    lacks_start: bool,
    lacks_end: bool,
}

impl<'a> Piece<'a> {
    /// Those of its lines whose number is in `wanted`.
    fn lines(&self, wanted: RangeInclusive<u64>) -> Vec<Line<'a>> {
        let all = self.bytes.split_inclusive(|&byte| byte == b'\n');
        let mut lines = Vec::new();
        for (number, bytes) in (self.first_number..).zip(all) {
            if wanted.contains(&number) {
                let lacks_start = self.lacks_start && number == self.first_number;
                let lacks_end = self.lacks_end && !bytes.ends_with(b"\n");
                lines.push(Line { number, bytes, lacks_start, lacks_end, mark: None });
            }
        }
        lines
    }
}

/// The first and the last lines of `text`, `most` in all.
pub fn ends(text: &Capture, most: u64) -> Vec<String> {
    let (total, is_cut) = (text.lines(), !text.is_whole());
    let start =
        Piece { bytes: &text.start, first_number: 1, lacks_start: false, lacks_end: is_cut };
    let first_number = text.newlines - newlines(&text.end) + 1;
    let end = Piece { bytes: &text.end, first_number, lacks_start: is_cut, lacks_end: false };

    let mut lines = start.lines(1..=most / 2);
    // The two pieces can overlap, and only a line whose end is missing is shown from both.
    let complete = lines.iter().filter(|line| !line.lacks_end).count() as u64;
    let skipped = total.saturating_sub(most / 2).max(complete);
    lines.extend(end.lines(skipped + 1..=total));
    rows(&lines, total)
}

/// At most `most` lines around `difference`, of the side that goes on with `rest`.
pub fn around(difference: &Difference, rest: &Capture, most: u64) -> Vec<String> {
    let (marked, total) = (difference.line(), difference.lines(rest));
    let before = &difference.shared.end;
    let piece = Piece {
        bytes: &[&before[..], &rest.start].concat(),
        first_number: marked - newlines(before),
        lacks_start: !difference.shared.is_whole(),
        lacks_end: !rest.is_whole(),
    };

    // The marked line goes in the middle, unless the text starts or ends too soon for that.
    let last = (marked + most / 2 - 1).max(most).min(total);
    let mut lines = piece.lines(last.saturating_sub(most) + 1..=last);
    if let Some(line) = lines.iter_mut().find(|line| line.number == marked) {
        line.mark = Some(last_line(before).len());
    }
    let mut rows = rows(&lines, total);
    if total > 0 && marked > total {
        rows.push("    ^ (it ends here)".into());
    }
    rows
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
