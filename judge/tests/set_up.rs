//! Which cases the judge runs with what, and when it refuses.

use crate::support::*;
use std::fs;
use std::os::unix::process::CommandExt;

fn three_cases() -> Folder {
    let folder = Folder::new();
    folder.case("risk-1", "2 5 1 4 3", ONE_EACH).case("risk-10", "2 5 1 4 3", ONE_EACH);
    folder.case("combat-1", DECKS, "306\n");
    folder
}

#[test]
fn success_is_quiet_and_strays_are_ignored() {
    let folder = three_cases();
    folder.file("cases/README.md", "").file("cases/.hidden/in", "").file("cases/risk-1/notes", "");
    let report = "Judged only combat, risk from src/bin. \
                  For a file of your own: judge risk mine.rs\n\
                  combat: 1/1\nrisk: 2/2\n3 passed, 0 failed\n";
    assert_eq!(Ended::of(start(folder.command(JUDGE, &[]).arg0("judge"))), Ended::answer(report));
}

#[test]
fn a_filter_is_a_prefix_unless_it_names_one_case() {
    let folder = three_cases();
    let absolute = folder.0.join("cases/risk-1");
    for filter in ["risk-1", "cases/risk-1", "./cases/risk-1/", absolute.to_str().unwrap(), "c"] {
        folder.judge(&[filter]).shows(0, &["\n1 passed"]);
    }
    folder.judge(&["risk", "risk-1"]).shows(0, &["\n2 passed"]);
    folder.judge(&["cases/risk"]).refuses(2, &["matches \"cases/risk\"", "an exercise"]);
    folder
        .judge(&["-j1", "risk-1", "--cases=cases", "--jobs", "9", "combat"])
        .shows(0, &["\n2 passed"]);
    folder.judge(&["isk"]).refuses(2, &["matches \"isk\""]);
    folder.judge(&["elsewhere/risk-1"]).refuses(2, &["--cases"]);
}

#[test]
fn a_command_gets_its_arguments_untouched_but_for_the_path() {
    let folder = Folder::new();
    let input = folder.0.canonicalize().unwrap().join("cases/any name/in");
    folder.case("any name", "", format!("[{}][a{{}}][$HOME;*][-v]", input.display()));
    folder.judge(&["--", "printf", "[%s]", "{}", "a{}", "$HOME;*", "-v"]).shows(0, &["1 passed"]);
}

#[test]
fn the_path_of_the_input_survives_a_cd() {
    let folder = Folder::new();
    folder.case("a", "1", "1").judge(&["--", "sh", "-c", "cd / && cat \"$0\"", "{}"]).shows(0, &[]);
}

#[test]
fn without_cases_here_our_own_are_used_and_named() {
    let folder = Folder::new();
    let report = folder.file("risk/in", "a student's own file").judge(&["risk", "--", RISK]);
    assert_eq!(report.code, Some(0), "{report:?}");
    assert!(report.stderr.ends_with(&format!("using \"{ROOT}/cases\"\n")), "{report:?}");
}

#[test]
fn a_path_selects_its_case_from_anywhere() {
    let (there, here) = (three_cases(), Folder::new());
    let case = there.0.join("cases/risk-1").display().to_string();
    here.judge(&[&case]).shows(0, &["\n1 passed"]);
    let rerun = here.judge(&[&case, "--", "true"]).line_after("  rerun:    ").to_owned();
    Ended::of(start(&mut here.command("sh", &["-c", &rerun]))).shows(1, &["FAIL risk-1:"]);
    here.case("risk-1", "2 5 1 4 3", ONE_EACH).judge(&[&case, "risk"]).shows(0, &["\n2 passed"]);
    there.judge(&[&case, "risk"]).shows(0, &["\n2 passed"]);
    for (folder, path) in [("cases", "risk-10"), ("cases/risk-10", ".")] {
        let mut judge = there.command(JUDGE, &["-v", path]);
        Ended::of(start(judge.current_dir(there.0.join(folder)))).shows(0, &["ok   risk-10 "]);
    }
}

#[test]
fn files_that_look_like_cases_get_one_line_about_the_layout() {
    let folder = three_cases();
    let report = folder.file("cases/risk-2.in", "").file("cases/risk-2.ans", "").judge(&[]);
    assert!(report.code == Some(0) && report.stdout.contains("3 passed"), "{report:?}");
    assert_eq!(report.stderr.lines().count(), 1);
    assert!(report.stderr.contains("\"cases/risk-2/in\" and \"cases/risk-2/out\""), "{report:?}");
}

