//! The names of our exercises.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The exercise that asks for a function of a path, not for a program.
pub const WITH_FUNCTION: &str = "combat";

/// Every exercise.
pub fn all() -> impl Iterator<Item = &'static str> {
    include_str!("../../src/exercises.txt").split_whitespace()
}

/// The exercise that is called exactly `word`.
pub fn named(word: &OsStr) -> Option<&'static str> {
    all().find(|exercise| *exercise == word)
}

/// The exercise that a case's `name` names, up to its first `-`.
pub fn of_case(name: &OsStr) -> Option<&'static str> {
    let prefix = name.as_bytes().split(|&byte| byte == b'-').next()?;
    named(OsStr::from_bytes(prefix))
}

/// The exercise that the name of one of `files` starts with, or else that of its folder.
pub fn of_files(files: &[impl AsRef<Path>]) -> Option<&'static str> {
    let files = files.iter().map(AsRef::as_ref);
    let by_name = files.clone().find_map(|file: &Path| at_start(file.file_name()?));
    by_name.or_else(|| files.filter(|file| file.is_file()).find_map(of_folder))
}

fn of_folder(file: &Path) -> Option<&'static str> {
    let folder = Path::new(".").join(file.parent()?).canonicalize().ok()?;
    at_start(folder.file_name()?)
}

/// The exercise in a name such as `risk.rs`, `risk_2.rs` or `Risk (1).rs`, but not `risky.rs`.
fn at_start(name: &OsStr) -> Option<&'static str> {
    let name = name.to_string_lossy().to_lowercase();
    let starts_so = |exercise: &&str| {
        name.strip_prefix(exercise).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    all().filter(starts_so).max_by_key(|exercise| exercise.len())
}
