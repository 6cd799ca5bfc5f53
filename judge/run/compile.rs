//! Compiling a Rust file afresh and alone, as a grader would.

use super::{pause, stop, sys::Group};
use crate::set_up::scratch;
use crate::text::{escaped, quoted, say, single_backslashes};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, thread};

/// A grader has no overflow checks, but with them a number that does not fit says where.
const FLAGS: [&str; 5] = ["-O", "--edition", "2021", "-C", "overflow-checks"];

/// What the compiler made of a file.
pub struct Compiled {
    pub is_success: bool,
    /// Its errors and warnings, safe to show.
    pub messages: String,
}

impl Compiled {
    /// Passes the messages on to stderr.
    pub fn show_messages(&self) {
        let _ = io::stderr().write_all(self.messages.as_bytes());
    }

    /// Rustc names the crate after the file, and `risk.v2` or `risk (1)` will not do for that.
    /// Unlike an error in the file's text, this one points at no line.
    fn refuses_name(&self) -> bool {
        let is_about_name = |message: &str| {
            message.contains("in crate name") || message.contains("crate names cannot start")
        };
        self.messages.split("\n\n").any(|error| is_about_name(error) && !error.contains("--> "))
    }
}

/// Compiles `file` to `scratch::program()`. An error says what is wrong with the set-up.
pub fn compile(file: &Path) -> Result<Compiled, String> {
    let broken = |error| broken(file, error);
    let _permit = stop::permit().map_err(broken)?;
    let folder = scratch::create().map_err(broken)?;
    // Names are escaped because rustc takes only UTF-8, and the `./` because one may start with `-`.
    let copy = format!("./{}", as_written(file.file_name().unwrap_or_default()));
    fs::copy(file, folder.join(&copy)).map_err(broken)?;

    let mut compiled = run_rustc(file, folder, &[&copy])?;
    if compiled.refuses_name() {
        let problem = "Kattis and DOMjudge cannot compile a file of that name";
        let step = "use only letters, digits and _ before the .rs";
        say(&format!("rename {} before you upload it: {problem}; {step}", quoted(file)));
        compiled = run_rustc(file, folder, &[&copy, "--crate-name", "main"])?;
    }
    if !compiled.is_success {
        check_compiler(file, folder)?;
    }
    Ok(compiled)
}

/// Refuses a compiler that fails whatever it is given, so that `file` does not get the blame.
fn check_compiler(file: &Path, folder: &Path) -> Result<(), String> {
    fs::write(folder.join("empty.rs"), "fn main() {}").map_err(|error| broken(file, error))?;
    let empty = run_rustc(file, folder, &["empty.rs"])?;
    if empty.is_success {
        return Ok(());
    }
    empty.show_messages();
    let problem = "the compiler cannot even build an empty program";
    let step = "it needs a Rust toolchain, the linker cc, and room in TMPDIR";
    Err(format!("{} was not judged: {problem}; {step}", quoted(file)))
}

fn broken(file: &Path, error: io::Error) -> String {
    let (file, place) = (quoted(file), quoted(scratch::place()));
    format!("cannot compile {file} in {place}: {error}; set TMPDIR to another folder")
}

/// Runs the compiler with `arguments` in `folder`, which stands in for that of `file`.
fn run_rustc(file: &Path, folder: &Path, arguments: &[&str]) -> Result<Compiled, String> {
    let broken = |error| broken(file, error);
    let mut command = rustc(file, folder).map_err(broken)?;
    let (child, _listed) = pause::spawn(command.args(arguments)).map_err(|error| {
        let rustc = quoted(command.get_program());
        format!("cannot start {rustc}: {error}; install Rust, or name a compiler in GRADER_RUSTC")
    })?;
    let status = wait(child).map_err(broken)?;

    let written = fs::read(folder.join("messages")).map_err(broken)?;
    let lines: Vec<_> =
        written.split(|&byte| byte == b'\n').map(OsStr::from_bytes).map(as_written).collect();
    Ok(Compiled { is_success: status.success(), messages: lines.join("\n") })
}

/// The command for the compiler, all but its source.
fn rustc(file: &Path, folder: &Path) -> io::Result<Command> {
    // Messages and panics name the file's own folder. The option would be split at an `=`.
    let own_folder = as_written(file.parent().unwrap_or(file).as_os_str()).replace('=', r"\x3d");

    let given = env::var_os("GRADER_RUSTC").filter(|rustc| !rustc.is_empty());
    let mut rustc = PathBuf::from(given.unwrap_or("rustc".into()));
    if rustc.components().count() > 1 {
        rustc = env::current_dir()?.join(rustc); // It starts in another folder.
    }
    let mut command = Command::new(rustc);
    command.args(FLAGS).arg(format!("--remap-path-prefix=.={own_folder}"));
    command.arg("-o").arg(scratch::program());
    // The linker's temporary files go in the folder too.
    command.current_dir(folder).env("TMPDIR", folder);
    // `make judge` runs us through Cargo, whose variables a grader does not have.
    for (variable, _) in env::vars_os() {
        if variable.as_bytes().starts_with(b"CARGO") {
            command.env_remove(variable);
        }
    }
    let messages = File::create(folder.join("messages"))?;
    command.stdin(Stdio::null()).stdout(messages.try_clone()?).stderr(messages);
    Ok(command)
}

fn as_written(text: &OsStr) -> String {
    single_backslashes(&escaped(text))
}

/// Waits for the compiler, or ends it if the judge has to stop.
fn wait(child: Child) -> io::Result<ExitStatus> {
    let mut group = Group::of(child);
    while stop::check().is_ok() && !group.has_exited()? {
        thread::sleep(Duration::from_millis(1));
    }
    let exit = group.end()?;
    stop::check()?;
    Ok(exit.status)
}
