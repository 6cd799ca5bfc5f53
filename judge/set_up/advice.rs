//! Advice on the usual slips in naming a command.

use super::call::Call;
use crate::text::{quoted, shell_words};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// The advice for `judge risk python3 risk.py`, if `word` looks like the start of a command.
pub fn missing_dashes(word: &OsStr, call: &Call) -> Option<String> {
    if call.arguments.iter().any(|argument| argument == "--") {
        return None;
    }
    let start: Vec<OsString> = match interpreter(Path::new(word)) {
        Some(interpreter) if Path::new(word).is_file() => vec![interpreter.into(), word.into()],
        _ if is_on_path(word) => vec![word.into()],
        _ => return None,
    };
    let at = call.arguments.iter().position(|argument| argument == word)?;
    let (before, after) = (&call.arguments[..at], &call.arguments[at + 1..]);
    let mended = [before, &["--".into()], &start, after].concat();
    Some(format!("a command goes after --, as in: {}", call.judge_with(&mended)))
}

/// The same if every option is ours, so that a Python file may also be meant for Dodona.
pub fn missing_dashes_or_dodona(word: &OsStr, call: &Call) -> Option<String> {
    let advice = missing_dashes(word, call)?;
    if !word.as_bytes().ends_with(b".py") {
        return Some(advice);
    }
    let mut mended = call.arguments.clone();
    mended.retain(|argument| argument != "{}"); // Only a command takes that.
    let at = mended.iter().position(|argument| argument == word)?;
    mended.insert(at, "--dodona".into());
    Some(format!("for Dodona, use: {} ; otherwise {advice}", call.judge_with(&mended)))
}

/// The advice for an error that says that the system has no more files or processes to give.
pub fn overload(error: &io::Error) -> Option<&'static str> {
    const ENFILE: i32 = 23;
    const EMFILE: i32 = 24;
    let no_files = matches!(error.raw_os_error(), Some(ENFILE | EMFILE));
    (no_files || error.kind() == io::ErrorKind::WouldBlock).then_some("use fewer --jobs")
}

/// Refuses a script whose `#!/usr/bin/env NAME` names nothing, as when it was saved with CRLF.
pub fn check_first_line(program: &OsStr, call: &Call) -> Result<(), String> {
    let line = first_line(Path::new(program));
    let Some(name) = line.strip_prefix("#!/usr/bin/env ") else { return Ok(()) };
    let name = name.trim_matches(' ');
    let is_bare_name = !name.contains(['\t', ' ', '-', '/']);
    if !program.as_bytes().contains(&b'/') || !is_bare_name || is_on_path(name.as_ref()) {
        return Ok(());
    }
    let problem = format!("its #! line asks for {}, which is not found", quoted(name));
    Err(format!("cannot start {}: {problem}; {}", quoted(program), how_to_start(program, call)))
}

/// The note for a bare name that starts a program from PATH, while another one here has that name.
pub fn namesake(program: &OsStr) -> Option<String> {
    let here = Path::new(".").join(program);
    if program.as_bytes().contains(&b'/') || !is_executable(&here) {
        return None;
    }
    let found = find_on_path(program).filter(|found| !is_same_file(found, &here))?;
    let (found, here) = (quoted(found), shell_words([here]));
    Some(format!("this runs {found} from PATH; for the program in this folder, write {here}"))
}

/// The advice for a command that does not start.
pub fn how_to_start(program: &OsStr, call: &Call) -> String {
    if is_rust(program) {
        let before = call.arguments.iter().take_while(|word| *word != "--");
        let mut mended: Vec<OsString> = before.cloned().collect();
        mended.push(program.into());
        return format!("a Rust file needs no --, as in: {}", call.judge_with(&mended));
    }
    let file = Path::new(program);
    if !file.is_file() {
        let text = program.to_string_lossy();
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.len() > 1 && (is_on_path(words[0].as_ref()) || Path::new(words[0]).is_file()) {
            return format!("give it as separate words, without quotes: -- {}", shell_words(words));
        }
        return "check its name, and that it is installed or built".into();
    }
    let bare = file.strip_prefix(".").unwrap_or(file).as_os_str();
    match interpreter(file) {
        Some(name) => {
            format!("name its interpreter, as in: {}", shell_words([name.as_ref(), bare]))
        }
        None => "it must be executable, and a file here needs ./ before it".into(),
    }
}

/// Whether `word` is the name of a Rust file.
pub fn is_rust(word: &OsStr) -> bool {
    word.as_bytes().to_ascii_lowercase().ends_with(b".rs")
}

/// Whether `word` names Python, or a file for it.
pub fn is_python(word: &OsStr) -> bool {
    let file = Path::new(word);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let without_version = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let line = first_line(file);
    name.ends_with(".py")
        || without_version == "python"
        || (line.starts_with("#!") && line.contains("python"))
}

fn interpreter(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_str()? {
        "py" => Some("python3"),
        "js" => Some("node"),
        "java" => Some("java"),
        "rb" => Some("ruby"),
        "sh" => Some("sh"),
        _ => None,
    }
}

fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    let identity = |file: &Path| file.metadata().ok().map(|found| (found.dev(), found.ino()));
    identity(a) == identity(b)
}

fn is_on_path(name: &OsStr) -> bool {
    find_on_path(name).is_some()
}

fn find_on_path(name: &OsStr) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
    std::env::split_paths(&path).map(|folder| folder.join(name)).find(|file| is_executable(file))
}

/// The first line of `file`, with its CR if it has one; empty if it cannot be read.
fn first_line(file: &Path) -> String {
    let mut start = Vec::new();
    if file.is_file() {
        let _ = File::open(file).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    String::from_utf8_lossy(&start).split('\n').next().unwrap_or_default().into()
}
