//! Eenentwintigen: the score of the bank's turn.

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
use read::{Card, Turn};
use solution::{Bank, ENOUGH_POINTS, MOST_POINTS};
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the `eenentwintigen` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let program = Program {
        name: "eenentwintigen",
        help: &[
            "Leest kaarten (A, H, V, B, 7, 8, 9 of 10) tot de bank stopt: bij 17 punten",
            "of meer, of na zeven kaarten. Schrijft de score van de bank.\n",
            "Voorbeeld:",
            "  $ echo A V 7 | eenentwintigen",
            "  20",
        ],
        takes_file: false,
        play: |_| play(),
        explain,
    };
    program.run()
}

fn play() -> Result<Turn, Error> {
    if terminal::is_attended() {
        return dialogue::ask();
    }
    read::turn(&mut Input::new(io::stdin().lock()))
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.bank().total)
    }
}

fn explain(turn: &Turn, out: &mut dyn Write) -> io::Result<()> {
    let mut bank = Bank::default();
    for (number, Card { symbol, points }) in (1..).zip(&turn.cards) {
        let sum = bank.total + points;
        writeln!(out, "Kaart {number}: {symbol} telt voor {points}, totaal {sum}.")?;
        bank.draw(*points);
        if bank.total < sum {
            writeln!(out, "  Boven 21: een aas telt nu voor 1, totaal {}.", bank.total)?;
        }
    }
    let why = if bank.total > MOST_POINTS {
        "ze heeft meer dan 21 punten en is kapot"
    } else if bank.total >= ENOUGH_POINTS {
        "ze heeft 17 punten of meer"
    } else {
        "ze heeft zeven kaarten"
    };
    writeln!(out, "De bank stopt: {why}.")
}
