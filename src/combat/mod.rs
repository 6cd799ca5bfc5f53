//! Combat: the score of whoever ends up with all the cards.

#[allow(dead_code)] // Its `main` is for when the file is compiled alone.
mod solution;

mod dialogue;
mod endless;
mod engine;
mod outcome;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod transcript;

use crate::cli::Program;
use crate::error::Error;
use crate::input::Input;
use crate::terminal;
use engine::Deal;
use outcome::{NoWinner, ROUND_LIMIT};
use std::path::Path;
use std::process::ExitCode;
use std::{fmt, io};

/// Plays the two decks in the file at `path` and returns the winner's score.
/// Fails if the file does not hold two decks or the game has no winner.
///
/// ```
/// let score = spelletjes::combat::winning_score("cases/combat-example/in")?;
/// assert_eq!(score, 306);
/// # Ok::<(), spelletjes::Error>(())
/// ```
pub fn winning_score(path: impl AsRef<Path>) -> Result<u64, Error> {
    play(Some(path.as_ref())).map(|won| won.score)
}

/// Runs the `combat` program on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let program = Program {
        name: "combat",
        help: &[
            "Leest twee stapels, met de bovenste kaart eerst, en schrijft de score van de",
            "winnaar. Zet \"Speler 1:\" en \"Speler 2:\" boven de stapels, of een lege regel",
            "ertussen. Zonder BESTAND, of met -, komen ze van de standaardinvoer.\n",
            "Voorbeeld:",
            "  $ echo Speler 1: 9 2 6 3 1 Speler 2: 5 8 4 7 10 | combat",
            "  306",
        ],
        takes_file: true,
        play,
        explain: |won, out| transcript::write(&won.deal, out),
    };
    program.run()
}

/// A deal that has a winner.
struct Won {
    deal: Deal,
    score: u64,
}

fn play(file: Option<&Path>) -> Result<Won, Error> {
    let deal = match file {
        Some(path) => read::file(path)?,
        None if terminal::is_attended() => dialogue::ask()?,
        None => read::deal(&mut Input::new(io::stdin().lock()))?,
    };
    let score = outcome::score(&deal, ROUND_LIMIT).map_err(no_winner)?;
    Ok(Won { deal, score })
}

fn no_winner(why: NoWinner) -> Error {
    Error::new(match why {
        NoWinner::Tie { round, card } => format!(
            "in ronde {round} trekken beide spelers {card}; de regels zeggen niet wie dan wint"
        ),
        NoWinner::Endless => "het spel eindigt nooit, dus er is geen winnaar".to_string(),
        NoWinner::GaveUp { rounds } => {
            format!("opgegeven na {rounds} rondes; of er nog een winnaar komt, is onbekend")
        }
        NoWinner::WrongSolution(why) => format!("de regels in solution.rs kloppen niet: {why}"),
    })
}

impl fmt::Display for Won {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.score)
    }
}
