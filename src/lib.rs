//! Three Dutch programming exercises: Combat, Eenentwintigen and Risk.
//!
//! Each game's module offers its whole program as `run`. Combat's exercise asks
//! for a function, which is [`combat::winning_score`].

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub mod combat;
pub mod eenentwintigen;
pub mod risk;

mod cli;
mod error;
mod input;
#[cfg(test)]
mod random;
mod terminal;

pub use error::Error;

// A checksum from the Makefile, which says why it is read here.
const _: Option<&str> = option_env!("SPELLETJES_SOURCES");
