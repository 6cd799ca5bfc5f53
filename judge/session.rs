//! Running the cases. Workers take them one by one, and send each outcome to one reporter.
//!
//! A time limit is measured on the wall clock, so it can be the fault of a busy computer or of a
//! Ctrl-Z. After one, the workers take no new cases; each case that was late runs once more,
//! alone, and then the workers start again. Once a case is late a second time, the solution
//! itself is slow, and only a Ctrl-Z still earns a second try.
//!
//! Without `--jobs` there is one worker, as runs side by side may overwrite each other's files.

use crate::report::Report;
use crate::run::{judge_case, pause, stop, verdict::Outcome};
use crate::set_up::{cases::Case, options::Options};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// How long the reporter waits for an outcome before it sees to the progress line.
const PATIENCE: Duration = Duration::from_millis(100);

/// A case's number, and its outcome or what is wrong with the set-up.
type Message = (usize, Result<Outcome, String>);

struct Session<'a> {
    cases: &'a [Case],
    options: &'a Options,
    /// The number of the first case that no worker has taken.
    next: AtomicUsize,
    /// Set when a case waits for its second try.
    make_room: AtomicBool,
    /// A case was late on its second try too.
    is_slow: bool,
}

/// Judges all `cases` and tells `report` how each went.
pub fn judge_all(cases: &[Case], options: &Options, report: &mut Report) -> Result<(), String> {
    let mut session = Session {
        cases,
        options,
        next: AtomicUsize::new(0),
        make_room: AtomicBool::new(false),
        is_slow: false,
    };
    while session.next.load(SeqCst) < cases.len() {
        let late = thread::scope(|scope| {
            let late = session.run_workers(scope, report);
            if late.is_err() {
                stop::request(); // The scope waits for the workers.
            }
            late
        })?;
        for (index, outcome) in late {
            let outcome = session.second_try(&cases[index], outcome)?;
            report.record(index, outcome)?;
            report.show_progress()?;
        }
    }
    Ok(())
}

impl Session<'_> {
    /// Starts the workers and reports for them until they stop. Returns the outcomes in doubt.
    fn run_workers<'scope>(
        &'scope self,
        scope: &'scope thread::Scope<'scope, '_>,
        report: &mut Report,
    ) -> Result<BTreeMap<usize, Outcome>, String> {
        let cases_left = self.cases.len() - self.next.load(SeqCst);
        let jobs = self.options.jobs.min(cases_left);
        self.make_room.store(false, SeqCst);
        let (sender, messages) = mpsc::sync_channel(jobs);
        for sender in vec![sender; jobs] {
            let worker = thread::Builder::new().spawn_scoped(scope, move || self.work(&sender));
            worker.map_err(|error| format!("cannot start a job: {error}; use fewer --jobs"))?;
        }
        let mut late = BTreeMap::new();
        loop {
            match messages.recv_timeout(PATIENCE) {
                Ok((index, Ok(outcome))) if self.is_in_doubt(&outcome) => {
                    late.insert(index, outcome);
                }
                Ok((index, outcome)) => report.record(index, outcome?)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(late),
            }
            report.show_progress()?;
        }
    }

    fn work(&self, reporter: &SyncSender<Message>) {
        while !self.make_room.load(SeqCst) {
            let index = self.next.fetch_add(1, SeqCst);
            let Some(case) = self.cases.get(index) else { return };
            let outcome = judge_case(case, self.options);
            if outcome.as_ref().is_ok_and(|outcome| self.is_in_doubt(outcome)) {
                self.make_room.store(true, SeqCst);
            }
            if reporter.send((index, outcome)).is_err() {
                return;
            }
        }
    }

    /// Whether `outcome` is a time limit that may not be the solution's fault.
    fn is_in_doubt(&self, outcome: &Outcome) -> bool {
        let has_try_left = self.cases.len() > 1 && !self.is_slow && !outcome.is_second_try;
        let was_suspended = outcome.run.suspensions_before != pause::suspensions();
        outcome.is_time_limit() && (has_try_left || was_suspended)
    }

    /// Runs `case` again for as long as its `outcome` is in doubt, and returns the one that counts.
    fn second_try(&mut self, case: &Case, mut outcome: Outcome) -> Result<Outcome, String> {
        // It takes another Ctrl-Z to go round twice.
        while self.is_in_doubt(&outcome) {
            outcome = judge_case(case, self.options)?;
            outcome.is_second_try = true;
        }
        if outcome.is_late_again() {
            self.is_slow = true;
        }
        Ok(outcome)
    }
}
