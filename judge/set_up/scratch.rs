//! The temporary folder in which a Rust file is compiled.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::UNIX_EPOCH;
use std::{env, io, process};

/// It is global because a signal must be able to remove it at any moment.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Where the folder goes. An empty `TMPDIR` counts as none.
pub fn place() -> PathBuf {
    let place = env::temp_dir();
    if place.as_os_str().is_empty() {
        return "/tmp".into();
    }
    place
}

/// Makes the folder, for this user alone.
pub fn create() -> io::Result<&'static Path> {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let folder = place().canonicalize()?.join(format!("judge-{}-{now}", process::id()));
    DirBuilder::new().mode(0o700).create(&folder)?;
    Ok(FOLDER.get_or_init(|| folder))
}

/// Where the compiled program goes, once the folder is made.
pub fn program() -> PathBuf {
    FOLDER.get().cloned().unwrap_or_default().join("program")
}

/// Removes the folder, if it was made.
pub fn remove() {
    if let Some(folder) = FOLDER.get() {
        let _ = fs::remove_dir_all(folder);
    }
}
