//! The command line.

use super::call::Call;
use super::{advice, exercise};
use crate::text::{quoted, MIB};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::slice::Iter;
use std::str::FromStr;
use std::time::Duration;

const HELP: &str = "\
Usage: judge [OPTIONS] [FILTER...] FILE.rs
       judge [OPTIONS] [FILTER...] [-- COMMAND [ARG...]]

Feeds each case's `in` to a program and compares its output with `out`.
A FILTER keeps the cases whose name starts with it; a full name or path keeps one.
An exercise's name is read as the start of a name, also if a case is called so.
FILE.rs is compiled alone, with overflow checks, by $GRADER_RUSTC or else rustc.
With no FILTER, its name or its folder's names the exercise.
An ARG that is exactly {} becomes the path of the case's `in`.
With no solution at all, a case's name picks one of our own programs.

Options:
  --dodona FILE          judge a Python file, run as Dodona runs it
  --cases DIR            the folder of cases (default: cases, or else our own)
  --time-limit SECONDS   wall clock for each case (default: 2)
  --memory-limit MIB     peak resident memory (default: 256)
  -j, --jobs N           run N cases at a time (default: one); leave this out
                         for a solution that writes a file
  --allow-stderr         do not fail a case for writing to stderr
  -v, --verbose          list every case, with its time and memory
  -h, --help             show this help
  -V, --version          show the version

Examples:
  judge risk mine.rs
  judge risk -- python3 risk.py
  judge risk --dodona risk.py
  judge combat -- ./my-combat {}

Exit code: 0 all passed, 1 some failed or FILE.rs does not compile,
           2 the set-up is wrong.
";
const VERSION: &str = concat!("judge ", env!("CARGO_PKG_VERSION"), "\n");
/// The default of `--time-limit`.
pub const TIME_LIMIT: Duration = Duration::from_secs(2);
/// The default of `--memory-limit`.
pub const MEMORY_LIMIT_MIB: u64 = 256;

/// What the command line asks for.
pub enum Request {
    Judge(Box<Options>),
    Print(&'static str),
}

/// What is judged.
#[derive(PartialEq)]
pub enum Solution {
    Ours,
    Rust(PathBuf),
    Command { program: OsString, arguments: Vec<OsString> },
    Dodona(PathBuf),
}

/// How to judge.
pub struct Options {
    pub call: Call,
    pub solution: Solution,
    pub cases: Option<PathBuf>,
    pub filters: Vec<OsString>,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    pub jobs: usize,
    pub allow_stderr: bool,
    pub verbose: bool,
}

impl Options {
    /// The memory limit in bytes.
    pub fn memory_limit(&self) -> u64 {
        self.memory_limit_mib.saturating_mul(MIB)
    }
}

/// Reads the arguments of `call`.
pub fn parse(call: Call) -> Result<Request, String> {
    let mut options = Options {
        call: call.clone(),
        solution: Solution::Ours,
        cases: None,
        filters: Vec::new(),
        time_limit: TIME_LIMIT,
        memory_limit_mib: MEMORY_LIMIT_MIB,
        jobs: 1,
        allow_stderr: false,
        verbose: false,
    };
    let rest = &mut call.arguments.iter();
    while let Some(argument) = rest.next() {
        let (name, attached) = split(argument);
        let is_rust_file = advice::is_rust(argument) && Path::new(argument).is_file();
        let is_solution = is_rust_file || name == "--dodona" || name == "--";
        if is_solution && options.solution != Solution::Ours {
            return Err("give one solution: FILE.rs, --dodona FILE or -- COMMAND".into());
        }
        match (name, attached) {
            _ if is_rust_file => options.solution = Solution::Rust(argument.into()),
            ("--cases", _) => options.cases = Some(value(name, attached, rest)?.into()),
            ("--time-limit", _) => {
                let seconds = positive(name, value(name, attached, rest)?, "seconds, such as 0.5")?;
                options.time_limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
            }
            ("--memory-limit", _) => {
                let value = value(name, attached, rest)?;
                options.memory_limit_mib = positive(name, value, "whole MiB, such as 256")?;
            }
            ("-j" | "--jobs", _) => {
                let value = value(name, attached, rest)?;
                options.jobs = positive(name, value, "jobs, such as 4")?;
            }
            ("--allow-stderr", None) => options.allow_stderr = true,
            ("-v" | "--verbose", None) => options.verbose = true,
            ("-h" | "--help", None) => return Ok(Request::Print(HELP)),
            ("-V" | "--version", None) => return Ok(Request::Print(VERSION)),
            ("--dodona", _) => {
                options.solution = Solution::Dodona(value(name, attached, rest)?.into());
            }
            ("--", None) => {
                let problem = "no command after --; give the one that runs your program";
                let program = rest.next().ok_or(problem)?.clone();
                let arguments = rest.cloned().collect();
                options.solution = Solution::Command { program, arguments };
            }
            _ if argument.as_bytes().starts_with(b"-") => return Err(unknown(argument, &options)),
            _ => options.filters.push(argument.clone()),
        }
    }
    Ok(Request::Judge(Box::new(options)))
}

/// Takes `--name=value` and `-j4` apart.
fn split(argument: &OsStr) -> (&str, Option<&OsStr>) {
    let bytes = argument.as_bytes();
    let (name, value) = match (bytes, bytes.iter().position(|&byte| byte == b'=')) {
        ([b'-', b'-', ..], Some(at)) => (&bytes[..at], Some(&bytes[at + 1..])),
        ([b'-', b'j', _, ..], _) => (&bytes[..2], Some(&bytes[2..])),
        _ => (bytes, None),
    };
    (std::str::from_utf8(name).unwrap_or_default(), value.map(OsStr::from_bytes))
}

/// The value that is attached to the option `name`, or else the next argument.
fn value<'a>(
    name: &str,
    attached: Option<&'a OsStr>,
    rest: &mut Iter<'a, OsString>,
) -> Result<&'a OsStr, String> {
    let value = attached.or_else(|| rest.next().map(OsString::as_os_str));
    value.ok_or_else(|| format!("{name} needs a value; see judge --help"))
}

fn positive<T>(name: &str, value: &OsStr, unit: &str) -> Result<T, String>
where
    T: FromStr + PartialOrd + Default,
{
    // It needs a digit, as `inf` parses as a float too.
    let text = value.to_str().filter(|text| text.contains(|c: char| c.is_ascii_digit()));
    let number = text.and_then(|text| text.parse().ok()).filter(|number| *number > T::default());
    number.ok_or_else(|| format!("{name} needs a positive number of {unit}, not {}", quoted(value)))
}

/// The error for an option that is not ours. It may be meant for a command, as in `python3 -u`.
fn unknown(option: &OsStr, options: &Options) -> String {
    let mut words = options.filters.iter().filter(|word| exercise::of_case(word).is_none());
    let step = words.find_map(|word| advice::missing_dashes(word, &options.call));
    format!("unknown option {}; {}", quoted(option), step.unwrap_or("see judge --help".into()))
}
