//! The report on stdout: failures by name in the cases' order, a few in full, then the summary.

mod commands;
mod details;
mod excerpt;
mod hints;

use crate::run::compile::Compiled;
use crate::run::stop;
use crate::run::verdict::Outcome;
use crate::set_up::cases::Case;
use crate::set_up::options::{Options, Solution};
use crate::text::{escaped, mib};
use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// How many failures are told in full.
const IN_FULL: usize = 3;
/// How many lines of each text are shown: enough for Combat's example, or more for a single case.
const LINES: u64 = 16;
const LINES_FOR_ONE_CASE: u64 = 100;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);
const RED: u8 = 31;
const GREEN: u8 = 32;

/// A report under way.
pub struct Report<'a> {
    cases: &'a [Case],
    options: &'a Options,
    /// How many cases have been reported.
    next: usize,
    /// The lines of the cases that wait for an earlier one.
    waiting: BTreeMap<usize, String>,
    /// The failures to tell in full, by the size of their input and then their number.
    smallest: BTreeMap<(u64, usize), Outcome>,
    /// For each program, how many of its cases passed.
    passes: BTreeMap<&'static str, Tally>,
    /// How many second tries ended in time.
    second_tries: Tally,
    /// A case has been recorded that was late on its second try too.
    has_seen_hang: bool,
    at_terminal: bool,
    colour: bool,
    progress_shown: Instant,
    /// The width of the progress line that is on the screen.
    progress_width: usize,
}

#[derive(Default)]
struct Tally {
    good: usize,
    all: usize,
}

impl Tally {
    fn count(&mut self, is_good: bool) {
        self.good += usize::from(is_good);
        self.all += 1;
    }
}

