//! The Combat exercise as a program.

fn main() -> std::process::ExitCode {
    spelletjes::combat::run()
}
