//! The three programs on pipes and files.

use crate::support::*;
use std::io::Write;
use std::process::Command;

const PROGRAMS: [(&str, &str, &str); 3] = [
    ("combat", COMBAT, DECKS),
    ("eenentwintigen", EENENTWINTIGEN, "A V 7"),
    ("risk", RISK, "2 5 1 4 3"),
];

/// Program, input with `/` for a line end, and answer.
const GOOD: &[(&str, &str, &str)] = &[
    (RISK, "2, 5, 1/4 3", ONE_EACH),
    (RISK, "\u{feff}2\r\n\r\n5\r\t1;\u{a0}4,3,/junk", ONE_EACH),
    (RISK, "2/5/1/4/3\x1a6", ONE_EACH),
    (RISK, "2/5/1/4/3", ONE_EACH),
    (EENENTWINTIGEN, "9/10", "19\n"),
    (EENENTWINTIGEN, "V /B/H/V/B/H/B/", "13\n"),
    (EENENTWINTIGEN, "A A 10 7", "19\n"),
    (EENENTWINTIGEN, "A A A 7", "20\n"),
    (EENENTWINTIGEN, "7 9 A", "17\n"),
    (EENENTWINTIGEN, "A A A A B B 10", "16\n"),
    (EENENTWINTIGEN, "b b b b b b b", "7\n"),
    (EENENTWINTIGEN, "Heer KONING vrouw koningin boer zot aas", "13\n"),
    (EENENTWINTIGEN, "10 7 junk/2", "17\n"),
    (COMBAT, "3/1//2/4", "29\n"),
    (COMBAT, "//3, 1/ //2;4//", "29\n"),
    (COMBAT, "speler 2/2//4/PLAYER 1: 3/1", "29\n"),
    (COMBAT, "Player1:3 1/Speler 2 : 2 4", "29\n"),
    (COMBAT, "Player 1 3 1 Player 2 2 4", "29\n"),
    (COMBAT, "4294967295//0", "8589934590\n"),
    (COMBAT, "5 5//1 1", "34\n"),
];

/// Program, input, and what the error must say.
const BAD: &[(&str, &str, &str)] = &[
    (RISK, "", "gevonden: lege invoer; verwacht: 5 worpen"),
    (RISK, "1/2/3/4/", "na worp 4"),
    (RISK, "1/0", "risk: regel 2: gevonden: \"0\"; verwacht: een worp van 1 tot en met 6\n"),
    (RISK, "1\r\n\r\n7", "regel 3: gevonden: \"7\""),
    (RISK, "2.5", "\"2.5\""),
    (RISK, "-1", "\"-1\""),
    (RISK, "+1", "\"+1\""),
    (RISK, "\x1b[2Jx", "\"\\u{1b}[2Jx\""),
    (RISK, "12345678901234567890123456789", "\"123456789012345678901234\"..."),
    (RISK, "1/2/3/4/5 6", "regel 5: gevonden: \"6\"; verwacht: niets meer"),
    (EENENTWINTIGEN, " /", "lege invoer"),
    (EENENTWINTIGEN, "V/H", "na kaart 2 (totaal 5)"),
    (EENENTWINTIGEN, "A/2", "2 tot en met 6 worden in dit spel weggelaten"),
    (EENENTWINTIGEN, "6", "weggelaten"),
    (EENENTWINTIGEN, "K", "\"K\"; verwacht: A (aas), H (heer), V (vrouw), B (boer)"),
    (COMBAT, "", "geen kaarten voor speler 1"),
    (COMBAT, "1/2", "geen kaarten voor speler 2"),
    (COMBAT, "Player 1:/1/Player 2:/", "regel 3: gevonden: geen kaarten voor speler 2"),
    (COMBAT, "Dag 22/Player 1:/1/Player 2:/2", "regel 1: gevonden: \"Dag\""),
    (COMBAT, "2020/Player 2:/2", "regel 2: gevonden: \"Player 2:\"; verwacht: een kop boven beide"),
    (COMBAT, "Player 1:/1/Player 3:/2", "regel 3: gevonden: \"Player 3:\""),
    (COMBAT, "Player 1:/1/Speler 1/2", "elke speler maar één keer"),
    (COMBAT, "Player/1/Player 2/2", "regel 1: gevonden: \"Player\""),
    (COMBAT, "Player 1/:/1/Player 2/2", "regel 2: gevonden: \":\""),
    (COMBAT, "1//2//3", "regel 5: gevonden: \"3\"; verwacht: twee stapels"),
    (COMBAT, "4294967296//1", "van 0 tot en met 4294967295"),
    (COMBAT, "-1//2", "\"-1\""),
    (COMBAT, "3 7//1 7", "in ronde 2 trekken beide spelers 7"),
    (COMBAT, "1/2/4//3/5", "eindigt nooit"),
];

