//! Stopping without leaving a program running, or a file behind.
//!
//! Programs run in process groups of their own, which Ctrl-C does not reach. So a signal that
//! would end the judge is only noted. Whoever runs a program sees that and ends its group, and
//! then `finish` gives the signal its usual effect.

use super::sys::{self, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
use crate::set_up::scratch;
use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::thread;
use std::time::Duration;

const WATCH_INTERVAL: Duration = Duration::from_millis(50);

static REQUESTED: AtomicBool = AtomicBool::new(false);
/// The signal that has been noted, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);
/// Shared by all who run a program, so that `finish` can wait for them.
static RUNNING: RwLock<()> = RwLock::new(());

/// Starts listening for signals.
pub fn install() -> io::Result<()> {
    // The main thread may be stuck on a full stdout, and so never get to `finish`.
    thread::Builder::new().spawn(|| {
        while SIGNAL.load(SeqCst) == 0 {
            thread::sleep(WATCH_INTERVAL);
        }
        finish();
    })?;
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        sys::handle(signal, on_fatal_signal);
    }
    Ok(())
}

/// Waits until no program runs, cleans up, and then dies of the signal that was noted, if any.
pub fn finish() {
    request();
    let _nothing_runs = RUNNING.write();
    scratch::remove();
    let signal = SIGNAL.load(SeqCst);
    if signal != 0 {
        sys::die_of(signal);
    }
}

extern "C" fn on_fatal_signal(signal: c_int) {
    SIGNAL.store(signal, SeqCst);
    request();
}

/// Has the judge end quietly, like any Unix tool whose reader has gone.
pub fn for_closed_pipe() {
    on_fatal_signal(SIGPIPE);
}

/// Asks the running programs to stop.
pub fn request() {
    REQUESTED.store(true, SeqCst);
}

/// Fails once the running programs should stop.
pub fn check() -> io::Result<()> {
    if REQUESTED.load(SeqCst) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

/// Leave to run a program. Keep it until that program has ended.
pub fn permit() -> io::Result<RwLockReadGuard<'static, ()>> {
    let permit = RUNNING.read().unwrap_or_else(PoisonError::into_inner);
    check()?;
    Ok(permit)
}
