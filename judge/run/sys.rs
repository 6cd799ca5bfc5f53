//! The system calls that std lacks, behind a safe interface.

use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

/// Android has Linux's kernel, and so its numbers.
const LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));

/// The terminal has gone.
pub const SIGHUP: c_int = 1;
/// Ctrl-C.
pub const SIGINT: c_int = 2;
/// Ctrl-\.
pub const SIGQUIT: c_int = 3;
/// The reader of a pipe has gone.
pub const SIGPIPE: c_int = 13;
/// A plain `kill`.
pub const SIGTERM: c_int = 15;
/// The process goes on after a suspension. macOS and the BSDs agree on its number.
pub const SIGCONT: c_int = if LINUX { 18 } else { 19 };
/// Ctrl-Z.
pub const SIGTSTP: c_int = if LINUX { 20 } else { 18 };
/// A suspension that no process can refuse.
pub const SIGSTOP: c_int = if LINUX { 19 } else { 17 };
const SIGCHLD: c_int = if LINUX { 17 } else { 20 };
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const SIG_BLOCK: c_int = if LINUX { 0 } else { 1 };
const SIG_UNBLOCK: c_int = if LINUX { 1 } else { 2 };
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;

// Here Android sides with macOS and the BSDs.
#[cfg(target_os = "linux")]
type Nfds = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type Nfds = std::ffi::c_uint;

#[repr(C)]
struct PollFd {
    fd: c_int,
    wanted: c_short,
    happened: c_short,
}

/// `struct rusage`, with room to spare.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    /// In bytes on macOS, and in KiB elsewhere.
    peak_resident: c_long,
    rest: [c_long; 27],
}

/// Room for a `sigset_t`, of which Linux has the largest.
type SignalSet = [u64; 16];

