//! What stands in for `sys.rs` off Unix. Std cannot reach text that Windows' console holds back.

use std::io::{self, Read};
use std::sync::mpsc::{sync_channel, Receiver};
use std::thread;
use std::time::Duration;

/// Does nothing, as there is no `fg`.
pub fn wake_on_resume() {}

/// What the console hands over next, unless `patience` runs out first. A thread reads ahead until
/// the process ends.
pub fn next_input(patience: Option<Duration>) -> Option<io::Result<Vec<u8>>> {
    thread_local!(static INPUT: Receiver<io::Result<Vec<u8>>> = {
        let (sender, input) = sync_channel(0);
        thread::spawn(move || while sender.send(read()).is_ok() {});
        input
    });
    INPUT.with(|input| input.recv_timeout(patience.unwrap_or(Duration::MAX)).ok())
}

fn read() -> io::Result<Vec<u8>> {
    let mut keys = [0; 4096];
    let count = io::stdin().read(&mut keys)?;
    Ok(keys[..count].to_vec())
}

/// Nothing: the text stays with the console.
pub fn held_back() -> Vec<u8> {
    Vec::new()
}

/// Does nothing, for the same reason.
pub fn discard_input() {}
