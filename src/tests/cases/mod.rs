//! The cases: ours pass them, so does an independent solution, and each known mistake fails one.

pub mod combat;
mod eenentwintigen;
mod risk;

use crate::support::*;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

#[test]
fn our_programs_pass_every_case() {
    let report = run(JUDGE, &["--time-limit", "60"], "");
    report.shows(0, &exercises().chain([" 0 failed\n"]).collect::<Vec<_>>());
}

#[test]
fn no_case_has_a_form_that_a_right_solution_may_stumble_over() {
    for game in exercises() {
        for [input, _] in cases(game) {
            assert!(input.lines().all(|line| line == line.trim()), "{input:?}");
            // Only a deck file may lack its final newline; a grader's stdin never does.
            assert!(input.ends_with('\n') || game == "combat", "{input:?}");
        }
    }
}

/// The `in` and `out` of each of `game`'s cases.
pub fn cases(game: &str) -> Vec<[String; 2]> {
    let folders = fs::read_dir(Path::new(ROOT).join("cases")).unwrap().map(Result::unwrap);
    let read = |folder: &Path, file| fs::read_to_string(folder.join(file)).unwrap();
    let cases: Vec<_> = folders
        .filter(|folder| folder.file_name().to_string_lossy().split('-').next() == Some(game))
        .map(|folder| ["in", "out"].map(|file| read(&folder.path(), file)))
        .collect();
    assert!(!cases.is_empty(), "{game} has no cases");
    cases
}

/// A solution that gives the output for an input, with one mistake or none.
/// If it would crash or hang, it gives `None`.
type Solve<M> = fn(&str, Option<M>) -> Option<String>;

/// Checks that `solve` passes all of `game`'s cases, and fails one with each mistake.
fn prove<M: Copy + Debug>(game: &str, mistakes: &[M], solve: Solve<M>) {
    let cases = cases(game);
    for [input, output] in &cases {
        assert_eq!(solve(input, None).as_ref(), Some(output), "{input}");
    }
    for &mistake in mistakes {
        assert!(is_caught(&cases, mistake, solve), "no case catches {mistake:?}");
    }
}

/// Whether `mistake` gives a wrong answer on one of `cases`.
/// A crash or a hang is the weakest proof: it does not count.
fn is_caught<M: Copy>(cases: &[[String; 2]], mistake: M, solve: Solve<M>) -> bool {
    let is_wrong = |[input, output]: &[String; 2]| {
        solve(input, Some(mistake)).is_some_and(|answer| answer != *output)
    };
    cases.iter().any(is_wrong)
}
