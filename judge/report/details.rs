//! One failure, told in full.

use super::compare::{Difference, Rest};
use super::hints::hints;
use super::options::Options;
use super::process::Run;
use super::text::{escaped, escaped_end};
use super::verdict::Failure;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;

/// How many characters are shown on either side of a difference.
const CONTEXT: usize = 34;
/// How many of the last lines of stderr are shown.
const STDERR_LINES: usize = 6;

/// The lines that go under a failed case's name.
pub fn evidence(case: &OsStr, failure: &Failure, run: &Run, options: &Options) -> String {
    let mut input = Vec::new();
    let file = File::open(options.cases.join(case).join("in"));
    let input = match file.and_then(|file| file.take(512).read_to_end(&mut input)) {
        Ok(_) => format!("\"{}\"", escaped(&input, 60)),
        Err(error) => error.to_string(),
    };
    let mut lines = vec![failure.cause.clone(), format!("input:    {input}")];
    if let Some(difference) = &failure.difference {
        lines.extend(side_by_side(difference));
        lines.extend(hints(difference).iter().map(|hint| format!("hint:     {hint}")));
    }
    let stderr: Vec<&[u8]> = run.output.stderr_end.split_inclusive(|&byte| byte == b'\n').collect();
    for line in &stderr[stderr.len().saturating_sub(STDERR_LINES)..] {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        lines.push(format!("stderr:   {}", escaped_end(line, 200)));
    }
    lines.push(format!("rerun:    {}", options.rerun(case)));
    lines.iter().flat_map(|line| ["  ", line, "\n"]).collect()
}

fn side_by_side(difference: &Difference) -> [String; 3] {
    let before = escaped_end(&difference.before, CONTEXT);
    let around = |side: &Rest| match side.start.split_inclusive(|&byte| byte == b'\n').next() {
        Some(line) => format!("\"{before}{}\"", escaped(line, CONTEXT)),
        None => format!("\"{before}\" (the end)"),
    };
    [
        format!("expected: {}", around(&difference.expected)),
        format!("actual:   {}", around(&difference.actual)),
        format!("           {}^", " ".repeat(before.chars().count())),
    ]
}
