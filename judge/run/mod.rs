//! One run of the judge: sharing out the cases, and stopping cleanly.

use super::cases;
use super::compare::Comparison;
use super::options::{self, Options, Request};
use super::process::{self, Run};
use super::report::Report;
use super::sys::{self, Alarm};
use super::text::quoted;
use super::verdict::{self, Failure};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);

struct Session<'a> {
    options: &'a Options,
    cases: &'a [OsString],
    /// The folder of the judge and our three programs.
    ours: PathBuf,
    /// Sounds when all is done, when the set-up proves wrong, and on a signal.
    alarm: Alarm,
    /// Held for reading while a case runs, so whoever gets to write knows that none does.
    running: RwLock<()>,
    next: AtomicUsize,
    problem: OnceLock<String>,
    report: Mutex<Report<'a>>,
}

/// Does what the command line asks. Tells whether all passed, or what is wrong with the set-up.
pub fn run() -> Result<bool, String> {
    sys::release_signals(); // Rust starts with SIGPIPE ignored.
    let options = &match options::parse(std::env::args_os())? {
        Request::Judge(options) => options,
        Request::Print(text) => return written(write!(io::stdout(), "{text}").map(|()| true)),
    };
    let cases = &cases::select(options)?;
    let set_up = |error| format!("cannot set up: {error}; try again with fewer --jobs");
    let session = Session {
        options,
        cases,
        ours: std::env::current_exe().map_err(set_up)?.with_file_name(""),
        alarm: Alarm::install().map_err(set_up)?,
        running: RwLock::new(()),
        next: AtomicUsize::new(0),
        problem: OnceLock::new(),
        report: Mutex::new(Report::new(cases, options)),
    };
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let jobs = options.jobs.unwrap_or_else(cores).min(cases.len());
    thread::scope(|scope| {
        for _ in 0..jobs {
            let worker = thread::Builder::new().spawn_scoped(scope, || session.work());
            session.stop_on(worker.map(drop).map_err(set_up));
        }
        while !session.alarm.sounds_within(PROGRESS_INTERVAL) {
            // Never wait for the report: its holder may be stuck on a full stdout.
            let _ = session.report.try_lock().map(|mut report| report.show_progress());
        }
        drop(session.running.write());
        sys::release_signals();
    });
    let mut report = session.report.into_inner().unwrap_or_else(PoisonError::into_inner);
    written(report.print(""))?; // Erases the progress line.
    session.problem.into_inner().map_or_else(|| written(report.finish()), Err)
}

impl Session<'_> {
    /// Judges cases until there are none left or the alarm sounds.
    fn work(&self) {
        loop {
            let running = self.running.read();
            let index = self.next.fetch_add(1, SeqCst);
            let Some(case) = self.cases.get(index).filter(|_| !sys::alarm_sounded()) else { break };
            let judged = self.judge(case);
            drop(running);
            // A case that the alarm cut short has no verdict.
            if !sys::alarm_sounded() {
                self.stop_on(judged.and_then(|(run, failure)| self.record(index, &run, failure)));
            }
        }
    }

    fn judge(&self, case: &OsStr) -> Result<(Run, Option<Failure>), String> {
        let folder = self.options.cases.join(case);
        let step = "check its files, or use fewer --jobs";
        let broken = |error| format!("cannot judge {}: {error}; {step}", quoted(&folder));
        let input = File::open(folder.join("in")).map_err(broken)?;
        let out = File::open(folder.join("out")).and_then(Comparison::new).map_err(broken)?;
        let mut command = cases::command(case, self.options, &self.ours);
        let child = process::start(&mut command, input).map_err(|error| {
            let step = match self.options.command.is_empty() {
                true => "build it beside the judge, as `make judge` does",
                false => "check its name and that it may be run (a file here needs ./ before it)",
            };
            format!("cannot start {}: {error}; {step}", quoted(command.get_program()))
        })?;
        let limit = self.options.time_limit;
        let mut run = process::follow(child, out, limit, &self.alarm).map_err(broken)?;
        let failure = verdict::failure(&mut run, self.options).map_err(broken)?;
        Ok((run, failure))
    }

    fn record(&self, index: usize, run: &Run, failure: Option<Failure>) -> Result<(), String> {
        let mut report = self.report.lock().unwrap_or_else(PoisonError::into_inner);
        if written(report.record(index, run, failure.as_ref()))? == self.cases.len() {
            sys::sound_alarm();
        }
        Ok(())
    }

    fn stop_on(&self, result: Result<(), String>) {
        if let Err(problem) = result {
            self.problem.get_or_init(|| problem);
            sys::sound_alarm();
        }
    }
}

/// A closed pipe never gets here: its SIGPIPE ends the judge quietly, like any Unix tool.
fn written<T>(result: io::Result<T>) -> Result<T, String> {
    result.map_err(|error| format!("cannot write the report: {error}; send it somewhere else"))
}
