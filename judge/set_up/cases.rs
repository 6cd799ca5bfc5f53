//! Finding the cases.

use super::options::{Options, Solution};
use super::{advice, exercise};
use crate::text::{quoted, say};
use std::cmp::Ordering;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The cases of the source that the judge was built from.
const OUR_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cases");
const LAYOUT: &str = "a case is a folder with the files in and out";

/// A folder with the files `in` and `out`.
#[derive(Clone)]
pub struct Case {
    pub name: OsString,
    parent: Arc<Path>,
    /// It was given by its path, so its name may not find it.
    by_path: bool,
}

impl Case {
    fn at(path: &Path) -> Case {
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

    /// Whether the name starts with `prefix`. `risk` does not match the cases of a `risk2`.
    fn matches(&self, prefix: &OsStr) -> bool {
        match (exercise::named(prefix), self.exercise()) {
            (Some(wanted), Some(own)) => wanted == own,
            _ => self.name.as_bytes().starts_with(prefix.as_bytes()),
        }
    }

    /// An argument that selects this case alone, and does not read as an option.
    pub fn filter(&self) -> OsString {
        if !self.by_path && !self.name.as_bytes().starts_with(b"-") {
            return self.name.clone();
        }
        let parent = self.parent.strip_prefix(".").unwrap_or(&self.parent);
        Path::new(".").join(parent).join(&self.name).into()
    }
}

/// The cases to judge, in natural order and fit to run.
pub fn select(options: &Options) -> Result<Vec<Case>, String> {
    let has_folder = options.cases.is_some() || fs::symlink_metadata("cases").is_ok();
    let (paths, names): (Vec<_>, Vec<_>) =
        options.filters.iter().partition(|filter| is_path_of_case(filter, has_folder));
    let mut cases = Vec::new();
    if paths.is_empty() || !names.is_empty() {
        let mut folder = options.cases.as_deref().unwrap_or(Path::new("cases"));
        if !has_folder && Path::new(OUR_CASES).is_dir() {
            folder = Path::new(OUR_CASES);
            say(&format!("there is no \"cases\" here; using {}", quoted(folder)));
        }
        cases = list(folder)?;
        if !names.is_empty() {
            cases = filter(&cases, &names, folder, options)?;
        } else if let Solution::Rust(file) = &options.solution {
            cases = meant_for(file, cases)?;
        }
    }
    cases.extend(paths.iter().map(|path| Case::at(Path::new(path))));
    cases.sort_unstable_by(|a, b| natural_order(&a.name, &b.name));
    cases.dedup_by(|a, b| a.name == b.name && is_same_folder(&a.parent, &b.parent));
    check(&cases, options)?;
    Ok(cases)
}

/// Whether `filter` leads to a case. A bare word is first of all a name, as `risk` is.
fn is_path_of_case(filter: &OsStr, has_folder: bool) -> bool {
    let is_word = !filter.as_bytes().contains(&b'/') && filter != ".";
    let is_name = has_folder || exercise::named(filter).is_some();
    let has = |file| Path::new(filter).join(file).exists();
    !(is_word && is_name) && (has("in") || has("out"))
}

/// The cases in `folder`. Files that look as if they were meant as cases get a remark.
fn list(folder: &Path) -> Result<Vec<Case>, String> {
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

/// The cases of the exercise that `file` is named after, if it and the cases name exercises at all.
fn meant_for(file: &Path, mut cases: Vec<Case>) -> Result<Vec<Case>, String> {
    let Some(named) = exercise::of_file(file) else { return Ok(cases) };
    if cases.iter().any(|case| case.exercise().is_some()) {
        cases.retain(|case| case.exercise() == Some(named));
    }
    if cases.is_empty() {
        return Err(format!(
            "there are no cases for {named}; give a filter, or another --cases DIR"
        ));
    }
    Ok(cases)
}

fn filter(
    cases: &[Case],
    filters: &[&OsString],
    folder: &Path,
    options: &Options,
) -> Result<Vec<Case>, String> {
    let mut kept = Vec::new();
    for filter in filters {
        let name = name_in(folder, Path::new(filter)).unwrap_or(filter);
        if let Some(case) = cases.iter().find(|case| case.name == name) {
            kept.push(case.clone());
            continue;
        }
        let before = kept.len();
        kept.extend(cases.iter().filter(|case| case.matches(name)).cloned());
        if kept.len() == before {
            if advice::is_rust(filter) {
                check_file(Path::new(filter), "check the name of your Rust file")?;
            }
            let step = advice::missing_dashes(filter, &options.call).unwrap_or(
                "give the start of a case's name, another --cases DIR, or -- before a command"
                    .into(),
            );
            let (filter, folder) = (quoted(filter), quoted(folder));
            return Err(format!("no case in {folder} matches {filter}; {step}"));
        }
    }
    Ok(kept)
}

/// The last part of `path`, if that is all of it or the rest leads to `folder`.
fn name_in<'a>(folder: &Path, path: &'a Path) -> Option<&'a OsStr> {
    let parent = path.parent()?;
    path.file_name().filter(|_| parent.as_os_str().is_empty() || is_same_folder(parent, folder))
}

fn is_same_folder(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Refuses cases that are broken, or that the solution cannot all be meant for.
fn check(cases: &[Case], options: &Options) -> Result<(), String> {
    let is_ours = options.solution == Solution::Ours;
    for case in cases {
        for file in [case.file("in"), case.file("out")] {
            check_file(&file, LAYOUT)?;
        }
        if is_ours && case.exercise().is_none() {
            let starts = exercise::all().collect::<Vec<_>>().join("-, ");
            let step = format!("start its name with one of {starts}-, or add -- COMMAND");
            return Err(format!("unknown program for case {}; {step}", quoted(&case.name)));
        }
    }
    let spanned = exercises(cases);
    if !is_ours && spanned.len() > 1 {
        let mut step = "name only yours as the filter".to_string();
        if options.filters.is_empty() {
            let mut mended = options.call.arguments.clone();
            mended.insert(0, spanned[0].into());
            step += &format!(", as in: {}", options.call.judge_with(&mended));
        }
        return Err(format!("the cases span several exercises ({}); {step}", spanned.join(", ")));
    }
    Ok(())
}

/// The exercises that `cases` are for.
pub fn exercises(cases: &[Case]) -> Vec<&'static str> {
    let has_a_case = |name: &&str| cases.iter().any(|case| case.exercise() == Some(name));
    exercise::all().filter(has_a_case).collect()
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
