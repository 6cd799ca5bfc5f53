//! `make submit`: checks the file to upload for each exercise, and names it.

#[cfg(unix)]
mod arguments;
#[cfg(unix)]
mod check;
#[cfg(unix)]
#[allow(dead_code)] // Only the names of the exercises and of their cases are needed here.
#[path = "../../../judge/set_up/exercise.rs"]
mod exercise;
#[cfg(unix)]
#[allow(dead_code)] // Only its quoting is needed here.
#[path = "../../../judge/text.rs"]
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match submit() {
        Ok(report) => {
            let _ = writeln!(io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            let _ = writeln!(io::stderr(), "submit: {problem}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(unix)]
fn submit() -> Result<String, String> {
    let exercises = arguments::exercises(&std::env::args_os().skip(1).collect::<Vec<_>>())?;
    check::all(&exercises).map_err(|problem| format!("{problem}\nNothing is ready to hand in."))
}

#[cfg(not(unix))]
fn submit() -> Result<String, String> {
    Err("this needs Unix; on Windows, run it in WSL".into())
}
