//! The command that answers a case, and how its input gets there.

use super::cases::{check_file, Case};
use super::options::{Options, Solution};
use super::slips;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The exercise that asks for a function of a path, not for a program.
pub const FUNCTION_EXERCISE: &str = "combat";

/// How a solution is to be started.
pub struct Launch {
    pub command: Command,
    /// What to write to its stdin. A pipe that gets nothing is closed at once.
    pub feed: Option<Box<dyn Read + Send>>,
}

/// Refuses a solution that would start, only to fail every case for a slip in the set-up.
pub fn check(solution: &Solution) -> Result<(), String> {
    match solution {
        Solution::Ours => Ok(()),
        Solution::Command { program, .. } => slips::check_first_line(program),
        Solution::Dodona(file) => check_file(file, "--dodona needs your Python file"),
    }
}

/// Prepares the solution's run on `case`.
pub fn launch(case: &Case, options: &Options) -> io::Result<Launch> {
    let input = File::open(case.file("in"))?;
    match &options.solution {
        Solution::Ours => {
            let program = options.call.ours.join(case.exercise().unwrap_or_default());
            Ok(from_file(Command::new(program), input))
        }
        Solution::Command { program, arguments } => {
            let mut command = Command::new(program);
            for argument in arguments {
                if argument == "{}" {
                    command.arg(absolute_input(case)?);
                } else {
                    command.arg(argument);
                }
            }
            Ok(from_file(command, input))
        }
        Solution::Dodona(file) => as_on_dodona(file, case, input),
    }
}

fn from_file(mut command: Command, input: File) -> Launch {
    command.stdin(input);
    Launch { command, feed: None }
}

fn as_on_dodona(file: &Path, case: &Case, input: File) -> io::Result<Launch> {
    let mut command = Command::new("python3");
    // No __pycache__, and no buffer in which a time limit would lose what was printed.
    command.args(["-B", "-u", "-c", include_str!("dodona.py")]).arg(file).stdin(Stdio::piped());
    if case.exercise() == Some(FUNCTION_EXERCISE) {
        command.arg(absolute_input(case)?);
        Ok(Launch { command, feed: None })
    } else {
        Ok(Launch { command, feed: Some(with_final_newline(input)?) })
    }
}

/// A path that still leads to the input after a `cd`.
fn absolute_input(case: &Case) -> io::Result<PathBuf> {
    Ok(std::env::current_dir()?.join(case.file("in")))
}

/// Dodona ends the last line of stdin, if the test does not.
fn with_final_newline(mut input: File) -> io::Result<Box<dyn Read + Send>> {
    let mut last = [b'\n'];
    if input.seek(SeekFrom::End(-1)).is_ok() {
        input.read_exact(&mut last)?;
        input.rewind()?;
    }
    let missing = if last == [b'\n'] { "" } else { "\n" };
    Ok(Box::new(input.chain(missing.as_bytes())))
}
