//! The judge: runs a program on each case and compares what it prints, byte for byte.

#![deny(unsafe_code)]

use std::io::{self, Write};
use std::process::ExitCode;

#[cfg(unix)]
#[path = "."]
mod unix {
    mod cases;
    mod compare;
    mod evidence;
    mod hints;
    mod options;
    mod process;
    mod report;
    pub mod session;
    #[allow(unsafe_code)]
    mod sys;
    mod text;
    mod verdict;
}

fn main() -> ExitCode {
    #[cfg(unix)]
    let all_passed = unix::session::run();
    #[cfg(not(unix))]
    let all_passed: Result<bool, _> = Err("this needs Unix; on Windows, run it in WSL");
    match all_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(problem) => {
            let _ = writeln!(io::stderr(), "judge: {problem}");
            ExitCode::from(2)
        }
    }
}
