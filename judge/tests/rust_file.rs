//! Judging a Rust file.

use crate::support::*;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;

const RIGHT: &str = "fn main() { println!(\"306\"); }\n";
const OVERFLOWS: &str = "fn main() {
    let score = std::env::args().count() as u8 * 153;
    println!(\"{}\", score + score);
}\n";

/// A folder with a case for each of two exercises, and its own place for temporary files.
fn student() -> Folder {
    let folder = Folder::new();
    folder.case("combat-1", DECKS, "306\n").case("risk-1", "", "306\n");
    fs::create_dir(folder.0.join("tmp")).unwrap();
    folder
}

fn command(folder: &Folder, arguments: &[&str]) -> Command {
    let mut command = folder.command(JUDGE, arguments);
    command.arg0("judge").env("TMPDIR", "tmp");
    command
}

/// Runs `judge`, and checks that it leaves no file behind.
fn cleanly(folder: &Folder, judge: &mut Command) -> Ended {
    let files = || folder.command("find", &["."]).output().unwrap().stdout;
    let before = files();
    let report = Ended::of(start(judge));
    assert_eq!(files(), before);
    report
}

fn judge(folder: &Folder, arguments: &[&str]) -> Ended {
    cleanly(folder, &mut command(folder, arguments))
}

/// `report` without the first line of its stderr, if that asks to rename the file.
fn past_rename_note(mut report: Ended) -> Ended {
    if report.stderr.starts_with("judge: rename ") {
        report.stderr = report.stderr.split_once('\n').unwrap().1.into();
    }
    report
}

#[test]
fn a_name_that_a_grader_refuses_passes_with_a_note() {
    let folder = student();
    for name in ["risk.v2.rs", "risk (1).rs", "-risk.rs"] {
        let report = judge(folder.file(name, RIGHT), &["risk", name]);
        assert!(report.stderr.starts_with(&format!("judge: rename \"{name}\" before")));
        past_rename_note(report).shows(0, &["1 passed"]);
    }
    for name in ["risk-2.rs", "21.rs", "a b.c/risk_2.rs"] {
        judge(folder.file(name, RIGHT), &["risk", name]).shows(0, &["1 passed"]);
    }
}

#[test]
fn an_error_in_the_text_is_not_put_down_to_the_files_name() {
    let folder = student();
    for line in
        ["extern crate text-io;", "#![crate_name = \"a b\"]", "compile_error!(\"in crate name\");"]
    {
        let report = judge(folder.file("risk.rs", format!("{line}\n{RIGHT}")), &["risk.rs"]);
        assert!(report.code == Some(1) && report.stderr.starts_with("error"), "{report:?}");
    }
}

#[test]
fn what_plain_rustc_takes_is_not_refused() {
    let folder = student();
    for name in ["risk.rs", "risk.v2.rs"] {
        folder.file(name, format!("#![crate_name = \"own\"]\n{RIGHT}"));
        judge(&folder, &[name]).shows(0, &["1 passed"]);
    }
    cleanly(&folder, command(&folder, &["risk.rs"]).env("TMPDIR", "")).shows(0, &["1 passed"]);
}

#[test]
fn a_file_is_optimised_as_on_a_grader() {
    let folder = student();
    folder.file("risk.rs", "fn main() { debug_assert!(false); println!(\"306\"); }");
    judge(&folder, &["risk.rs"]).shows(0, &["1 passed"]);
}

#[test]
fn a_compiler_that_can_build_nothing_is_no_verdict() {
    let folder = student();
    folder.file("risk.rs", RIGHT);
    for (script, cause) in [
        ("echo no default toolchain >&2; exit 1", "no default toolchain"),
        ("exec rustc -C linker=no-cc \"$@\"", "`no-cc` not found"),
    ] {
        folder.script("rustc", &format!("#!/bin/sh\n{script}\n"));
        let report =
            cleanly(&folder, command(&folder, &["risk.rs"]).env("GRADER_RUSTC", "./rustc"));
        assert_eq!((report.code, &*report.stdout), (Some(2), ""), "{report:?}");
        assert_eq!(report.stderr.matches(cause).count(), 1, "{report:?}");
        assert!(report.stderr.contains("\"risk.rs\" was not judged"), "{report:?}");
    }
}

