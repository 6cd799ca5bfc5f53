//! The files to hand in. `GRADER_RUSTC` picks the compiler, as it does for `make submit`.

#[path = "../tools/submit/bundle.rs"]
mod bundle;
#[path = "../tools/submit/prepare.rs"]
mod prepare;

use crate::programs::{BAD, GOOD};
use crate::support::pty::Terminal;
use crate::support::*;
use bundle::bundle;
use prepare::{compile, prepare, GAMES};
use std::fs;
use std::path::{Path, PathBuf};

fn rustc() -> PathBuf {
    std::env::var_os("GRADER_RUSTC").unwrap_or("rustc".into()).into()
}

fn source(game: &str) -> String {
    bundle(&Path::new(ROOT).join("src"), game).unwrap()
}

#[test]
fn a_file_starts_with_its_own_game_and_holds_nothing_needless() {
    for game in GAMES {
        let text = source(game);
        let modules: Vec<_> = text.lines().filter(|line| line.contains("mod ")).take(2).collect();
        assert_eq!(modules, [&format!("pub mod {game} {{"), "mod solution {"]);
        let others = GAMES.into_iter().filter(|other| *other != game);
        for word in others.chain(["terminal", "dialogue", "test", "assert", "cargo", "unsafe"]) {
            assert!(!text.to_lowercase().contains(word), "{word} in {game}");
        }
    }
}

#[test]
fn in_every_edition_a_file_behaves_like_the_cargo_build_but_never_prompts() {
    let version = run(rustc(), &["--version"], "").stdout;
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let editions = ["2015", "2018", "2021", "2024"];
    for edition in &editions[..if minor >= 85 { 4 } else { 3 }] {
        for (game, built) in GAMES.into_iter().zip([COMBAT, EENENTWINTIGEN, RISK]) {
            let folder = Folder::new();
            let file =
                compile(game, &source(game), &folder.0, &rustc(), &["--edition", edition]).unwrap();
            let mut inputs = GOOD
                .iter()
                .chain(BAD)
                .filter(|row| row.0 == built)
                .map(|row| row.1.replace('/', "\n"));
            for input in inputs.clone() {
                for arguments in [&[][..], &["--explain"], &["--version"], &["--wat"]] {
                    assert_eq!(run(&file, arguments, &input), run(built, arguments, &input));
                }
            }
            let input = inputs.next().unwrap() + "\n";
            let mut terminal = Terminal::start(file.to_str().unwrap());
            terminal.reply("", format!("{input}\x04")).ends(0, &run(built, &[], &input).stdout);
            let only_the_echo = input.replace('\n', "\r\n");
            assert_eq!(terminal.rest(), only_the_echo);
        }
    }
}

#[test]
fn files_appear_only_if_all_compile_and_pass() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(Path::new(ROOT).join("src"), folder.0.join("src")).unwrap();
    folder.case("combat", DECKS, "306\n").case("eenentwintigen", "9 9", "18\n");
    folder.case("risk", "6 6 6 1 1", ONE_EACH);
    let submit = |rustc: &Path| prepare(&folder.0, rustc, Path::new(JUDGE));
    for (rustc, reason) in
        [("false".into(), "does not compile"), (rustc(), "risk.rs does not pass")]
    {
        assert!(submit(&rustc).unwrap_err().to_string().contains(reason));
        assert_eq!(fs::read_dir(folder.0.join("target")).unwrap().count(), 0);
    }
    folder.case("risk", "2 5 1 4 3", ONE_EACH);
    let files =
        submit(&rustc()).unwrap().into_iter().map(|(file, _)| fs::read_to_string(file).unwrap());
    assert!(files.eq(GAMES.map(source)));
}
