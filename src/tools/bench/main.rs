//! `make bench`: our speed against plain baselines, side by side in one run.

mod games;
mod processes;
#[path = "../../random.rs"]
mod random;

// The engine is private to the library, so its source is compiled in here.
#[path = "../../combat"]
mod combat {
    mod endless;
    pub mod engine;
    pub mod outcome;
    #[allow(dead_code)]
    mod solution;
}

use std::io;
use std::time::Instant;

fn main() -> io::Result<()> {
    // `cargo run` sets this, which slows every start and would flatter the ratios.
    std::env::remove_var("LD_LIBRARY_PATH");
    processes::programs()?;
    games::combat();
    processes::judge()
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

/// The medians of `count` times of ours and of the baseline, taken by turns.
/// `sample` gets the sample's number and whether it is ours.
fn side_by_side(count: usize, mut sample: impl FnMut(usize, bool) -> f64) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for index in 0..count {
        for side in [index % 2, 1 - index % 2] {
            times[side].push(sample(index, side == 0));
        }
    }
    times.map(median)
}

/// Prints one result against its target.
fn row(name: &str, [ours, baseline]: [f64; 2], most: f64, remark: &str) {
    let (ratio, ours, baseline) = (ours / baseline, ours * 1e3, baseline * 1e3);
    let met = if ratio <= most { "met" } else { "MISSED" };
    print!("  {name:22}{ours:10.4} /{baseline:10.4} ms = {ratio:5.2}");
    println!(" (at most {most:.2}: {met}){remark}");
}
