//! Running things, and folders to run them in.

// Two test crates share this, and each uses a part of it.
#![allow(dead_code)]

pub mod pty;
pub mod signals;
mod window;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

pub const COMBAT: &str = env!("CARGO_BIN_EXE_combat");
pub const EENENTWINTIGEN: &str = env!("CARGO_BIN_EXE_eenentwintigen");
pub const RISK: &str = env!("CARGO_BIN_EXE_risk");
pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The names of the exercises.
pub fn exercises() -> impl Iterator<Item = &'static str> {
    include_str!("../../exercises.txt").split_whitespace()
}

/// The exercise's Combat example, and Risk's answer to its first.
pub const DECKS: &str = "Player 1:\n9\n2\n6\n3\n1\n\nPlayer 2:\n5\n8\n4\n7\n10\n";
pub const ONE_EACH: &str = "Verloren eenheden aanvaller: 1\nVerloren eenheden verdediging: 1\n";

/// A Rust program that writes its id as a line in the file `pid`, and then waits.
pub const HANGS: &str = "fn main() {
    std::fs::write(\"pid\", std::process::id().to_string() + \"\\n\").unwrap();
    std::thread::sleep(std::time::Duration::from_secs(60));
}";

/// A shell command that waits until there is a file `go`.
pub const WAITS_FOR_GO: &str = "until [ -e go ]; do sleep 0.01; done";

/// How a process ended.
#[derive(Debug, PartialEq)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    /// An answer and nothing else.
    pub fn answer(stdout: &str) -> Ended {
        Ended { code: Some(0), stdout: stdout.into(), stderr: String::new() }
    }

    /// Waits for `child`.
    pub fn of(child: Child) -> Ended {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ended { code: output.status.code(), stdout, stderr }
    }

    /// The rest of the first line of stdout that starts with `label`.
    #[track_caller]
    pub fn line_after(&self, label: &str) -> &str {
        let found = self.stdout.lines().find_map(|line| line.strip_prefix(label));
        found.unwrap_or_else(|| panic!("no {label:?} in {self:?}"))
    }

    /// Asserts the exit code, and that stdout has each of `parts`.
    #[track_caller]
    pub fn shows(&self, code: i32, parts: &[&str]) {
        assert_eq!((self.code, &*self.stderr), (Some(code), ""), "{}", self.stdout);
        for part in parts {
            assert!(self.stdout.contains(part), "no {part:?} in:\n{}", self.stdout);
        }
    }

    /// Asserts the exit code, an empty stdout, and one clean line on stderr with each of `parts`.
    #[track_caller]
    pub fn refuses(&self, code: i32, parts: &[&str]) {
        assert_eq!((self.code, &*self.stdout), (Some(code), ""), "{}", self.stderr);
        assert!(!self.stderr.strip_suffix('\n').unwrap().contains(char::is_control), "{self:?}");
        for part in parts {
            assert!(self.stderr.contains(part), "no {part:?} in: {}", self.stderr);
        }
    }
}

/// Starts `command` with pipes all round.
pub fn start(command: &mut Command) -> Child {
    signals::reset(command);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs `program` on `input`.
pub fn run(program: impl AsRef<Path>, arguments: &[&str], input: impl AsRef<[u8]>) -> Ended {
    let mut child = start(Command::new(program.as_ref()).args(arguments));
    // A program may stop reading early, and none writes much before it does.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    Ended::of(child)
}

/// Runs `script` with `program` as its `$0`.
pub fn shell(script: &str, program: &str) -> Ended {
    run("sh", &["-c", script, program], "")
}

/// How long a test waits for anything. It only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(30);

/// Waits until `done`, and tells whether that was before the deadline.
#[track_caller]
pub fn eventually(mut done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + DEADLINE;
    while Instant::now() < deadline {
        if done() {
            return true;
        }
        thread::sleep(Duration::from_millis(5));
    }
    false
}

/// Waits until the process `pid` is gone, and tells whether it is.
pub fn eventually_ends(pid: &str) -> bool {
    eventually(|| shell("kill -0 $0", pid).code != Some(0))
}

/// On Linux, `S` for a process that waits, `T` for one that is stopped, `Z` for one that has ended,
/// and `None` once it is gone.
pub fn state(pid: &str) -> Option<char> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    stat.rsplit(") ").next()?.chars().next()
}

/// A new folder, with a space in its name, that is removed afterwards.
pub struct Folder(pub PathBuf);

impl Folder {
    /// An empty one.
    pub fn new() -> Folder {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("test {}-{}", std::process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    /// Writes a file, and the folders above it.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes a file that may be run. A shell does it: a file that this process holds open
    /// for writing can leak into another test's child, and is then too busy to start.
    pub fn script(&self, name: &str, text: &str) -> &Folder {
        let write = "printf %s \"$1\" >\"$0\" && chmod +x \"$0\"";
        Ended::of(start(&mut self.command("sh", &["-c", write, name, text]))).shows(0, &[]);
        self
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// Writes `cases/name`.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> &Folder {
        self.file(&format!("cases/{name}/in"), input).file(&format!("cases/{name}/out"), output)
    }

    /// A command that runs here.
    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(arguments);
        command
    }

    /// Runs the judge here.
    pub fn judge(&self, arguments: &[&str]) -> Ended {
        Ended::of(start(&mut self.command(JUDGE, arguments)))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
