//! What a terminal's window shows: a model of the few VT102 codes that the programs send.

/// The window is this low so that it soon has to scroll.
const HEIGHT: usize = 3;

/// A window, and the rows that have scrolled out of it.
pub struct Window {
    width: usize,
    rows: Vec<Vec<char>>,
    /// The cursor, counted from the top left of the window.
    row: usize,
    column: usize,
    saved: (usize, usize),
}

impl Window {
    /// An empty one, `width` columns wide.
    pub fn new(width: usize) -> Window {
        Window { width, rows: vec![Vec::new(); HEIGHT], row: 0, column: 0, saved: (0, 0) }
    }

    /// Acts on `output`. A code that the model does not know fails the test.
    pub fn show(&mut self, output: &str) {
        let mut rest = output.chars();
        while let Some(character) = rest.next() {
            match character {
                '\r' => self.column = 0,
                '\n' => self.down(),
                '\x08' => self.column -= 1,
                '\x1b' => self.escape(&mut rest),
                _ => self.write(character),
            }
        }
    }

    /// All rows down to the cursor's, with a `_` at the cursor. None below it may have text.
    pub fn text(&self) -> String {
        let (mut rows, current) = (self.rows.clone(), self.current());
        assert!(rows.split_off(current + 1).iter().all(Vec::is_empty));
        rows[current].resize(self.width, ' ');
        rows[current].insert(self.column, '_');
        let rows = rows.iter().map(|row| String::from_iter(row).trim_end().to_string());
        rows.collect::<Vec<_>>().join("\n")
    }

    fn escape(&mut self, rest: &mut std::str::Chars) {
        let mut code = rest.next().unwrap().to_string();
        while code.starts_with('[') && !code.ends_with(['@', 'C', 'K', 'L']) {
            code.push(rest.next().unwrap());
        }
        let count = || code[1..code.len() - 1].parse::<usize>().unwrap();
        let current = self.current();
        match code.as_str() {
            "7" => self.saved = (self.row, self.column),
            "8" => (self.row, self.column) = self.saved,
            "D" => self.down(),
            "M" => self.row -= 1,
            "[K" => self.rows[current].truncate(self.column),
            "[L" => {
                self.rows.insert(current, Vec::new());
                self.rows.pop();
            }
            _ if code.ends_with('C') => self.column = (self.column + count()).min(self.width - 1),
            _ if code.ends_with('@') => {
                self.rows[current].splice(self.column..self.column, vec![' '; count()]);
                self.rows[current].truncate(self.width);
            }
            _ => panic!("unknown code {code:?}"),
        }
    }

    fn write(&mut self, character: char) {
        if self.column == self.width {
            self.column = 0;
            self.down();
        }
        let current = self.current();
        self.rows[current].resize(self.width, ' ');
        self.rows[current][self.column] = character;
        self.column += 1;
    }

    fn down(&mut self) {
        if self.row + 1 < HEIGHT {
            self.row += 1;
        } else {
            self.rows.push(Vec::new());
        }
    }

    /// Where the cursor's row is in `rows`.
    fn current(&self) -> usize {
        self.rows.len() - HEIGHT + self.row
    }
}
