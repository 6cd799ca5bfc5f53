//! What a test from outside cannot bring about for certain.

use super::compare::Comparison;
use super::sys::Group;
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

#[test]
fn a_leader_is_killed_also_when_it_is_not_in_its_group() {
    let child = Command::new("sleep").arg("20").spawn().unwrap();
    assert_eq!(Group::of(child).end().unwrap().status.signal(), Some(9));
}

#[test]
#[cfg(target_os = "linux")]
fn the_peak_of_a_group_is_that_of_its_largest_member() {
    use std::io::Read;
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    super::sys::take_charge_of_children();
    // The leader never waits for `dd`, which has filled its buffer when its first byte arrives.
    let script = "dd if=/dev/zero bs=65536k count=1 & exec sleep 20";
    let mut command = Command::new("sh");
    command.args(["-c", script]).stdout(Stdio::piped()).process_group(0);
    let mut child = command.spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    assert!(Group::of(child).end().unwrap().peak_bytes >= 64 << 20);
}

#[test]
fn the_first_difference_stays_the_first_however_the_output_is_cut_up() {
    // What follows the `!` would match again.
    let output = b"3!06\n";
    for size in 1..=output.len() {
        let expected = File::open("cases/combat-example/out").unwrap();
        let mut comparison = Comparison::new(expected).unwrap();
        for piece in output.chunks(size) {
            comparison.feed(piece).unwrap();
        }
        let difference = comparison.into_difference().unwrap();
        assert_eq!(difference.shared.start, b"3");
        assert_eq!(difference.expected.start, b"06\n");
        assert_eq!(difference.actual.start, b"!06\n");
    }
}