#[test]
fn a_command_without_its_dashes_is_shown_with_them() {
    let folder = three_cases();
    folder.file("risk.py", "").script("mine", "#!/bin/sh\n");
    for (typed, mended) in [
        ("risk sh risk.sh", "judge risk -- sh risk.sh\n"),
        ("-v risk sh -e risk.sh", "judge -v risk -- sh -e risk.sh\n"),
        ("risk risk.py", "judge risk -- python3 risk.py\n"),
        ("risk risk.py", "for Dodona, use: judge risk --dodona risk.py ;"),
        ("risk risk.py --time-limit 5", "use: judge risk --dodona risk.py --time-limit 5 ;"),
        ("-v combat risk.py {} -j2", "use: judge -v combat --dodona risk.py -j2 ;"),
        ("risk risk.py --own", "\"--own\"; a command goes after --, as in: judge risk -- python3"),
        ("risk ./mine {}", "-- before a command"),
        ("risk exampel", "the start of a case's name"),
    ] {
        let mut judge = folder.command(JUDGE, &typed.split(' ').collect::<Vec<_>>());
        Ended::of(start(judge.arg0("judge"))).refuses(2, &[mended]);
    }
}

#[test]
fn the_exercise_that_is_suggested_is_the_one_that_a_file_shows() {
    let folder = three_cases();
    folder.file("risk.py", "").file("mine.py", "").file("mine.rs", "").file("risk/a.py", "");
    folder.file("eenentwintigen.py", "").file("own/1/in", "").file("own/1/out", "");
    let no_guess = "(combat, risk); name only yours as the filter, in the place of EXERCISE: ";
    for (typed, advice) in [
        ("--dodona risk.py", "as in: judge risk --dodona risk.py\n"),
        ("--dodona=risk.py", "as in: judge risk '--dodona=risk.py'\n"),
        ("-- python3 risk.py", "as in: judge risk -- python3 risk.py\n"),
        ("-- python3 risk/a.py", "as in: judge risk -- python3 risk/a.py\n"),
        ("-- java Combat {}", "as in: judge combat -- java Combat {}\n"),
        ("risk.py", "as in: judge risk -- python3 risk.py\n"),
        ("sh risk.sh", "as in: judge risk -- sh risk.sh\n"),
        ("--cases own risk.py", "as in: judge --cases own -- python3 risk.py\n"),
        ("mine.rs", no_guess),
        ("--dodona mine.py", no_guess),
        ("--dodona eenentwintigen.py", no_guess),
        ("Risk mine.rs", "give an exercise (combat, risk), "),
        ("21", "give an exercise (combat, risk), "),
        ("--cases own 21", "give the start of"),
    ] {
        let mut judge = folder.command(JUDGE, &typed.split(' ').collect::<Vec<_>>());
        Ended::of(start(judge.arg0("judge"))).refuses(2, &[advice]);
    }
}

#[test]
fn a_script_that_cannot_start_is_shown_with_its_interpreter() {
    let folder = three_cases();
    let refused = |program| {
        let report = folder.judge(&["risk", "--", program]);
        report.refuses(2, &["as in: python3 risk.py\n"]);
        assert!(!report.stderr.contains("needs ./"), "{report:?}");
    };
    folder.file("risk.py", "#!/bin/sh\n");
    refused("./risk.py");
    refused("risk.py");
    for first_line in ["#!/none", "#!/bin/sh\r", "#!/usr/bin/env sh\r", "#!/usr/bin/env none"] {
        folder.script("risk.py", &format!("{first_line}\n"));
        refused("./risk.py");
    }
    // Other systems may hand a file without a first line to the shell.
    if cfg!(target_os = "linux") {
        folder.script("risk.py", "print(1)\n");
        refused("./risk.py");
        refused("risk.py");
    }
    folder.script("risk.py", "#!/usr/bin/env sh\n");
    folder.judge(&["risk", "--", "./risk.py"]).shows(1, &["wrong answer"]);
    refused("risk.py");
    folder.script("mine", "#!/bin/sh\n");
    folder.judge(&["risk", "--", "mine"]).refuses(2, &["needs ./ before it"]);
}

