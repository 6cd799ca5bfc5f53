//! The judge end to end, as users run it.

#![cfg(unix)]

mod case_names;
mod ctrl_z;
mod dodona;
mod fairness;
mod first_hang;
mod hints;
mod processes;
mod report;
mod rust_file;
mod scratch_files;
mod set_up;
#[path = "../../src/tests/support/mod.rs"]
mod support;
