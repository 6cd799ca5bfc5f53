//! The judge: runs a program on each case and compares what it prints, byte for byte.
//!
//! `session` spreads the cases over the jobs, `report` puts an outcome into words, `run` runs one
//! program, `set_up` works out what to run, and `text` makes bytes safe to show. Each uses only
//! those after it.

#![deny(unsafe_code)]

#[cfg(unix)]
mod report;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod set_up;
#[cfg(unix)]
mod text;

use std::process::ExitCode;

#[cfg(unix)]
fn main() -> ExitCode {
    let result = carry_out_call();
    run::stop::finish();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(problem) => {
            text::say(&problem);
            ExitCode::from(2)
        }
    }
}

/// Does what the command line asks. Tells whether all passed, or what is wrong with the set-up.
#[cfg(unix)]
fn carry_out_call() -> Result<bool, String> {
    use set_up::options::{self, Request, Solution};
    use set_up::select::{select, Selection};

    let options = match options::parse(set_up::call::Call::this_one()?)? {
        Request::Judge(options) => options,
        Request::Print(text) => return report::print(text).map(|()| true),
    };
    let Selection { cases, left_out } = select(&options)?;
    set_up::command::check(&cases, &options)?;
    run::prepare()?;
    if let Solution::Rust(file) = &options.solution {
        let compiled = run::compile::compile(file)?;
        report::compiled(file, &compiled)?;
        if !compiled.is_success {
            return Ok(false);
        }
    }
    let mut report = report::Report::new(&cases, &options);
    let judged = session::judge_all(&cases, &options, &mut report);
    report.erase_progress()?;
    judged?;
    report.finish(left_out)
}

#[cfg(not(unix))]
fn main() -> ExitCode {
    eprintln!("judge: this needs Unix; on Windows, run it in WSL");
    ExitCode::from(2)
}
