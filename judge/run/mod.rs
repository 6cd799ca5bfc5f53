//! Running the solution on one case to its end, whatever it does.

pub mod capture;
pub mod compare;
pub mod compile;
mod memory;
pub mod pause;
pub mod stop;
#[allow(unsafe_code)]
mod sys;
#[cfg(test)]
mod tests;
pub mod verdict;

use crate::set_up::{advice, cases::Case, command, options::Options};
use crate::text::{quoted, MIB};
use capture::Capture;
use compare::Comparison;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use sys::Group;
use verdict::{Outcome, Run, Stream};

/// By how much stdout may exceed the expected output.
pub const STDOUT_SURPLUS_MIB: u64 = 1;
/// How much may be written to stderr.
pub const STDERR_LIMIT_MIB: u64 = 8;
/// How often a running solution is looked at. Even at 10 GiB a second, it gains only 200 MiB
/// between two looks; and a quick case is over before the first.
const TICK: Duration = Duration::from_millis(20);

/// Call this before any program is run, and `stop::finish` after the last.
pub fn prepare() -> Result<(), String> {
    sys::take_charge_of_children();
    let listening = pause::install().and_then(|()| stop::install());
    listening.map_err(|error| format!("cannot start a thread: {error}"))
}

/// Judges the solution on `case`. An error says what is wrong with the set-up.
pub fn judge_case(case: &Case, options: &Options) -> Result<Outcome, String> {
    let command = command::for_solution(case, options).map_err(|error| broken(case, &error))?;
    judge_command(command, case, options)
}

/// Judges `command` on `case`, whose input it already has.
pub fn judge_command(
    mut command: Command,
    case: &Case,
    options: &Options,
) -> Result<Outcome, String> {
    let broken = |error| broken(case, &error);
    let _permit = stop::permit().map_err(broken)?;
    let mut comparison = File::open(case.file("out")).and_then(Comparison::new).map_err(broken)?;
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (child, _listed) = pause::spawn(&mut command)
        .map_err(|error| command::cannot_start(command.get_program(), &error, options))?;
    let run = follow(child, &mut comparison, options).map_err(broken)?;
    verdict::outcome(run, comparison, options).map_err(broken)
}

fn broken(case: &Case, error: &io::Error) -> String {
    let step = advice::overload(error).unwrap_or("check its files");
    format!("cannot judge {}: {error}; {step}", quoted(&case.name))
}

/// Follows `child` until it exits or breaks a limit, and then ends its group.
fn follow(mut child: Child, comparison: &mut Comparison, options: &Options) -> io::Result<Run> {
    let (suspensions_before, started) = (pause::suspensions(), Instant::now());
    let mut output = Output {
        stdout_pipe: child.stdout.take(),
        stderr_pipe: child.stderr.take(),
        stdout: Capture::default(),
        stderr: Capture::default(),
        comparison,
    };
    let mut group = Group::of(child);
    let seen_bytes = watch(&mut group, &mut output, started, options);
    let time = started.elapsed();
    let exit = group.end()?;
    // What the solution wrote before its exit may still be in the pipes.
    while output.is_open() && output.flood().is_none() && output.take_in(Duration::ZERO)? {}
    Ok(Run {
        status: exit.status,
        time,
        peak_bytes: exit.peak_bytes.max(seen_bytes?),
        suspensions_before,
        flood: output.flood(),
        stdout: output.stdout,
        stderr: output.stderr,
    })
}

/// Takes in output until the child exits or breaks a limit. Returns the memory last seen in use.
fn watch(
    group: &mut Group,
    output: &mut Output,
    started: Instant,
    options: &Options,
) -> io::Result<u64> {
    let (mut seen_bytes, mut next_look) = (0, TICK);
    let mut nap = Duration::from_micros(10);
    while !group.has_exited()? {
        stop::check()?;
        let time = started.elapsed();
        if time >= next_look {
            seen_bytes = memory::largest_in(group);
            next_look = time + TICK;
        }
        let is_over = time > options.time_limit || seen_bytes > options.memory_limit();
        if is_over || output.flood().is_some() {
            break;
        }
        if output.is_open() {
            output.take_in(next_look.min(options.time_limit) - time)?;
        } else {
            // The pipes close a moment before the exit shows, unless the solution closed them.
            thread::sleep(nap);
            nap = (nap * 2).min(TICK / 4);
        }
    }
    Ok(seen_bytes)
}

/// What a solution writes, in bounded memory. A pipe is dropped at its end.
struct Output<'a> {
    stdout_pipe: Option<ChildStdout>,
    stderr_pipe: Option<ChildStderr>,
    stdout: Capture,
    stderr: Capture,
    comparison: &'a mut Comparison,
}

impl Output<'_> {
    fn is_open(&self) -> bool {
        self.stdout_pipe.is_some() || self.stderr_pipe.is_some()
    }

    /// The stream that went over its limit, if one did.
    fn flood(&self) -> Option<Stream> {
        if self.stdout.length > self.comparison.expected_length + STDOUT_SURPLUS_MIB * MIB {
            Some(Stream::Stdout)
        } else if self.stderr.length > STDERR_LIMIT_MIB * MIB {
            Some(Stream::Stderr)
        } else {
            None
        }
    }

    /// Waits at most `timeout` for either pipe, reads what it has, and tells whether one was ready.
    fn take_in(&mut self, timeout: Duration) -> io::Result<bool> {
        let stdout = self.stdout_pipe.as_ref().map(AsFd::as_fd);
        let stderr = self.stderr_pipe.as_ref().map(AsFd::as_fd);
        let [stdout_is_ready, stderr_is_ready] = sys::ready([stdout, stderr], timeout)?;
        let mut buffer = [0; 16 << 10];
        if stdout_is_ready {
            let bytes = read(&mut self.stdout_pipe, &mut buffer)?;
            self.stdout.add(bytes);
            self.comparison.feed(bytes)?;
        }
        if stderr_is_ready {
            self.stderr.add(read(&mut self.stderr_pipe, &mut buffer)?);
        }
        Ok(stdout_is_ready || stderr_is_ready)
    }
}

fn read<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let count = pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))?;
    if count == 0 {
        *pipe = None;
    }
    Ok(&buffer[..count])
}
