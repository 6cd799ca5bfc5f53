//! The Risk exercise as a program.

fn main() -> std::process::ExitCode {
    spelletjes::risk::run()
}
