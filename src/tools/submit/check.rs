//! Having the judge compile and judge each file, and then making it ready.

use super::exercise::of_case;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// An exercise that has passed its checks.
struct Checked {
    /// The file to upload, and what there is to say about it.
    upload: PathBuf,
    remark: String,
    /// The text that passed.
    source: String,
}

/// Checks all `exercises`, and only then writes the copies. Returns the report.
pub fn all(exercises: &[&str]) -> Result<String> {
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let ready = target.join("submit");
    fs::create_dir_all(&ready)?;
    let mut copies = Vec::new();
    for game in exercises {
        let copy = ready.join(format!("{game}.rs"));
        copies.push((exercise(game, &copy)?, copy));
    }
    let mut report = String::from("Ready to upload:\n");
    for (checked, copy) in copies {
        fs::write(copy, checked.source)?;
        report += &format!("  {:31} {}\n", checked.upload.display(), checked.remark);
    }
    Ok(report + &format!("{} has a copy of each file that passed.", ready.display()))
}

/// Checks the file for `game`, which is to be copied to `copy`.
fn exercise(game: &str, copy: &Path) -> Result<Checked> {
    if !has_cases(game)? {
        let step = format!("add cases/{game}-example/in and out, as cases/README.md describes");
        return Err(format!("{game} has no cases yet; {step}").into());
    }
    let main_file = PathBuf::from(format!("src/bin/{game}.rs"));
    let main = read(&main_file)?;
    if !uses_library(&main) {
        let remark = judged(game, &main_file, &main)? + "; your own program, unchanged";
        return Ok(Checked { upload: copy.into(), remark, source: main });
    }
    let upload = PathBuf::from(format!("src/{game}/solution.rs"));
    let source = read(&upload)?;
    let remark = judged(game, &upload, &source)?;
    Ok(Checked { upload, remark, source })
}

/// Whether any case is named after `game`.
fn has_cases(game: &str) -> Result<bool> {
    let cases = fs::read_dir("cases").map_err(|error| format!("cannot read \"cases\": {error}"))?;
    Ok(cases.flatten().any(|case| of_case(&case.file_name()) == Some(game)))
}

fn read(file: &Path) -> Result<String> {
    Ok(fs::read_to_string(file).map_err(|error| format!("cannot read {file:?}: {error}"))?)
}

fn uses_library(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("spelletjes::"))
}

/// The length of `source` and the judge's summary, if its `file` passes the cases of `game`.
fn judged(game: &str, file: &Path, source: &str) -> Result<String> {
    let mut judge = Command::new(env::current_exe()?.with_file_name("../judge"));
    // So that the commands in its report start with `make`.
    judge.env("JUDGE_CALLED_BY_MAKE", "1");
    let output = judge.arg(game).arg(file).stderr(Stdio::inherit()).output()?;
    let report = String::from_utf8(output.stdout)?;
    if !output.status.success() {
        let problem = match output.status.code() {
            Some(1) => format!("it does not pass:\n{}", report.trim_end()),
            Some(2) => "it was not judged, for the reason above".into(),
            _ => format!("the judge ended with {}", output.status),
        };
        return Err(format!("{}: {problem}", file.display()).into());
    }
    let summary = report.lines().last().unwrap_or_default();
    let lines = source.lines().count();
    let noun = if lines == 1 { "line" } else { "lines" };
    Ok(format!("{lines} {noun}; {summary}"))
}
