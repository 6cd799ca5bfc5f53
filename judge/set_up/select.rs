//! Choosing the cases that a call asks for.

use super::cases::{self, check_file, Case, LAYOUT};
use super::options::{Options, Solution};
use super::{advice, exercise};
use crate::text::{quoted, say};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The cases of the source that the judge was built from.
const OUR_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cases");

/// The cases that a call asks for.
pub struct Selection {
    /// Those to judge, in natural order and fit to run.
    pub cases: Vec<Case>,
    /// How many others name no exercise, and so may have been meant for the chosen one.
    pub left_out: usize,
}

/// Chooses the cases, or says why that cannot be done.
pub fn select(options: &Options) -> Result<Selection, String> {
    let has_folder = options.cases.is_some() || fs::symlink_metadata("cases").is_ok();
    let uses_ours = !has_folder && Path::new(OUR_CASES).is_dir();
    let default = if uses_ours { OUR_CASES } else { "cases" };
    let folder = options.cases.as_deref().unwrap_or(Path::new(default));

    let (mut chosen, mut names) = (Vec::new(), Vec::new());
    for word in &options.filters {
        if is_path_of_case(word, has_folder) {
            chosen.push(Case::at(Path::new(word)));
        } else {
            names.push(word);
        }
    }
    let exercise = chosen_exercise(options);
    let mut all = Vec::new();
    if options.filters.is_empty() || !names.is_empty() {
        if uses_ours {
            say(&format!("there is no \"cases\" here; using {}", quoted(folder)));
        }
        all = cases::list(folder)?;
        for name in names {
            let found = matching(&all, name);
            if found.is_empty() {
                return Err(no_match(name, &all, folder, options));
            }
            chosen.extend(found);
        }
        if options.filters.is_empty() {
            chosen = meant_for(exercise, all.clone())?;
        }
    }
    cases::sort(&mut chosen);
    check(&chosen, options)?;
    let left_out = match exercise {
        Some(exercise) => tell_left_out(all, folder, &chosen, exercise),
        None => 0,
    };
    Ok(Selection { cases: chosen, left_out })
}

/// The exercise that a filter names or, with no filter, that a Rust file is named after.
fn chosen_exercise(options: &Options) -> Option<&'static str> {
    match &options.solution {
        Solution::Rust(file) if options.filters.is_empty() => exercise::of_files(&[file]),
        _ => options.filters.iter().find_map(|word| exercise::named(word)),
    }
}

/// Counts the `cases` of `folder` that name no exercise and are not `chosen`, and says so on stderr.
fn tell_left_out(mut cases: Vec<Case>, folder: &Path, chosen: &[Case], exercise: &str) -> usize {
    // A case that was chosen by its path may have the same name, but be in another folder.
    let chosen_here = chosen.iter().filter(|case| case.is_in(folder));
    let judged: HashSet<_> = chosen_here.map(|case| &case.name).collect();
    cases.retain(|case| case.exercise().is_none() && !judged.contains(&case.name));
    cases::sort(&mut cases);
    if !cases.is_empty() {
        let names = cases::names(&cases);
        let step = format!("if one is for {exercise}, start its name with {exercise}-");
        say(&format!("cases that name no exercise are left out: {names}; {step}"));
    }
    cases.len()
}

/// Whether the filter `word` leads to a case. A bare word is first of all a name, as `risk` is.
fn is_path_of_case(word: &OsStr, has_folder: bool) -> bool {
    let is_bare = !word.as_bytes().contains(&b'/') && word != ".";
    if is_bare && (has_folder || exercise::named(word).is_some()) {
        return false;
    }
    let path = Path::new(word);
    path.join("in").exists() || path.join("out").exists()
}

/// The case that is called `name`, or else all that start with it. An exercise's name never stands
/// for one case alone.
fn matching(all: &[Case], name: &OsStr) -> Vec<Case> {
    match all.iter().find(|case| case.name == name) {
        Some(case) if exercise::named(name).is_none() => vec![case.clone()],
        _ => all.iter().filter(|case| case.matches(name)).cloned().collect(),
    }
}

/// The error for a `word` that selects nothing. It may have been meant as the solution.
fn no_match(word: &OsStr, all: &[Case], folder: &Path, options: &Options) -> String {
    if advice::is_rust(word) {
        if let Err(problem) = check_file(Path::new(word), "check the name of your Rust file") {
            return problem;
        }
    }
    let problem = format!("no case in {} matches {}", quoted(folder), quoted(word));
    let exercises = cases::exercises(all);
    if let Some(exercise) = exercise::named(word) {
        let mut step = format!("if they are for {exercise}, start their names with {exercise}-");
        if exercises.is_empty() && takes_any_name(&options.solution, exercise) {
            step += &format!(", or leave out the word {exercise}");
        }
        return format!("{problem}; {step}; otherwise give another --cases DIR");
    }
    let mut call = options.call.clone();
    if options.filters.first().is_some_and(|first| first == word) {
        if let Some(exercise) = exercise_shown(options, &exercises) {
            call.arguments.insert(0, exercise.into());
        }
    }
    let mut step = String::from("give ");
    if !exercises.is_empty() {
        step += &format!("an exercise ({}), ", exercises.join(", "));
    }
    step += "the start of a case's name, another --cases DIR, or -- before a command";
    let step = advice::missing_dashes_or_dodona(word, &call).unwrap_or(step);
    format!("{problem}; {step}")
}

/// Whether `solution` is run as `exercise` asks, also on a case whose name does not say so.
fn takes_any_name(solution: &Solution, exercise: &str) -> bool {
    match solution {
        Solution::Ours => false,
        Solution::Dodona(_) => exercise != exercise::WITH_FUNCTION,
        Solution::Rust(_) | Solution::Command { .. } => true,
    }
}

/// The one of `exercises` that the solution is named after, also if it was given as a filter.
fn exercise_shown(options: &Options, exercises: &[&str]) -> Option<&'static str> {
    let shown = match &options.solution {
        Solution::Ours => exercise::of_files(&options.filters),
        Solution::Rust(file) | Solution::Dodona(file) => exercise::of_files(&[file]),
        Solution::Command { program, arguments } => {
            exercise::of_files(arguments).or_else(|| exercise::of_files(&[program]))
        }
    };
    shown.filter(|shown| exercises.contains(shown))
}

/// The cases of `exercise`, if there is one and the cases name exercises at all.
fn meant_for(exercise: Option<&str>, mut cases: Vec<Case>) -> Result<Vec<Case>, String> {
    let Some(named) = exercise else { return Ok(cases) };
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
    let spanned = cases::exercises(cases);
    if !is_ours && spanned.len() > 1 {
        let mut step = "name only yours as the filter".to_string();
        if options.filters.is_empty() {
            let shown = exercise_shown(options, &spanned);
            let mut mended = options.call.arguments.clone();
            mended.insert(0, shown.unwrap_or("EXERCISE").into());
            step += if shown.is_some() { ", as in: " } else { ", in the place of EXERCISE: " };
            step += &options.call.judge_with(&mended);
        }
        return Err(format!("the cases span several exercises ({}); {step}", spanned.join(", ")));
    }
    Ok(())
}
