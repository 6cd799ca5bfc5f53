//! What the targets build, judge and hand in.

use super::{judged_only, Project};
use crate::support::*;
use std::fs;

#[test]
fn submit_names_checked_files_or_leaves_none() {
    let project = Project::new();
    // Someone's own program, with what they may well have: a warning, CRLF and edition 2021.
    let own = "use std::convert;\n// Not spelletjes::risk.\nconst _: fn(u32) -> bool = |n| u8::try_from(n).is_ok();\n";
    let solution = project.0.read("src/risk/solution.rs");
    let own = (own.to_owned() + &solution.replace("//!", "//")).replace('\n', "\r\n");
    project.0.file("src/bin/risk.rs", &own);
    let report = project.run("make submit 2>/dev/null");
    let lines = project.0.read("src/combat/solution.rs").lines().count();
    let length = format!(" {lines} lines; ");
    report.shows(0, &["src/combat/solution.rs ", &length, "built here/submit/risk.rs "]);
    assert!(!report.stdout.contains("src/risk"), "{report:?}");
    assert_eq!(project.0.read("built here/submit/risk.rs"), own);
    assert_eq!(
        project.0.read("built here/submit/combat.rs"),
        project.0.read("src/combat/solution.rs")
    );
    assert!(!project.0 .0.join("target").exists());

    // A file is refused with the command for it, and costs nothing that was ready.
    project.0.file("my $x.rs", "fn main() {}");
    for (arguments, commands) in [("", exercises().count()), ("risk", 1)] {
        let refusal =
            project.run(&format!("make submit ARGS=\"{arguments} 'my \\$\\$x.rs'\" 2>&1"));
        assert_eq!(
            (refusal.code, refusal.stdout.matches("make judge").count()),
            (Some(2), commands)
        );
        let command = refusal.stdout.lines().find(|line| line.contains("'risk ")).unwrap();
        project.run(&format!("{command} 2>&1")).shows(2, &["your program: 0/"]);
    }
    project.run("make submit ARGS=riks 2>&1").shows(2, &["\"riks\" is no exercise"]);
    assert_eq!(project.0.read("built here/submit/risk.rs"), own);

    // Only the solution's own `main` is wrong here, and an exercise before it is fine.
    project.edit("src/eenentwintigen/solution.rs", "\"{}\", bank.total", "\"{}!\", bank.total");
    let alone = project.run("make submit ARGS=risk 2>/dev/null");
    alone.shows(0, &["submit/risk.rs "]);
    assert!(!alone.stdout.contains("combat"), "{alone:?}");
    project.assert_submit_fails("src/eenentwintigen/solution.rs: it does not pass");
    project.edit("src/combat/solution.rs", "use std::io", "use crate::combat;\nuse std::io");
    project.assert_submit_fails("src/combat/solution.rs does not compile");
    project.0.file("src/bin/risk.rs", "no Rust");
    project.assert_submit_fails("could not compile");
}

#[test]
fn an_exercise_is_added_with_one_file_a_line_and_a_case() {
    let project = Project::new();
    // Its name starts with that of another, whose cases it does not share.
    project.0.file("src/bin/risk99.rs", "fn main() { println!(\"99\"); }\n");
    project.edit("src/exercises.txt", "risk\n", "risk\nrisk99\n");
    project.assert_submit_fails("risk99 has no cases yet; add cases/risk99-example/in and out");
    project.0.file("cases/risk99-example/in", "1\n");
    project.assert_submit_fails("submit: src/bin/risk99.rs: it was not judged, for the reason");
    project.0.file("cases/risk99-example/out", "99\n");
    let judged = judged_only(exercises().chain(["risk99"]));
    project.run("make judge").shows(0, &[&judged, "risk99: 1/1\n"]);
    project.run("make judge ARGS='risk src/risk/solution.rs'").shows(0, &[" 0 failed"]);
    project.run("make judge ARGS=src/bin/risk99.rs").shows(0, &["\n1 passed"]);
    let submitted = project.run("make -j2 submit ARGS='risk risk99'");
    submitted.shows(0, &["src/risk/", "submit/risk99.rs ", " 1 line; "]);
    assert_eq!(project.run("make risk99"), Ended::answer("99\n"));
}

#[test]
fn a_wrong_combat_round_fails_although_the_engine_is_right() {
    let project = Project::new();
    let solution = project.0.read("src/combat/solution.rs");
    // With the last two, a game never ends.
    for (right, wrong) in [
        ("push_back(low)", "push_back(high)"),
        ("card_one > card_two", "card_one < card_two"),
        ("if card_one > card_two {", "if one.len() <= two.len() {"),
        (
            "put_under(two, card_two, card_one)",
            "one.push_front(card_one); two.push_front(card_two)",
        ),
    ] {
        project.0.file("src/combat/solution.rs", &solution);
        project.edit("src/combat/solution.rs", right, wrong);
        project.run("make judge ARGS=combat-example 2>&1").shows(2, &["FAIL combat-example"]);
    }
}

