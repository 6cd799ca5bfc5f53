//! Compiling one source file as a grader would.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The compiler that `GRADER_RUSTC` names, or else `rustc`.
pub fn rustc() -> PathBuf {
    env::var_os("GRADER_RUSTC").unwrap_or("rustc".into()).into()
}

/// Compiles `source` alone in `folder`, without Cargo's variables. Returns the program.
pub fn compile(source: &str, folder: &Path, flags: &[&str]) -> Result<PathBuf, Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let (file, program) = (folder.join("main.rs"), folder.join("main"));
    fs::write(&file, source)?;
    let rustc = rustc();
    let mut command = Command::new(&rustc);
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") {
            command.env_remove(name);
        }
    }
    match command.arg("-O").args(flags).arg(file).arg("-o").arg(&program).status() {
        Ok(status) if status.success() => Ok(program),
        Ok(_) => Err(format!("it does not compile with {rustc:?}").into()),
        Err(error) => Err(format!("cannot start {rustc:?}: {error}; check GRADER_RUSTC").into()),
    }
}