#[test]
fn the_manuals_marking_loop_gives_each_file_its_tally_or_the_reason_for_none() {
    let mut blocks = include_str!("../README.md").split("```sh\n");
    let block = blocks.find(|block| block.starts_with("for file in class/")).unwrap();
    let marking_loop = block.split("```").next().unwrap();
    let script = format!("judge() {{ \"$JUDGE\" \"$@\"; }}\n{marking_loop}");

    let folder = student();
    folder.file("class/a (1).rs", format!("fn unused() {{}} {RIGHT}"));
    folder.file("class/b.rs", "fn main() {}").file("class/c.rs", "this is not rust");
    let mut marking = folder.command("sh", &["-c", &script]);
    marking.env("JUDGE", JUDGE);
    let marks = "class/a (1).rs: 1 passed, 0 failed\n\
                 class/b.rs: 0 passed, 1 failed\n\
                 class/c.rs: class/c.rs does not compile\n";
    assert_eq!(Ended::of(start(&mut marking)), Ended::answer(marks));

    folder.case("gelijkspel", "", "");
    let marks = marks.replace("failed\n", "failed, 1 left out\n");
    assert_eq!(Ended::of(start(&mut marking)), Ended::answer(&marks));

    for (rustc, cause) in [("false", "cannot even build"), ("./none", "install Rust")] {
        let marks = Ended::of(start(marking.env("GRADER_RUSTC", rustc)));
        assert_eq!(marks.stdout.matches(cause).count(), 3, "{marks:?}");
    }
}

#[test]
fn no_room_to_build_in_is_no_verdict() {
    let folder = student();
    let cramped = "trap '' XFSZ; ulimit -f 2; TMPDIR=tmp exec \"$0\" risk.rs";
    let mut judge = folder.file("risk.rs", RIGHT).command("sh", &["-c", cramped, JUDGE]);
    let report = cleanly(&folder, &mut judge);
    assert_eq!((report.code, &*report.stdout), (Some(2), ""), "{report:?}");
    assert!(report.stderr.ends_with("room in TMPDIR\n"), "{report:?}");
}

#[test]
fn an_overflow_names_the_file_and_line_whatever_the_file_is_called() {
    let folder = student();
    let absolute = folder.0.join("std.rs").display().to_string();
    for name in ["mine.rs", "-2 é (a=b).v1.RS", "@x.rs", "./one/../main.rs", "one/.rs", &absolute]
    {
        let report = past_rename_note(judge(folder.file(name, OVERFLOWS), &["risk", name]));
        report.shows(1, &["runtime error", "add with overflow", &format!(" {name}:3:")]);
    }
}

#[test]
fn a_name_that_cannot_be_shown_works_and_is_escaped() {
    // Other systems take only UTF-8 in a name.
    let name: &[u8] = if cfg!(target_os = "linux") { b"a=b/\x1b\xe9.rs" } else { b"a=b/\x1b.rs" };
    let (folder, name) = (student(), OsStr::from_bytes(name));
    fs::rename(folder.file("a=b/a", OVERFLOWS).0.join("a=b/a"), folder.0.join(name)).unwrap();
    let report = cleanly(&folder, command(&folder, &["risk"]).arg(name));
    assert!(!report.stderr.contains('\x1b'), "{report:?}");
    past_rename_note(report).shows(1, &[r"a\x3db/\x1b", ".rs:3:"]);
}

#[test]
fn without_a_filter_the_name_or_else_the_folder_names_the_exercise() {
    let folder = student();
    for (name, case) in [
        ("risk.rs", "risk-1"),
        ("Risk (1).rs", "risk-1"),
        ("combat/solution.rs", "combat-1"),
        ("combat/risk_2.rs", "risk-1"),
    ] {
        past_rename_note(judge(folder.file(name, RIGHT), &["-v", name]))
            .shows(0, &[case, "\n1 passed"]);
    }
    judge(&folder, &["-v", "risk.rs", "combat"]).shows(0, &["combat-1", "\n1 passed"]);
    let mut inside = folder.command(JUDGE, &["-v", "--cases", "../cases", "solution.rs"]);
    Ended::of(start(inside.current_dir(folder.0.join("combat")))).shows(0, &["combat-1"]);
    let mut by_make = command(folder.file("risky.rs", RIGHT), &["risky.rs"]);
    Ended::of(start(by_make.env("JUDGE_CALLED_BY_MAKE", "1")))
        .refuses(2, &["several", "EXERCISE: make judge ARGS='EXERCISE risky.rs'"]);

    // Cases that name no exercise are all judged, but never those of another exercise.
    folder.file("own/1/in", "").file("own/1/out", "306\n");
    judge(&folder, &["--cases", "own", "risk.rs"]).shows(0, &["1 passed"]);
    folder.file("own/combat-1/in", "").file("own/combat-1/out", "306\n");
    judge(&folder, &["--cases", "own", "risk.rs"]).refuses(2, &["no cases for risk"]);
}

#[test]
fn the_rerun_compiles_the_file_afresh() {
    let folder = student();
    let report = folder.file("it's.rs", "fn main() {}").judge(&["risk", "it's.rs"]);
    folder.file("it's.rs", RIGHT);
    let mut rerun = folder.command("sh", &["-c", report.line_after("  rerun:    ")]);
    assert_eq!(
        past_rename_note(Ended::of(start(&mut rerun))),
        Ended::answer("your program: 1/1\n1 passed, 0 failed\n")
    );
}

