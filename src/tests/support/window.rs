//! What a terminal's window shows.

const WIDTH: usize = 80;
const ERASE_TO_THE_RIGHT: &str = "\x1b[K";

/// The rows that `output` leaves, with a `_` at the cursor. Any other escape code fails the test.
pub fn rows(output: &str) -> String {
    let (mut rows, mut row, mut column) = (Vec::new(), [' '; WIDTH], 0);
    for character in output.replace(ERASE_TO_THE_RIGHT, "\0").chars() {
        match character {
            '\0' => row[column..].fill(' '),
            '\r' => column = 0,
            '\x08' => column -= 1,
            '\t' => column += 8 - column % 8,
            '\n' => rows.push(take(&mut row)),
            _ => {
                assert!(!character.is_control(), "{character:?} in {output:?}");
                if column == WIDTH {
                    rows.push(take(&mut row));
                    column = 0;
                }
                row[column] = character;
                column += 1;
            }
        }
    }
    let (left, right) = row.split_at(column);
    rows.push(format!("{}_{}", String::from_iter(left), String::from_iter(right).trim_end()));
    rows.join("\n")
}

fn take(row: &mut [char; WIDTH]) -> String {
    String::from_iter(std::mem::replace(row, [' '; WIDTH])).trim_end().to_string()
}
