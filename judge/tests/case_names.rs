//! The names of a teacher's own cases, which must not change a verdict unseen.

use crate::support::*;
use std::os::unix::process::CommandExt;
use std::path::Path;

const TWO_FOR_ATTACKER: &str = "Verloren eenheden aanvaller: 2\nVerloren eenheden verdediging: 0\n";
const FUNCTION: &str = "def winning_score(path):\n    return 306\n";
const PROGRAM: &str = "print(306)\n";

/// Risk cases with these `names`, and solutions that pass only the first of them.
fn risk_cases(names: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.case(names[0], "2\n5\n1\n4\n3\n", ONE_EACH);
    for name in &names[1..] {
        folder.case(name, "4\n5\n4\n5\n4\n", TWO_FOR_ATTACKER);
    }
    let rust = format!("fn main() {{ print!({ONE_EACH:?}); }}");
    folder.file("mine.rs", &rust).file("risk.rs", &rust);
    folder.file("mine.py", format!("print({ONE_EACH:?}, end='')"));
    folder.script("mine", &format!("#!/bin/sh\nprintf '{ONE_EACH}'\n"));
    folder
}

/// One Combat case called `name`, with a function and with programs that give its answer.
fn combat_case(name: &str) -> Folder {
    let folder = Folder::new();
    folder.case(name, DECKS, "306\n").file("f.py", FUNCTION);
    folder.file("p.py", PROGRAM).file("combat.py", PROGRAM).file("combat/p.py", PROGRAM);
    folder
}

fn judge(folder: &Folder, typed: &str) -> Ended {
    let mut arguments = vec!["--time-limit", "60"];
    arguments.extend(typed.split(' '));
    folder.judge(&arguments)
}

#[track_caller]
fn ends_with(report: &Ended, code: i32, last_line: &str) {
    let ending = (report.code, report.stdout.lines().last());
    assert_eq!(ending, (Some(code), Some(last_line)), "{report:?}");
}

/// Asserts that the call has this ending, and no remark.
#[track_caller]
fn quietly_ends_with(report: &Ended, code: i32, last_line: &str) {
    ends_with(report, code, last_line);
    assert_eq!(report.stderr, "");
}

#[track_caller]
fn refuses_to_skip_function(report: &Ended, case: &str) {
    report.refuses(2, &[&function_refusal(&format!("\"{case}\""))]);
}

fn function_refusal(names: &str) -> String {
    format!(
        "judge: winning_score(path) would not be called for cases that name no exercise: {names}; \
         if it should be, start the name with combat-; \
         otherwise see \"Python for Dodona\" in judge/README.md\n"
    )
}

fn left_out_remark(names: &str) -> String {
    format!(
        "judge: cases that name no exercise are left out: {names}; \
         if one is for risk, start its name with risk-\n"
    )
}

#[test]
fn dodona_refuses_a_case_without_an_exercise_if_the_call_shows_combat() {
    for name in ["1", "combat_1", "Combat-1"] {
        let folder = combat_case(name);
        for file in ["f.py", "combat.py", "combat/p.py"] {
            refuses_to_skip_function(&judge(&folder, &format!("--dodona {file}")), name);
        }
        for filter in [name, &format!("cases/{name}")] {
            refuses_to_skip_function(&judge(&folder, &format!("{filter} --dodona f.py")), name);
        }
        folder.case("combat-0", DECKS, "306\n");
        refuses_to_skip_function(&judge(&folder, "--dodona f.py"), name);
        refuses_to_skip_function(&judge(&folder, &format!("{name} combat --dodona p.py")), name);
    }
    refuses_to_skip_function(&judge(&combat_case("combat_1"), "combat --dodona p.py"), "combat_1");
}

#[test]
fn the_function_is_found_however_the_file_is_saved() {
    let folder = combat_case("1");
    for source in [
        "\u{feff}def winning_score(path):\r\n    return 306\r\n",
        "import sys\rdef winning_score(path):\r    return 306\r",
        "import sys\n\ndef \twinning_score (\n    path: str,\n) -> int:\n    return 306",
    ] {
        refuses_to_skip_function(&judge(folder.file("f.py", source), "--dodona f.py"), "1");
    }
}