impl<'a> Report<'a> {
    /// Starts a report on `cases`.
    pub fn new(cases: &'a [Case], options: &'a Options) -> Report<'a> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let at_terminal = io::stdout().is_terminal() && !is_dumb;
        Report {
            cases,
            options,
            next: 0,
            waiting: BTreeMap::new(),
            smallest: BTreeMap::new(),
            passes: BTreeMap::new(),
            second_tries: Tally::default(),
            has_seen_hang: false,
            at_terminal,
            colour: at_terminal && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty(),
            progress_shown: Instant::now(),
            progress_width: 0,
        }
    }

    /// Notes how case number `index` went, and prints the lines whose turn has come.
    pub fn record(&mut self, index: usize, outcome: Outcome) -> Result<(), String> {
        let case = &self.cases[index];
        let ours = case.exercise().filter(|_| self.options.solution == Solution::Ours);
        let passes = self.passes.entry(ours.unwrap_or("your program")).or_default();
        passes.count(outcome.failure.is_none());
        let mut line = self.line(case, &outcome);
        if outcome.is_late_again() && !self.has_seen_hang {
            self.has_seen_hang = true;
            // Someone who watches need not wait for the other cases to learn why.
            let is_last_case = self.judged() + 1 == self.cases.len();
            if !is_last_case && io::stdout().is_terminal() {
                line += &format!("\n\n{}", details::details(case, &outcome, self.options, LINES));
            }
        }
        self.waiting.insert(index, line);
        if outcome.is_second_try {
            self.second_tries.count(!outcome.is_time_limit());
        }
        if outcome.failure.is_some() {
            let size = case.file("in").metadata().map_or(u64::MAX, |file| file.len());
            self.smallest.insert((size, index), outcome);
            if self.smallest.len() > IN_FULL {
                self.smallest.pop_last();
            }
        }
        while let Some(line) = self.waiting.remove(&self.next) {
            self.next += 1;
            if !line.is_empty() {
                self.erase_progress()?;
                print(&format!("{line}\n"))?;
            }
        }
        Ok(())
    }

    /// How many cases have been recorded.
    fn judged(&self) -> usize {
        self.next + self.waiting.len()
    }

    /// The line for one case; empty for a pass, unless every case is listed.
    fn line(&self, case: &Case, outcome: &Outcome) -> String {
        let mut line = match &outcome.failure {
            Some(failure) => {
                let verdict = details::verdict(failure);
                format!("{} {}: {verdict}", self.paint(RED, "FAIL"), escaped(&case.name))
            }
            None if self.options.verbose => {
                format!("{}   {}", self.paint(GREEN, "ok"), escaped(&case.name))
            }
            None => String::new(),
        };
        if self.options.verbose {
            let milliseconds = outcome.run.time.as_secs_f64() * 1e3;
            line += &format!(" ({milliseconds:.1} ms, {})", mib(outcome.run.peak_bytes));
        }
        line
    }

    /// Shows how far the run is, at a terminal and not too often.
    pub fn show_progress(&mut self) -> Result<(), String> {
        if !self.at_terminal || self.progress_shown.elapsed() < PROGRESS_INTERVAL {
            return Ok(());
        }
        self.erase_progress()?;
        let line = format!("judged {} of {}", self.judged(), self.cases.len());
        (self.progress_shown, self.progress_width) = (Instant::now(), line.len());
        print(&line)
    }

    /// Takes the progress line off the screen.
    pub fn erase_progress(&mut self) -> Result<(), String> {
        match std::mem::take(&mut self.progress_width) {
            0 => Ok(()),
            width => print(&format!("\r{:width$}\r", "")),
        }
    }

    /// Prints the details and the summary, and tells whether every case that was judged passed.
    pub fn finish(self, left_out: usize) -> Result<bool, String> {
        let mut text = String::new();
        let lines = if self.cases.len() == 1 { LINES_FOR_ONE_CASE } else { LINES };
        for (&(_, index), outcome) in &self.smallest {
            text += "\n";
            text += &details::details(&self.cases[index], outcome, self.options, lines);
        }
        if !text.is_empty() {
            text += "\n";
        }
        if let Tally { good, all: all @ 1.. } = self.second_tries {
            text += &format!("{all} of the cases ran out of time and got a second try, in case ");
            text += &format!("the computer was busy; {good} then finished in time.\n");
        }
        if self.options.solution == Solution::Ours {
            let judged: Vec<&str> = self.passes.keys().copied().collect();
            let exercise = judged.last().copied().unwrap_or_default();
            let own = self.options.call.judge_with(&[exercise.into(), "mine.rs".into()]);
            text += &format!("Judged only {} from src/bin. ", judged.join(", "));
            text += &format!("For a file of your own: {own}\n");
        }
        let mut passed = 0;
        for (program, Tally { good, all }) in &self.passes {
            text += &format!("{program}: {good}/{all}\n");
            passed += good;
        }
        let failed = self.cases.len() - passed;
        let mut summary = format!("{passed} passed, {failed} failed");
        // It belongs on the last line, as that is all that a loop for marking a class keeps.
        if left_out > 0 {
            summary += &format!(", {left_out} left out");
        }
        text += &self.paint(if failed == 0 { GREEN } else { RED }, &summary);
        print(&(text + "\n"))?;
        Ok(failed == 0)
    }

    fn paint(&self, colour: u8, text: &str) -> String {
        if self.colour {
            format!("\x1b[{colour}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }
}

/// Passes the compiler's messages on to stderr, and reports a `file` that does not compile.
pub fn compiled(file: &Path, compiled: &Compiled) -> Result<(), String> {
    compiled.show_messages();
    if compiled.is_success {
        return Ok(());
    }
    for hint in hints::compiler::about_errors(&compiled.messages) {
        print(&format!("hint: {hint}\n"))?;
    }
    print(&format!("{} does not compile\n", escaped(file)))
}

/// Writes `text` to stdout at once.
pub fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.map_err(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            stop::for_closed_pipe();
        }
        format!("cannot write the report: {error}; send it somewhere else")
    })
}
