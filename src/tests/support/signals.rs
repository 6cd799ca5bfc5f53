//! Signals that work in a test's child, however the tests were started.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGTERM: c_int = 15;
const SIGTSTP: c_int = if cfg!(any(target_os = "linux", target_os = "android")) { 20 } else { 18 };
const SIG_DFL: usize = 0;

extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    fn kill(pid: u32, number: c_int) -> c_int;
}

/// Sends SIGTERM at once, where a `kill` command would first have to start.
pub fn terminate(child: &Child) {
    // SAFETY: it takes only numbers.
    assert_eq!(unsafe { kill(child.id(), SIGTERM) }, 0);
}

/// Gives the signals that tests send their usual effect in `command`. A child inherits one that is
/// ignored, as SIGHUP is under `nohup`.
pub fn reset(command: &mut Command) {
    let in_child = || {
        for number in [SIGHUP, SIGINT, SIGTERM, SIGTSTP] {
            // SAFETY: it takes only numbers.
            unsafe { signal(number, SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe { command.pre_exec(in_child) };
}
