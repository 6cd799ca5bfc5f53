//! A real pseudo-terminal to type into.

use super::{eventually, signals, window, Ended, DEADLINE};
use std::ffi::{c_char, c_int, CStr};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

#[cfg(any(target_os = "linux", target_os = "android"))]
const O_NOCTTY: c_int = 0x100;
#[cfg(target_os = "macos")]
const O_NOCTTY: c_int = 0x20000;
#[cfg(not(any(target_os = "linux", target_os = "android", target_os = "macos")))]
const O_NOCTTY: c_int = 0x8000;

extern "C" {
    fn grantpt(fd: c_int) -> c_int;
    fn unlockpt(fd: c_int) -> c_int;
    fn ptsname_r(fd: c_int, name: *mut c_char, size: usize) -> c_int;
}

/// A program at a terminal.
pub struct Terminal {
    child: Option<Child>,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    /// What has appeared and has not yet been waited for.
    screen: String,
    /// All that has appeared.
    pub log: String,
}

impl Terminal {
    /// Starts `program` with stdin and stderr on the terminal, and stdout on a pipe.
    pub fn start(program: &str) -> Terminal {
        Terminal::attend(Command::new(program))
    }

    /// The same for a whole command.
    pub fn attend(command: Command) -> Terminal {
        Terminal::with(command, |command, terminal| {
            command.stdin(terminal.try_clone().unwrap()).stderr(terminal).stdout(Stdio::piped());
        })
    }

    /// Starts `command` once `connect` has given it the terminal. That is an xterm, unless the
    /// command has a `TERM` of its own.
    pub fn with(mut command: Command, connect: fn(&mut Command, File)) -> Terminal {
        if !command.get_envs().any(|(name, _)| name == "TERM") {
            command.env("TERM", "xterm");
        }
        let open = |path: &str| {
            File::options().read(true).write(true).custom_flags(O_NOCTTY).open(path).unwrap()
        };
        let keyboard = open("/dev/ptmx");
        let (fd, mut name) = (keyboard.as_raw_fd(), [0_u8; 128]);
        // SAFETY: the descriptor is open, and the buffer is as large as is said.
        let failed =
            unsafe { grantpt(fd) | unlockpt(fd) | ptsname_r(fd, name.as_mut_ptr().cast(), 128) };
        assert_eq!(failed, 0);
        connect(&mut command, open(CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap()));
        let (sender, output) = mpsc::channel();
        let display = keyboard.try_clone().unwrap();
        thread::spawn(move || watch(display, sender));
        signals::reset(&mut command);
        let child = Some(command.spawn().unwrap());
        Terminal { child, keyboard, output, screen: String::new(), log: String::new() }
    }

    /// Waits until `text` appears, and returns all that did up to there.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        self.until_any(&[text])
    }

    /// The same, for whichever of `texts` comes first.
    #[track_caller]
    pub fn until_any(&mut self, texts: &[&str]) -> String {
        self.wait_for(texts).unwrap_or_else(|| panic!("no {texts:?} in {:?}", self.screen))
    }

    /// Waits until `text` appears or the program ends, and tells which it was.
    #[track_caller]
    pub fn comes_before_the_end(&mut self, text: &str) -> bool {
        self.wait_for(&[text]).is_some()
    }

    /// All else that appears, once the program has ended.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        self.wait_for(&[]);
        std::mem::take(&mut self.screen)
    }

    /// All up to the first of `texts`, or `None` at the program's end. The deadline fails the test.
    #[track_caller]
    pub fn wait_for(&mut self, texts: &[&str]) -> Option<String> {
        let deadline = Instant::now() + DEADLINE;
        loop {
            let ends = texts.iter().filter_map(|text| Some(self.screen.find(text)? + text.len()));
            if let Some(end) = ends.min() {
                return Some(self.screen.drain(..end).collect());
            }
            if !self.more_appears(deadline) {
                return None;
            }
        }
    }

    /// Waits for output, and tells whether it came before the program's end.
    #[track_caller]
    fn more_appears(&mut self, deadline: Instant) -> bool {
        let patience = deadline.saturating_duration_since(Instant::now());
        let bytes = match self.output.recv_timeout(patience) {
            Ok(bytes) => bytes,
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs after {:?}", self.screen),
        };
        let text = String::from_utf8_lossy(&bytes);
        self.screen += &text;
        self.log += &text;
        true
    }

    /// What a window of 80 columns has shown so far, with a `_` at the cursor.
    pub fn rows(&self) -> String {
        window::rows(&self.log)
    }

    /// Waits until the window ends in `last_rows`. All up to there has then been waited for.
    #[track_caller]
    pub fn shows(&mut self, last_rows: &str) -> &mut Terminal {
        let deadline = Instant::now() + DEADLINE;
        while !format!("\n{}", self.rows()).ends_with(&format!("\n{last_rows}")) {
            assert!(self.more_appears(deadline), "{}\nis not\n{last_rows}", self.rows());
        }
        self.screen.clear();
        self
    }

    /// The terminal's modes, as `stty` gives them.
    pub fn modes(&self) -> String {
        let stty =
            Command::new("stty").arg("-g").stdin(self.keyboard.try_clone().unwrap()).output();
        let modes = String::from_utf8(stty.unwrap().stdout).unwrap();
        assert_ne!(modes, "");
        modes
    }

    /// Sends the program SIGTERM.
    pub fn terminate(&self) {
        signals::terminate(self.child.as_ref().unwrap());
    }

    /// The program's process id.
    pub fn id(&self) -> String {
        self.child.as_ref().unwrap().id().to_string()
    }

    /// Waits for `prompt`, then sends `keys` all at once.
    #[track_caller]
    pub fn reply(&mut self, prompt: &str, keys: impl AsRef<[u8]>) -> &mut Terminal {
        self.until(prompt);
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Asserts that the program ends by itself, with `code` and `stdout`.
    #[track_caller]
    pub fn ends(&mut self, code: i32, stdout: &str) {
        assert!(eventually(|| self.child.as_mut().unwrap().try_wait().unwrap().is_some()));
        let ended = Ended::of(self.child.take().unwrap());
        assert_eq!(ended, Ended { code: Some(code), ..Ended::answer(stdout) });
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// Passes on all that appears on `display`.
fn watch(mut display: impl Read, sender: Sender<Vec<u8>>) {
    let mut buffer = [0; 4096];
    // Linux can report that a terminal has closed just before it hands over the last text. By
    // then all has been written, so the second such report is the real end.
    for _ in 0..2 {
        while let Ok(count @ 1..) = display.read(&mut buffer) {
            let _ = sender.send(buffer[..count].to_vec());
        }
    }
}

#[test]
fn text_that_comes_after_the_report_of_a_closed_terminal_is_kept() {
    /// Gives one piece for each read, and an error for a `None` and after the last.
    struct Pieces(std::vec::IntoIter<Option<&'static str>>);
    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.next().flatten().ok_or(std::io::ErrorKind::Other)?.as_bytes().read(buffer)
        }
    }
    let (sender, output) = mpsc::channel();
    watch(Pieces(vec![Some("one"), None, Some("two")].into_iter()), sender);
    assert_eq!(output.iter().collect::<Vec<_>>(), [b"one", b"two"]);
}
