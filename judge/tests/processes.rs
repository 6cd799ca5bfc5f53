//! The judge against programs that misbehave. Most cases here are scripts for `sh`.

use crate::support::*;
use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;

/// Starts a long-lived child, and notes its id and the script's own.
const WITH_CHILD: &str = "sleep 600 & echo $$ $! >>pids\n";

/// Judges `script`, and then a good case, and checks that nothing stays behind.
fn judge(script: &str, seconds: &str, options: &[&str]) -> Ended {
    let folder = Folder::new();
    folder.case("a", format!("{WITH_CHILD}{script}\n"), "19\n").case("b", "echo 19", "19\n");
    let report =
        folder.judge(&[&["-v", "-j1", "--time-limit", seconds], options, &["--", "sh"]].concat());
    assert!(report.stdout.contains("ok   b "), "{report:?}");
    assert_all_gone(&folder);
    report
}

fn pids(folder: &Folder) -> Vec<String> {
    let text = fs::read_to_string(folder.0.join("pids")).unwrap_or_default();
    text.split_whitespace().map(String::from).collect()
}

fn assert_all_gone(folder: &Folder) {
    assert!(!pids(folder).is_empty());
    for pid in pids(folder) {
        assert!(eventually_ends(&pid), "{pid} still runs");
    }
}

#[test]
fn whatever_does_not_end_gets_time_limit() {
    for script in [
        "sleep 60",
        "while :; do :; done",
        "trap '' TERM; sleep 60",
        "echo 19; exec >&- 2>&-; sleep 60",
        "wait",
        "kill -STOP $$",
    ] {
        judge(script, "0.5", &[]).shows(1, &["a: time limit", "0.5 s"]);
    }
}

#[test]
fn endless_output_gets_output_limit() {
    judge("cat /dev/zero", "60", &[]).shows(1, &["a: output limit", "to stdout"]);
    judge("cat /dev/zero >&2", "60", &["--allow-stderr"])
        .shows(1, &["a: output limit", "to stderr"]);
}

#[test]
fn a_child_that_lives_on_is_not_waited_for() {
    judge("echo 19", "300", &[]).shows(0, &["2 passed"]);
}

#[test]
fn the_right_output_does_not_excuse_a_crash() {
    let report = judge("echo 19; echo oops >&2; exit 3", "60", &[]);
    report.shows(1, &["a: runtime error", "exit code 3", "stderr:     1 | oops", "right answer"]);
    judge("echo 19; ulimit -c 0; kill -SEGV $$", "60", &[])
        .shows(1, &["a: runtime error", "SIGSEGV"]);
}

