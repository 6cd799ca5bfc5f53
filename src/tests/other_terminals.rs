//! Fetching at a terminal that has other modes, another reader, or another system's errors.

#![cfg(target_os = "linux")]

use crate::prompts::started_in_modes;
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::FIRST;

#[test]
fn a_fetch_does_not_wait_out_the_time_limit_that_the_terminal_has_for_a_read() {
    // Two fetches find nothing before this prompt. At 25.5 s each, they would count as a hang.
    started_in_modes("time 255", "3\n\x042\n", "2\r\n", COMBAT).until("Speler 2, kaart 2");
}

#[test]
fn a_fetch_does_not_wait_behind_another_reader_and_bring_its_modes_back() {
    let before = Terminal::start("cat").modes();
    let reader = "read -s x </dev/tty; : >finished; cat";
    let script = format!("({WAITS_FOR_GO}; \"$0\") | ({reader})");
    // The two compete for waiting text, so there are many ways for that to go.
    for waiting in ["", " "].repeat(10) {
        let folder = Folder::new();
        let mut terminal =
            Terminal::attend(folder.command("setsid", &["-c", "bash", "-c", &script, RISK]));
        assert!(eventually(|| terminal.modes() != before));
        terminal.reply("", waiting);
        folder.file("go", "");
        terminal.until("invoer.");
        // Either may get an Enter.
        assert!(eventually(|| {
            terminal.reply("", "\n");
            folder.0.join("finished").exists()
        }));
        terminal.reply("", "2 5 1 4 3\n").ends(0, ONE_EACH);
        assert_eq!(terminal.modes(), before);
    }
}

#[test]
fn nothing_is_fetched_in_the_modes_of_a_pager() {
    // These modes hold back a single key, so only a fetch could take it.
    let mut terminal = started_in_modes("-icanon min 2", "q", "q", COMBAT);
    assert_eq!(terminal.until(FIRST), FIRST);
    // What is read without a fetch stays where it is, and stands behind the prompt as well.
    let mut terminal = started_in_modes("-icanon min 1", "3", "3", COMBAT);
    terminal.shows(&format!("{FIRST}3_"));
    assert!(terminal.rows().starts_with("3Typ of plak"), "{}", terminal.rows());
}

/// A `tcdrain` to put in the place of the system's. It fails the first `TIMES` times, with `ERROR`.
const FAILING_TCDRAIN: &str = r#"
use std::sync::atomic::{AtomicI32, Ordering};

static CALLS: AtomicI32 = AtomicI32::new(0);

extern "C" {
    fn __errno_location() -> *mut i32;
}

#[no_mangle]
unsafe extern "C" fn tcdrain(_: i32) -> i32 {
    let number = |name| std::env::var(name).unwrap().parse::<i32>().unwrap();
    if CALLS.fetch_add(1, Ordering::SeqCst) >= number("TIMES") {
        return 0;
    }
    *__errno_location() = number("ERROR");
    -1
}"#;

#[test]
fn a_fetch_goes_on_after_the_errors_of_macos_and_android_but_not_after_others() {
    let folder = Folder::new();
    folder.file("drain.rs", FAILING_TCDRAIN);
    let mut rustc = folder.command("rustc", &["--crate-type", "cdylib", "drain.rs"]);
    Ended::of(start(&mut rustc)).shows(0, &[]);

    let (eintr, eio, eacces) = ("4", "5", "13");
    for (error, times, row) in [
        (eintr, "5", "Totaal 7, kaart 2: 1_"),
        (eacces, "1000", "Totaal 7, kaart 2: 1_"),
        (eio, "1000", "1Totaal 7, kaart 2: _"),
    ] {
        let mut command = folder.command(EENENTWINTIGEN, &[]);
        command.env("LD_PRELOAD", "./libdrain.so").env("ERROR", error).env("TIMES", times);
        Terminal::attend(command).reply("kaart 1: ", "7\n1").shows(row);
    }
}
