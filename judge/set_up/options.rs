//! The command line.

use super::text::{quoted, shell_word};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

const HELP: &str = "\
Usage: judge [OPTIONS] [FILTER...] [-- COMMAND [ARG...]]

Feeds each case's `in` to a program and compares its output with `out`.
A FILTER keeps the cases whose name starts with it; a full name or path keeps one.
Without a COMMAND, a case's name picks combat, eenentwintigen or risk.
An ARG that is exactly {} becomes the path of the case's `in`.

Options:
  --cases DIR            the folder of cases (default: cases)
  --time-limit SECONDS   wall clock for each case (default: 2)
  --memory-limit MIB     peak resident memory (default: 256)
  -j, --jobs N           cases at a time (default: the number of cores)
  --allow-stderr         do not fail a case for writing to stderr
  -v, --verbose          list every case, with its time and memory
  -h, --help             show this help
  -V, --version          show the version

Examples:
  judge risk -- python3 risk.py
  judge combat -- ./my-combat {}

Exit code: 0 all passed, 1 some failed, 2 the set-up is wrong.
";

/// What the command line asks for.
pub enum Request {
    Judge(Options),
    Print(&'static str),
}

/// How to judge.
#[derive(Default)]
pub struct Options {
    pub cases: PathBuf,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    pub jobs: Option<usize>,
    pub allow_stderr: bool,
    pub verbose: bool,
    pub filters: Vec<OsString>,
    /// Empty to judge our own programs.
    pub command: Vec<OsString>,
    /// The judge's name and the options that bear on a verdict, as they were given.
    invocation: Vec<OsString>,
}

impl Options {
    /// A shell command that judges `case` alone, in the same way.
    pub fn rerun(&self, case: &OsStr) -> String {
        let mut words = self.invocation.clone();
        // By its path, if the name would read as an option.
        words.push(match case.as_bytes() {
            [b'-', ..] => PathBuf::from(".").join(&self.cases).join(case).into(),
            _ => case.into(),
        });
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend_from_slice(&self.command);
        }
        words.iter().map(shell_word).collect::<Vec<_>>().join(" ")
    }
}

/// Reads the judge's own name and its arguments.
pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut options = Options {
        cases: "cases".into(),
        time_limit: Duration::from_secs(2),
        memory_limit_mib: 256,
        invocation: arguments.next().into_iter().collect(),
        ..Options::default()
    };
    while let Some(argument) = arguments.next() {
        let (name, mut attached) = split(&argument);
        let has_attached = attached.is_some();
        let mut value = || {
            let value = attached.take().or_else(|| arguments.next());
            let value = value.ok_or(format!("{name} needs a value; see judge --help"))?;
            if name.starts_with("--") && name != "--jobs" {
                options.invocation.extend([name.into(), value.clone()]);
            }
            Ok::<_, String>(value)
        };
        match (name, has_attached) {
            ("--cases", _) => options.cases = value()?.into(),
            ("--time-limit", _) => {
                let seconds: f64 = positive(name, &value()?, "seconds, such as 0.5")?;
                options.time_limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
            }
            ("--memory-limit", _) => {
                options.memory_limit_mib = positive(name, &value()?, "whole MiB, such as 256")?
            }
            ("-j" | "--jobs", _) => {
                options.jobs = Some(positive(name, &value()?, "jobs, such as 4")?)
            }
            ("--allow-stderr", false) => {
                options.allow_stderr = true;
                options.invocation.push(name.into());
            }
            ("-v" | "--verbose", false) => options.verbose = true,
            ("-h" | "--help", false) => return Ok(Request::Print(HELP)),
            ("-V" | "--version", false) => {
                return Ok(Request::Print(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n")));
            }
            ("--", false) => {
                options.command.extend(&mut arguments);
                if options.command.is_empty() {
                    return Err("no command after --; try: judge risk -- python3 risk.py".into());
                }
            }
            _ if argument.as_bytes().starts_with(b"-") => {
                return Err(format!("unknown option {}; see judge --help", quoted(&argument)));
            }
            _ => options.filters.push(argument.clone()),
        }
    }
    Ok(Request::Judge(options))
}

/// Takes `--name=value` and `-j4` apart.
fn split(argument: &OsStr) -> (&str, Option<OsString>) {
    let bytes = argument.as_bytes();
    let (name, value) = match (bytes, bytes.iter().position(|&byte| byte == b'=')) {
        ([b'-', b'-', ..], Some(at)) => (&bytes[..at], Some(&bytes[at + 1..])),
        ([b'-', b'j', _, ..], _) => (&bytes[..2], Some(&bytes[2..])),
        _ => (bytes, None),
    };
    let value = value.map(|value| OsStr::from_bytes(value).into());
    (std::str::from_utf8(name).unwrap_or_default(), value)
}

fn positive<T: FromStr + PartialOrd + Default>(
    name: &str,
    value: &OsStr,
    unit: &str,
) -> Result<T, String> {
    // It needs a digit, as `inf` parses as a float too.
    let text = value.to_str().filter(|text| text.contains(|c: char| c.is_ascii_digit()));
    let number = text.and_then(|text| text.parse().ok()).filter(|number| *number > T::default());
    number.ok_or_else(|| format!("{name} needs a positive number of {unit}, not {}", quoted(value)))
}
