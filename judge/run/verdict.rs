//! From what a program did to a verdict.

use super::compare::Difference;
use super::options::Options;
use super::process::Run;
use super::text::mib;
use std::io;

/// Why a case failed.
pub struct Failure {
    pub verdict: &'static str,
    /// One sentence with the facts.
    pub cause: String,
    pub difference: Option<Difference>,
}

/// The likeliest cause of failure, or `None` for a pass. Each cause can bring
/// about the ones below it, so the first that applies is the one to mend.
pub fn failure(run: &mut Run, options: &Options) -> io::Result<Option<Failure>> {
    let (mib_limit, seconds) = (options.memory_limit_mib, options.time_limit.as_secs_f64());
    let mut difference = None;
    let (verdict, cause) = if run.peak_bytes > mib_limit.saturating_mul(1 << 20) {
        ("memory limit", format!("It used {}; --memory-limit is {mib_limit}.", mib(run.peak_bytes)))
    } else if let Some(flood) = run.output.flood() {
        ("output limit", format!("It wrote over {flood}."))
    } else if run.time > options.time_limit {
        ("time limit", format!("It did not finish in {seconds} s; see --time-limit."))
    } else if let Some(code @ 1..) = run.status.code() {
        ("runtime error", format!("It ended with exit code {code}."))
    } else if !run.status.success() {
        // A status displays as "signal: 11 (SIGSEGV)", with this system's names.
        ("runtime error", format!("It died of {}.", run.status.to_string().replacen(':', "", 1)))
    } else if let Some(found) = run.output.stdout.difference()? {
        let Difference { line, column, .. } = difference.insert(found);
        ("wrong answer", format!("The first difference is at line {line}, column {column}."))
    } else if !run.output.stderr_end.is_empty() && !options.allow_stderr {
        let cause = "The answer is right, but graders fail text on stderr; see --allow-stderr.";
        ("unexpected stderr", cause.into())
    } else {
        return Ok(None);
    };
    Ok(Some(Failure { verdict, cause, difference }))
}
