//! The make targets, in a copy of the project.

mod calls;
mod targets;

use crate::support::*;
use std::fs;
use std::process::Child;

/// The line that says that only our own `programs` were judged.
fn judged_only<'a>(programs: impl IntoIterator<Item = &'a str>) -> String {
    let mut programs = Vec::from_iter(programs);
    programs.sort();
    let own = format!("make judge ARGS='{} mine.rs'", programs.last().unwrap());
    format!("Judged only {} from src/bin. For a file of your own: {own}\n", programs.join(", "))
}

/// A copy of the project that builds into the folder `built here`.
struct Project(Folder);

impl Project {
    fn new() -> Project {
        let folder = Folder::new();
        let copy = "cp -R Cargo.toml Cargo.lock Makefile README.md src judge cases \"$0\"";
        shell(copy, folder.0.to_str().unwrap()).shows(0, &[]);
        Project(folder)
    }

    /// Starts `line` as someone at a shell would.
    fn start(&self, line: &str) -> Child {
        let mut command = self.0.command("sh", &["-c", line]);
        command.env("CARGO_TARGET_DIR", "built here");
        // No test here is about speed, and optimising would take most of their time.
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        for name in ["MAKEFLAGS", "MAKELEVEL", "MFLAGS"] {
            command.env_remove(name);
        }
        start(&mut command)
    }

    fn run(&self, line: &str) -> Ended {
        Ended::of(self.start(line))
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.0.read(file);
        assert!(text.contains(from), "no {from:?} in {file}");
        self.0.file(file, text.replacen(from, to, 1));
    }

    /// Asserts that `make submit` fails for `reason`, and takes an old file with it.
    fn assert_submit_fails(&self, reason: &str) {
        self.0.file("built here/submit/risk.rs", "old");
        let failed = self.run("make submit");
        assert!(failed.code == Some(2) && failed.stderr.contains(reason), "{failed:?}");
        assert_eq!(fs::read_dir(self.0 .0.join("built here/submit")).unwrap().count(), 0);
    }
}
