//! The commands that the report offers as a next step.

use crate::run::judge_command;
use crate::run::verdict::Outcome;
use crate::set_up::cases::Case;
use crate::set_up::options::{Options, Solution, MEMORY_LIMIT_MIB, TIME_LIMIT};
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::Command;

/// A shell command that judges `case` alone, in the same way.
pub fn rerun(case: &Case, options: &Options) -> String {
    let mut words: Vec<OsString> = Vec::new();
    if let Some(folder) = &options.cases {
        words.extend(["--cases".into(), folder.into()]);
    }
    if options.time_limit != TIME_LIMIT {
        words.extend(["--time-limit".into(), options.time_limit.as_secs_f64().to_string().into()]);
    }
    if options.memory_limit_mib != MEMORY_LIMIT_MIB {
        words.extend(["--memory-limit".into(), options.memory_limit_mib.to_string().into()]);
    }
    if options.allow_stderr {
        words.push("--allow-stderr".into());
    }
    words.push(case.filter());
    match &options.solution {
        Solution::Ours => {}
        Solution::Rust(file) => words.push(file.into()),
        Solution::Command { program, arguments } => {
            words.extend(["--".into(), program.clone()]);
            words.extend_from_slice(arguments);
        }
        Solution::Dodona(file) => words.extend(["--dodona".into(), file.into()]),
    }
    options.call.judge_with(&words)
}

/// If stdout is not the right answer, a shell command that shows how our program gets to it.
///
/// It is tried first, because "our" program may be the one that `failed`, or share its wrong rule,
/// or be someone's own that has no `--explain`.
pub fn working(case: &Case, failed: &Outcome, options: &Options) -> Option<String> {
    let exercise = case.exercise()?;
    if options.solution == Solution::Ours || failed.stdout_is_right {
        return None;
    }
    let mut command = Command::new(options.call.ours.join(exercise));
    command.arg("--explain").stdin(File::open(case.file("in")).ok()?);
    let shown = judge_command(command, case, options).ok()?.run.stdout.end;
    let answer = [b"\n".to_vec(), fs::read(case.file("out")).ok()?].concat();
    if !shown.ends_with(&answer) || shown == failed.run.stdout.end {
        return None;
    }
    Some(options.call.explain(exercise, &case.file("in")))
}
