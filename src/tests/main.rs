//! The programs, the cases and the make targets end to end, as users run them.

#![cfg(unix)]

mod cases;
mod empty_lines;
mod fetching;
mod in_a_shell;
mod make;
mod open_pastes;
mod other_terminals;
mod pasted_deals;
mod pasting;
mod programs;
mod prompts;
#[path = "../random.rs"]
mod random;
mod readme;
mod slow_pastes;
mod solutions;
mod support;
mod typing;
