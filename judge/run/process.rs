//! Running one program to its end, whatever it does.

use super::compare::Comparison;
use super::sys::{self, Alarm};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How many bytes stdout may exceed the expected output by.
const STDOUT_SURPLUS: u64 = 1 << 20;
const STDERR_LIMIT: u64 = 8 << 20;
/// How many of stderr's last bytes are kept.
const STDERR_KEPT: usize = 2048;

/// What a program did.
pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_bytes: u64,
    pub output: Output,
}

/// What a program wrote, in bounded memory.
pub struct Output {
    pub stdout: Comparison,
    pub stderr_end: Vec<u8>,
    stderr_bytes: u64,
    /// Stdout and stderr, each until its end.
    pipes: [Option<File>; 2],
}

/// Starts `command` on `input`, as the leader of a new process group.
pub fn start(command: &mut Command, input: File) -> io::Result<Child> {
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()
}

/// Follows `child` until it exits, breaks a limit or `alarm` sounds; then ends its group.
pub fn follow(
    mut child: Child,
    out: Comparison,
    limit: Duration,
    alarm: &Alarm,
) -> io::Result<Run> {
    let started = Instant::now();
    let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
    let pipes = pipes.map(|pipe| pipe.map(File::from));
    let mut output = Output { stdout: out, stderr_end: Vec::new(), stderr_bytes: 0, pipes };
    let watched = sys::exit_watch(&child).and_then(|exit| {
        let ends = [Some(exit.as_fd()), Some(alarm.0.as_fd())];
        while let (Some(left), None) = (limit.checked_sub(started.elapsed()), output.flood()) {
            if let [_, _, true, _] | [_, _, _, true] = output.pump(ends, left)? {
                break;
            }
        }
        Ok(started.elapsed())
    });
    let (status, peak_bytes) = sys::end_group(child)?;
    // What the program wrote before its exit may still be in the pipes.
    while output.flood().is_none() && output.pump([None; 2], Duration::ZERO)?.contains(&true) {}
    Ok(Run { status, time: watched?, peak_bytes, output })
}

impl Output {
    /// What went over its limit, if anything did.
    pub fn flood(&self) -> Option<&'static str> {
        let stdout = self.stdout.surplus() > STDOUT_SURPLUS;
        let stderr = (self.stderr_bytes > STDERR_LIMIT).then_some("8 MiB to stderr");
        stdout.then_some("1 MiB more than expected to stdout").or(stderr)
    }

    /// Waits for stdout, stderr or one of `ends`, takes in what came, and tells which were ready.
    fn pump(&mut self, ends: [Option<BorrowedFd>; 2], timeout: Duration) -> io::Result<[bool; 4]> {
        let [stdout, stderr] = [0, 1].map(|index| self.pipes[index].as_ref().map(File::as_fd));
        let ready = sys::ready([stdout, stderr, ends[0], ends[1]], timeout)?;
        let mut buffer = [0; 16 << 10];
        for (index, pipe) in self.pipes.iter_mut().enumerate() {
            let Some(file) = pipe.as_mut().filter(|_| ready[index]) else { continue };
            match file.read(&mut buffer)? {
                0 => *pipe = None,
                count if index == 0 => self.stdout.feed(&buffer[..count])?,
                count => {
                    self.stderr_bytes += count as u64;
                    self.stderr_end.extend_from_slice(&buffer[..count]);
                    self.stderr_end.drain(..self.stderr_end.len().saturating_sub(STDERR_KEPT));
                }
            }
        }
        Ok(ready)
    }
}
