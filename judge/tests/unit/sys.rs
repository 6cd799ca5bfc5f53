//! The part of `sys` that no run on a recent Linux reaches.

use super::*;
use std::process::{Command, Stdio};

#[test]
fn the_fallback_sees_an_exit_and_leaves_the_status() -> io::Result<()> {
    let mut command = Command::new("sh");
    let mut child = command.args(["-c", "read line; exit 3"]).stdin(Stdio::piped()).spawn()?;
    let watch = exit_watch_by_thread(child.id())?;
    assert_eq!(ready([Some(watch.as_fd())], Duration::from_millis(20))?, [false]);
    drop(child.stdin.take());
    assert_eq!(ready([Some(watch.as_fd())], Duration::from_secs(60))?, [true]);
    assert_eq!(child.wait()?.code(), Some(3));
    Ok(())
}
