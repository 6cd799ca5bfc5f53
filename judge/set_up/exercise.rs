//! The names of our exercises.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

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
