//! The wait between an edit and its verdict: for a file of one's own, and for one of our rules.

use super::processes::{built, succeed};
use super::{row, seconds, side_by_side, times};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

const SOLUTION: &str = "src/risk/solution.rs";
/// One rule in two forms, both right.
const RULE: [&str; 2] = ["attacker > defender", "defender < attacker"];

/// Prints the figure of `judge FILE`. The baseline writes its program to `scratch`.
pub fn file_to_verdict(scratch: &Path) -> io::Result<()> {
    println!("The judge on a Rust file / rustc -O of that file");
    fs::create_dir_all(scratch)?;
    let judge = built("judge")?;
    let medians = side_by_side(
        21,
        |_| seconds(|| succeed(Command::new(&judge).arg(SOLUTION).stdout(Stdio::null()))),
        |_| {
            seconds(|| {
                succeed(Command::new("rustc").args(["-O", SOLUTION, "--out-dir"]).arg(scratch))
            })
        },
    );
    row("file to verdict", medians, 1.3, "");
    fs::remove_dir_all(scratch)
}

/// Prints the figures of `make judge`, working in `copy`.
pub fn edit_to_verdict(copy: &Path) -> io::Result<()> {
    println!("make judge after an edit to Risk's rule / rustc -O of that solution alone");
    fs::create_dir_all(copy)?;
    let project = ["Cargo.toml", "Cargo.lock", "Makefile", "src", "judge", "cases"];
    succeed(Command::new("cp").arg("-R").args(project).arg(copy));
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(copy).env("CARGO_TARGET_DIR", "target");
        seconds(|| succeed(command.env_remove("MAKEFLAGS").stdout(Stdio::null())))
    };
    let first = run("make", &["judge"]);
    let original = fs::read_to_string(SOLUTION)?;
    let versions = [original.replace(RULE[0], RULE[1]), original];
    assert!(versions[0] != versions[1], "{SOLUTION} no longer has {:?}", RULE[0]);
    let medians = side_by_side(
        11,
        |index| {
            fs::write(copy.join(SOLUTION), &versions[index % 2]).expect("the copy is ours");
            run("make", &["judge"])
        },
        |_| run("rustc", &["-O", SOLUTION]),
    );
    println!("{}, after {first:.1} s for the first build", times("edit to verdict", medians));
    fs::remove_dir_all(copy)
}
