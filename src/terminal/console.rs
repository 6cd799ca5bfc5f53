//! What `sys.rs` does, for Windows' console.
//!
//! The console keeps keys unseen, and shows and edits them only during a read. So nothing is
//! fetched: a line that has not ended appears by itself, in the read behind the next prompt. During
//! a pause, a read starts only if a whole line is waiting.

use super::{read_once, CTRL_Z};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

/// A wait on the console would end at any key, so we look for a line this often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(2);
const KEY_EVENT: u16 = 1;
const ENTER: u8 = b'\r';

/// An `INPUT_RECORD`, as it is for a key.
#[derive(Clone, Default)]
#[repr(C)]
struct Event {
    kind: u16,
    is_down: i32,
    count_and_codes: [u16; 3],
    character: u16,
    control_keys: u32,
}

impl Event {
    fn ends_a_line(&self) -> bool {
        let is_key_press = self.kind == KEY_EVENT && self.is_down != 0;
        is_key_press && matches!(u8::try_from(self.character), Ok(ENTER | CTRL_Z))
    }
}

#[link(name = "kernel32")]
extern "system" {
    fn FlushConsoleInputBuffer(console: RawHandle) -> i32;
    fn PeekConsoleInputW(console: RawHandle, events: *mut Event, room: u32, count: *mut u32)
        -> i32;
    fn PeekNamedPipe(
        pipe: RawHandle,
        buffer: *mut u8,
        room: u32,
        copied: *mut u32,
        waiting: *mut u32,
        left_in_message: *mut u32,
    ) -> i32;
}

/// Does nothing, as there is no `fg`.
pub fn wake_on_resume() {}

/// What the console hands over next, unless `patience` runs out first.
pub fn next_input(patience: Option<Duration>) -> Option<io::Result<Vec<u8>>> {
    if let Some(patience) = patience {
        let start = Instant::now();
        // If it is neither a console nor an open pipe, the read tells what is wrong.
        while !console_has_line().or_else(pipe_has_bytes).unwrap_or(true) {
            if start.elapsed() >= patience {
                return None;
            }
            thread::sleep(BETWEEN_LOOKS);
        }
    }
    Some(read_once())
}

/// Whether a whole line is waiting, or `None` if stdin is no console.
fn console_has_line() -> Option<bool> {
    // To look at all of a long paste for each of its lines would be slow.
    let mut room = 64;
    loop {
        let (mut events, mut count) = (vec![Event::default(); room as usize], 0);
        // SAFETY: `events` has that much room.
        if unsafe { PeekConsoleInputW(stdin(), events.as_mut_ptr(), room, &mut count) } == 0 {
            return None;
        }
        let has_line = events.iter().take(count as usize).any(Event::ends_a_line);
        if has_line || count < room {
            return Some(has_line);
        }
        room *= 2;
    }
}

/// The same for Git Bash without a pseudo console: its terminal is a pipe that gets whole lines.
fn pipe_has_bytes() -> Option<bool> {
    let (mut waiting, unused) = (0, ptr::null_mut());
    // SAFETY: it writes only to `waiting`, as the other pointers are null.
    let result =
        unsafe { PeekNamedPipe(stdin(), ptr::null_mut(), 0, unused, &mut waiting, unused) };
    (result != 0).then_some(waiting > 0)
}

/// Nothing: the text stays with the console.
pub fn held_back() -> Vec<u8> {
    Vec::new()
}

/// Drops the line that has not ended, which the console still has.
pub fn discard_unfinished() {
    discard_input();
}

/// Drops what has been entered and not yet read.
pub fn discard_input() {
    // SAFETY: it takes only a handle, which is stdin's.
    unsafe { FlushConsoleInputBuffer(stdin()) };
}

fn stdin() -> RawHandle {
    io::stdin().as_raw_handle()
}