#[test]
fn ordinary_input_gives_the_clean_answer() {
    for (program, input, answer) in GOOD {
        assert_eq!(run(program, &[], input.replace('/', "\n")), Ended::answer(answer), "{input:?}");
    }
    assert_eq!(run(EENENTWINTIGEN, &[], b"10 7 \xff"), Ended::answer("17\n"));
}

#[test]
fn bad_input_gives_one_clear_line_also_under_explain() {
    for (program, input, reason) in BAD {
        for arguments in [&[][..], &["--explain"]] {
            run(program, arguments, input.replace('/', "\n")).refuses(1, &[reason]);
        }
    }
}

#[test]
fn utf16_without_a_mark_gets_the_error_that_names_the_encodings() {
    for (_, program, input) in PROGRAMS {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = input.encode_utf16().flat_map(order).collect();
            run(program, &[], bytes).refuses(1, &["regel 1", "UTF-8, of in UTF-16 met een BOM"]);
        }
    }
}

#[test]
fn endless_input_meets_the_limit() {
    for (name, program, _) in PROGRAMS {
        shell("tr '\\0' x </dev/zero 2>&- | \"$0\"", program).refuses(1, &[name, "1 MiB"]);
        run(program, &[], "\n".repeat(2 << 20)).refuses(1, &[name, "1 MiB"]);
    }
}

#[test]
fn combat_takes_ten_thousand_cards_and_no_more() {
    let deal = |count: usize| "1\n".repeat(count - 1) + "\n0\n";
    assert_eq!(run(COMBAT, &[], deal(10_000)), Ended::answer("50004999\n"));
    run(COMBAT, &[], deal(10_001)).refuses(1, &["regel 10002", "10000 kaarten"]);
}

#[test]
fn combat_reads_a_file_or_says_why_not() {
    let folder = Folder::new();
    folder.file("-decks", DECKS);
    let combat = |arguments: &[&str]| Ended::of(start(&mut folder.command(COMBAT, arguments)));
    assert_eq!(combat(&["./-decks"]), Ended::answer("306\n"));
    assert_eq!(combat(&["--", "-decks"]), Ended::answer("306\n"));
    assert_eq!(run(COMBAT, &["-"], DECKS), Ended::answer("306\n"));
    combat(&["no\x1bne"]).refuses(1, &["\"no\\u{1b}ne\"", "bestaat niet"]);
    combat(&["."]).refuses(1, &["een map"]);
    assert!(spelletjes::combat::winning_score(folder.0.join("none")).is_err());
}

