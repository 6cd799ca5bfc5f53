//! The command that answers a case, and how its input gets there.

use super::cases::{check_file, exercises, names, Case};
use super::options::{Options, Solution};
use super::{advice, exercise, scratch};
use crate::text::{quoted, say};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Refuses a solution that would start, although a slip in the set-up makes its verdict worthless.
/// A command that may only be the wrong one gets a note.
pub fn check(cases: &[Case], options: &Options) -> Result<(), String> {
    match &options.solution {
        Solution::Ours if options.call.by_make => {
            exercises(cases).into_iter().try_for_each(check_source)
        }
        Solution::Ours => Ok(()),
        Solution::Rust(file) => check_file(file, "check its name"),
        Solution::Command { program, .. } => {
            if let Some(note) = advice::namesake(program) {
                say(&note);
            }
            advice::check_first_line(program, &options.call)
        }
        Solution::Dodona(file) => {
            check_file(file, "--dodona needs your Python file")?;
            check_function_is_called(file, cases, options)
        }
    }
}

/// Refuses to run a Combat solution as a program, as it would be on a case that names no exercise.
fn check_function_is_called(file: &Path, cases: &[Case], options: &Options) -> Result<(), String> {
    let mut without_exercise = cases.to_vec();
    without_exercise.retain(|case| case.exercise().is_none());
    if without_exercise.is_empty() {
        return Ok(());
    }
    let names_combat = if options.filters.is_empty() {
        exercise::of_files(&[file]) == Some(exercise::WITH_FUNCTION)
    } else {
        options.filters.contains(&exercise::WITH_FUNCTION.into())
    };
    if !names_combat && !defines_function(file) {
        return Ok(());
    }
    // The judge cannot know whose exercise such a case is for, so the advice does not choose.
    Err(format!(
        "winning_score(path) would not be called for cases that name no exercise: {}; \
         if it should be, start the name with {}-; \
         otherwise see \"Python for Dodona\" in judge/README.md",
        names(&without_exercise),
        exercise::WITH_FUNCTION
    ))
}

/// Whether a line of the Python `file` starts with `def winning_score(`, however it is spaced.
fn defines_function(file: &Path) -> bool {
    let source = fs::read_to_string(file).unwrap_or_default();
    let mut lines = source.trim_start_matches('\u{feff}').split(['\n', '\r']);
    lines.any(|line| line.replace([' ', '\t'], "").starts_with("defwinning_score("))
}

/// Refuses one of our programs whose source is gone: Cargo leaves the old executable in place.
fn check_source(exercise: &str) -> Result<(), String> {
    let source = format!("src/bin/{exercise}.rs");
    check_file(Path::new(&source), "put it back, or name a file of your own in ARGS")
}

/// The command that runs the solution on `case`.
pub fn for_solution(case: &Case, options: &Options) -> io::Result<Command> {
    let mut command = match &options.solution {
        Solution::Ours => Command::new(options.call.ours.join(case.exercise().unwrap_or_default())),
        Solution::Rust(_) => Command::new(scratch::program()),
        Solution::Command { program, arguments } => {
            let mut command = Command::new(program);
            for argument in arguments {
                if argument == "{}" {
                    command.arg(absolute_input(case)?);
                } else {
                    command.arg(argument);
                }
            }
            command
        }
        Solution::Dodona(file) => return as_on_dodona(file, case),
    };
    command.stdin(File::open(case.file("in"))?);
    Ok(command)
}

fn as_on_dodona(file: &Path, case: &Case) -> io::Result<Command> {
    let is_function = case.exercise() == Some(exercise::WITH_FUNCTION);
    let mut command = Command::new("python3");
    // No __pycache__, and no buffer in which a time limit would lose what was printed.
    command.args(["-B", "-u", "-c", include_str!("dodona.py")]);
    command.arg(file).arg(absolute_input(case)?);
    command.arg(if is_function { "function" } else { "program" });
    command.stdin(Stdio::piped()); // It is closed at once, and so is empty.
    Ok(command)
}

/// A path that still leads to the input after a `cd`.
fn absolute_input(case: &Case) -> io::Result<PathBuf> {
    Ok(std::env::current_dir()?.join(case.file("in")))
}

/// The error for a `program` that did not start.
pub fn cannot_start(program: &OsStr, error: &io::Error, options: &Options) -> String {
    let step = match (advice::overload(error), &options.solution) {
        (Some(step), _) => step.into(),
        (_, Solution::Ours) => "build it beside the judge, as `make judge` does".into(),
        (_, Solution::Rust(_)) => "set TMPDIR to a folder whose programs may run".into(),
        (_, Solution::Dodona(_)) => "--dodona needs Python 3, so install that".into(),
        (_, Solution::Command { .. }) => advice::how_to_start(program, &options.call),
    };
    format!("cannot start {}: {error}; {step}", quoted(program))
}
