//! A paste is one entry, which stays open for its unfinished last line.

use crate::pasted_deals::finish;
use crate::pasting::LINE_ENDS;
use crate::support::pty::Terminal;
use crate::support::*;
use crate::typing::{COMBAT_ENTER, ENTER, FIRST, SECOND};

/// A game's input in two parts. Neither has its final newline.
struct Game {
    program: &'static str,
    first_prompt: &'static str,
    start: &'static str,
    remark: &'static str,
    /// What is asked once `start` counts.
    next_prompt: &'static str,
    rest: &'static str,
    answer: &'static str,
}

const GAMES: [Game; 3] = [
    Game {
        program: RISK,
        first_prompt: "Aanvaller, dobbelsteen 1 van 3: ",
        start: "2\n5\n1",
        remark: ENTER,
        next_prompt: "Verdediger, dobbelsteen 1 van 2: ",
        rest: "4\n3",
        answer: ONE_EACH,
    },
    Game {
        program: EENENTWINTIGEN,
        first_prompt: "Totaal 0, kaart 1: ",
        start: "A\nV\nH",
        remark: ENTER,
        next_prompt: "Totaal 16, kaart 4: ",
        rest: "7\n8",
        answer: "21\n",
    },
    Game {
        program: COMBAT,
        first_prompt: FIRST,
        start: "Player 1:\n9\n2\n6\n3\n1",
        remark: COMBAT_ENTER,
        next_prompt: "Speler 1, kaart 6 (lege regel = klaar): ",
        rest: "Player 2:\n5\n8\n4\n7\n10",
        answer: "306\n",
    },
];

impl Game {
    /// The program with an open paste of `start` and then `ending`.
    fn open(&self, ending: &str, line_end: &str) -> Terminal {
        let mut terminal = Terminal::start(self.program);
        let paste = format!("{}{ending}", self.start).replace('\n', line_end);
        terminal.reply(self.first_prompt, paste).until(self.remark);
        terminal
    }

    /// Asserts that the game starts again after `message`, with nothing left of what was pasted.
    fn assert_starts_again(&self, terminal: &mut Terminal, message: &str) {
        terminal.until(message);
        let all = format!("{}\n{}\n\x04", self.start, self.rest);
        terminal.reply(self.first_prompt, all).ends(0, self.answer);
    }
}

fn for_each_game_and_line_end(check: fn(&Game, &str)) {
    std::thread::scope(|scope| {
        for game in &GAMES {
            for line_end in LINE_ENDS {
                scope.spawn(move || check(game, line_end));
            }
        }
    });
}

#[test]
fn no_value_is_asked_for_until_enter_has_closed_the_paste() {
    for game in &GAMES {
        let mut terminal = Terminal::start(game.program);
        let (lines, unfinished) = game.start.rsplit_once('\n').unwrap();
        let rows = format!("{}{lines}\n{}{unfinished}", game.first_prompt, game.remark);
        terminal.reply(game.first_prompt, game.start).shows(&format!("{rows}_"));
        terminal.reply("", "\n").shows(&format!("{rows}\n{}_", game.next_prompt));
    }
}

#[test]
fn a_second_paste_that_joins_the_unfinished_line_takes_the_first_with_it() {
    for_each_game_and_line_end(|game, line_end| {
        let mut terminal = game.open("", line_end);
        terminal.reply("", game.rest.replace('\n', line_end));
        game.assert_starts_again(&mut terminal, "Het geplakte telt niet mee");
    });
}

#[test]
fn a_second_paste_after_a_final_newline_continues_the_first() {
    for_each_game_and_line_end(|game, line_end| {
        let mut terminal = game.open("\n", line_end);
        terminal.reply("", format!("{}\n", game.rest).replace('\n', line_end));
        // The other two answer at once.
        if game.program == COMBAT {
            terminal.reply(COMBAT_ENTER, "\n");
        }
        terminal.ends(0, game.answer);
    });
}

#[test]
fn a_typo_in_the_closing_line_refuses_the_whole_paste() {
    for_each_game_and_line_end(|game, line_end| {
        let mut terminal = game.open("", line_end);
        game.assert_starts_again(terminal.reply("", "x\n"), "Het geplakte telt niet mee");
    });
}

#[test]
fn terug_takes_back_the_whole_paste_before_and_after_enter() {
    for_each_game_and_line_end(|game, line_end| {
        for ending in ["", " ", "\n"] {
            let mut terminal = game.open(ending, line_end);
            game.assert_starts_again(terminal.reply("", "Terug\n"), "Gewist.");
            let mut terminal = game.open(ending, line_end);
            terminal.reply("", "\n").reply(": ", "terug\n");
            game.assert_starts_again(&mut terminal, "Gewist.");
        }
    });
}

#[test]
fn terug_on_an_open_paste_drops_that_paste_alone() {
    // The last line of the second would complete the game.
    for paste in ["V\nH\n7", "V\nH\n10 ", "\n\n"] {
        let mut terminal = Terminal::start(EENENTWINTIGEN);
        terminal.reply("kaart 1: ", "9\n").reply("kaart 2: ", paste).reply(ENTER, "terug\n");
        terminal.reply("Gewist.\r\nTotaal 9, kaart 2: ", "10\n").ends(0, "19\n");
    }
}

#[test]
fn a_paste_that_is_taken_back_leaves_no_unfinished_line() {
    let mut terminal = Terminal::start(RISK);
    terminal.reply("1 van 3: ", "6\nterug\n6").reply("Gewist.", "2 5 1 4 3\n").ends(0, ONE_EACH);
}

#[test]
fn the_empty_lines_at_the_end_of_an_open_paste_do_not_end_the_game() {
    for empty in ["\n", "\n\n\n", " \n", ",\n", "\u{a0}\n"] {
        let mut terminal = Terminal::start(COMBAT);
        let paste = format!("Player 1:\n3\n1\n\nPlayer 2:\n2\n{empty}4");
        assert_eq!(finish(terminal.reply(FIRST, paste)), ["3, 1", "2, 4"]);
    }
}

#[test]
fn ctrl_d_closes_a_paste_and_ends_its_deck() {
    for line_end in LINE_ENDS {
        let mut terminal = Terminal::start(COMBAT);
        terminal
            .reply(FIRST, "9\n2\n6\n3\n1\n".replace('\n', line_end))
            .reply(COMBAT_ENTER, "\x04");
        terminal.reply(&format!("\r\n{SECOND}"), "5\n8\n4\n7\n10\n".replace('\n', line_end));
        terminal.reply(COMBAT_ENTER, "\x04").ends(0, "306\n");
    }
}
