//! The programs, the cases and the make targets end to end, as users run them.

#![cfg(unix)]

mod cases;
mod programs;
mod submit;
mod support;
mod typing;
