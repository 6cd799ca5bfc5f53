//! The judge end to end, as users run it.

#![cfg(unix)]

mod dodona;
mod fairness;
mod processes;
mod report;
mod set_up;
#[path = "../../src/tests/support/mod.rs"]
mod support;
