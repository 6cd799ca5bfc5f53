//! Working out what to run, and saying what is wrong if that cannot be done.

pub mod call;
pub mod cases;
pub mod command;
pub mod options;
pub mod slips;
