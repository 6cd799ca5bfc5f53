//! A solution that writes a file gets the verdicts that it would get if each case ran alone.

use crate::support::*;
use std::thread;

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
fn a_slow_solution_gets_all_cores_and_a_quick_case_does_not_hold_them_up() {
    let folder = Folder::new();
    folder.file("log", "").case("a", "sleep 60", "").case("c", "echo wrong", "");
    // `d` notes whether `b` is still running.
    folder.case("b", "echo $$ >b; sleep 60", "");
    folder.case("d", "sleep 0.1; kill -0 $(cat b) && echo together >log; sleep 60", "");
    folder.judge(&["--time-limit", "1", "--", "sh"]).shows(1, &["4 failed"]);
    let has_cores = thread::available_parallelism().unwrap().get() > 1;
    assert_eq!(folder.read("log") == "together\n", has_cores);
}

#[test]
fn jobs_that_were_asked_for_run_each_case_once_also_after_a_time_limit() {
    let folder = Folder::new();
    folder.case("a", "sleep 60", "").case("b", "sleep 60", "");
    folder.case("c", "echo >>runs; echo wrong", "").case("d", "echo >>runs", "");
    folder.judge(&["-j2", "--time-limit", "1", "--", "sh"]).shows(1, &["1 passed, 3 failed"]);
    assert_eq!(folder.read("runs").len(), 2);
}
