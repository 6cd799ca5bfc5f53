//! Risk: who loses how many units in one attack.

#[allow(dead_code)] // Its `main` is for when the file is compiled alone.
mod solution;

mod dialogue;
mod read;
#[cfg(test)]
mod tests;

use crate::cli::Program;
use crate::error::Error;
use crate::input::Input;
use crate::terminal;
use read::Battle;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the `risk` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let program = Program {
        name: "risk",
        help: &[
            "Leest vijf worpen (1 tot en met 6): drie van de aanvaller, dan twee van de",
            "verdediger. Schrijft hoeveel eenheden elk verliest.\n",
            "Voorbeeld:",
            "  $ echo 2 5 1 4 3 | risk",
            "  Verloren eenheden aanvaller: 1",
            "  Verloren eenheden verdediging: 1",
        ],
        takes_file: false,
        play: |_| play(),
        explain,
    };
    program.run()
}

fn play() -> Result<Battle, Error> {
    if terminal::is_attended() {
        return dialogue::ask();
    }
    read::battle(&mut Input::new(io::stdin().lock()))
}

impl fmt::Display for Battle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&solution::answer(&solution::losses(&self.attack, &self.defence)))
    }
}

fn explain(battle: &Battle, out: &mut dyn Write) -> io::Result<()> {
    let attack = solution::high_to_low(&battle.attack);
    let defence = solution::high_to_low(&battle.defence);
    let list = |dice: &[u32]| dice.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    writeln!(out, "Aanvaller: {} (de laagste telt niet mee)", list(&attack))?;
    writeln!(out, "Verdediger: {}", list(&defence))?;
    for (attacker, defender) in attack.into_iter().zip(defence) {
        let why = if solution::losses(&[attacker], &[defender]).defender == 1 {
            "de aanvaller gooit hoger, dus de verdediger"
        } else if attacker == defender {
            "gelijk is niet hoger, dus de aanvaller"
        } else {
            "de verdediger gooit hoger, dus de aanvaller"
        };
        writeln!(out, "{attacker} tegen {defender}: {why} verliest een eenheid.")?;
    }
    Ok(())
}
