//! Each `solution.rs`, compiled alone. `GRADER_RUSTC` picks the compiler.

use crate::cases::cases;
use crate::support::*;
use std::fs;
use std::process::Command;

fn rustc() -> String {
    std::env::var("GRADER_RUSTC").unwrap_or("rustc".into())
}

/// The exercises that are part of the library. Any other is only a program in `src/bin`.
fn full_exercises() -> impl Iterator<Item = &'static str> {
    exercises().filter(|game| include_str!("../lib.rs").contains(&format!("pub mod {game};")))
}

/// The editions that the compiler knows.
pub fn editions() -> &'static [&'static str] {
    let version = run(rustc(), &["--version"], "").stdout;
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    &["2015", "2018", "2021", "2024"][..if minor >= 85 { 4 } else { 3 }]
}

/// The program that `source` compiles to, without a warning.
pub fn compile(source: &str, folder: &Folder, edition: &str) -> String {
    let program = folder.file("main.rs", source).0.join("main").display().to_string();
    let mut command = Command::new(rustc());
    command.args(["-O", "-D", "warnings", "--edition", edition, "-o", &program]);
    Ended::of(start(command.arg(folder.0.join("main.rs")))).shows(0, &[]);
    program
}

fn source(game: &str) -> String {
    fs::read_to_string(format!("{ROOT}/src/{game}/solution.rs")).unwrap()
}

/// The words in `source`, outside its comments and strings.
fn code_words(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join("\n").replace("\\\"", "");
    let outside_strings = code.split('"').step_by(2);
    let words =
        outside_strings.flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

#[test]
fn only_whole_words_of_code_are_looked_at() {
    let source = "let greatest = f(\"a \\\"test\\\"\"); // no test\nmod tests;";
    assert_eq!(code_words(source), ["let", "greatest", "f", "mod", "tests"]);
}

#[test]
fn a_solution_fits_the_grader_with_the_smallest_limit() {
    // That is DMOJ.
    for game in full_exercises() {
        assert!(source(game).len() <= 64 << 10, "{game}");
    }
}

#[test]
fn a_solution_stands_alone() {
    for game in full_exercises() {
        let words = code_words(&source(game));
        for word in ["mod", "cfg", "unwrap", "expect", "crate", "super", "spelletjes"] {
            assert!(!words.contains(&word.into()), "{word} in {game}");
        }
    }
}

#[test]
fn in_every_edition_a_solution_passes_its_cases_however_they_are_saved() {
    for edition in editions() {
        for game in full_exercises() {
            let folder = Folder::new();
            let program = compile(&source(game), &folder, edition);
            for [input, output] in cases(game) {
                let (crlf, spaced) = (input.replace('\n', "\r\n"), input.replace('\n', " \n "));
                for input in [&input, input.trim_end(), &crlf, &spaced] {
                    assert_eq!(run(&program, &[], input), Ended::answer(&output), "{input:?}");
                }
            }
        }
    }
}

/// Checks that each input, with `/` for a line end, is refused for its reason.
fn assert_refuses(program: &str, inputs: &[(&str, &str)]) {
    for (input, reason) in inputs {
        run(program, &[], input.replace('/', "\n")).refuses(1, &[reason]);
    }
    run(program, &[], b"\xff\n").refuses(1, &["UTF-8"]);
}

#[test]
fn risk_refuses_anything_else_in_one_line() {
    let folder = Folder::new();
    let program = compile(&source("risk"), &folder, "2015");
    assert_refuses(
        &program,
        &[("", "te weinig"), ("1/2/3/4/", "te weinig"), ("1/7/1/1/1", "\"7\"")],
    );
    assert_refuses(&program, &[("0/1/1/1/1", "\"0\""), ("\x1b[2J", "\\u{1b}")]);
}

#[test]
fn eenentwintigen_refuses_anything_else_in_one_line() {
    let folder = Folder::new();
    let program = compile(&source("eenentwintigen"), &folder, "2015");
    assert_refuses(&program, &[("V/H/", "te weinig"), ("9/5/9", "\"5\""), ("11/9", "\"11\"")]);
}

#[test]
fn combat_takes_a_path_and_refuses_anything_else_in_one_line() {
    let folder = Folder::new();
    let program = compile(&source("combat"), &folder, "2015");
    assert_eq!(run(&program, &["cases/combat-example/in"], ""), Ended::answer("306\n"));
    let marked = format!("\u{feff}{}", DECKS.replace('\n', "\r\n"));
    let file = folder.file("decks", &marked).0.join("decks");
    assert_eq!(run(&program, &[file.to_str().unwrap()], ""), Ended::answer("306\n"));
    assert_eq!(run(&program, &[], &marked), Ended::answer("306\n"));
    run(&program, &["none"], DECKS).refuses(1, &["No such file"]);
    let inputs = [
        ("", "Player 2:"),
        ("1/Player 2:/2", "Player 1:"),
        ("Player 1://Player 2:/", "geen kaarten"),
        ("Player 1:/1//Player 2:/", "geen kaarten"),
        ("Player 1:/1/x//Player 2:/2", "\"x\""),
        ("Player 1:/3/7//Player 2:/1/7", "dezelfde kaart"),
        ("Player 1:/1/2/4//Player 2:/3/5", "geen winnaar"),
    ];
    assert_refuses(&program, &inputs);
}