#[test]
#[ignore = "needs python3"]
fn any_other_python_file_is_a_program_on_cases_of_any_name() {
    let folder = risk_cases(&["1", "gelijkspel"]);
    let source = folder.read("mine.py");
    for start in ["", "# def winning_score(path):\n", "def winning_scores(dice): pass\n"] {
        folder.file("mine.py", format!("{start}{source}"));
        quietly_ends_with(&judge(&folder, "--dodona mine.py"), 1, "1 passed, 1 failed");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_filter_outweighs_the_name_of_a_python_file_and_of_its_folder() {
    for (case, filter) in [("combat_recursief-1", "combat_recursief"), ("risk_1", "risk")] {
        for file in ["combat.py", "combat/p.py"] {
            let report = judge(&combat_case(case), &format!("{filter} --dodona {file}"));
            quietly_ends_with(&report, 0, "1 passed, 0 failed");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_case_that_is_left_out_does_not_keep_the_function_from_being_judged() {
    let folder = combat_case("combat-1");
    let report = judge(folder.case("som-1", "1\n2\n", "3\n"), "combat --dodona f.py");
    ends_with(&report, 0, "1 passed, 0 failed, 1 left out");
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_ways_out_of_the_refusal_lead_to_a_right_mark() {
    assert!(include_str!("../README.md").contains("\n## Python for Dodona\n"));
    let folder = combat_case("combat-1");
    folder.case("combat2-1", DECKS, "291\n");
    for filters in ["combat", "combat- combat"] {
        let report = judge(&folder, &format!("{filters} --dodona f.py"));
        refuses_to_skip_function(&report, "combat2-1");
    }
    quietly_ends_with(&judge(&folder, "combat- --dodona f.py"), 0, "1 passed, 0 failed");

    let program = "def winning_score(deck):\n    return 291\nprint(winning_score(input()))\n";
    folder.file("combat2.py", program);
    refuses_to_skip_function(&judge(&folder, "combat2 --dodona combat2.py"), "combat2-1");
    folder.file("combat2.py", program.replace("winning_score", "score"));
    quietly_ends_with(&judge(&folder, "combat2 --dodona combat2.py"), 0, "1 passed, 0 failed");
}

#[test]
fn the_last_line_counts_the_cases_that_may_be_for_the_chosen_exercise() {
    let folder = risk_cases(&["risk-1", "gelijkspel"]);
    for typed in ["risk mine.rs", "risk.rs", "risk -- ./mine", "risk", "risk-1 risk"] {
        let report = judge(&folder, typed);
        ends_with(&report, 0, "1 passed, 0 failed, 1 left out");
        assert_eq!(report.stderr, left_out_remark(r#""gelijkspel""#));
    }
    folder.case("combat-1", DECKS, "306\n").case("som-1", "1\n2\n", "3\n");
    let report = judge(&folder, "risk -- true");
    ends_with(&report, 1, "0 passed, 1 failed, 2 left out");
    assert_eq!(report.stderr, left_out_remark(r#""gelijkspel", "som-1""#));
}

#[test]
fn every_case_that_is_left_out_is_named() {
    let report = judge(&risk_cases(&["risk-1", "Risk-gelijkspel", "Combat-lang"]), "risk mine.rs");
    ends_with(&report, 0, "1 passed, 0 failed, 2 left out");
    assert_eq!(report.stderr, left_out_remark(r#""Combat-lang", "Risk-gelijkspel""#));
}

#[test]
fn a_message_names_twenty_cases_in_natural_order_and_counts_the_rest() {
    let twenty: Vec<String> = (1..=20).map(|number| format!("\"{number}\"")).collect();
    for (count, rest) in [(20, ""), (21, " and 1 more"), (100, " and 80 more")] {
        let folder = risk_cases(&["risk-1"]);
        for number in 1..=count {
            folder.case(&number.to_string(), DECKS, "306\n");
        }
        let names = twenty.join(", ") + rest;
        let report = judge(&folder, "risk -- ./mine");
        ends_with(&report, 0, &format!("1 passed, 0 failed, {count} left out"));
        assert_eq!(report.stderr, left_out_remark(&names));
        let report = judge(folder.file("f.py", FUNCTION), "--dodona f.py");
        report.refuses(2, &[&function_refusal(&names)]);
    }
}

#[test]
fn the_names_in_a_message_are_escaped() {
    let report = judge(&risk_cases(&["risk-1", "a\n", "b\x1b[2J"]), "risk -- ./mine");
    assert_eq!(report.stderr, left_out_remark(r#""a\n", "b\x1b[2J""#));
}

#[test]
fn a_case_that_is_judged_is_not_left_out() {
    let folder = risk_cases(&["risk-1", "gelijkspel", "risk_2"]);
    let absolute = folder.0.join("cases/gelijkspel");
    for filter in ["gelijk", "gelijkspel", "./cases/gelijkspel/", absolute.to_str().unwrap()] {
        let report = folder.judge(&["risk", filter, "--", "./mine"]);
        quietly_ends_with(&report, 1, "1 passed, 2 failed");
    }
    folder.file("other/gelijkspel/in", "").file("other/gelijkspel/out", ONE_EACH);
    let report = judge(&folder, "risk other/gelijkspel -- ./mine");
    ends_with(&report, 1, "2 passed, 1 failed, 1 left out");
}

#[test]
fn nothing_is_left_out_where_no_exercise_is_chosen() {
    let folder = risk_cases(&["risk-1", "gelijkspel"]);
    folder.case("som-1", "1\n2\n", "3\n");
    for typed in ["som -- echo 3", "risk-1 risk.rs", "risk- -- ./mine"] {
        quietly_ends_with(&judge(&folder, typed), 0, "1 passed, 0 failed");
    }
    quietly_ends_with(&judge(&folder, "mine.rs"), 1, "1 passed, 2 failed");
}

#[test]
fn a_rust_file_gets_all_cases_if_none_names_an_exercise() {
    let report = judge(&risk_cases(&["1", "gelijkspel"]), "risk.rs");
    quietly_ends_with(&report, 1, "1 passed, 1 failed");
}

#[test]
fn an_exercises_name_means_the_exercise_also_if_a_case_is_called_so() {
    let report = judge(&risk_cases(&["risk", "risk-2"]), "risk mine.rs");
    quietly_ends_with(&report, 1, "1 passed, 1 failed");
}

#[test]
fn a_case_that_is_called_as_an_exercise_is_rerun_alone_by_its_path() {
    let folder = risk_cases(&["risk-2", "risk"]);
    let report = judge(&folder, "risk -- ./mine");
    let rerun = report.line_after("  rerun:    ");
    assert!(rerun.ends_with(" ./cases/risk -- ./mine"), "{rerun}");
    let again = Ended::of(start(&mut folder.command("sh", &["-c", rerun])));
    quietly_ends_with(&again, 1, "0 passed, 1 failed");
}

#[test]
fn an_exercise_without_cases_gets_advice_on_their_names_and_none_on_a_command() {
    let folder = risk_cases(&["1"]);
    let refusal = |typed: &str| {
        let mut judge = folder.command(JUDGE, &typed.split(' ').collect::<Vec<_>>());
        Ended::of(start(judge.arg0("judge").env("PATH", Path::new(RISK).with_file_name(""))))
    };
    for (typed, advice) in [
        ("risk mine.rs", "risk-, or leave out the word risk"),
        ("risk -- ./mine", "risk-, or leave out the word risk"),
        ("risk --dodona mine.py", "risk-, or leave out the word risk"),
        ("combat mine.rs", "combat-, or leave out the word combat"),
        ("combat --dodona mine.py", "combat-"),
        ("risk mine.py", "risk-"),
        ("risk", "risk-"),
    ] {
        let ending =
            format!("start their names with {advice}; otherwise give another --cases DIR\n");
        refusal(typed).refuses(2, &[&ending]);
    }
    // Without the word, the solution would be judged on another exercise.
    folder.case("combat-1", DECKS, "306\n");
    refusal("risk mine.rs").refuses(2, &["start their names with risk-; otherwise"]);
}
