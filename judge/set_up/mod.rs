//! Working out what to run, and saying what is wrong if that cannot be done.
//!
//! Each of `command`, `select`, `cases`, `options`, `advice` and `call` uses only those after it.

pub mod advice;
pub mod call;
pub mod cases;
pub mod command;
pub mod exercise;
pub mod options;
pub mod scratch;
pub mod select;
