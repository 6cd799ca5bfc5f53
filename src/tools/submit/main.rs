//! `make submit`: one checked source file for each exercise.

mod bundle;
mod prepare;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    match submit() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            let _ = writeln!(io::stderr(), "submit: {problem}\nNothing is ready to hand in.");
            ExitCode::FAILURE
        }
    }
}

fn submit() -> Result<(), Box<dyn Error>> {
    let rustc = std::env::var_os("GRADER_RUSTC").unwrap_or("rustc".into());
    let judge = std::env::current_exe()?.with_file_name("../judge");
    let files = prepare::prepare(Path::new(""), Path::new(&rustc), &judge)?;
    writeln!(io::stdout(), "Ready to upload:")?;
    for (file, summary) in files {
        writeln!(io::stdout(), "  {:33} ({summary})", file.display().to_string())?;
    }
    Ok(())
}
