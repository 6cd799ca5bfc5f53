//! The program on the front page, as a reader would copy it. `GRADER_RUSTC` picks the compiler.

use crate::solutions::{compile, editions};
use crate::support::*;

#[test]
fn in_every_edition_the_example_of_reading_stdin_prints_the_sum() {
    let (_, section) = include_str!("../../README.md").split_once("## Reading stdin\n").unwrap();
    let (_, block) = section.split_once("```rust\n").unwrap();
    let (source, _) = block.split_once("```").unwrap();
    for edition in editions() {
        let folder = Folder::new();
        let program = compile(source, &folder, edition);
        for (input, sum) in [
            ("2\n10\n", "12\n"),
            ("260\r\n40\r\n", "300\n"),
            ("2\n-5", "-3\n"),
            ("7\n", "7\n"),
            ("1 \n\ndozen \n 3\n", "16\n"),
        ] {
            assert_eq!(run(&program, &[], input), Ended::answer(sum), "{input:?} in {edition}");
        }
        assert!(run(&program, &[], "").stderr.contains("there is no first line"));
    }
}