#[test]
fn other_slips_get_their_own_advice() {
    let folder = three_cases();
    folder.judge(&["risk", "--", "sh risk.sh"]).refuses(2, &["separate words", "-- sh risk.sh"]);
    let misspelt = folder.judge(&["risk", "--", "pyton3"]);
    misspelt.refuses(2, &["check its name"]);
    assert!(!misspelt.stderr.contains("./"));
    for number in 2..40 {
        folder.case(&format!("risk-{number}"), "", "");
    }
    let crowded = "ulimit -n 32; exec \"$0\" risk -j 40 --time-limit 60 -- sleep 30";
    Ended::of(start(&mut folder.command("sh", &["-c", crowded, JUDGE])))
        .refuses(2, &["Too many open files", "fewer --jobs"]);
}

#[test]
fn a_name_from_path_gets_a_note_only_if_another_program_here_has_it_too() {
    let folder = three_cases();
    fs::create_dir(folder.0.join("bin")).unwrap();
    folder.script("bin/risk", &format!("#!/bin/sh\nprintf '{ONE_EACH}'\n"));
    let judge = |path: &str, program: &str| {
        let mut judge = folder.command(JUDGE, &["risk", "--", program]);
        Ended::of(start(judge.env("PATH", path)))
    };
    let without_note = judge("bin", "risk");
    without_note.shows(0, &["your program: 2/2"]);

    folder.script("risk", "#!/bin/sh\n");
    for path in ["bin", "none:bin:."] {
        let report = judge(path, "risk");
        assert_eq!((report.code, &report.stdout), (Some(0), &without_note.stdout));
        assert_eq!(report.stderr.lines().count(), 1, "{report:?}");
        assert!(report.stderr.contains("\"bin/risk\"") && report.stderr.ends_with(" ./risk\n"));
    }
    for (path, program) in [("bin", "./risk"), (".:bin", "risk"), (":bin", "risk")] {
        judge(path, program).shows(1, &["your program: 0/2"]);
    }
    for make_here in ["ln -s bin/risk risk", "ln bin/risk risk", "touch risk", "mkdir risk"] {
        let script = format!("rm risk && {make_here}");
        Ended::of(start(&mut folder.command("sh", &["-c", &script]))).shows(0, &[]);
        assert_eq!(judge("bin", "risk"), without_note, "{make_here}");
    }
}

#[test]
fn a_command_is_for_one_exercise() {
    let folder = three_cases();
    folder.judge(&["--", RISK]).refuses(2, &["combat, risk", "filter"]);
    folder.judge(&["combat", "--", COMBAT, "{}"]).shows(0, &["1 passed"]);
}

#[test]
fn a_name_starts_nothing_but_our_three_programs() {
    for name in ["judge-1", "sh-1", "riskier", "-risk"] {
        Folder::new().case(name, "", "").judge(&[]).refuses(2, &["unknown program", name]);
    }
}

#[test]
fn a_broken_folder_of_cases_is_no_verdict() {
    Folder::new().judge(&["--cases", "none"]).refuses(2, &["cannot read \"none\"", "--cases"]);
    Folder::new().file("cases/stray", "").judge(&[]).refuses(2, &["no cases"]);
    for (present, missing) in [("in", "out"), ("out", "in"), ("in.txt", "in"), ("in/x", "in")] {
        let folder = three_cases();
        folder.file(&format!("cases/risk-x/{present}"), "");
        folder.judge(&[]).refuses(2, &[&format!("cannot read \"cases/risk-x/{missing}\"")]);
    }
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    let folder = three_cases();
    for command in ["./none", "cases/risk-1/in"] {
        folder.judge(&["risk", "--", command]).refuses(2, &["cannot start", command]);
    }
    fs::hard_link(JUDGE, folder.0.join("judge")).unwrap();
    let alone = folder.0.join("judge");
    Ended::of(start(&mut folder.command(alone.to_str().unwrap(), &[]))).refuses(2, &["make judge"]);
}

#[test]
fn options_are_checked() {
    let folder = three_cases();
    for value in ["0", "-1", "x", "nan", "inf", ""] {
        for option in ["--time-limit", "--memory-limit", "-j"] {
            folder.judge(&[option, value]).refuses(2, &[option, "positive"]);
        }
    }
    for option in ["--wat", "--verbose=1", "--cases", "--"] {
        folder.judge(&[option]).refuses(2, &[option]);
    }
    folder
        .judge(&["--time-limit", "1e300", "--memory-limit", &u64::MAX.to_string()])
        .shows(0, &["3 passed"]);
    folder.judge(&["-h"]).shows(0, &["Usage: judge"]);
    folder.judge(&["-V"]).shows(0, &[env!("CARGO_PKG_VERSION")]);
}
