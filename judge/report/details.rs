//! One failure, told in full.

use super::{commands, excerpt, hints};
use crate::run::capture::Capture;
use crate::run::verdict::{Failure, Outcome, Stream};
use crate::run::{STDERR_LIMIT_MIB, STDOUT_SURPLUS_MIB};
use crate::set_up::{cases::Case, options::Options};
use crate::text::{escaped, mib, single_backslashes};
use std::fs::File;
use std::io;

/// The name of a failure.
pub fn verdict(failure: &Failure) -> &'static str {
    match failure {
        Failure::MemoryLimit => "memory limit",
        Failure::OutputLimit(_) => "output limit",
        Failure::TimeLimit => "time limit",
        Failure::RuntimeError(_) => "runtime error",
        Failure::WrongAnswer(_) => "wrong answer",
        Failure::UnexpectedStderr => "unexpected stderr",
    }
}

/// What happened in a failed case, with at most about `lines` lines of each text.
pub fn details(case: &Case, outcome: &Outcome, options: &Options, lines: u64) -> String {
    let Some(failure) = &outcome.failure else { return String::new() };
    let mut text = format!("--- {}: {}\n", escaped(&case.name), verdict(failure));
    text += &format!("  {}\n", cause(failure, outcome, options));
    if outcome.stdout_is_right {
        text += "  What it printed on stdout is the right answer.\n";
    }
    let input = read(case, "in");
    text += &labelled("input:", &shown(&input, lines));
    if let Failure::WrongAnswer(difference) = failure {
        text += &labelled("expected:", &excerpt::around(difference, &difference.expected, lines));
        text += &labelled("actual:", &excerpt::around(difference, &difference.actual, lines));
    } else {
        if !outcome.stdout_is_right {
            text += &labelled("expected:", &shown(&read(case, "out"), lines));
        }
        text += &labelled("actual:", &excerpt::ends(&outcome.run.stdout, lines));
    }
    if outcome.run.stderr.length > 0 {
        // Stderr is compared with nothing, and often quotes source code.
        text +=
            &single_backslashes(&labelled("stderr:", &excerpt::ends(&outcome.run.stderr, lines)));
    }
    let hints = hints::hints(case, &input.unwrap_or_default(), outcome, &options.solution);
    text += &labelled("hint:", &hints);
    if let Some(working) = commands::working(case, outcome, options) {
        text += &labelled("working:", &[working]);
    }
    text + &labelled("rerun:", &[commands::rerun(case, options)])
}

/// One sentence with the facts.
fn cause(failure: &Failure, outcome: &Outcome, options: &Options) -> String {
    match failure {
        Failure::MemoryLimit => {
            let (used, limit) = (mib(outcome.run.peak_bytes), options.memory_limit_mib);
            format!("It used {used}; --memory-limit is {limit}.")
        }
        Failure::OutputLimit(Stream::Stdout) => {
            format!("It wrote over {STDOUT_SURPLUS_MIB} MiB more than expected to stdout.")
        }
        Failure::OutputLimit(Stream::Stderr) => {
            format!("It wrote over {STDERR_LIMIT_MIB} MiB to stderr.")
        }
        Failure::TimeLimit => {
            let seconds = options.time_limit.as_secs_f64();
            let again = if outcome.is_second_try { ", not even on a second try" } else { "" };
            format!("It did not finish in {seconds} s{again}; see --time-limit.")
        }
        Failure::RuntimeError(status) => match status.code() {
            Some(code) => format!("It ended with exit code {code}."),
            // A status displays as "signal: 11 (SIGSEGV)", with this system's names.
            None => format!("It died of {}.", status.to_string().replacen(':', "", 1)),
        },
        Failure::WrongAnswer(difference) => {
            let (line, column) = (difference.line(), difference.column());
            format!("The first difference is at line {line}, column {column}.")
        }
        Failure::UnexpectedStderr => {
            "It wrote to stderr, which fails a test on Dodona too; see --allow-stderr.".into()
        }
    }
}

fn read(case: &Case, name: &str) -> io::Result<Capture> {
    let mut text = Capture::default();
    text.add_all(File::open(case.file(name))?)?;
    Ok(text)
}

/// The rows for a file, or for why it could not be read.
fn shown(file: &io::Result<Capture>, lines: u64) -> Vec<String> {
    match file {
        Ok(text) => excerpt::ends(text, lines),
        Err(error) => vec![format!("({error})")],
    }
}

/// `rows` under each other, with `label` before the first.
fn labelled(mut label: &str, rows: &[String]) -> String {
    let mut text = String::new();
    for row in rows {
        text += &format!("  {label:10}{row}\n");
        label = "";
    }
    text
}
