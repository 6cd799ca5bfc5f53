//! The command line: arguments in, an answer and an exit code out.

use crate::error::{quote, Error};
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A program whose finished game is a `G`, which displays as the answer.
pub struct Program<G> {
    pub name: &'static str,
    pub help: &'static [&'static str],
    pub takes_file: bool,
    pub play: fn(Option<&Path>) -> Result<G, Error>,
    pub explain: fn(&G, &mut dyn Write) -> io::Result<()>,
}

impl<G: Display> Program<G> {
    /// Exits with 0 for an answer, 1 for bad input or no winner, 2 for wrong usage.
    pub fn run(&self) -> ExitCode {
        let (mut explain, mut file, mut options_ended) = (false, None, false);
        for argument in std::env::args_os().skip(1) {
            let text = argument.to_string_lossy();
            let is_option = !options_ended && text.starts_with('-') && text != "-";
            match (is_option, &*text) {
                (true, "--explain") => explain = true,
                (true, "-h" | "--help") => return self.print(|out| self.help(out)),
                (true, "-V" | "--version") => {
                    return self.print(|out| writeln!(out, "{} {VERSION}", self.name));
                }
                (true, "--") => options_ended = true,
                (false, _) if self.takes_file && file.is_none() => {
                    file = Some(PathBuf::from(&argument));
                }
                _ => {
                    let (found, name) = (quote(&text, 40), self.name);
                    return self.fail(2, format!("onverwacht argument {found}; zie {name} --help"));
                }
            }
        }
        match (self.play)(file.as_deref().filter(|path| path.as_os_str() != "-")) {
            Err(error) => self.fail(1, error),
            Ok(game) => self.print(|out| {
                if explain {
                    (self.explain)(&game, out)?;
                }
                writeln!(out, "{game}")
            }),
        }
    }

    fn help(&self, out: &mut dyn Write) -> io::Result<()> {
        let file = if self.takes_file { " [BESTAND]" } else { "" };
        writeln!(out, "Gebruik: {} [--explain]{file}\n", self.name)?;
        writeln!(out, "{}\n\nOpties:", self.help.join("\n"))?;
        writeln!(out, "  --explain      toon eerst de uitwerking")?;
        writeln!(out, "  -h, --help     toon deze hulp")?;
        writeln!(out, "  -V, --version  toon de versie")
    }

    fn print(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> ExitCode {
        let written = stdout().map(BufWriter::new).and_then(|mut out| {
            write(&mut out)?;
            out.flush()
        });
        match written {
            // A closed pipe only means that the reader has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                self.fail(1, format!("kan de uitvoer niet schrijven: {error}"))
            }
            _ => ExitCode::SUCCESS,
        }
    }

    fn fail(&self, code: u8, reason: impl Display) -> ExitCode {
        let _ = writeln!(io::stderr(), "{}: {reason}", self.name);
        ExitCode::from(code)
    }
}

/// Stdout as a file, because `io::Stdout` hides that it is not open for writing.
fn stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    return Ok(io::stdout());
}
