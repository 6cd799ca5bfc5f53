//! Risk: who loses how many units in one attack.

mod rules;

#[cfg(feature = "terminal")]
mod dialogue;
mod read;
#[cfg(test)]
mod tests;

use self::rules::{Battle, Side};
use crate::cli::Program;
use crate::error::Error;
use crate::input::Input;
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
    #[cfg(feature = "terminal")]
    if crate::terminal::is_attended() {
        return dialogue::ask();
    }
    read::battle(&mut Input::new(io::stdin().lock()))
}

impl fmt::Display for Battle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (attacker, defender) = (self.losses(Side::Attacker), self.losses(Side::Defender));
        writeln!(f, "Verloren eenheden aanvaller: {attacker}")?;
        write!(f, "Verloren eenheden verdediging: {defender}")
    }
}

fn explain(battle: &Battle, out: &mut dyn Write) -> io::Result<()> {
    let [high, middle, low] = battle.attack.map(|die| die.pips());
    writeln!(out, "Aanvaller: {high}, {middle}, {low} (de laagste telt niet mee)")?;
    let [high, low] = battle.defence.map(|die| die.pips());
    writeln!(out, "Verdediger: {high}, {low}")?;
    for (attack, defence) in battle.pairs() {
        let why = match rules::loser(attack, defence) {
            Side::Defender => "de aanvaller gooit hoger, dus de verdediger",
            Side::Attacker if attack == defence => "gelijk is niet hoger, dus de aanvaller",
            Side::Attacker => "de verdediger gooit hoger, dus de aanvaller",
        };
        let (attack, defence) = (attack.pips(), defence.pips());
        writeln!(out, "{attack} tegen {defence}: {why} verliest een eenheid.")?;
    }
    Ok(())
}
