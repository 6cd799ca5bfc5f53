//! Finding the cases, and the command for each.

use super::options::Options;
use super::text::quoted;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

/// All that a folder's name can start.
const EXERCISES: &str = include_str!("../src/exercises.txt");

/// The exercise that a case's name names, up to its first `-`.
pub fn exercise(case: &OsStr) -> Option<&'static str> {
    let prefix = case.as_bytes().split(|&byte| byte == b'-').next();
    EXERCISES.split_whitespace().find(|name| Some(name.as_bytes()) == prefix)
}

/// The names of the cases to judge, in natural order and fit to run.
pub fn select(options: &Options) -> Result<Vec<OsString>, String> {
    let folder = quoted(&options.cases);
    let mut cases = list(&options.cases).map_err(|error| {
        format!("cannot read {folder}: {error}; name a folder of cases with --cases DIR")
    })?;
    if cases.is_empty() {
        let step = "a case is a folder in it with the files in and out; or use --cases DIR";
        return Err(format!("no cases in {folder}; {step}"));
    }
    if !options.filters.is_empty() {
        cases = filter(cases, options)?;
    }
    cases.sort_unstable_by(|a, b| natural(a).cmp(natural(b)).then(a.cmp(b)));
    for case in &cases {
        check_file(&options.cases.join(case).join("in"))?;
        check_file(&options.cases.join(case).join("out"))?;
        if options.command.is_empty() && exercise(case).is_none() {
            let step = "start its name with combat-, eenentwintigen- or risk-, or add -- COMMAND";
            return Err(format!("unknown program for case {}; {step}", quoted(case)));
        }
    }
    let mut spanned: Vec<&str> = cases.iter().filter_map(|case| exercise(case)).collect();
    spanned.dedup();
    if let ([first, _, ..], [_, ..]) = (&spanned[..], &options.command[..]) {
        let step = format!("pick one with a filter, as in: judge {first} -- COMMAND");
        return Err(format!("the cases span several exercises ({}); {step}", spanned.join(", ")));
    }
    Ok(cases)
}

/// The command that answers `case`. Our own programs are in the folder `ours`.
pub fn command(case: &OsStr, options: &Options, ours: &Path) -> Command {
    let Some((program, arguments)) = options.command.split_first() else {
        return Command::new(ours.join(exercise(case).unwrap_or_default()));
    };
    let input = options.cases.join(case).join("in").into_os_string();
    let mut command = Command::new(program);
    command.args(arguments.iter().map(|word| if word == "{}" { &input } else { word }));
    command
}

fn list(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        // A broken link may well have been a case, so it stays in and gets its error.
        let is_case = kind.is_dir() || (kind.is_symlink() && !entry.path().is_file());
        if is_case && !name.as_bytes().starts_with(b".") {
            names.push(name);
        }
    }
    Ok(names)
}

fn filter(cases: Vec<OsString>, options: &Options) -> Result<Vec<OsString>, String> {
    let mut keep = vec![false; cases.len()];
    for filter in &options.filters {
        let name = name_in(&options.cases, Path::new(filter)).unwrap_or(filter);
        let exact = cases.iter().any(|case| case == name);
        let matches = |case: &OsString| match exact {
            true => case == name,
            false => case.as_bytes().starts_with(name.as_bytes()),
        };
        if !cases.iter().any(matches) {
            let (filter, folder) = (quoted(filter), quoted(&options.cases));
            let step = "give the start of a case's name, or another --cases DIR";
            return Err(format!("no case in {folder} matches {filter}; {step}"));
        }
        keep.iter_mut().zip(&cases).for_each(|(keep, case)| *keep |= matches(case));
    }
    Ok(cases.into_iter().zip(keep).filter_map(|(case, keep)| keep.then_some(case)).collect())
}

/// The last part of `path`, if that is all of it or the rest leads to `folder`.
fn name_in<'a>(folder: &Path, path: &'a Path) -> Option<&'a OsStr> {
    let parent = path.parent()?;
    let leads_there = || Some(parent.canonicalize().ok()? == folder.canonicalize().ok()?);
    (parent.as_os_str().is_empty() || leads_there()?).then(|| path.file_name())?
}

fn check_file(path: &Path) -> Result<(), String> {
    // Look before opening: opening a named pipe would wait for ever.
    let opened = fs::metadata(path).and_then(|found| match found.is_file() {
        true => File::open(path),
        false => Err(io::Error::new(io::ErrorKind::InvalidInput, "not a regular file")),
    });
    let step = "give this case the readable files in and out, or remove it";
    opened.map(drop).map_err(|error| format!("cannot read {}: {error}; {step}", quoted(path)))
}

/// A sort key in which a run of digits counts as one number, so 2 comes before 10.
fn natural(name: &OsStr) -> impl Iterator<Item = (u8, usize, &[u8])> {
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
