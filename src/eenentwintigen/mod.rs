//! Eenentwintigen: the score of the bank's turn.

mod rules;

#[cfg(feature = "terminal")]
mod dialogue;
mod read;
#[cfg(test)]
mod tests;

use self::rules::{Bank, Stop};
use crate::cli::Program;
use crate::error::Error;
use crate::input::Input;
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

fn play() -> Result<Bank, Error> {
    #[cfg(feature = "terminal")]
    if crate::terminal::is_attended() {
        return dialogue::ask();
    }
    read::turn(&mut Input::new(io::stdin().lock()))
}

impl fmt::Display for Bank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.total)
    }
}

fn explain(finished: &Bank, out: &mut dyn Write) -> io::Result<()> {
    let mut bank = Bank::default();
    for (number, &card) in (1..).zip(&finished.cards) {
        let (symbol, points) = (read::symbol(card), card.points());
        let sum = bank.total + points;
        writeln!(out, "Kaart {number}: {symbol} telt voor {points}, totaal {sum}.")?;
        bank.draw(card);
        if bank.total < sum {
            writeln!(out, "  Boven 21: een aas telt nu voor 1, totaal {bank}.")?;
        }
    }
    let why = match bank.stop() {
        Some(Stop::Bust) => "ze heeft meer dan 21 punten en is kapot",
        Some(Stop::Enough) => "ze heeft 17 punten of meer",
        Some(Stop::SevenCards) => "ze heeft zeven kaarten",
        None => return Ok(()),
    };
    writeln!(out, "De bank stopt: {why}.")
}
