//! Pasting into the three programs. The terminal turns each `\r` into a line end.

#![cfg(feature = "terminal")]

use crate::random::{deck_file, Random};
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{FIRST, SECOND};
use std::process::Command;
use std::thread;
use std::time::Duration;

const LINE_ENDS: [&str; 3] = ["\n", "\r", "\r\n"];

/// Presses Enter at each prompt, and returns what Combat then says about the decks.
fn finish(terminal: &mut Terminal) -> String {
    for _ in 0..3 {
        if terminal.until_any(&[", kaart ", "Speler 1 heeft "]).ends_with("heeft ") {
            return terminal.rest();
        }
        terminal.reply(": ", "\n");
    }
    panic!("two presses of Enter did not end the game");
}

#[test]
fn a_random_deal_scores_right_however_it_is_entered() {
    // Most of the time goes into waiting, so several seeds run side by side.
    thread::scope(|scope| {
        for seed in 0..6 {
            scope.spawn(move || {
                let mut random = Random(seed);
                for number in 0..30 {
                    enter_random_deal(&mut random, LINE_ENDS[number % 3], number % 10 == 0);
                }
            });
        }
    });
}

fn enter_random_deal(random: &mut Random, line_end: &str, is_typed: bool) {
    let count = 2 + random.below(11);
    let mut one = random.deal(count).concat();
    let two = one.split_off(1 + random.below(count - 1));
    let deal = [one, two];
    let Some(answer) = crate::cases::combat::answer(&deck_file(&deal)) else { return };
    let [one, two] = deal.map(|deck| deck.iter().map(u32::to_string).collect::<Vec<_>>());

    let (per_line, has_headers) = (1 + random.below(6), random.below(2) == 0);
    let mut lines = Vec::new();
    for (player, deck) in (1..).zip([&one, &two]) {
        lines.extend(has_headers.then(|| format!("Player {player}:")));
        lines.extend(deck.chunks(per_line).map(|cards| cards.join(" ")));
        lines.push(String::new());
    }
    lines.pop();
    let mut terminal = Terminal::start(COMBAT);
    if is_typed {
        for line in &lines {
            terminal.until(", kaart ");
            terminal.reply(": ", format!("{line}\r"));
        }
    } else {
        terminal.reply(FIRST, lines.join(line_end) + &line_end.repeat(random.below(3)));
    }
    let shown = finish(&mut terminal);
    let decks: Vec<_> = shown.lines().filter_map(|line| line.split(": ").nth(1)).collect();
    assert_eq!(decks, [one.join(", "), two.join(", ")], "{lines:?} with {line_end:?}");
    terminal.ends(0, &answer);
}

#[test]
fn a_file_and_the_key_that_ends_it_may_arrive_together() {
    let swapped = "Speler 2\n5\n8\n\n4\n7\n10\nSpeler 1: 9 2\n\n6\n3\n1\n";
    let bare = [
        "9 2\n6 3 1\n\n5 8 4\n7 10\n",
        "9 2 6 3 1\n\n5 8 4 7 10\n",
        "\n\n9 2 6 3 1\n\n5 8 4 7 10\n",
    ];
    for file in [DECKS, swapped].into_iter().chain(bare) {
        for (line_end, key) in [("\n", "\n"), ("\r", "\x04"), ("\r\n", "\n"), ("\r\n", "\x04")] {
            let mut terminal = Terminal::start(COMBAT);
            terminal.reply(FIRST, file.replace('\n', line_end) + key).ends(0, "306\n");
        }
    }
}

#[test]
fn doubled_line_ends_do_not_split_a_deck_of_several_cards_a_line() {
    for last_end in ["", "\r\n"] {
        let mut terminal = Terminal::start(COMBAT);
        finish(terminal.reply(FIRST, format!("9 2 6\r\n3 1 11\r\n\r\n5 8 4 7 10 12{last_end}")));
        terminal.ends(0, "545\n");
    }
}

/// Pastes `pieces` into Combat with `gap` milliseconds after each, and presses Enter.
fn paste_slowly<'a>(pieces: impl IntoIterator<Item = &'a str>, gap: u64) -> Terminal {
    let mut terminal = Terminal::start(COMBAT);
    terminal.until(FIRST);
    for piece in pieces {
        terminal.reply("", piece);
        thread::sleep(Duration::from_millis(gap));
    }
    // If the last piece was only half a line end, that has already ended the game.
    terminal.press_if_open("\n");
    terminal
}

#[test]
fn a_crlf_paste_with_headers_may_stall_anywhere() {
    let paste = &DECKS.replace('\n', "\r\n");
    thread::scope(|scope| {
        for cut in 0..paste.len() {
            thread::sleep(Duration::from_millis(20));
            scope.spawn(move || paste_slowly([&paste[..cut], &paste[cut..]], 250).ends(0, "306\n"));
        }
    });
}

