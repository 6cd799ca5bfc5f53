//! `make submit`: checks the file to upload for each exercise, and names it.

mod bundle;
mod grader;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Our own files must be free of warnings in rustc's default edition, which is 2015.
const OUR_FLAGS: [&str; 2] = ["-D", "warnings"];
/// Someone's own program is compiled as `make judge` compiles it.
const OWN_FLAGS: [&str; 2] = ["--edition", "2021"];

/// An exercise that has passed its checks.
struct Checked {
    /// The file to upload, and what there is to say about it.
    upload: PathBuf,
    remark: String,
    /// The text for `target/submit/`.
    program: String,
}

fn main() -> ExitCode {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let trial = Path::new(&target).join("submit-trial");
    let result = submit(&Path::new(&target).join("submit"), &trial);
    let _ = fs::remove_dir_all(trial);
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            let _ = writeln!(io::stderr(), "submit: {problem}\nNothing is ready to hand in.");
            ExitCode::FAILURE
        }
    }
}

/// Checks everything in `trial`, and only then writes to `ready`.
fn submit(ready: &Path, trial: &Path) -> Result<()> {
    let mut files = Vec::new();
    for game in include_str!("../../exercises.txt").split_whitespace() {
        let file = ready.join(format!("{game}.rs"));
        files.push((check_exercise(game, &file, trial)?, file));
    }
    fs::create_dir_all(ready)?;
    let mut report = String::from("Ready to upload:\n");
    for (checked, file) in files {
        fs::write(file, checked.program)?;
        report += &format!("  {:31} {}\n", checked.upload.display(), checked.remark);
    }
    report += &format!("The full programs are in {}, as one file each.", ready.display());
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn check_exercise(game: &str, file: &Path, trial: &Path) -> Result<Checked> {
    let check = |name: &Path, source: &str, flags: &[&str]| -> Result<String> {
        let summary = grader::compile(source, trial, flags)
            .and_then(|program| judge(game, &program))
            .map_err(|problem| format!("{}: {problem}", name.display()))?;
        Ok(format!("{} lines; {summary}", source.lines().count()))
    };
    let main_file = PathBuf::from(format!("src/bin/{game}.rs"));
    let main = bundle::read(&main_file)?;
    if !uses_library(&main) {
        let remark = check(&main_file, &main, &OWN_FLAGS)? + "; your own program, unchanged";
        return Ok(Checked { upload: file.into(), remark, program: main });
    }
    let upload = PathBuf::from(format!("src/{game}/solution.rs"));
    let remark = check(&upload, &bundle::read(&upload)?, &OUR_FLAGS)?;
    let program = bundle::bundle(Path::new("src"), game)?;
    check(file, &program, &OUR_FLAGS)?;
    Ok(Checked { upload, remark, program })
}

fn uses_library(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("spelletjes::"))
}

/// The judge's summary, if `program` passes the cases of `game`.
fn judge(game: &str, program: &Path) -> Result<String> {
    let judge = env::current_exe()?.with_file_name("../judge");
    let output = Command::new(judge).args([game, "--"]).arg(program).output()?;
    let report = String::from_utf8([output.stderr, output.stdout].concat())?;
    match report.lines().last() {
        Some(summary) if output.status.success() => Ok(summary.into()),
        _ => Err(format!("it does not pass:\n{report}").into()),
    }
}
