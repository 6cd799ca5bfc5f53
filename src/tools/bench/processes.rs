//! Whole processes: the three programs against an empty one, the judge against a bare loop.

use super::{row, seconds, side_by_side};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Prints the figures of the programs.
pub fn programs() -> io::Result<()> {
    println!("A whole program / an empty Rust program");
    let empty = built("examples/empty")?;
    for name in include_str!("../../exercises.txt").split_whitespace() {
        let (program, folder) = (built(name)?, example(name)?);
        let times = side_by_side(
            2001,
            |_| seconds(|| run(&program, &folder)),
            |_| seconds(|| run(&empty, &folder)),
        );
        row(name, times, 1.15, &memory(&["--memory-limit", "4", &folder.to_string_lossy()])?);
    }
    Ok(())
}

/// The case to time for `exercise`: its first by name. A deal should have the usual 50 cards.
fn example(exercise: &str) -> io::Result<PathBuf> {
    let start =
        if exercise == "combat" { "combat-50-cards-player".into() } else { format!("{exercise}-") };
    let names = fs::read_dir("cases")?.flatten().map(|entry| entry.file_name());
    let first = names.filter(|name| name.to_string_lossy().starts_with(&start)).min();
    Ok(Path::new("cases").join(first.ok_or(io::ErrorKind::NotFound)?))
}

/// Prints the figures of the judge, on cases that it writes to `scratch`.
pub fn judge(scratch: &Path) -> io::Result<()> {
    let jobs = thread::available_parallelism()?.get();
    println!("The judge / a bare loop that starts the same processes, {jobs} jobs");
    let (judge, risk, cases) = (built("judge")?, built("risk")?, &*scratch.to_string_lossy());
    let arguments = ["--cases", cases, "-j", &jobs.to_string()];
    let input = fs::read("cases/risk-example-1/in")?;
    let output = fs::read("cases/risk-example-1/out")?;
    for (count, samples) in [(1_000, 21), (10_000, 5)] {
        let _ = fs::remove_dir_all(cases);
        let folders: Vec<_> =
            (0..count).map(|n| Path::new(cases).join(format!("risk-{n}"))).collect();
        for folder in &folders {
            fs::create_dir_all(folder)?;
            fs::write(folder.join("in"), &input)?;
            fs::write(folder.join("out"), &output)?;
        }
        let times = side_by_side(
            samples,
            |_| seconds(|| succeed(command(&judge).args(arguments))),
            |_| seconds(|| bare_loop(&risk, &folders, jobs)),
        );
        row(&format!("{count} cases"), times, 1.25, &memory(&arguments)?);
    }
    fs::remove_dir_all(cases)
}

/// The baseline: no output is read, no limit is kept, nothing is compared.
fn bare_loop(program: &Path, folders: &[PathBuf], jobs: usize) {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| {
                while let Some(folder) = folders.get(next.fetch_add(1, Ordering::Relaxed)) {
                    run(program, folder);
                }
            });
        }
    });
}

/// The highest peak that the judge reports. On Linux that covers the judge's own too.
fn memory(arguments: &[&str]) -> io::Result<String> {
    let report = Command::new(built("judge")?).arg("-v").args(arguments).output()?;
    let text = String::from_utf8_lossy(&report.stdout);
    assert!(report.status.success(), "{text}");
    let peaks = text.lines().filter_map(|line| line.strip_suffix(" MiB)")?.rsplit(' ').next());
    let peak = peaks.filter_map(|peak| peak.parse().ok()).fold(0.0, f64::max);
    Ok(format!(", in {peak:.1} MiB"))
}

fn run(program: &Path, case: &Path) {
    succeed(command(program).stdin(File::open(case.join("in")).expect("a case has its input")));
}

fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdout(Stdio::null());
    command
}

/// Runs `command`, which must succeed.
pub fn succeed(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

/// A file in Cargo's folder for this profile.
pub fn built(name: &str) -> io::Result<PathBuf> {
    std::env::current_exe()?.with_file_name("..").join(name).canonicalize()
}
