//! What std cannot do with a terminal, behind a safe interface.

#[cfg(unix)]
use std::ffi::{c_int, c_long, c_ulong};
use std::io::{self, BufRead, Read};
use std::time::Duration;

/// Linux drops, without a word, what is typed on one line beyond this.
pub const LINE_BYTES: usize = 4095;
#[cfg(unix)]
const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));

#[cfg(unix)]
extern "C" {
    // Not `poll`, which does not work on every terminal of macOS.
    fn select(count: c_int, read: *mut c_long, _: usize, _: usize, time: *mut c_long) -> c_int;
    fn tcflush(fd: c_int, queue: c_int) -> c_int;
    fn ioctl(fd: c_int, request: c_ulong, ...) -> c_int;
}

fn read_line() -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    io::stdin().lock().take(LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Whether a line, or the end of the input, is there or comes within `patience`.
#[cfg(unix)]
fn line_comes(patience: Duration) -> bool {
    let mut only_stdin = 1;
    let mut time = [patience.as_secs() as c_long, patience.subsec_micros() as c_long];
    // SAFETY: one word holds a set of one descriptor, the other sets are null, and `time` is
    // laid out as a `timeval`.
    unsafe { select(1, &mut only_stdin, 0, 0, time.as_mut_ptr()) > 0 }
}

/// Whether a line is known to be there already.
pub fn has_line() -> bool {
    #[cfg(unix)]
    return line_comes(Duration::ZERO);
    #[cfg(not(unix))]
    return false;
}

/// The next line, unless `patience` runs out first.
#[cfg(unix)]
pub fn next_line(patience: Option<Duration>) -> Option<io::Result<Vec<u8>>> {
    let Some(patience) = patience else { return Some(read_line()) };
    line_comes(patience).then(read_line)
}

/// The next line, unless `patience` runs out first. A thread reads ahead until the process ends.
#[cfg(not(unix))]
pub fn next_line(patience: Option<Duration>) -> Option<io::Result<Vec<u8>>> {
    use std::sync::mpsc::{sync_channel, Receiver};
    thread_local!(static LINES: Receiver<io::Result<Vec<u8>>> = {
        let (sender, lines) = sync_channel(0);
        std::thread::spawn(move || while sender.send(read_line()).is_ok() {});
        lines
    });
    LINES.with(|lines| lines.recv_timeout(patience.unwrap_or(Duration::MAX)).ok())
}

/// On Unix, drops what has been entered and not yet read, also a line that has not ended.
pub fn discard_input() {
    // SAFETY: it takes two numbers: stdin, and TCIFLUSH.
    #[cfg(unix)]
    unsafe {
        tcflush(0, if IS_LINUX { 0 } else { 1 });
    }
}

/// The width of the window, or 80 if the terminal does not tell.
pub fn columns() -> usize {
    #[cfg(unix)]
    {
        let mut size = [0_u16; 4];
        // SAFETY: TIOCGWINSZ on stderr writes four such numbers, of which the second is the width.
        unsafe { ioctl(2, if IS_LINUX { 0x5413 } else { 0x4008_7468 }, size.as_mut_ptr()) };
        if size[1] > 0 {
            return size[1].into();
        }
    }
    80
}
