//! Ctrl-Z: the programs stop with the judge, and go on with it.
//!
//! They run in process groups of their own, which Ctrl-Z does not reach, and a stopped judge
//! cannot hold them to their limits. So SIGTSTP is blocked in every thread, and one thread lets it
//! through once the groups have stopped.
//!
//! A handler would not do. A program is in the judge's group for a moment while it starts. Unless
//! it inherits the block, a Ctrl-Z can stop it there, and whoever starts it then waits for ever.

use super::sys::{self, SIGCONT, SIGSTOP, SIGTSTP};
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;

/// Shared by all who start a program, so that a pause can wait until each is on the list.
static STARTING: RwLock<()> = RwLock::new(());
/// The process groups that are running.
static GROUPS: Mutex<Vec<c_int>> = Mutex::new(Vec::new());
static SUSPENSIONS: AtomicUsize = AtomicUsize::new(0);

/// Starts listening for Ctrl-Z. Call it before any other thread starts, so that each has the block.
pub fn install() -> io::Result<()> {
    sys::handle(SIGCONT, on_continue);
    sys::block(SIGTSTP);
    let listener = thread::Builder::new().spawn(|| loop {
        sys::wait_for(SIGTSTP);
        pause();
    });
    listener.map(drop)
}

/// Stops the groups, and then the judge with the SIGTSTP that is waiting. Where no shell could
/// resume the judge, the system drops that signal, and all goes on at once. A SIGSTOP would stay.
fn pause() {
    let _none_starts = STARTING.write();
    let groups = groups();
    for &group in groups.iter() {
        sys::signal_group(group, SIGSTOP);
    }
    sys::let_through(SIGTSTP);
    // The handler counts this too, but perhaps only after a case has been found late.
    SUSPENSIONS.fetch_add(1, SeqCst);
    for &group in groups.iter() {
        sys::signal_group(group, SIGCONT);
    }
}

extern "C" fn on_continue(_: c_int) {
    SUSPENSIONS.fetch_add(1, SeqCst);
}

/// A count that goes up whenever the judge goes on after a Ctrl-Z or the like.
pub fn suspensions() -> usize {
    SUSPENSIONS.load(SeqCst)
}

/// A process group that stops with the judge. Keep this until the group has ended.
pub struct Listed(c_int);

/// Starts `command` in a process group of its own.
pub fn spawn(command: &mut Command) -> io::Result<(Child, Listed)> {
    let _no_pause = STARTING.read();
    let child = command.process_group(0).spawn()?;
    let group = child.id() as c_int;
    groups().push(group);
    Ok((child, Listed(group)))
}

impl Drop for Listed {
    fn drop(&mut self) {
        groups().retain(|&group| group != self.0);
    }
}

fn groups() -> MutexGuard<'static, Vec<c_int>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The system gives the id of a finished group to another, which a Ctrl-Z must leave alone.
#[test]
fn a_group_leaves_the_list_when_it_has_finished_and_no_other_does() {
    let [first, second] = [(); 2].map(|()| {
        let (mut child, listed) = spawn(&mut Command::new("true")).unwrap();
        child.wait().unwrap();
        listed
    });
    assert_eq!(*groups(), [first.0, second.0]);
    drop(first);
    assert_eq!(*groups(), [second.0]);
}
