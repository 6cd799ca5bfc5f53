//! The Eenentwintigen exercise as a program.

fn main() -> std::process::ExitCode {
    spelletjes::eenentwintigen::run()
}
