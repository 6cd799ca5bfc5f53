//! The baseline for a program's start: it does nothing.

fn main() {}
