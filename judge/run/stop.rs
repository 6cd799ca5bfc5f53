//! Stopping without leaving a solution running.
//!
//! Solutions run in process groups of their own, which Ctrl-C does not reach. So a signal that
//! would end the judge is held back until each running case has seen it and ended its group. The
//! last one delivers it, which works even if the reporter is stuck on a full stdout.

use super::sys::{self, SIGCONT, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::SeqCst};

static REQUESTED: AtomicBool = AtomicBool::new(false);
/// The signal that is held back, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);
static HOLDS: AtomicUsize = AtomicUsize::new(0);
static SUSPENSIONS: AtomicUsize = AtomicUsize::new(0);

/// Starts listening for signals.
pub fn install() {
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        sys::handle(signal, on_fatal_signal);
    }
    sys::handle(SIGCONT, on_continue);
}

extern "C" fn on_fatal_signal(signal: c_int) {
    let _hold = Hold::new();
    SIGNAL.store(signal, SeqCst);
    request();
}

extern "C" fn on_continue(_: c_int) {
    SUSPENSIONS.fetch_add(1, SeqCst);
}

/// Ends the judge quietly, like any Unix tool whose reader has gone.
pub fn for_closed_pipe() {
    on_fatal_signal(SIGPIPE);
}

/// Asks the running cases to stop.
pub fn request() {
    REQUESTED.store(true, SeqCst);
}

/// Whether the running cases should stop.
pub fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// How often the judge has gone on after a Ctrl-Z or the like.
pub fn suspensions() -> usize {
    SUSPENSIONS.load(SeqCst)
}

/// While any of these exists, a fatal signal is held back.
pub struct Hold(());

impl Hold {
    /// Starts holding back.
    pub fn new() -> Hold {
        HOLDS.fetch_add(1, SeqCst);
        Hold(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let was_last = HOLDS.fetch_sub(1, SeqCst) == 1;
        let signal = SIGNAL.load(SeqCst);
        if was_last && signal != 0 {
            sys::die_of(signal);
        }
    }
}
