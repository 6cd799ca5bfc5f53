//! Ctrl-Z stops the judge and all that it runs. The tests read the processes' states in `/proc`.

#![cfg(target_os = "linux")]

use crate::support::*;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

/// Notes its own id and its child's, and then waits for the file `go`.
const WAITS: &str = "sleep 600 & echo $$ $! >>pids; until [ -e go ]; do :; done";

/// The judge in a process group of its own, as a shell starts it.
struct Job(Option<Child>);

impl Job {
    fn start(mut judge: Command) -> Job {
        Job(Some(start(judge.process_group(0))))
    }

    fn id(&self) -> String {
        self.0.as_ref().unwrap().id().to_string()
    }

    /// Sends the signal to the whole group, as a terminal does.
    fn send(&self, signal: &str) {
        shell(&format!("kill -{signal} -$0"), &self.id()).shows(0, &[]);
    }

    fn wait_until_stopped(&self) {
        assert!(eventually(|| state(&self.id()) == Some('T')), "the judge does not stop");
    }

    /// Sends what a shell does for `kill %1`, and checks that the judge dies of it.
    fn kill(self) {
        self.send("TERM");
        self.send("CONT");
        assert_eq!(self.end().wait().unwrap().signal(), Some(15));
    }

    fn end(mut self) -> Child {
        assert!(eventually(|| state(&self.id()) == Some('Z')), "the judge does not end");
        self.0.take().unwrap()
    }
}

/// A test that fails leaves nothing running.
impl Drop for Job {
    fn drop(&mut self) {
        if self.0.is_some() {
            let children = "$(cat /proc/$0/task/*/children)";
            shell(&format!("for pid in {children} $0; do kill -9 -$pid $pid; done"), &self.id());
        }
    }
}

fn assert_all_stop(pids: &str) {
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        assert!(eventually(|| state(pid) == Some('T')), "{pid} runs on");
    }
}

/// Suspends `judge` once the file `pids` has `count` ids, checks that those stop, and returns them.
fn suspend_with(judge: &Job, folder: &Folder, count: usize) -> String {
    assert!(eventually(|| folder.read("pids").split_whitespace().count() == count));
    judge.send("TSTP");
    judge.wait_until_stopped();
    let pids = folder.read("pids");
    assert_all_stop(&pids);
    pids
}

fn two_cases_that_wait() -> (Folder, Job) {
    let folder = Folder::new();
    folder.file("pids", "").case("a", WAITS, "").case("b", WAITS, "");
    let judge = Job::start(folder.command(JUDGE, &["-j2", "--time-limit", "300", "--", "sh"]));
    (folder, judge)
}

#[test]
fn the_programs_stop_and_go_on_with_the_judge_every_time() {
    let (folder, judge) = two_cases_that_wait();
    for _ in 0..3 {
        let pids = suspend_with(&judge, &folder, 4);
        judge.send("CONT");
        assert!(eventually(|| pids.split_whitespace().all(|pid| state(pid) != Some('T'))));
    }
    folder.file("go", "");
    Ended::of(judge.end()).shows(0, &["2 passed"]);
}

#[test]
fn a_kill_during_the_pause_leaves_nothing() {
    let (folder, judge) = two_cases_that_wait();
    let pids = suspend_with(&judge, &folder, 4);
    judge.kill();
    assert!(pids.split_whitespace().all(eventually_ends));
}

#[test]
fn the_compiler_stops_too() {
    let folder = Folder::new();
    folder.file("pids", "").case("a", "", "").file("a.rs", "fn main() {}");
    folder.script("slow", &format!("#!/bin/sh\n(cd ..; {WAITS})\nexec rustc \"$@\"\n"));
    let mut command = folder.command(JUDGE, &["a.rs"]);
    command.env("GRADER_RUSTC", "./slow").env("TMPDIR", &folder.0);
    let judge = Job::start(command);
    suspend_with(&judge, &folder, 2);
    folder.file("go", "");
    judge.send("CONT");
    Ended::of(judge.end()).shows(0, &["1 passed"]);
}

#[test]
fn a_pause_that_is_longer_than_the_time_limit_costs_no_case() {
    let folder = Folder::new();
    // `a` always hangs, and so uses up the second tries before it is the turn of `b`.
    folder.case("a", "sleep 60", "");
    folder.case("b", "[ -e again ] || { : >again; sleep 0.2; kill -TSTP $PPID; sleep 60; }", "");
    let judge = Job::start(folder.command(JUDGE, &["-j2", "--time-limit", "1", "--", "sh"]));
    judge.wait_until_stopped();
    thread::sleep(Duration::from_millis(1200));
    judge.send("CONT");
    Ended::of(judge.end()).shows(1, &["FAIL a: time limit", "1 passed, 1 failed"]);
}

#[test]
fn a_program_that_is_just_starting_neither_runs_on_nor_hangs_the_judge() {
    let folder = Folder::new();
    for number in 0..60 {
        folder.case(&number.to_string(), "exec sleep 600", "");
    }
    // The signal comes while the other jobs are starting.
    folder.case("0", "kill -TSTP -$PPID; exec sleep 600", "");
    for _ in 0..30 {
        let judge = Job::start(folder.command(JUDGE, &["-j60", "--time-limit", "300", "--", "sh"]));
        judge.wait_until_stopped();
        let children = shell("cat /proc/$0/task/*/children", &judge.id()).stdout;
        assert_all_stop(&children);
        judge.kill();
    }
}

#[test]
fn where_no_shell_can_resume_it_the_run_goes_on() {
    let folder = Folder::new();
    folder.case("a", "kill -TSTP $PPID; sleep 0.3", "");
    let arguments = [JUDGE, "--time-limit", "300", "--", "sh"];
    let judge = Job(Some(start(&mut folder.command("setsid", &arguments))));
    Ended::of(judge.end()).shows(0, &["1 passed"]);
}
