//! Having the judge compile and judge each file, and then making it ready.

use super::bundle;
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
    /// The text for `target/submit/`.
    program: String,
}

/// Checks all `exercises`, and only then writes their programs. Returns the report.
pub fn all(exercises: &[&str]) -> Result<String> {
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let ready = target.join("submit");
    fs::create_dir_all(&ready)?;
    let mut files = Vec::new();
    for game in exercises {
        let file = ready.join(format!("{game}.rs"));
        files.push((exercise(game, &file)?, file));
    }
    let mut report = String::from("Ready to upload:\n");
    for (checked, file) in files {
        fs::write(file, checked.program)?;
        report += &format!("  {:31} {}\n", checked.upload.display(), checked.remark);
    }
    Ok(report + &format!("The full programs are in {}, as one file each.", ready.display()))
}

/// Checks `game`, whose program is to become `file`.
fn exercise(game: &str, file: &Path) -> Result<Checked> {
    let main_file = PathBuf::from(format!("src/bin/{game}.rs"));
    let main = bundle::read(&main_file)?;
    if !uses_library(&main) {
        let remark = judged(game, &main_file)? + "; your own program, unchanged";
        return Ok(Checked { upload: file.into(), remark, program: main });
    }
    let upload = PathBuf::from(format!("src/{game}/solution.rs"));
    let remark = judged(game, &upload)?;
    let program = bundle::bundle(Path::new("src"), game)?;
    let trial = file.with_file_name(format!("{game}_trial.rs"));
    fs::write(&trial, &program)?;
    let verdict = judged(game, &trial);
    fs::remove_file(trial)?;
    verdict?;
    Ok(Checked { upload, remark, program })
}

fn uses_library(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("spelletjes::"))
}

/// The length of `file` and the judge's summary, if it passes the cases of `game`.
fn judged(game: &str, file: &Path) -> Result<String> {
    let mut judge = Command::new(env::current_exe()?.with_file_name("../judge"));
    // So that the commands in its report start with `make`.
    judge.env("JUDGE_CALLED_BY_MAKE", "1");
    let output = judge.arg(game).arg(file).stderr(Stdio::inherit()).output()?;
    let report = String::from_utf8(output.stdout)?;
    if !output.status.success() {
        return Err(format!("{}: it does not pass:\n{}", file.display(), report.trim_end()).into());
    }
    let summary = report.lines().last().unwrap_or_default();
    Ok(format!("{} lines; {summary}", bundle::read(file)?.lines().count()))
}
