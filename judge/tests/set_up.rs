//! Which cases the judge runs with what, and when it refuses.

use crate::support::*;
use std::fs;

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
    assert_eq!(folder.judge(&[]), Ended::answer("combat: 1/1\nrisk: 2/2\n3 passed, 0 failed\n"));
}

#[test]
fn a_filter_is_a_prefix_unless_it_names_one_case() {
    let folder = three_cases();
    let absolute = folder.0.join("cases/risk-1");
    for filter in ["risk-1", "cases/risk-1", "./cases/risk-1/", absolute.to_str().unwrap(), "c"] {
        folder.judge(&[filter]).shows(0, &["\n1 passed"]);
    }
    folder.judge(&["risk", "risk-1"]).shows(0, &["\n2 passed"]);
    folder
        .judge(&["-j1", "risk-1", "--cases=cases", "--jobs", "9", "combat"])
        .shows(0, &["\n2 passed"]);
    folder.judge(&["isk"]).refuses(2, &["matches \"isk\""]);
    folder.judge(&["elsewhere/risk-1"]).refuses(2, &["--cases"]);
}

#[test]
fn a_command_gets_its_arguments_untouched_but_for_the_path() {
    let folder = Folder::new();
    folder.case("any name", "", "[cases/any name/in][a{}][$HOME;*][-v]");
    folder.judge(&["--", "printf", "[%s]", "{}", "a{}", "$HOME;*", "-v"]).shows(0, &["1 passed"]);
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
    Folder::new().judge(&[]).refuses(2, &["cannot read \"cases\"", "--cases"]);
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