#[test]
fn a_crlf_paste_with_headers_may_come_line_by_line() {
    for decks in [DECKS, &DECKS.replace("Player", "speler").replace(':', "")] {
        paste_slowly(decks.replace('\n', "\r\n").split_inclusive('\n'), 100).ends(0, "306\n");
    }
}

#[test]
fn ctrl_d_ends_the_input_also_after_an_entry_that_does_not_count() {
    for (program, keys, error) in [
        (RISK, "2\n5\n1\n4\n9\n\x04", "risk: regel 5: gevonden: \"9\""),
        (RISK, "terug\n\x04", "risk: de invoer is geëindigd"),
        (EENENTWINTIGEN, "x\n\x04", "eenentwintigen: gevonden: \"x\""),
    ] {
        let mut terminal = Terminal::start(program);
        terminal.reply("invoer.", keys).ends(1, "");
        terminal.until(error);
    }
    // The cards that did count are not scored without the rest.
    let mut terminal = Terminal::start(COMBAT);
    terminal.reply(FIRST, "3\n1\n\n2\n").reply("Speler 2, kaart 2", "4\nx\n\x04").ends(1, "");
}

#[test]
fn the_opening_line_says_how_to_quit() {
    for program in [COMBAT, EENENTWINTIGEN, RISK] {
        assert!(Terminal::start(program).until("\n").contains("Ctrl-C"));
    }
}

#[test]
fn a_paste_with_a_typo_is_refused_whole_and_names_the_line() {
    let typos = [
        (DECKS.replace("\n6\n", "\n6.\n"), "regel 4: gevonden: \"6.\""),
        (DECKS.replace("\n1\n", "\nl\n") + "\n", "regel 6: gevonden: \"l\""),
        // The last line is unfinished, and must not stick to the next paste.
        (DECKS.replace("\n8\n", "\n9\n").trim_end().into(), "regel 10: gevonden: \"9\""),
        ("3\n1\n\n2\n4\n\n5\n".into(), "regel 7: gevonden: \"5\"; verwacht: twee stapels"),
    ];
    for (paste, reason) in typos {
        for line_end in LINE_ENDS {
            let mut terminal = Terminal::start(COMBAT);
            terminal.reply(FIRST, paste.replace('\n', line_end));
            terminal.until(&format!("Het geplakte telt niet mee ({reason}"));
            finish(terminal.reply(FIRST, DECKS.replace('\n', line_end)));
            terminal.ends(0, "306\n");
        }
    }
    Terminal::start(RISK)
        .reply("1 van 3: ", "6\n6\n7\n1\n1\n")
        .reply("regel 3: gevonden: \"7\"", "")
        .reply("1 van 3: ", "2\n5\n1\n4\n3\n")
        .ends(0, ONE_EACH);
}

#[test]
fn nothing_of_a_paste_is_left_for_the_shell() {
    for (program, prompt, paste, answer) in [
        (EENENTWINTIGEN, "kaart 1: ", "10\n9\nH\n7\n", "19\n"),
        (EENENTWINTIGEN, "kaart 1: ", "10\n9\nH\n7", "19\n"),
        (RISK, "van 3: ", "2\r\n5\r\n1\r\n4\r\n3\r\n6\r\n", ONE_EACH),
        (COMBAT, FIRST, "3\n1\n\n2\n4\n\n\n\n", "29\n"),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "\"$0\"; printf 'shell> ' >&2; read line; echo \"$line\"", program]);
        let mut terminal = Terminal::attend(shell);
        terminal.reply(prompt, paste).reply("shell> ", "ls\n").ends(0, &format!("{answer}ls\n"));
    }
}

#[test]
fn a_paste_is_followed_by_one_prompt_on_a_line_of_its_own() {
    for (program, prompt, paste, next) in [
        (RISK, "van 3: ", "2\n5\n1\n4", "Verdediger, dobbelsteen 1 van 2: "),
        (EENENTWINTIGEN, "kaart 1: ", "H\nV\nB\n", "Totaal 6, kaart 4: "),
        (COMBAT, FIRST, "3\n1\n\n", SECOND),
    ] {
        let screen = Terminal::start(program).reply(prompt, paste).until(next);
        let advice = "Druk op Enter als de laatste geplakte regel nog niet meetelt.";
        assert_eq!(screen, format!("{paste}\n{advice}\n{next}").replace('\n', "\r\n"));
    }
}

#[test]
fn lines_that_trickle_in_are_still_one_entry() {
    let is_one_entry = || {
        let mut terminal = Terminal::start(RISK);
        terminal.until("van 3: ");
        for line in ["6\n", "6\n", "6\n", "6\n", "x\n"] {
            terminal.reply("", line);
            thread::sleep(Duration::from_millis(10));
        }
        terminal.until("verwacht").contains("regel 5")
    };
    // A busy machine can stretch or squeeze the gaps of one attempt, but not of most.
    assert!((0..30).filter(|_| is_one_entry()).count() > 15);
}