#[test]
fn an_older_file_that_is_moved_in_is_what_is_judged() {
    let project = Project::new();
    project.run("cp -R src/risk wrong").shows(0, &[]);
    project.edit("wrong/solution.rs", "attacker > defender", "attacker >= defender");
    project.run("cp wrong/solution.rs wrong.rs && echo 'fn main() {}' >empty.rs").shows(0, &[]);
    for (older, place) in [
        ("empty.rs", "src/bin/risk.rs"),
        ("wrong.rs", "src/risk/solution.rs"),
        ("wrong", "src/risk"),
    ] {
        project.run("make judge ARGS=risk").shows(0, &[" 0 failed"]);
        project.run(&format!("mv {place} aside && mv {older} {place}")).shows(0, &[]);
        project.run("make judge ARGS=risk 2>&1").shows(2, &["FAIL risk-"]);
        project.run(&format!("rm -r {place} && mv aside {place}")).shows(0, &[]);
    }
}

#[test]
fn a_judge_that_is_built_after_a_rename_knows_where_its_cases_now_are() {
    let before = Project::new();
    before.run("make build").shows(0, &[]);
    let after = Project(Folder::new());
    fs::rename(&before.0 .0, &after.0 .0).unwrap();
    let elsewhere = "make build && cd 'built here' && release/judge risk 2>&1";
    after.run(elsewhere).shows(0, &[&after.0 .0.display().to_string(), " 0 failed"]);
}

#[test]
fn make_judges_and_plays_what_the_source_now_says() {
    let project = Project::new();
    project.edit("src/risk/solution.rs", "attacker > defender", "attacker >= defender");
    project.edit("src/eenentwintigen/solution.rs", "u32 = 17", "u32 = 16");
    project.edit("src/combat/solution.rs", "total = 0", "total = 1");
    project
        .run("make judge 2>&1")
        .shows(2, &["FAIL combat-", "FAIL eenentwintigen-", "FAIL risk-"]);

    // Our own program has the wrong rule, so it has no working to show.
    project.0.case("risk-it's $x!", "6\n6\n6\n6\n6\n", project.0.read("cases/risk-all-ones/out"));
    let report = project.run("make judge ARGS=risk-it");
    for report in [&report, &project.run("make judge ARGS='risk-it src/risk/solution.rs'")] {
        assert!(
            report.stdout.contains("rerun:") && !report.stdout.contains("working:"),
            "{report:?}"
        );
    }

    // The commands in the report build first.
    project.edit("src/risk/solution.rs", "attacker >= defender", "attacker > defender");
    let rerun = project.run(report.line_after("  rerun:    "));
    let passed = judged_only(["risk"]) + "risk: 1/1\n1 passed, 0 failed\n";
    assert_eq!(rerun, Ended::answer(&passed));
    let report = project.run("make judge ARGS='risk-it -- true'");
    project.run(report.line_after("  working:  ")).shows(0, &["gelijk is niet hoger"]);

    assert_eq!(project.run("echo 2 5 1 4 3 | make risk"), Ended::answer(ONE_EACH));
    project.0.file("risk.mk", "all:\n\t@'built here/release/risk' $(ARGS)\n");
    project.run("make -j2 judge ARGS='risk -- make -f risk.mk'").shows(0, &[" 0 failed"]);

    // A judge whose source is gone has no cases to fall back on.
    let orphan = project.run("rm -r cases && 'built here/release/judge'");
    orphan.refuses(2, &["cannot read \"cases\"", "--cases"]);
}

#[test]
fn an_attempt_in_src_bin_is_not_said_to_be_judged() {
    let project = Project::new();
    project.0.file("src/bin/mine.rs", "fn main() {}");
    project.run("make judge").shows(0, &[&judged_only(exercises())]);
}

#[test]
fn a_program_whose_source_is_gone_does_not_pass() {
    let project = Project::new();
    project.run("make judge && mv src/bin/risk.rs src/bin/mine.rs").shows(0, &[" 0 failed"]);
    let report = project.run("make judge");
    assert_eq!((report.code, &*report.stdout), (Some(2), ""));
    assert!(report.stderr.contains("cannot read \"src/bin/risk.rs\""), "{report:?}");

    // What does not need that source still works.
    for arguments in ["combat", "src/risk/solution.rs", "'risk -- built\\ here/release/mine'"] {
        project.run(&format!("make judge ARGS={arguments}")).shows(0, &[" 0 failed"]);
    }
    // Cargo's other place for it is not ours.
    let moved = "mkdir src/bin/risk && mv src/bin/mine.rs src/bin/risk/main.rs && make judge";
    project.run(&format!("{moved} 2>&1")).shows(2, &["cannot read \"src/bin/risk.rs\""]);
}

#[test]
fn an_older_file_that_is_moved_into_the_judge_is_built_too() {
    let project = Project::new();
    project.0.file("older.rs", "fn main() { println!(\"older\"); }");
    let report = project.run("make build && mv older.rs judge/main.rs && make judge");
    assert_eq!(report, Ended::answer("older\n"));
}
