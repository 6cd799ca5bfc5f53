//! The goals and variables that make is called with.

use super::{judged_only, Project};
use crate::support::*;

#[test]
fn a_file_that_is_given_as_a_goal_is_refused_before_anything_is_built() {
    let project = Project::new();
    project.0.file("kapot.rs", "this is not rust").file("risk.rs", "");
    let offered = |line: &str| -> Vec<String> {
        let refusal = project.run(line);
        assert_eq!((refusal.code, &*refusal.stdout), (Some(2), ""), "{line}");
        assert!(!refusal.stderr.contains('\x1b') && !project.0 .0.join("built here").exists());
        let commands = refusal.stderr.lines().filter(|line| line.starts_with("  make "));
        commands.map(|command| command.trim().into()).collect()
    };
    let for_kapot = |exercise| format!("make judge ARGS='{exercise} kapot.rs'");
    for line in ["make judge kapot.rs", "make submit kapot.rs", "make kapot.rs"] {
        assert_eq!(offered(line), exercises().map(for_kapot).collect::<Vec<_>>());
    }
    for line in ["make judge ARGS=risk kapot.rs", "make -k judge risk kapot.rs"] {
        assert_eq!(offered(line), [for_kapot("risk")]);
    }
    assert_eq!(offered("make judge risk.rs"), ["make judge ARGS='risk risk.rs'"]);

    // What cannot be put in a command as it is gets an example.
    let example = "make judge ARGS='risk \"my file.rs\"'";
    for name in ["my file.rs", "risk (1).rs", "risk(1).rs", "it's.rs", "\x1b[2J.rs", "risk.py"] {
        project.0.file(name, "this is not rust");
        assert_eq!(offered(&format!("make judge \"{name}\"")), [example]);
    }
    for name in ["mine.c", "mine", "risk (1).c", "a[1].c", "class/my file.c"] {
        project.0.file(name, "");
        assert_eq!(offered(&format!("make judge \"./{name}\"")), [example]);
    }
    for goals in ["judge cases", "judge none.rs", "judge risk mine.py", "build risk mine.c"] {
        assert_eq!(offered(&format!("make {goals}")), [example]);
    }
    assert!(offered("make jduge").is_empty()); // Make refuses that by itself.
    for command in [&for_kapot("risk"), example] {
        project.run(&format!("{command} 2>/dev/null")).shows(2, &[".rs does not compile"]);
    }

    // A variable that means nothing cannot be told from one that does, so the report says it.
    for variable in ["FILE=kapot.rs", "args='risk kapot.rs'", "CARGO=cargo"] {
        project.run(&format!("make judge {variable}")).shows(0, &[&judged_only(exercises())]);
    }
    project.run("make build judge help").shows(0, &[" 0 failed\nmake judge "]);
}

#[test]
fn the_query_of_tab_completion_lists_the_targets() {
    let listed = Project::new().run("make -npq .DEFAULT");
    assert_eq!(listed.line_after("eenentwintigen:"), " rust");
}

#[test]
fn a_makefile_that_includes_ours_keeps_its_targets_and_variables() {
    let project = Project::new();
    let own = "TARGETS = x86\ninclude Makefile\n.PHONY: upload\n\
               upload: build\n\t@echo sent $(TARGETS)\n\
               table.rs:\n\t@echo generated\n";
    project.0.file("GNUmakefile", own).file("mine.c", "");
    assert_eq!(project.run("make upload"), Ended::answer("sent x86\n"));
    assert_eq!(project.run("make table.rs"), Ended::answer("generated\n"));
    project.run("make judge upload").shows(0, &[" 0 failed\nsent x86\n"]);
    project.run("mkdir upload && make judge upload").shows(0, &[" 0 failed\nsent x86\n"]);
    project.run("make judge mine.c 2>&1").shows(2, &["No such target: mine.c."]);
}

#[test]
fn makes_own_rule_builds_a_program_to_judge() {
    let project = Project::new();
    project.0.file("mine.c", "#include <stdio.h>\nint main(void) { puts(\"19\"); }\n");
    project.0.case("risk-own", "", "19\n");
    // After the first call, `mine` exists.
    for goals in ["mine judge", "mine judge", "build mine judge"] {
        let report = project.run(&format!("make {goals} ARGS='risk-own -- ./mine'"));
        report.shows(0, &["your program: 1/1"]);
    }
}

#[test]
fn a_variable_that_is_not_ours_changes_nothing() {
    let project = Project::new();
    let plain = project.run("make judge");
    plain.shows(0, &[" 0 failed"]);
    assert_eq!(project.run("make judge TARGETS=x86"), plain);
    assert_eq!(project.run("make judge RUN=no STRAY=mine.rs"), plain);
}

#[test]
fn args_holds_quotes_and_redirections_but_no_second_command() {
    let project = Project::new();
    for arguments in ["risk && echo next", "risk; echo next", "riks || echo next"] {
        let report = project.run(&format!("make judge ARGS='{arguments}'"));
        assert_eq!(report.code == Some(0), arguments.starts_with("risk"), "{report:?}");
        assert!(!report.stdout.contains("next"), "{report:?}");
    }
    project.run("make judge ARGS='\"risk\" >report'").shows(0, &[]);
    assert!(project.0.read("report").ends_with(" 0 failed\n"));
    let played = project.run("make risk ARGS='<cases/risk-example-1/in && echo next'");
    assert_eq!(played, Ended::answer(ONE_EACH));

    // The manual's way to quote a `$`.
    project.0.script("risk", &format!("#!/bin/sh\nprintf '{ONE_EACH}'\n"));
    let quoted = r#"make judge ARGS='risk-example-1 -- sh -c "\$$HERE/risk"'"#;
    project.run(&format!("HERE=. {quoted}")).shows(0, &["1 passed"]);
}

#[test]
fn a_solution_inherits_none_of_makes_variables() {
    let project = Project::new();
    project.0.case("own", "env | grep -E '^(ARGS|MAKE[A-Z_]*|MFLAGS|JUDGE_[A-Z_]*)=' || :", "");
    project.run("make -j2 judge ARGS='own -- sh'").shows(0, &["1 passed"]);
}

#[test]
fn the_path_of_cargo_may_have_an_equals_sign() {
    let project = Project::new();
    project.run("mkdir a=b").shows(0, &[]);
    project.0.script("a=b/cargo", "#!/bin/sh\nexec cargo \"$@\"\n");
    project.run("make judge CARGO=./a=b/cargo").shows(0, &[" 0 failed"]);
}

#[test]
fn a_sigterm_to_make_alone_ends_the_judge_or_the_game() {
    let project = Project::new();
    // Each leaves the id of the process that make has started in `pid`, and then waits.
    project.0.file("hangs.sh", "echo $PPID >pid; sleep 60");
    project.0.file("src/bin/combat.rs", HANGS);
    project.run("make build").shows(0, &[]);
    let judge = |rest| format!("judge ARGS='risk-example-1 --time-limit 60 -- sh hangs.sh {rest}'");
    let games = ["combat", "combat ARGS='\"x\"'"].map(String::from);
    for goal in ["", "\"x\"", "{}", "x?", ">report"].map(judge).into_iter().chain(games) {
        for cargo in ["cargo", "cargo --offline"] {
            project.0.file("pid", "");
            let mut make = project.start(&format!("exec make {goal} CARGO='{cargo}'"));
            assert!(eventually(|| project.0.read("pid").ends_with('\n')));
            signals::terminate(&make);
            assert!(!make.wait().unwrap().success());
            assert!(
                eventually_ends(&project.0.read("pid")),
                "make {goal} left its program running"
            );
        }
    }
}
