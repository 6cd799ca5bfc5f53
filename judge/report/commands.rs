//! The commands that the report offers as a next step.

use crate::set_up::cases::Case;
use crate::set_up::options::{Options, Solution, MEMORY_LIMIT_MIB, TIME_LIMIT};
use std::ffi::OsString;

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
        Solution::Command { program, arguments } => {
            words.extend(["--".into(), program.clone()]);
            words.extend_from_slice(arguments);
        }
        Solution::Dodona(file) => words.extend(["--dodona".into(), file.into()]),
    }
    options.call.judge_with(&words)
}