extern "C" {
    fn getpagesize() -> c_int;
    fn getpgid(pid: c_int) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: Nfds, milliseconds: c_int) -> c_int;
    fn pthread_sigmask(how: c_int, set: *const SignalSet, old: *mut SignalSet) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn sigaddset(set: *mut SignalSet, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn sigwait(set: *const SignalSet, signal: *mut c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    #[cfg(any(target_os = "linux", target_os = "android"))]
    fn prctl(option: c_int, ...) -> c_int;
}

/// Has `handler` called on the signal `number`. It may use only atomics.
pub fn handle(number: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: both are valid handlers.
    unsafe {
        if signal(number, handler as usize) == SIG_IGN && number == SIGHUP {
            signal(SIGHUP, SIG_IGN); // Under `nohup`.
        }
    }
}

/// Gives the signal `number` its usual effect on this process.
pub fn die_of(number: c_int) {
    // SAFETY: both calls take only numbers.
    unsafe {
        signal(number, SIG_DFL);
        raise(number);
    }
}

/// Keeps the signal `number` from this thread, and from the threads and programs that it starts.
pub fn block(number: c_int) {
    change_mask(SIG_BLOCK, number);
}

/// Waits until the blocked signal `number` comes, and leaves it waiting for `let_through`.
pub fn wait_for(number: c_int) {
    // SAFETY: both pointers are to live values.
    unsafe {
        while sigwait(&set_of(number), &mut 0) != 0 {}
        raise(number); // `sigwait` has taken it away.
    }
}

/// Gives the blocked signal `number` its usual effect, if it is still waiting.
pub fn let_through(number: c_int) {
    change_mask(SIG_UNBLOCK, number);
    block(number);
}

fn change_mask(how: c_int, number: c_int) {
    // SAFETY: the set is a live value, and the old one is not asked for.
    unsafe { pthread_sigmask(how, &set_of(number), std::ptr::null_mut()) };
}

fn set_of(number: c_int) -> SignalSet {
    let mut set = SignalSet::default();
    // SAFETY: `set` is at least as large as a `sigset_t`.
    unsafe { sigaddset(&mut set, number) };
    set
}

/// Sends the signal `number` to every process in `group`.
pub fn signal_group(group: c_int, number: c_int) {
    // SAFETY: it takes only numbers.
    unsafe { kill(-group, number) };
}

/// Makes sure that we can wait for our children and, on Linux, for the orphans that they leave.
pub fn take_charge_of_children() {
    // SAFETY: neither call touches our memory.
    unsafe {
        signal(SIGCHLD, SIG_DFL); // If it is ignored, children leave no status.
        #[cfg(any(target_os = "linux", target_os = "android"))]
        prctl(36, 1 as c_long); // PR_SET_CHILD_SUBREAPER
    }
}

/// The size of a page of memory, in bytes.
pub fn page_size() -> u64 {
    // SAFETY: it takes nothing.
    unsafe { getpagesize() as u64 }
}

/// Waits until one of `fds` can be read without blocking, at most `timeout`, and tells which.
pub fn ready(fds: [Option<BorrowedFd>; 2], timeout: Duration) -> io::Result<[bool; 2]> {
    let raw = fds.map(|fd| fd.map_or(-1, |fd| fd.as_raw_fd()));
    let mut fds = raw.map(|fd| PollFd { fd, wanted: POLLIN, happened: 0 });
    let milliseconds = c_int::try_from((timeout.as_micros() + 999) / 1000).unwrap_or(c_int::MAX);
    // SAFETY: `fds` holds two entries.
    retry(|| unsafe { poll(fds.as_mut_ptr(), 2, milliseconds) })?;
    Ok(fds.map(|fd| fd.happened != 0))
}

/// How a process ended.
pub struct Exit {
    pub status: ExitStatus,
    /// The most resident memory that it, or a process that it waited for, has had.
    pub peak_bytes: u64,
}

/// A child, and the process group that it leads.
pub struct Group {
    leader: c_int,
    exit: Option<Exit>,
}

impl Group {
    /// Takes over the waiting for `child`, and closes any pipe to it that is still there.
    pub fn of(child: Child) -> Group {
        Group { leader: child.id() as c_int, exit: None }
    }

    /// The child's process id.
    pub fn leader(&self) -> c_int {
        self.leader
    }

    /// Whether the process `pid` belongs here.
    pub fn contains(&self, pid: c_int) -> bool {
        // SAFETY: it takes a number.
        pid == self.leader || unsafe { getpgid(pid) } == self.leader
    }

    /// Whether the child has exited. If so, call `end` at once, while its id is not yet reused.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        self.exit = reap(self.leader, WNOHANG)?;
        Ok(self.exit.is_some())
    }

    /// Kills the whole group and waits until it is gone. The peak is the highest in the group.
    pub fn end(self) -> io::Result<Exit> {
        signal_group(self.leader, SIGKILL);
        if self.exit.is_none() {
            // SAFETY: it takes only numbers.
            unsafe { kill(self.leader, SIGKILL) }; // It may have left its group.
        }
        let mut exit = match self.exit {
            Some(exit) => exit,
            None => reap(self.leader, 0)?.ok_or(io::ErrorKind::NotFound)?,
        };
        while let Ok(Some(other)) = reap(-self.leader, 0) {
            exit.peak_bytes = exit.peak_bytes.max(other.peak_bytes);
        }
        Ok(exit)
    }
}

fn reap(pid: c_int, options: c_int) -> io::Result<Option<Exit>> {
    let (mut status, mut usage) = (0, Usage::default());
    // SAFETY: `usage` is larger than a `struct rusage`.
    let reaped = retry(|| unsafe { wait4(pid, &mut status, options, &mut usage) })?;
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let peak_bytes = usage.peak_resident as u64 * unit;
    Ok((reaped != 0).then(|| Exit { status: ExitStatus::from_raw(status), peak_bytes }))
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<c_int> {
    loop {
        let result = call();
        if result >= 0 {
            return Ok(result);
        }
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
}