#[test]
fn a_warning_is_shown_and_fails_nothing() {
    let folder = student();
    let edition_2021 = "fn unused() -> bool { u8::try_from(1_u32).is_ok() }";
    let report = judge(folder.file("a/risk.rs", format!("{RIGHT}{edition_2021}")), &["a/risk.rs"]);
    assert_eq!(report.code, Some(0), "{report:?}");
    assert!(report.stderr.starts_with("warning") && report.stderr.contains(" a/risk.rs:2:"));
}

#[test]
fn what_a_grader_cannot_compile_fails_with_the_compilers_words() {
    let folder = student();
    folder.file("helper.rs", "");
    for (line, message) in [
        (&b"mod helper;"[..], "risk.rs:2:1"),
        (b"const A: &str = env!(\"CARGO_PKG_NAME\");", "risk.rs:2:"),
        (b"const A: u8 = \"\\n\";", r#"const A: u8 = "\n";"#),
        (b"compile_error!(\"\\x1b[2J\"); // \x1b[2J", "[2J"),
        (b"// caf\xe9", "valid UTF-8"),
    ] {
        folder.file("risk.rs", [RIGHT.as_bytes(), line].concat());
        let report = cleanly(&folder, command(&folder, &["risk.rs"]).env("CARGO_PKG_NAME", "x"));
        assert!(report.code == Some(1) && report.stderr.contains(message), "{report:?}");
        assert!(!report.stderr.contains('\x1b'), "{report:?}");
        assert!(report.stdout.ends_with("risk.rs does not compile\n"), "{report:?}");
        assert_eq!(report.stdout.contains("one file"), line.starts_with(b"mod"));
    }
}

#[test]
fn a_missing_file_or_compiler_is_no_verdict() {
    let folder = student();
    folder.file("risk.rs", RIGHT).file("folder.rs/a", "");
    judge(&folder, &["risk", "none.rs"]).refuses(2, &["cannot read \"none.rs\""]);
    judge(&folder, &["folder.rs"]).refuses(2, &["not a file"]);
    for variable in ["GRADER_RUSTC", "PATH", "TMPDIR"] {
        let mut judge = command(&folder, &["risk.rs"]);
        let advice = if variable == "TMPDIR" { variable } else { "install Rust" };
        cleanly(&folder, judge.env_remove("GRADER_RUSTC").env(variable, "none"))
            .refuses(2, &[advice]);
    }
    for second in [&["risk.rs"][..], &["--", "cat"], &["--dodona", "a.py"]] {
        judge(&folder, &[&["risk.rs"], second].concat()).refuses(2, &["one solution"]);
    }
}

#[test]
fn a_rust_file_after_the_dashes_is_shown_without_them() {
    let folder = student();
    for file in ["mine.rs", "./mine.rs"] {
        let mended = format!("as in: judge -v risk {file}\n");
        judge(folder.file(file, RIGHT), &["-v", "risk", "--", file]).refuses(2, &[&mended]);
    }
}

#[test]
fn a_case_whose_name_ends_like_a_rust_file_is_still_a_case() {
    let folder = student();
    judge(folder.case("a.rs", "1", "1"), &["a.rs", "--", "cat"]).shows(0, &["1 passed"]);
}

#[test]
fn a_slow_compiler_is_no_part_of_a_cases_time() {
    let folder = student();
    folder.file("risk.rs", RIGHT).script("slow", "#!/bin/sh\nsleep 2.1; exec rustc \"$@\"\n");
    let mut judge = command(&folder, &["risk.rs"]);
    cleanly(&folder, judge.env("GRADER_RUSTC", "./slow")).shows(0, &["1 passed"]);
}

#[test]
fn combat_is_told_about_stdin_only_if_it_never_reads_that() {
    let folder = student();
    for (body, is_told) in
        [("std::env::args().nth(1)", true), ("std::io::stdin().lines().nth(99)", false)]
    {
        folder.file("combat.rs", format!("fn main() {{ let _ = {body}.unwrap(); }}"));
        let report = judge(&folder, &["combat.rs"]);
        report.shows(1, &["runtime error"]);
        assert_eq!(report.stdout.contains("hint:     The decks arrive on stdin.\n"), is_told);
    }
}

#[test]
fn a_signal_leaves_nothing_behind_while_compiling_or_running() {
    for compiler in ["./hangs", "rustc"] {
        let folder = student();
        folder.file("risk.rs", HANGS).file("pid", "");
        // Like rustc with its linker, this compiler waits for a child.
        folder.script("hangs", "#!/bin/sh\nsleep 60 & echo $! >../../pid; wait\n");
        let mut judge = command(&folder, &["--time-limit", "60", "risk.rs"]);
        let mut judge = start(judge.env("GRADER_RUSTC", compiler));
        assert!(eventually(|| folder.read("pid").ends_with('\n')));
        shell("kill -INT $0", &judge.id().to_string());
        assert_eq!(judge.wait().unwrap().signal(), Some(2));
        assert!(eventually_ends(&folder.read("pid")));
        assert_eq!(fs::read_dir(folder.0.join("tmp")).unwrap().count(), 0);
    }
}
