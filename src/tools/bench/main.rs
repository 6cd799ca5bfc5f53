//! `make bench`: our speed against plain baselines, side by side in one run.

mod edit;
mod games;
mod processes;
#[path = "../../random.rs"]
mod random;

use std::io;
use std::time::Instant;

fn main() -> io::Result<()> {
    // `cargo run` sets this, which slows every start and would flatter the ratios.
    std::env::remove_var("LD_LIBRARY_PATH");
    let scratch = std::env::current_exe()?.with_file_name("bench-scratch");
    processes::programs()?;
    games::combat(&scratch)?;
    processes::judge(&scratch)?;
    edit::file_to_verdict(&scratch)?;
    edit::edit_to_verdict(&scratch)
}

/// How many seconds `work` takes.
fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed().as_secs_f64()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The medians of `count` times of ours and of the baseline, which go first by turns.
/// Both get the sample's number.
fn side_by_side(
    count: usize,
    ours: impl Fn(usize) -> f64,
    baseline: impl Fn(usize) -> f64,
) -> [f64; 2] {
    let (mut our_times, mut baseline_times) = (Vec::new(), Vec::new());
    for index in 0..count {
        if index % 2 == 0 {
            our_times.push(ours(index));
            baseline_times.push(baseline(index));
        } else {
            baseline_times.push(baseline(index));
            our_times.push(ours(index));
        }
    }
    [median(our_times), median(baseline_times)]
}

/// Two times and their ratio.
fn times(name: &str, [ours, baseline]: [f64; 2]) -> String {
    format!("  {name:22}{:10.4} /{:10.4} ms = {:5.2}", ours * 1e3, baseline * 1e3, ours / baseline)
}

/// Prints one result against its target.
fn row(name: &str, medians: [f64; 2], most: f64, remark: &str) {
    let met = if medians[0] / medians[1] <= most { "met" } else { "MISSED" };
    println!("{} (at most {most:.2}: {met}){remark}", times(name, medians));
}