#[test]
fn what_was_printed_survives_every_failure() {
    for (ending, seconds, verdict) in [
        ("exit 3", "60", "runtime error"),
        ("sleep 60", "0.5", "time limit"),
        ("yes", "60", "output limit"),
        ("dd if=/dev/zero of=/dev/null bs=65536k count=1", "60", "memory limit"),
    ] {
        let report = judge(&format!("echo debug; {ending}"), seconds, &["--memory-limit", "50"]);
        report.shows(1, &[verdict, "expected:   1 | 19\n", "actual:     1 | debug\n"]);
        assert!(!report.stdout.contains("right answer"), "{report:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_that_keeps_allocating_is_stopped_near_the_limit() {
    // `tail` keeps the whole of a line. The cap is for when the judge does not step in.
    let hog = "ulimit -v 2000000; cat /dev/zero | tail";
    for script in [hog.to_string(), format!("sh -c '{hog}'; :"), format!("( ({hog}) & ); wait")] {
        let report = judge(&script, "20", &["--memory-limit", "50"]);
        report.shows(1, &["a: memory limit"]);
        let used = report.stdout.split("It used ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(used.parse::<f64>().unwrap() < 50.0 + 256.0, "{report:?}");
    }
}

#[test]
fn stderr_fails_a_right_answer_unless_it_is_allowed() {
    judge("echo 19; echo >&2", "60", &[]).shows(1, &["a: unexpected stderr", "--allow-stderr"]);
    judge("echo 19; echo >&2", "60", &["--allow-stderr"]).shows(0, &["2 passed"]);
    judge("echo 18; echo >&2", "60", &[]).shows(1, &["a: wrong answer"]);
}

#[test]
fn memory_is_blamed_before_time() {
    let fill = "dd if=/dev/zero bs=32768k count=1 2>/dev/null";
    let limit = ["--memory-limit", "20"];
    judge(&format!("{fill} >/dev/null; echo 19"), "60", &limit).shows(1, &["a: memory limit"]);
    // Here the memory is held by a child that is still there when time runs out.
    if cfg!(target_os = "linux") {
        judge(&format!("{fill} | sleep 60"), "2", &limit).shows(1, &["a: memory limit"]);
    }
}

#[test]
fn large_cases_pass_in_little_memory() {
    let folder = Folder::new();
    for (name, lines) in [("a", 30_000), ("b", 4_000_000), ("c", 1)] {
        let text = "123456789\n".repeat(lines);
        folder.case(name, &text, &text);
    }
    let options = ["-j1", "--time-limit", "60", "--memory-limit", "30", "--", "cat"];
    folder.judge(&options).shows(0, &["3 passed"]);
    folder.file("cases/b/out", "19\n").judge(&["b", "--", "echo", "19"]).shows(0, &["1 passed"]);
}

#[test]
fn one_large_wrong_output_costs_later_cases_no_memory() {
    let folder = Folder::new();
    let text = "123456789\n".repeat(4_000_000);
    folder.case("a", format!("x{text}"), &text).case("b", "1", "1");
    let options = ["-j1", "--time-limit", "60", "--memory-limit", "30", "--", "cat"];
    folder.judge(&options).shows(1, &["FAIL a: wrong answer", "1 passed, 1 failed"]);
}

#[test]
fn a_caller_that_ignores_its_children_does_not_take_the_verdict_away() {
    let folder = Folder::new();
    folder.case("a", "1", "1");
    // Unlike dash, bash passes the ignored signal on.
    let ignoring = "trap '' CHLD; exec \"$0\" -- cat";
    Ended::of(start(&mut folder.command("bash", &["-c", ignoring, JUDGE]))).shows(0, &["1 passed"]);
}

#[test]
fn a_signal_ends_the_running_cases_and_then_the_judge() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        let folder = Folder::new();
        for case in ["a", "b", "c"] {
            folder.case(case, format!("{WITH_CHILD}wait\n"), "");
        }
        let mut judge =
            start(&mut folder.command(JUDGE, &["-j2", "--time-limit", "300", "--", "sh"]));
        assert!(eventually(|| pids(&folder).len() == 4));
        shell(&format!("kill -{name} $0"), &judge.id().to_string());
        assert!(eventually(|| judge.try_wait().unwrap().is_some()), "SIG{name} did nothing");
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        assert_eq!(Ended::of(judge), Ended { code: None, ..Ended::answer("") });
        assert_eq!(pids(&folder).len(), 4);
        assert_all_gone(&folder);
    }
}

#[test]
fn a_sighup_that_is_ignored_stays_so_for_the_judge_but_not_for_a_test() {
    let folder = Folder::new();
    folder.case("a", "kill -HUP $PPID; sleep 0.2", "");
    let as_nohup = |program: &str, arguments: &str| {
        let line = format!("trap '' HUP; exec \"$0\" {arguments}");
        Ended::of(start(&mut folder.command("sh", &["-c", &line, program])))
    };
    as_nohup(JUDGE, "--time-limit 60 -- sh").shows(0, &["1 passed"]);
    let tests = std::env::current_exe().unwrap().display().to_string();
    as_nohup(&tests, "a_signal_ends_the_running_cases").shows(0, &[" 1 passed"]);
}

#[test]
fn a_signal_works_while_the_report_is_stuck_on_a_full_pipe() {
    let folder = Folder::new();
    for number in 0..1000 {
        folder.case(&format!("{number}{}", "x".repeat(200)), "echo >>started", "");
    }
    let mut judge = start(&mut folder.command(JUDGE, &["-v", "-j2", "--", "sh"]));
    let started = || fs::metadata(folder.0.join("started")).map_or(0, |file| file.len());
    assert!(eventually(|| {
        let before = started();
        std::thread::sleep(std::time::Duration::from_millis(300));
        before > 0 && before == started()
    }));
    assert!(started() < 1000, "the queue of outcomes has no bound");
    signals::terminate(&judge);
    assert!(eventually(|| judge.try_wait().unwrap().is_some()));
    assert_eq!(judge.wait().unwrap().signal(), Some(15));
}

#[test]
fn a_closed_stdout_ends_the_judge_quietly() {
    let folder = Folder::new();
    folder.case("a", "", "").case("b", WAITS_FOR_GO, "");
    folder.case("c", format!("{WITH_CHILD}wait\n"), "");
    let mut judge =
        start(&mut folder.command(JUDGE, &["-v", "-j3", "--time-limit", "300", "--", "sh"]));
    judge.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert!(eventually(|| pids(&folder).len() == 2));
    folder.file("go", "");
    assert_eq!(judge.wait().unwrap().signal(), Some(13));
    assert_eq!(Ended::of(judge).stderr, "");
    assert_all_gone(&folder);
}
