//! The compiler's errors that come from what a grader lacks, which rustc cannot know.

/// How rustc says that it knows no such crate, in its various versions.
const NO_CRATE: [&str; 4] =
    ["unlinked crate", "undeclared crate", "no external crate", "can't find crate"];

/// What can be added to the `messages` about a file that does not compile.
pub fn about_errors(messages: &str) -> Vec<&'static str> {
    let errors: Vec<&str> = messages.split("\n\n").collect();
    let mut hints = Vec::new();
    if messages.contains("error[E0583]") {
        hints.push("A grader gets one file, so a `mod` beside it is not found.");
    }
    if errors.iter().any(|error| includes_file(error)) {
        hints.push("A grader gets one file and none to include; the input comes on stdin.");
    }
    if errors.iter().any(|error| imports_package(error)) {
        hints.push("This judge and most graders have only `std`, so do without the package.");
    }
    hints
}

fn includes_file(error: &str) -> bool {
    let is_include = error.contains("include_str!") || error.contains("include_bytes!");
    is_include && error.contains("No such file")
}

fn imports_package(error: &str) -> bool {
    // `io::stdin()` without its `use` is also taken for a crate, but is no import.
    let is_import = error.contains(" | use ") || error.contains("extern crate");
    let is_typo = error.contains("similar name");
    let is_in_std = error.split_once("help:").is_some_and(|(_, help)| help.contains("std::"));
    is_import && !is_typo && !is_in_std && NO_CRATE.iter().any(|words| error.contains(words))
}