#[test]
fn help_version_and_wrong_usage() {
    for (name, program, _) in PROGRAMS {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(program, &["--version"], ""), Ended::answer(&version));
        run(program, &["--wat"], "").refuses(2, &["\"--wat\"", "--help"]);
        run(program, &["a", "b"], "").refuses(2, &["--help"]);
        // The example in the help does what it says.
        let help = run(program, &["--help"], "").stdout;
        let (input, rest) = help.split_once("$ echo ").unwrap().1.split_once(" | ").unwrap();
        let shown = rest.lines().skip(1).map_while(|line| line.strip_prefix("  "));
        assert_eq!(
            run(program, &[], input).stdout.lines().collect::<Vec<_>>(),
            shown.collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_answer_does_not_wait_for_the_end_of_input() {
    for (program, input, answer) in
        [(RISK, "2 5 1 4 3\r", ONE_EACH), (EENENTWINTIGEN, "9\n9 ", "18\n")]
    {
        let mut child = start(&mut Command::new(program));
        let mut still_open = child.stdin.take().unwrap();
        still_open.write_all(input.as_bytes()).unwrap();
        assert!(eventually(|| child.try_wait().unwrap().is_some()));
        assert_eq!(Ended::of(child), Ended::answer(answer));
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_another_write_failure_is_not() {
    let long_game = "\"$0\" --explain cases/combat-260-cards-large-score/in | head -n 1";
    assert_eq!(shell(long_game, COMBAT), Ended::answer("-- Ronde 1 --\n"));
    for (name, program, input) in PROGRAMS {
        let read_only = run("sh", &["-c", "\"$0\" 1</dev/null", program], input);
        read_only.refuses(1, &[name, "kan de uitvoer niet schrijven"]);
    }
}

#[test]
fn combat_explains_in_the_layout_of_the_exercise() {
    let transcript = run(COMBAT, &["--explain"], DECKS).stdout;
    assert!(transcript.starts_with(concat!(
        "-- Ronde 1 --\nStapel van speler 1: 9, 2, 6, 3, 1\nStapel van speler 2: 5, 8, 4, 7, 10\n",
        "Speler 1 trekt: 9\nSpeler 2 trekt: 5\nSpeler 1 wint de ronde!\n\n-- Ronde 2 --\n"
    )));
    assert!(transcript.ends_with(concat!(
        "-- Ronde 29 --\nStapel van speler 1: 1\nStapel van speler 2: 7, 3, 2, 10, 6, 8, 5, 9, 4\n",
        "Speler 1 trekt: 1\nSpeler 2 trekt: 7\nSpeler 2 wint de ronde!\n\n\n",
        "== Einde van het spel ==\nStapel van speler 1: \n",
        "Stapel van speler 2: 3, 2, 10, 6, 8, 5, 9, 4, 7, 1\n\n",
        "   3 * 10\n+  2 *  9\n+ 10 *  8\n+  6 *  7\n+  8 *  6\n",
        "+  5 *  5\n+  9 *  4\n+  4 *  3\n+  7 *  2\n+  1 *  1\n= 306\n306\n"
    )));
    assert_eq!(transcript.matches("-- Ronde").count(), 29);
}

#[test]
fn risk_explains_each_pair() {
    let working = "Aanvaller: 5, 2, 1 (de laagste telt niet mee)\nVerdediger: 4, 2\n\
        5 tegen 4: de aanvaller gooit hoger, dus de verdediger verliest een eenheid.\n\
        2 tegen 2: gelijk is niet hoger, dus de aanvaller verliest een eenheid.\n";
    assert_eq!(
        run(RISK, &["--explain"], "2 5 1 2 4"),
        Ended::answer(&(working.to_owned() + ONE_EACH))
    );
    run(RISK, &["--explain"], "1 1 1 2 2").shows(0, &["1 tegen 2: de verdediger gooit hoger"]);
}

#[test]
fn eenentwintigen_explains_each_card_each_ace_and_the_stop() {
    let explain = |cards| run(EENENTWINTIGEN, &["--explain"], cards);
    let working = "Kaart 1: A telt voor 11, totaal 11.\nKaart 2: A telt voor 11, totaal 22.\n  \
        Boven 21: een aas telt nu voor 1, totaal 12.\nKaart 3: 7 telt voor 7, totaal 19.\n\
        De bank stopt: ze heeft 17 punten of meer.\n19\n";
    assert_eq!(explain("A A 7"), Ended::answer(working));
    explain("V H 9 9").shows(0, &["kapot.\n23\n"]);
    explain("V B H V B H B").shows(0, &["zeven kaarten.\n13\n"]);
}
