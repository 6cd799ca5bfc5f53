//! The report on stdout: in the cases' order, whatever order they finish in.

use super::cases::exercise;
use super::evidence::evidence;
use super::options::Options;
use super::process::Run;
use super::text::{escaped, mib};
use super::verdict::Failure;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::os::unix::ffi::OsStrExt;

/// How many failures are told in full.
const IN_FULL: usize = 3;
const RED: u8 = 31;
const GREEN: u8 = 32;

/// A report under way.
pub struct Report<'a> {
    cases: &'a [OsString],
    options: &'a Options,
    /// How many cases have been reported.
    next: usize,
    /// The lines of the cases that wait for an earlier one.
    waiting: BTreeMap<usize, String>,
    /// The evidence for the first failures.
    evidence: BTreeMap<usize, String>,
    /// For each program, how many cases passed and how many there were.
    tallies: BTreeMap<&'static str, (usize, usize)>,
    at_terminal: bool,
    colour: bool,
    /// The width of the progress line that is on the screen.
    progress: usize,
}

impl<'a> Report<'a> {
    /// Starts a report on `cases`.
    pub fn new(cases: &'a [OsString], options: &'a Options) -> Report<'a> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let at_terminal = io::stdout().is_terminal() && !is_dumb;
        Report {
            cases,
            options,
            next: 0,
            waiting: BTreeMap::new(),
            evidence: BTreeMap::new(),
            tallies: BTreeMap::new(),
            at_terminal,
            colour: at_terminal && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty(),
            progress: 0,
        }
    }

    /// Notes how case number `index` went. Returns how many cases have been reported.
    pub fn record(
        &mut self,
        index: usize,
        run: &Run,
        failed: Option<&Failure>,
    ) -> io::Result<usize> {
        let case = &self.cases[index];
        let ours = exercise(case).filter(|_| self.options.command.is_empty());
        let tally = self.tallies.entry(ours.unwrap_or("your program")).or_default();
        *tally = (tally.0 + usize::from(failed.is_none()), tally.1 + 1);
        let name = || escaped(case.as_bytes(), usize::MAX);
        let mut line = match failed {
            Some(failure) => format!("{} {}: {}", self.paint(RED, "FAIL"), name(), failure.verdict),
            None if self.options.verbose => format!("{}   {}", self.paint(GREEN, "ok"), name()),
            None => String::new(),
        };
        if self.options.verbose {
            line += &format!(" ({:.1} ms, {})", run.time.as_secs_f64() * 1e3, mib(run.peak_bytes));
        }
        if let Some(failure) = failed.filter(|_| self.evidence.range(..index).count() < IN_FULL) {
            self.evidence.insert(index, evidence(case, failure, run, self.options));
            if self.evidence.len() > IN_FULL {
                self.evidence.pop_last();
            }
        }
        self.waiting.insert(index, line);
        while let Some(line) = self.waiting.remove(&self.next) {
            match self.evidence.get(&self.next) {
                Some(evidence) => self.print(&format!("{line}\n{evidence}\n"))?,
                None if line.is_empty() => {}
                None => self.print(&format!("{line}\n"))?,
            }
            self.next += 1;
        }
        Ok(self.next)
    }

    /// Shows how far the run is, at a terminal.
    pub fn show_progress(&mut self) -> io::Result<()> {
        if self.at_terminal {
            let line = format!("judged {} of {}", self.next + self.waiting.len(), self.cases.len());
            self.print(&line)?;
            self.progress = line.len();
        }
        Ok(())
    }

    /// Prints the closing lines, and tells whether every case passed.
    pub fn finish(&mut self) -> io::Result<bool> {
        let (mut text, mut passed) = (String::new(), 0);
        for (program, (good, all)) in &self.tallies {
            text += &format!("{program}: {good}/{all}\n");
            passed += good;
        }
        let failed = self.cases.len() - passed;
        let summary = format!("{passed} passed, {failed} failed");
        text += &self.paint(if failed == 0 { GREEN } else { RED }, &summary);
        self.print(&(text + "\n"))?;
        Ok(failed == 0)
    }

    /// Prints `text` in place of the progress line.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        if let width @ 1.. = std::mem::take(&mut self.progress) {
            write!(stdout, "\r{:width$}\r", "")?;
        }
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    fn paint(&self, colour: u8, text: &str) -> String {
        match self.colour {
            true => format!("\x1b[{colour}m{text}\x1b[0m"),
            false => text.into(),
        }
    }
}
