//! Trying each bundle as a grader would, before any is handed out.

use super::bundle::bundle;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The programs to hand in.
pub const GAMES: [&str; 3] = ["combat", "eenentwintigen", "risk"];
const MAX_BYTES: usize = 32 << 10;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Writes the three files of the project at `root`, if all compile and pass.
/// Returns each file's path with the judge's summary.
pub fn prepare(root: &Path, rustc: &Path, judge: &Path) -> Result<Vec<(PathBuf, String)>> {
    let (trial, ready) = (root.join("target/submit-trial"), root.join("target/submit"));
    let try_one = |game: &&str| -> Result<(PathBuf, String)> {
        let source = bundle(&root.join("src"), game)?;
        if source.len() >= MAX_BYTES {
            return Err(format!("{game}.rs is too large: {} bytes", source.len()).into());
        }
        let program = compile(game, &source, &trial.join(game), rustc, &[])?;
        Ok((ready.join(format!("{game}.rs")), pass(game, &program, root, judge)?))
    };
    let _ = fs::remove_dir_all(&trial);
    let files = GAMES.iter().map(try_one).collect::<Result<Vec<_>>>().and_then(|files| {
        fs::create_dir_all(&ready)?;
        for (game, (file, _)) in GAMES.iter().zip(&files) {
            fs::rename(trial.join(game).join(format!("{game}.rs")), file)?;
        }
        Ok(files)
    });
    let _ = fs::remove_dir_all(&trial);
    files
}

/// The judge's summary, if `program` passes the cases of `game`.
fn pass(game: &str, program: &Path, root: &Path, judge: &Path) -> Result<String> {
    let mut command = Command::new(judge);
    command.arg("--cases").arg(root.join("cases")).args([game, "--"]).arg(program);
    let output = command.output()?;
    let report = String::from_utf8([output.stdout, output.stderr].concat())?;
    match report.lines().last() {
        Some(summary) if output.status.success() => Ok(summary.into()),
        _ => Err(format!("{game}.rs does not pass:\n{report}").into()),
    }
}

/// Compiles `source` alone in the new `folder`, without Cargo's variables. Returns the program.
pub fn compile(
    game: &str,
    source: &str,
    folder: &Path,
    rustc: &Path,
    flags: &[&str],
) -> Result<PathBuf> {
    let file = format!("{game}.rs");
    fs::create_dir_all(folder)?;
    fs::write(folder.join(&file), source)?;
    // A path has to mean the same in `folder`; a bare name is looked up.
    let is_path = rustc.components().count() > 1;
    let mut command =
        Command::new(if is_path { std::env::current_dir()?.join(rustc) } else { rustc.into() });
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") {
            command.env_remove(name);
        }
    }
    command.current_dir(folder).args(["-O", "-D", "warnings"]).args(flags).arg(&file);
    match command.status() {
        Ok(status) if status.success() => Ok(folder.join(game)),
        Ok(_) => Err(format!("{file} does not compile with {rustc:?}").into()),
        Err(error) => Err(format!("cannot start {rustc:?}: {error}; check GRADER_RUSTC").into()),
    }
}
