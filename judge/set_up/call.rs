//! How the judge was called, so that it can suggest commands in the same form.

use crate::text::{make_judge, shell_words};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The Makefile sets this variable.
const BY_MAKE: &str = "JUDGE_CALLED_BY_MAKE";

/// One call of the judge.
#[derive(Clone)]
pub struct Call {
    /// All that was typed after the judge's name.
    pub arguments: Vec<OsString>,
    /// The folder of the judge and our own programs.
    pub ours: PathBuf,
    /// It came from `make judge`, which has just built them.
    pub by_make: bool,
    name: OsString,
}

impl Call {
    /// The call that started this process. Ask before any thread starts.
    pub fn this_one() -> Result<Call, String> {
        let judge = env::current_exe().map_err(|error| format!("cannot find itself: {error}"))?;
        let by_make = env::var_os(BY_MAKE).is_some();
        env::remove_var(BY_MAKE); // It is not meant for the solution.
        let mut words = env::args_os();
        let name = words.next().unwrap_or("judge".into());
        Ok(Call { arguments: words.collect(), ours: judge.with_file_name(""), name, by_make })
    }

    /// A shell command that calls the judge with `arguments`. Through make, it builds first.
    pub fn judge_with(&self, arguments: &[OsString]) -> String {
        if self.by_make {
            make_judge(arguments)
        } else {
            format!("{} {}", shell_words([&self.name]), shell_words(arguments))
        }
    }

    /// A shell command with which our program for `exercise` shows its working on `input`.
    pub fn explain(&self, exercise: &str, input: &Path) -> String {
        let input = shell_words([input]);
        if self.by_make {
            return format!("make {exercise} ARGS=--explain < {input}");
        }
        let here = env::current_dir().ok();
        let folder = match here.and_then(|here| self.ours.strip_prefix(here).ok()) {
            Some(below) => Path::new(".").join(below),
            None => self.ours.clone(),
        };
        format!("{} --explain < {input}", shell_words([folder.join(exercise)]))
    }
}
