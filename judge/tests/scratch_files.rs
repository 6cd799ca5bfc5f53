//! A solution that writes a file gets the verdicts that it would get if each case ran alone.

use crate::support::*;

/// A script for `sh` that saves `text` in `file`, and a little later prints what is there.
fn saves(text: &str, file: &str) -> String {
    format!("echo {text} >'{file}'; sleep 0.2; cat '{file}'")
}

#[test]
fn a_right_solution_passes_wherever_its_file_lies() {
    let elsewhere = Folder::new();
    for file in ["scratch", elsewhere.0.join("scratch").to_str().unwrap()] {
        let folder = Folder::new();
        for name in ["a", "b", "c", "d"] {
            folder.case(name, saves(name, file), format!("{name}\n"));
        }
        folder.judge(&["--", "sh"]).shows(0, &["4 passed"]);
    }
}

#[test]
fn a_wrong_case_does_not_pass_on_the_file_of_another_also_after_a_time_limit() {
    for (first, summary) in [("", "2 passed, 1 failed"), ("sleep 60", "1 passed, 2 failed")] {
        let folder = Folder::new();
        folder.case("a", first, "").case("b", saves("wrong", "scratch"), "right\n");
        folder.case("c", "sleep 0.1; echo right >scratch", "");
        let report = folder.judge(&["--time-limit", "1", "--", "sh"]);
        report.shows(1, &["FAIL b: wrong answer\n", summary]);
    }
}

#[test]
fn a_solution_that_is_slow_on_two_cases_and_wrong_on_a_third_fails_only_those() {
    let folder = Folder::new();
    for name in ["b", "c", "f", "g"] {
        folder.case(name, saves(name, "scratch"), format!("{name}\n"));
    }
    folder.case("a", "sleep 60", "").case("d", "sleep 60", "");
    folder.case("e", saves("wrong", "scratch"), "e\n");
    let failures = "FAIL a: time limit\nFAIL d: time limit\nFAIL e: wrong answer\n\n";
    let note = "\n1 of the cases ran out of time";
    let report = folder.judge(&["--time-limit", "1", "--", "sh"]);
    report.shows(1, &[failures, "actual:     1 | wrong\n", note, "4 passed, 3 failed"]);
}

#[test]
fn a_solution_that_hangs_on_what_it_reads_back_fails_just_the_cases_that_hang_alone() {
    let folder = Folder::new();
    folder.case("a", "echo hang >scratch; . ./rest", "");
    // Beside `b`, the file of `c` would make it hang.
    folder.case("b", "echo 2 >scratch; . ./rest", "2\n");
    folder.case("c", "sleep 0.1; echo hang >scratch; . ./rest", "");
    folder.case("d", "echo 4 >scratch; . ./rest", "4\n");
    folder.file("rest", "sleep 0.3; grep -q hang scratch && sleep 60; cat scratch");
    let report = folder.judge(&["--time-limit", "1.5", "--", "sh"]);
    report.shows(1, &["FAIL a: time limit\nFAIL c: time limit\n\n", "2 passed, 2 failed"]);
}

#[test]
fn with_no_option_no_two_cases_run_at_the_same_time_also_after_a_hang() {
    let folder = Folder::new();
    folder.file("pids", "").file("overlaps", "");
    // Each run adds its id, and then notes every other run that is still going.
    let look = "echo $$ >>pids; for pid in $(grep -vx $$ pids); do\n\
                kill -0 $pid 2>/dev/null && echo $pid >>overlaps; done";
    for (name, seconds) in [("a", 60.0), ("b", 60.0), ("c", 0.2), ("d", 60.0), ("e", 0.2)] {
        folder.case(name, format!("{look}; sleep {seconds}"), "");
    }
    folder.judge(&["--time-limit", "1", "--", "sh"]).shows(1, &["2 passed, 3 failed"]);
    assert_eq!(folder.read("overlaps"), "");
    assert_eq!(folder.read("pids").lines().count(), 6);
}

#[test]
fn a_case_that_ends_in_time_runs_once_before_and_after_a_hang() {
    for jobs in [&[][..], &["-j1"], &["-j2"]] {
        let folder = Folder::new();
        folder.case("a", "echo a >>runs", "").case("b", "echo b >>runs; echo wrong", "");
        folder.case("c", "sleep 60", "").case("d", "sleep 60", "");
        folder.case("e", "echo e >>runs", "").case("f", "echo f >>runs; echo wrong", "");
        let report = folder.judge(&[jobs, &["--time-limit", "1", "--", "sh"]].concat());
        report.shows(1, &["2 passed, 4 failed"]);
        let runs = folder.read("runs");
        let mut names: Vec<&str> = runs.lines().collect();
        names.sort();
        assert_eq!(names, ["a", "b", "e", "f"], "{jobs:?}");
    }
}
