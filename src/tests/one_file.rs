//! The full programs as one file each. `GRADER_RUSTC` picks the compiler.

use crate::bundle::bundle;
use crate::programs::{BAD, GOOD};
use crate::solutions::{compile, editions, full_exercises};
use crate::support::pty::Terminal;
use crate::support::*;
use std::path::Path;

fn source(game: &str) -> String {
    bundle(&Path::new(ROOT).join("src"), game).unwrap()
}

/// The words in `source`, outside its comments and strings.
pub fn code_words(source: &str) -> Vec<String> {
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
fn a_file_starts_with_its_own_game_and_holds_nothing_needless() {
    for game in full_exercises() {
        let source = source(game);
        let words = code_words(&source);
        let modules: Vec<&str> =
            source.lines().filter_map(|line| line.strip_prefix("} // mod ")).collect();
        assert_eq!(modules[0], "solution");
        assert!(modules.contains(&game));
        let others = exercises().filter(|other| *other != game);
        for module in others.chain(["terminal", "dialogue", "tests", "random"]) {
            assert!(!modules.contains(&module), "mod {module} in {game}");
        }
        for word in ["unsafe", "spelletjes"] {
            assert!(!words.contains(&word.into()), "{word} in {game}");
        }
    }
}

#[test]
fn a_file_fits_the_grader_with_the_smallest_limit() {
    // That is DMOJ. The solution is a part of the file, so it fits too.
    for game in full_exercises() {
        assert!(source(game).len() <= 64 << 10, "{game}");
    }
}

#[test]
fn an_item_behind_a_cfg_may_have_any_layout() {
    let folder = Folder::new();
    folder.file("lib.rs", "pub mod game;\n#[cfg(test)]\nmod absent;\n");
    folder.file("bin/game.rs", "fn main() {\n    spelletjes::game::run()\n}\n");
    let tests = "/// A comment.\n#[cfg(test)]\nmod tests {\nuse nothing;\n} // The end.\n";
    folder.file("game.rs", format!("{tests}pub fn run() {{\n    println!(\"run\");\n}}\n"));
    let program = compile(&bundle(&folder.0, "game").unwrap(), &folder, "2015");
    assert_eq!(run(program, &[], ""), Ended::answer("run\n"));
}

#[test]
fn in_every_edition_a_file_behaves_like_the_cargo_build_but_never_prompts() {
    for edition in editions() {
        for game in full_exercises() {
            let (folder, built) = (Folder::new(), built(game));
            let file = compile(&source(game), &folder, edition);
            let rows = GOOD.iter().chain(BAD).filter(|row| row.0 == built);
            for input in rows.map(|row| row.1.replace('/', "\n")) {
                for arguments in [&[][..], &["--explain"], &["--version"], &["--wat"]] {
                    assert_eq!(run(&file, arguments, &input), run(&built, arguments, &input));
                }
            }
            let cases = crate::cases::cases(game);
            let [input, output] = cases.iter().find(|case| case[0].ends_with('\n')).unwrap();
            let mut terminal = Terminal::start(&file);
            terminal.reply("", format!("{input}\x04")).ends(0, output);
            let only_the_echo = input.replace('\n', "\r\n");
            assert_eq!(terminal.rest(), only_the_echo);
        }
    }
}
