//! The Combat program on large deals, against its own model answer. Both are whole processes.

use super::processes::{built, succeed};
use super::random::{deck_file, Random};
use super::{row, seconds, side_by_side};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, io};

const SAMPLES: usize = 31;

/// Prints the Combat figures, on deals that it writes to `scratch`.
pub fn combat(scratch: &Path) -> io::Result<()> {
    fs::create_dir_all(scratch)?;
    let (ours, solution) = (built("combat")?, scratch.join("solution"));
    succeed(Command::new("rustc").args(["-O", "src/combat/solution.rs", "-o"]).arg(&solution));

    println!("The Combat program / its solution under rustc -O");
    let finite = deals(10_000, scratch)?;
    for deal in &finite {
        let answer = play(&ours, deal);
        assert!(answer.status.success() && answer == play(&solution, deal), "{deal:?}");
    }
    let times = side_by_side(
        SAMPLES,
        |index| seconds(|| play(&ours, &finite[index])),
        |index| seconds(|| play(&solution, &finite[index])),
    );
    row("10000 cards", times, 0.5, "");

    println!("An endless Combat deal / a finite one");
    let endless = deals(9_999, scratch)?;
    for deal in &endless {
        let error = play(&ours, deal).stderr;
        assert!(String::from_utf8_lossy(&error).contains("eindigt nooit"), "{deal:?}");
    }
    let times = side_by_side(
        SAMPLES,
        |index| seconds(|| play(&ours, &endless[index])),
        |index| seconds(|| play(&ours, &finite[index])),
    );
    row("9999 / 10000 cards", times, 10.0, "");
    fs::remove_dir_all(scratch)
}

/// Writes seeded random deals to `folder`, and returns their paths.
fn deals(cards: usize, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut random, mut files) = (Random(2020), Vec::new());
    for number in 0..SAMPLES {
        let file = folder.join(format!("{cards}-{number}"));
        fs::write(&file, deck_file(&random.deal(cards)))?;
        files.push(file);
    }
    Ok(files)
}

fn play(program: &Path, deal: &Path) -> Output {
    Command::new(program).arg(deal).output().expect("the program was built")
}
