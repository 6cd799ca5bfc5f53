//! Which exercises `ARGS` asks for.

use super::exercise;
use super::text::{make_judge, quoted};
use std::ffi::OsString;

/// The exercises that `arguments` name, or all if they name none. Anything else is refused.
pub fn exercises(arguments: &[OsString]) -> Result<Vec<&'static str>, String> {
    let all: Vec<&str> = exercise::all().collect();
    let mut chosen = all.clone();
    chosen.retain(|exercise| arguments.contains(&exercise.into()));
    if chosen.is_empty() {
        chosen = all.clone();
    }
    let Some(other) = arguments.iter().find(|word| exercise::named(word).is_none()) else {
        return Ok(chosen);
    };

    let mut problem = format!("{} is no exercise ({}).", quoted(other), all.join(", "));
    if other.to_string_lossy().to_lowercase().ends_with(".rs") {
        problem += " Judge a file of your own on its exercise, and upload it as it is:";
        for exercise in chosen {
            problem += &format!("\n  {}", make_judge(&[exercise.into(), other.clone()]));
        }
    } else {
        problem += " For a solution of your own, see make judge ARGS=--help";
    }
    Err(problem)
}
