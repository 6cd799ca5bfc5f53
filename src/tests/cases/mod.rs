//! The cases: ours pass them, so does an independent solution, and each known mistake fails one.

mod combat;
mod eenentwintigen;
mod risk;

use crate::support::*;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

#[test]
fn our_programs_pass_every_case() {
    run(JUDGE, &["--time-limit", "60"], "")
        .shows(0, &["combat", "eenentwintigen", "risk", " 0 failed\n"]);
}

/// Checks that `solve` passes all of `game`'s cases, and fails one with each mistake.
/// A solution that crashes or hangs, and so gives `None`, is the weakest proof: it does not count.
fn prove<M: Copy + Debug>(
    game: &str,
    mistakes: &[M],
    solve: fn(&str, Option<M>) -> Option<String>,
) {
    let folders = fs::read_dir(Path::new(ROOT).join("cases")).unwrap().map(Result::unwrap);
    let cases: Vec<[String; 2]> = folders
        .filter(|folder| folder.file_name().to_string_lossy().starts_with(game))
        .map(|folder| {
            ["in", "out"].map(|file| fs::read_to_string(folder.path().join(file)).unwrap())
        })
        .collect();
    for [input, output] in &cases {
        assert_eq!(solve(input, None).as_ref(), Some(output), "{input}");
    }
    for &mistake in mistakes {
        let caught = |[input, output]: &[String; 2]| {
            solve(input, Some(mistake)).is_some_and(|wrong| wrong != *output)
        };
        assert!(cases.iter().any(caught), "no case catches {mistake:?}");
    }
}
