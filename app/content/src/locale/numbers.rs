//! Numbers below a thousand, in words.

use super::Language;
use serde::Deserialize;

/// A list holds its words with spaces between them. A pattern names its parts in braces.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NumberWords {
    below_twenty: String,
    /// These are the words from twenty to ninety.
    tens: String,
    tens_and_ones: String,
    hundreds: String,
    hundreds_and_rest: String,
    #[serde(default)]
    one_hundred: Option<String>,
    /// After hundreds, this stands before a number below ten.
    #[serde(default)]
    before_ones: String,
    /// After hundreds, this stands before a number from ten to nineteen.
    #[serde(default)]
    before_teens: String,
    #[serde(default)]
    two_things: Option<TwoThings>,
}

/// Chinese has one word for the number two, and another for two of something.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct TwoThings {
    word: String,
    /// These are the words that things are counted in.
    measures: String,
    /// After this, the two is a place in a row and keeps its usual name.
    ordinal: String,
}

impl TwoThings {
    fn counts(&self, before: &str, after: &str) -> bool {
        let ends_a_number = before.ends_with(|it: char| it.is_ascii_digit() || ".,:/".contains(it));
        let is_ordinal = before.trim_end().ends_with(&self.ordinal);
        let is_measured =
            self.measures.split_whitespace().any(|it| after.trim_start().starts_with(it));
        is_measured && !ends_a_number && !is_ordinal
    }
}

impl NumberWords {
    /// Returns `None` if a list is too short, or the number too large.
    pub fn write(&self, number: u16) -> Option<String> {
        let word =
            |list: &str, index: u16| Some(list.split_whitespace().nth(index.into())?.to_string());
        let (digit, rest) = (number / 100, number % 100);
        match number {
            ..20 => word(&self.below_twenty, number),
            20..100 if number.is_multiple_of(10) => word(&self.tens, number / 10 - 2),
            20..100 => {
                let tens = self.tens_and_ones.replace("{tens}", &self.write(number / 10 * 10)?);
                Some(tens.replace("{ones}", &self.write(number % 10)?))
            }
            100 if self.one_hundred.is_some() => self.one_hundred.clone(),
            100..1000 if rest == 0 => Some(self.hundreds.replace("{digit}", &self.write(digit)?)),
            100..1000 => {
                let link = match rest {
                    ..10 => &self.before_ones,
                    10..20 => &self.before_teens,
                    _ => "",
                };
                let hundreds =
                    self.hundreds_and_rest.replace("{hundreds}", &self.write(100 * digit)?);
                Some(hundreds.replace("{rest}", &format!("{link}{}", self.write(rest)?)))
            }
            _ => None,
        }
    }
}

impl Language {
    pub fn number_in_words(self, number: u16) -> String {
        let written = |language: Self| language.info().numbers.as_ref()?.write(number);
        written(self).or_else(|| written(Self::ENGLISH)).unwrap_or_else(|| number.to_string())
    }

    /// Spells out each 2 that counts things, since a voice would give it the number's name.
    pub fn with_two_things_in_words(self, text: &str) -> String {
        let Some(two) = self.info().numbers.as_ref().and_then(|it| it.two_things.as_ref()) else {
            return text.into();
        };
        let spoken = text.char_indices().map(|(at, character)| match character {
            '2' if two.counts(&text[..at], &text[at + 1..]) => two.word.clone(),
            _ => character.into(),
        });
        spoken.collect()
    }
}
