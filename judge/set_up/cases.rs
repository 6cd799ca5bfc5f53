//! A case, and a folder of them.

use super::exercise;
use crate::text::{quoted, say};
use std::cmp::Ordering;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a case looks like, for an error.
pub const LAYOUT: &str = "a case is a folder with the files in and out";
/// How many cases a message names. It counts the rest.
const MOST_NAMED: usize = 20;

/// A folder with the files `in` and `out`.
#[derive(Clone)]
pub struct Case {
    pub name: OsString,
    parent: Arc<Path>,
    /// It was given by its path, so its name may not find it.
    by_path: bool,
}

impl Case {
    /// The case that `path` leads to.
    pub fn at(path: &Path) -> Case {
        // A path such as `.` does not spell out the name.
        let path = match path.file_name() {
            Some(_) => path.into(),
            None => path.canonicalize().unwrap_or(path.into()),
        };
        let name = path.file_name().unwrap_or_default().into();
        Case { name, parent: path.parent().unwrap_or(&path).into(), by_path: true }
    }

    /// The path of the case's `in` or `out`.
    pub fn file(&self, file: &str) -> PathBuf {
        self.parent.join(&self.name).join(file)
    }

    /// The exercise that the case is for, if it is one of ours.
    pub fn exercise(&self) -> Option<&'static str> {
        exercise::of_case(&self.name)
    }

    /// Whether the name starts with `prefix`. So `risk` matches `risk2-1`, unless `risk2` is in
    /// `exercises.txt` too.
    pub fn matches(&self, prefix: &OsStr) -> bool {
        match (exercise::named(prefix), self.exercise()) {
            (Some(wanted), Some(own)) => wanted == own,
            _ => self.name.as_bytes().starts_with(prefix.as_bytes()),
        }
    }

    /// Whether this is one of the cases in `folder`, by whatever path.
    pub fn is_in(&self, folder: &Path) -> bool {
        is_same_folder(&self.parent, folder)
    }

    /// An argument that selects this case alone, and does not read as an option or an exercise.
    pub fn filter(&self) -> OsString {
        let reads_as_option = self.name.as_bytes().starts_with(b"-");
        let reads_as_exercise = exercise::named(&self.name).is_some();
        if !self.by_path && !reads_as_option && !reads_as_exercise {
            return self.name.clone();
        }
        let parent = self.parent.strip_prefix(".").unwrap_or(&self.parent);
        Path::new(".").join(parent).join(&self.name).into()
    }
}

/// The cases in `folder`. Files that look as if they were meant as cases get a remark.
pub fn list(folder: &Path) -> Result<Vec<Case>, String> {
    let shown = quoted(folder);
    let unreadable =
        |error| format!("cannot read {shown}: {error}; name a folder of cases with --cases DIR");
    let parent: Arc<Path> = folder.into();
    let (mut cases, mut strays) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let (name, kind) = (entry.file_name(), entry.file_type().map_err(unreadable)?);
        if name.as_bytes().starts_with(b".") {
            continue;
        }
        // A broken link may well have been a case, so it stays in and gets its error.
        if kind.is_dir() || (kind.is_symlink() && !entry.path().is_file()) {
            cases.push(Case { name, parent: parent.clone(), by_path: false });
        } else if [".in", ".ans", ".out"].iter().any(|end| name.to_string_lossy().ends_with(end)) {
            strays.push(name);
        }
    }
    if let Some(stray) = strays.iter().min() {
        let case = folder.join(stray).with_extension("");
        let (input, output) = (quoted(case.join("in")), quoted(case.join("out")));
        let stray = quoted(stray);
        say(&format!("files such as {stray} are ignored; a case is {input} and {output}"));
    }
    if cases.is_empty() {
        return Err(format!("no cases in {shown}; {LAYOUT}; or use --cases DIR"));
    }
    Ok(cases)
}

/// Puts `cases` in natural order, each once.
pub fn sort(cases: &mut Vec<Case>) {
    cases.sort_unstable_by(|a, b| natural_order(&a.name, &b.name));
    cases.dedup_by(|a, b| a.name == b.name && a.is_in(&b.parent));
}

/// Whether two paths lead to one folder.
fn is_same_folder(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// The exercises that `cases` are for.
pub fn exercises(cases: &[Case]) -> Vec<&'static str> {
    let has_a_case = |name: &&str| cases.iter().any(|case| case.exercise() == Some(name));
    exercise::all().filter(has_a_case).collect()
}

/// The names of `cases`, for a message.
pub fn names(cases: &[Case]) -> String {
    let named: Vec<String> = cases.iter().take(MOST_NAMED).map(|case| quoted(&case.name)).collect();
    let mut text = named.join(", ");
    if cases.len() > MOST_NAMED {
        text += &format!(" and {} more", cases.len() - MOST_NAMED);
    }
    text
}

/// Refuses anything but a readable file, with `step` as the advice.
pub fn check_file(path: &Path, step: &str) -> Result<(), String> {
    // Look before opening: opening a named pipe would wait for ever.
    let opened = match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::new(io::ErrorKind::Other, "not a file")),
        _ => File::open(path),
    };
    opened.map(drop).map_err(|error| format!("cannot read {}: {error}; {step}", quoted(path)))
}

/// The order in which a run of digits counts as one number, so 2 comes before 10.
fn natural_order(a: &OsStr, b: &OsStr) -> Ordering {
    parts(a).cmp(parts(b)).then(a.cmp(b))
}

/// Each byte or number in `name`. A number sorts as a `0` would, then by length, then by digits.
fn parts(name: &OsStr) -> impl Iterator<Item = (u8, usize, &[u8])> {
    let mut rest = name.as_bytes();
    std::iter::from_fn(move || {
        let first = *rest.first()?;
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let zeros = rest.iter().take_while(|&&byte| byte == b'0').count();
        let number = &rest[zeros..digits];
        rest = &rest[digits.max(1)..];
        Some((if digits == 0 { first } else { b'0' }, number.len(), number))
    })
}
