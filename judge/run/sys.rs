//! The system calls that std lacks, behind a safe interface.

use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, IntoRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGPIPE: c_int = 13;
const SIGTERM: c_int = 15;
const SIGCHLD: c_int = if LINUX { 17 } else { 20 };
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const LINUX: bool = cfg!(target_os = "linux");
const MACOS: bool = cfg!(target_os = "macos");

/// `struct pollfd`: the descriptor, the events asked for, the events that came.
#[repr(C)]
struct PollFd(c_int, c_short, c_short);

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: usize, milliseconds: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut [c_long; 32]) -> c_int;
    fn waitid(kind: c_int, id: u32, info: *mut [u64; 32], options: c_int) -> c_int;
    fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn syscall(number: c_long, ...) -> c_long;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);
static SOUNDED: AtomicBool = AtomicBool::new(false);
static TRIGGER: AtomicI32 = AtomicI32::new(-1);

/// Becomes readable, for good, on `sound_alarm` or on a signal that would end the judge.
pub struct Alarm(pub UnixStream);

impl Alarm {
    /// Holds back the signals that would end the judge, and takes charge of its children.
    pub fn install() -> io::Result<Alarm> {
        extern "C" fn on_signal(number: c_int) {
            CAUGHT.store(number, SeqCst);
            sound_alarm();
        }
        let (alarm, trigger) = UnixStream::pair()?;
        TRIGGER.store(trigger.into_raw_fd(), SeqCst);
        handle_signals(on_signal as extern "C" fn(c_int) as usize);
        // SAFETY: neither call touches our memory.
        unsafe { signal(SIGCHLD, SIG_DFL) }; // If it is ignored, children leave no status.
        #[cfg(target_os = "linux")]
        unsafe {
            prctl(36, 1 as c_long); // PR_SET_CHILD_SUBREAPER: orphans become ours to wait for.
        }
        Ok(Alarm(alarm))
    }

    /// Waits for the alarm, at most `timeout`.
    pub fn sounds_within(&self, timeout: Duration) -> bool {
        let _ = ready([Some(self.0.as_fd())], timeout);
        alarm_sounded()
    }
}

/// Sounds the alarm. This is safe in a signal handler.
pub fn sound_alarm() {
    if !SOUNDED.swap(true, SeqCst) {
        // SAFETY: the byte outlives the call, and the descriptor is never closed.
        unsafe { write(TRIGGER.load(SeqCst), &0, 1) };
    }
}

/// Whether the alarm has sounded.
pub fn alarm_sounded() -> bool {
    SOUNDED.load(SeqCst)
}

/// Gives signals their usual effect, starting with one that was held back.
pub fn release_signals() {
    handle_signals(SIG_DFL);
    // SAFETY: it takes a number, and 0 does nothing.
    unsafe { raise(CAUGHT.load(SeqCst)) };
}

fn handle_signals(handler: usize) {
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM] {
        // SAFETY: our one handler only uses atomics and `write`.
        if unsafe { signal(number, handler) } == SIG_IGN && number == SIGHUP {
            unsafe { signal(SIGHUP, SIG_IGN) }; // Under `nohup`.
        }
    }
}

/// Waits until one of `fds` can be read without blocking, at most `timeout`, and tells which.
pub fn ready<const N: usize>(
    fds: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    const POLLIN: c_short = 1;
    let mut fds = fds.map(|fd| PollFd(fd.map_or(-1, |fd| fd.as_raw_fd()), POLLIN, 0));
    let milliseconds = c_int::try_from((timeout.as_micros() + 999) / 1000).unwrap_or(c_int::MAX);
    // SAFETY: `fds` holds N entries.
    retry(|| unsafe { poll(fds.as_mut_ptr(), N, milliseconds) })?;
    Ok(fds.map(|fd| fd.2 != 0))
}

/// A descriptor that becomes readable when `child` exits. The child is not reaped,
/// so its id, which is also its group's, cannot pass to another process.
pub fn exit_watch(child: &Child) -> io::Result<OwnedFd> {
    #[cfg(target_os = "linux")]
    // SAFETY: `pidfd_open` takes two numbers, and returns -1 or a descriptor that is ours.
    unsafe {
        if let fd @ 0.. = syscall(434, child.id() as c_long, 0 as c_long) {
            return Ok(OwnedFd::from_raw_fd(fd as c_int));
        }
    }
    exit_watch_by_thread(child.id())
}

/// The slower way, for systems other than Linux 5.3 and later.
fn exit_watch_by_thread(pid: u32) -> io::Result<OwnedFd> {
    // P_PID, and WEXITED | WNOWAIT; the last row is the BSDs'.
    let (kind, options) = match (LINUX, MACOS) {
        (true, _) => (1, 0x0100_0004),
        (_, true) => (1, 0x24),
        _ => (0, 0x18),
    };
    let (watch, held_until_exit) = UnixStream::pair()?;
    std::thread::Builder::new().spawn(move || {
        // SAFETY: the buffer is larger than a `siginfo_t`.
        let _ = retry(|| unsafe { waitid(kind, pid, &mut [0; 32], options) });
        drop(held_until_exit);
    })?;
    Ok(watch.into())
}

/// Kills `child` and the group that it leads, and waits until they are gone.
/// Returns the child's status and the highest peak of resident bytes among them.
pub fn end_group(child: Child) -> io::Result<(ExitStatus, u64)> {
    let pid = child.id() as c_int;
    // SAFETY: the child is not yet reaped, so both ids are still its own.
    unsafe {
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL); // It may have left its group.
    }
    let (status, mut peak) = reap(pid)?;
    while let Ok((_, other)) = reap(-pid) {
        peak = peak.max(other);
    }
    Ok((status, peak))
}

fn reap(pid: c_int) -> io::Result<(ExitStatus, u64)> {
    let (mut status, mut usage) = (0, [0; 32]);
    // SAFETY: `usage` is larger than a `struct rusage`.
    retry(|| unsafe { wait4(pid, &mut status, 0, &mut usage) })?;
    // `ru_maxrss` follows two times of two words each.
    let peak = usage[4] as u64 * if MACOS { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), peak))
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
#[path = "tests/unit/sys.rs"]
mod tests;
