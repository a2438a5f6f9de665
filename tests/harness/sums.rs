//! Works out the sum on the screen.

use super::screen::{Element, Screen};

fn solve(question: &Element) -> i64 {
    let number = |word: &str| word.parse::<i64>().unwrap_or_else(|_| panic!("{question:?}"));
    match question.text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => question.dots.unwrap(),
        [alone] => number(alone),
        [a, "+", b] => number(a) + number(b),
        [a, "−", b] => number(a) - number(b),
        [a, "×" | "·", b] => number(a) * number(b),
        [a, "÷" | ":", b] => number(a) / number(b),
        [a, "+", b, "+", c] => number(a) + number(b) + number(c),
        [a, "+", "?", "=", total] => number(total) - number(a),
        _ => panic!("cannot read {question:?}"),
    }
}

impl Screen {
    pub fn answer(&self) -> i64 {
        solve(self.get("question"))
    }
}
