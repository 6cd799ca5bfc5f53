//! Time limits that are not the solution's fault. The cases are scripts for `sh`.

use crate::support::*;

const NOTE: &str = "ran out of time and got a second try, in case the computer was busy";

#[test]
fn a_case_that_is_late_in_a_crowd_runs_again_with_nothing_beside_it() {
    let folder = Folder::new();
    for name in ["a", "b", "c", "d", "e"] {
        // It hangs the first time. The second time, it names any run that is still going.
        let others = "for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo $pid; done";
        let script = format!(
            "if [ -e {name} ]; then {others}; echo $$ >>pids; sleep 0.1; exit 0; fi\n\
             touch {name}; echo $$ >>pids; sleep 60"
        );
        folder.case(name, script, "");
    }
    let report = folder.judge(&["-j3", "--time-limit", "1.5", "--", "sh"]);
    report.shows(0, &[&format!("5 of the cases {NOTE}; 5 then finished in time.\n"), "5 passed"]);
}

#[test]
fn a_solution_that_always_hangs_gets_one_more_run_unless_it_has_one_case() {
    for (choice, cases, runs) in
        [(&[][..], 6, 7), (&["-j3"], 6, 7), (&["-j1"], 6, 7), (&["a"], 1, 1), (&["-j3", "a"], 1, 1)]
    {
        let (folder, names) = (Folder::new(), ["a", "b", "c", "d", "e", "f"]);
        for name in names {
            folder.case(name, "echo >>runs; sleep 60", "");
        }
        let report = folder.judge(&[choice, &["--time-limit", "0.7", "--", "sh"]].concat());
        let failures = names.map(|name| format!("FAIL {name}: time limit\n"));
        report.shows(1, &[&failures[..cases].concat(), &format!("0 passed, {cases} failed")]);
        assert_eq!(folder.read("runs").len(), runs, "{choice:?}");
        assert_eq!(report.stdout.contains(NOTE), runs == 7, "{report:?}");
    }
}

#[test]
fn a_case_that_is_late_only_once_passes_with_no_option() {
    let folder = Folder::new();
    folder.case("a", "[ -e again ] || { : >again; sleep 60; }", "").case("b", "", "");
    let report = folder.judge(&["--time-limit", "1", "--", "sh"]);
    report.shows(0, &[&format!("1 of the cases {NOTE}; 1 then finished in time.\n"), "2 passed"]);
}

#[test]
fn a_suspension_costs_no_case() {
    // The script suspends the judge for longer than the limit, on each of its first two runs.
    let suspends = "echo >>runs; [ $(wc -l <runs) -gt 2 ] && exit\n\
                    sleep 0.2; kill -STOP $PPID; sleep 1.2; kill -CONT $PPID";
    let folder = Folder::new();
    let judge = || folder.judge(&["-j1", "--time-limit", "1", "--", "sh"]);
    folder.case("b", suspends, "");
    judge().shows(0, &[&format!("1 of the cases {NOTE}; 1 then finished in time.\n"), "1 passed"]);

    // Also after an earlier case has used up its second try.
    let hangs = "[ -e again ] || { touch again; sleep 0.2; kill -CONT $PPID; }; sleep 60";
    folder.file("runs", "").case("a", hangs, "");
    judge().shows(1, &["FAIL a: time limit", "not even on a second try", "1 passed, 1 failed"]);
}
