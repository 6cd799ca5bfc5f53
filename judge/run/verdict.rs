//! From what a solution did to a verdict.

use super::capture::Capture;
use super::compare::{Comparison, Difference};
use crate::set_up::options::Options;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// One of a solution's two outputs.
#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// What a solution did.
pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_bytes: u64,
    /// The count of the judge's suspensions when the case started.
    pub suspensions_before: usize,
    /// The stream that went over its limit.
    pub flood: Option<Stream>,
    pub stdout: Capture,
    pub stderr: Capture,
}

/// Why a case failed. Each can bring about the ones below it, so the first that applies counts.
pub enum Failure {
    MemoryLimit,
    OutputLimit(Stream),
    TimeLimit,
    RuntimeError(ExitStatus),
    WrongAnswer(Box<Difference>),
    UnexpectedStderr,
}

/// How a case went.
pub struct Outcome {
    /// `None` for a pass.
    pub failure: Option<Failure>,
    pub run: Run,
    pub stdout_is_right: bool,
    /// The case was late the first time, and this is its run alone.
    pub is_second_try: bool,
}

impl Outcome {
    /// Whether the case failed for its time.
    pub fn is_time_limit(&self) -> bool {
        matches!(self.failure, Some(Failure::TimeLimit))
    }

    /// Whether it did so on its second try too.
    pub fn is_late_again(&self) -> bool {
        self.is_second_try && self.is_time_limit()
    }
}

/// The verdict on `run`, with the evidence.
pub fn outcome(run: Run, comparison: Comparison, options: &Options) -> io::Result<Outcome> {
    let stdout_is_right = comparison.is_equal();
    let failure = if run.peak_bytes > options.memory_limit() {
        Some(Failure::MemoryLimit)
    } else if let Some(stream) = run.flood {
        Some(Failure::OutputLimit(stream))
    } else if run.time > options.time_limit {
        Some(Failure::TimeLimit)
    } else if !run.status.success() {
        Some(Failure::RuntimeError(run.status))
    } else if !stdout_is_right {
        Some(Failure::WrongAnswer(Box::new(comparison.into_difference()?)))
    } else if run.stderr.length > 0 && !options.allow_stderr {
        Some(Failure::UnexpectedStderr)
    } else {
        None
    };
    Ok(Outcome { failure, run, stdout_is_right, is_second_try: false })
}
