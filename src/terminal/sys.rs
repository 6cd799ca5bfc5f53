//! What std cannot do with a Unix terminal, behind a safe interface.

use super::{read_once, CTRL_D};
use std::ffi::{c_int, c_long};
use std::time::Duration;
use std::{io, ptr};

const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
const STDIN: c_int = 0;
const EINTR: c_int = 4;
const EACCES: c_int = 13;
const F_GETFL: c_int = 3;
const F_SETFL: c_int = 4;
const O_NONBLOCK: c_int = if IS_LINUX { 0x800 } else { 0x4 };
const SIGCONT: c_int = if IS_LINUX { 18 } else { 19 };
const SIG_SETMASK: c_int = if IS_LINUX { 2 } else { 3 };
const TCIFLUSH: c_int = if IS_LINUX { 0 } else { 1 };
const TCSANOW: c_int = 0;
/// The mode in which the terminal edits a line, and holds it back until it ends.
const ICANON: Flags = if IS_LINUX { 0x2 } else { 0x100 };
/// Where in `Modes::rest` it says how many bytes a read without `ICANON` waits for.
const VMIN: usize = if IS_LINUX { 7 } else { 16 };

#[cfg(target_vendor = "apple")]
type Flags = u64;
#[cfg(not(target_vendor = "apple"))]
type Flags = u32;
/// Room for a `sigset_t`, which has a bit for each signal.
type Signals = [u64; 16];

/// The start of a `termios`, and more than enough room for the rest.
#[derive(Clone, Copy)]
#[repr(C)]
struct Modes {
    other_flags: [Flags; 3],
    local_flags: Flags,
    rest: [u8; 128],
}

extern "C" {
    fn fcntl(fd: c_int, command: c_int, ...) -> c_int;
    // Not `poll`, which does not work on every terminal of macOS.
    fn select(count: c_int, read: *mut c_long, _: usize, _: usize, time: *mut [c_long; 2])
        -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn sigprocmask(how: c_int, new: *const Signals, old: *mut Signals) -> c_int;
    fn tcdrain(fd: c_int) -> c_int;
    fn tcflush(fd: c_int, queue: c_int) -> c_int;
    fn tcgetattr(fd: c_int, modes: *mut Modes) -> c_int;
    fn tcsetattr(fd: c_int, when: c_int, modes: *const Modes) -> c_int;
}

/// From now on, `fg` ends the wait in `next_input`.
pub fn wake_on_resume() {
    extern "C" fn do_nothing(_: c_int) {}
    // SAFETY: the handler touches nothing.
    unsafe { signal(SIGCONT, do_nothing) };
}

/// What the terminal hands over next, unless `patience` runs out first.
pub fn next_input(patience: Option<Duration>) -> Option<io::Result<Vec<u8>>> {
    let input = match has_input(patience) {
        Ok(false) => return None,
        Ok(true) => read_once(),
        Err(error) => Err(error),
    };
    match input {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => None,
        input => Some(input),
    }
}

/// Waits until there is something to read, and tells whether that was within `patience`.
fn has_input(patience: Option<Duration>) -> io::Result<bool> {
    let mut only_stdin = 1;
    let mut time = patience.map(|time| [time.as_secs() as c_long, time.subsec_micros() as c_long]);
    let limit = time.as_mut().map_or(ptr::null_mut(), |time| time);
    // SAFETY: one word holds a set of one descriptor, the other sets are null, and `limit` is null
    // or laid out as a `timeval`.
    match unsafe { select(1, &mut only_stdin, 0, 0, limit) } {
        -1 => Err(io::Error::last_os_error()),
        count => Ok(count > 0),
    }
}

/// All that the terminal holds, also a line that has not ended. Line editing is off for a moment,
/// and never during a wait.
pub fn held_back() -> Vec<u8> {
    let Some(usual) = modes() else { return Vec::new() };
    // Another program, such as a pager, has the terminal in a mode that holds nothing back.
    if usual.local_flags & ICANON == 0 {
        return Vec::new();
    }
    let mut unedited = usual;
    unedited.local_flags &= !ICANON;
    unedited.rest[VMIN] = 1; // With 0, another reader would see the end of its input.

    // A Ctrl-C or a `kill` has to wait until the modes are back.
    let held_before = hold_signals([u64::MAX; 16]);
    set_modes(&unedited);
    let mut keys = read_without_waiting().unwrap_or_default();
    set_modes(&usual);
    hold_signals(held_before);

    if IS_LINUX {
        restore_ctrl_d(&mut keys);
    }
    keys
}

/// What is there now. Signals must be held, as it changes stdin's flags for a moment.
///
/// A read that finds nothing waits, on WSL 1 whatever the modes say, so `select` looks first. That
/// is not enough: another reader can take the text between the `select` and our read. So the read
/// is also `O_NONBLOCK`. That flag alone would not do either: every program that shares our stdin
/// gets it too, so it is set only when `select` has found something.
fn read_without_waiting() -> io::Result<Vec<u8>> {
    if !has_input(Some(Duration::ZERO))? {
        return Ok(Vec::new());
    }
    // SAFETY: the calls take only numbers.
    unsafe {
        let flags = fcntl(STDIN, F_GETFL);
        fcntl(STDIN, F_SETFL, flags | O_NONBLOCK);
        let keys = read_once();
        fcntl(STDIN, F_SETFL, flags);
        keys
    }
}

fn modes() -> Option<Modes> {
    // A job in the background stops in `tcdrain`, before it takes the shell's modes for its own.
    // SAFETY: it takes only a number.
    while unsafe { tcdrain(STDIN) } != 0 {
        match io::Error::last_os_error().raw_os_error() {
            Some(EINTR) => continue, // On macOS, after that stop.
            Some(EACCES) => break,   // Android forbids the call.
            _ => return None,        // As for an orphaned job: the modes are another program's.
        }
    }
    let mut modes = Modes { other_flags: [0; 3], local_flags: 0, rest: [0; 128] };
    // SAFETY: `modes` has room for a `termios`.
    let is_known = unsafe { tcgetattr(STDIN, &mut modes) == 0 };
    is_known.then_some(modes)
}

fn set_modes(modes: &Modes) {
    // SAFETY: `modes` starts with a `termios`.
    unsafe { tcsetattr(STDIN, TCSANOW, modes) };
}

/// Lets just these `signals` wait, and returns the ones that did so far.
fn hold_signals(signals: Signals) -> Signals {
    let mut before = Signals::default();
    // SAFETY: both have room for a `sigset_t`.
    unsafe { sigprocmask(SIG_SETMASK, &signals, &mut before) };
    before
}

/// Linux holds a Ctrl-D as a NUL. One in the middle of text stays a NUL and is refused: it may be a
/// Ctrl-Space, and `1` and `2` must not become 12.
fn restore_ctrl_d(keys: &mut [u8]) {
    let is_text = |key: Option<&u8>| !matches!(key, None | Some(&(0 | CTRL_D | b'\n')));
    for index in 0..keys.len() {
        let is_in_text = is_text(keys[..index].last()) && is_text(keys.get(index + 1));
        if keys[index] == 0 && !is_in_text {
            keys[index] = CTRL_D;
        }
    }
}

/// Does nothing, as a fetch has taken the line that has not ended. A flush could lose a Ctrl-D.
pub fn discard_unfinished() {}

/// Drops what has been entered and not yet read.
pub fn discard_input() {
    // SAFETY: it takes only numbers.
    unsafe { tcflush(STDIN, TCIFLUSH) };
}
