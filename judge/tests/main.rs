//! End-to-end tests: the real programs and the real judge, as users run them.

#![cfg(unix)]

mod cases;
mod judge_processes;
mod judge_report;
mod judge_set_up;
mod programs;
mod pty;
mod submit;
mod support;
mod typing;
