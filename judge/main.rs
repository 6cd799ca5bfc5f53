//! The judge: runs a program on each case and compares what it prints, byte for byte.
//!
//! `set_up` works out what to run, `run` runs it, and `report` puts the outcome into words.

#![deny(unsafe_code)]

#[cfg(unix)]
mod report;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod set_up;
#[cfg(unix)]
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match judge() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(problem) => {
            say(&problem);
            ExitCode::from(2)
        }
    }
}

/// Does what the command line asks. Tells whether all passed, or what is wrong with the set-up.
#[cfg(unix)]
fn judge() -> Result<bool, String> {
    use set_up::options::{self, Request};

    let options = match options::parse(set_up::call::Call::this_one()?)? {
        Request::Judge(options) => options,
        Request::Print(text) => return report::print(text).map(|()| true),
    };
    let cases = set_up::cases::select(&options)?;
    set_up::command::check(&options.solution)?;
    let mut report = report::Report::new(&cases, &options);
    let judged = run::judge_all(&cases, &options, &mut report);
    report.erase_progress()?;
    judged?;
    report.finish()
}

#[cfg(not(unix))]
fn judge() -> Result<bool, String> {
    Err("this needs Unix; on Windows, run it in WSL".into())
}

/// Writes one line to stderr, which is for what is no part of the report.
fn say(line: &str) {
    let _ = writeln!(io::stderr(), "judge: {line}");
}
