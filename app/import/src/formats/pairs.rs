//! This module reads lists of cards, such as Quizlet's, which have a term and its definition on
//! each line and no quoting. Much else looks like that, so it is tried last and a doubtful file is
//! refused.

use crate::labels::without_bullet;
use crate::list::{self, SEPARATORS, without_numbering};
use crate::sums::{Number, Sum};
use crate::table::{Grid, Row, Source};
use crate::text::{has_question_mark, trimmed};
use crate::{Cause, ImportError, right_result};
use std::collections::HashSet;

/// The separator is chosen by this many lines.
const SAMPLED_LINES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Parting {
    /// A spreadsheet or Quizlet wrote the list, so the first separator parts a card, even in a
    /// number.
    Saved(char),
    Typed(&'static str),
    /// Only a space parts a word from its meaning in Chinese.
    Script,
    /// Each line is read on its own, as in the editor.
    Mixed,
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_one_line = !trimmed(text).contains('\n');
    let numbered = (1..).zip(text.split(if is_one_line { ';' } else { '\n' }));
    numbered.filter(|(_, line)| !trimmed(line).trim_matches([',', ';']).is_empty())
}

fn sample(text: &str) -> Vec<&str> {
    lines(text).map(|(_, line)| line).take(SAMPLED_LINES).collect()
}

/// Returns whether many lines look like those of a program, whose `=` and commas part no cards.
pub fn is_program(text: &str) -> bool {
    let lines = sample(text);
    4 * lines.iter().filter(|line| is_code(line.trim())).count() > lines.len()
}

fn is_code(line: &str) -> bool {
    const OPENINGS: [&str; 6] = ["import ", "def ", "#include", "#!", "var ", "const "];
    const ENDINGS: [&str; 8] = ["{", "}", "(", "[", ");", "):", "},", "],"];
    let is_assignment = line.split_once('=').is_some_and(|(name, value)| {
        let (name, value) = (name.trim(), value.trim());
        let is_one_name =
            name.starts_with(|it: char| it.is_ascii_alphabetic()) && !name.contains([' ', ',']);
        let is_identifier = name.trim_end_matches('.').contains(['_', '.']);
        is_one_name
            && (is_identifier || value.ends_with([';', '"']) || value.starts_with(['[', '=']))
    });
    let has_keyword = OPENINGS.iter().any(|it| line.starts_with(it)) && !line.contains(" - ");
    let is_card = line.contains('\t') || has_question_mark(line);
    let is_field = line.starts_with('"') && line.contains("\": ") && line.ends_with(',');
    is_field
        || !is_card && (is_assignment || has_keyword || ENDINGS.iter().any(|it| line.ends_with(it)))
}

/// Returns whether something clearer than a comma parts the cards.
pub fn has_clear_separator(text: &str) -> bool {
    match parting(&sample(text)) {
        Some(Parting::Typed(separator)) => ![",", "，", ":"].contains(&separator),
        other => other == Some(Parting::Script),
    }
}

pub fn grid(text: &str) -> Result<Grid, ImportError> {
    let sample = sample(text);
    let parting = parting(&sample).ok_or(ImportError::UnknownLayout)?;
    let is_listed =
        2 * sample.iter().filter(|line| without_numbering(line) != trimmed(line)).count()
            > sample.len();
    let is_padded =
        |separator| sample.len() > 1 && sample.iter().all(|line| line.ends_with(separator));
    let mut grid = Grid::new(Source::Cards);
    for (number, line) in lines(text) {
        let line = match parting {
            Parting::Saved('\t' | ';') => line,
            _ if is_listed => without_numbering(line),
            _ => without_bullet(line).unwrap_or(line),
        };
        let sides = match parting {
            Parting::Saved(separator) if is_padded(separator) => {
                saved(line.trim_end_matches(separator), separator)
            }
            Parting::Saved(separator) => saved(line, separator),
            Parting::Typed(separator) => typed(line, separator).ok_or(Cause::NoKey),
            Parting::Script => by_script(line).ok_or(Cause::NoKey),
            Parting::Mixed => list::card(trimmed(line))
                .map(|(term, answer)| [term.into(), answer])
                .ok_or(Cause::NoKey),
        };
        grid.push(
            sides.map_or_else(|cause| Row::faulty(number, cause), |it| Row::new(number, it.into())),
        )?;
    }
    Ok(grid)
}

fn parting(lines: &[&str]) -> Option<Parting> {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let is_most = |count: usize| 2 * count > lines.len();
    let is_nearly_all = |count: usize| 5 * count >= 4 * lines.len();
    if is_most(count(&|line| line.contains('\t'))) {
        return Some(Parting::Saved('\t'));
    }
    if is_nearly_all(count(&|line| by_script(line).is_some())) {
        return Some(Parting::Script);
    }
    // Danish Excel saves two columns with semicolons, and leaves decimal commas bare.
    if is_nearly_all(count(&|line| {
        line.split_once(';').is_some_and(|it| !it.1.starts_with(' ') && !it.1.is_empty())
    })) {
        return Some(Parting::Saved(';'));
    }
    // In "7 - 2,5" the comma is a decimal comma, unless what follows it is the result.
    let ends_in_result = |line: &str| {
        line.split_once(',').is_some_and(|(sum, result)| {
            Sum::parse(sum).is_some()
                && Number::parse(result).is_some()
                && right_result(sum, result).is_none()
        })
    };
    if is_most(count(&ends_in_result)) {
        return Some(Parting::Saved(','));
    }
    if is_most(count(&|line| Sum::parse(without_numbering(line)).is_some())) {
        return Some(Parting::Mixed);
    }

    let is_tight = |line: &str| {
        line.split_once(',').is_some_and(|it| !it.1.starts_with(' ') && !it.1.is_empty())
    };
    let is_decimal = |line: &str| {
        line.split_once(',').is_some_and(|it| {
            it.0.ends_with(char::is_numeric) && it.1.starts_with(char::is_numeric)
        })
    };
    let has_saved_commas = is_most(count(&is_tight));
    if has_saved_commas && !is_most(count(&is_decimal)) {
        return Some(Parting::Saved(','));
    }
    // A separator that leaves the same term on most lines, as in "Translate: dog, hund", is text.
    let score = |separator: &str| {
        let terms: Vec<&str> =
            lines.iter().filter_map(|line| Some(list::split(line, separator)?.0)).collect();
        let is_varied = 2 * terms.iter().collect::<HashSet<_>>().len() > terms.len();
        let is_term =
            |term: &&&str| term.split_whitespace().count() <= 6 || has_question_mark(term);
        let is_loose = [":", "：", ",", "，", ";", "；"].contains(&separator);
        let is_prose =
            lines.iter().filter(|line| line.trim_end().ends_with(['.', '!', '。'])).count() * 2
                > lines.len()
                && [",", "，"].contains(&separator)
                && !is_most(count(&has_question_mark));
        let is_enough = if is_loose {
            !is_prose && is_nearly_all(terms.len()) && is_most(terms.iter().filter(is_term).count())
        } else {
            is_most(terms.len())
        };
        if is_varied && is_enough { terms.len() } else { 0 }
    };
    let scores = SEPARATORS.map(score);
    let best = scores.into_iter().max().filter(|&best| best > 0);
    if let Some(place) =
        best.and_then(|best| scores.iter().position(|score| 10 * score >= 9 * best))
    {
        return Some(if SEPARATORS[place] == "," {
            Parting::Saved(',')
        } else {
            Parting::Typed(SEPARATORS[place])
        });
    }
    if has_saved_commas {
        return Some(Parting::Saved(','));
    }
    let is_short_card = |line: &str| {
        list::card(without_numbering(line)).is_some_and(|(term, answer)| {
            has_question_mark(term) && answer.len() < 40
                || line.split_whitespace().count() <= 6 && !answer.ends_with(['.', '!', '。'])
        })
    };
    is_nearly_all(count(&is_short_card)).then_some(Parting::Mixed)
}

fn by_script(line: &str) -> Option<[String; 2]> {
    let (term, meaning) = list::at_change_of_script(without_numbering(line))?;
    // The running number often touches the word.
    let word = term.trim_start_matches(char::is_numeric);
    let is_word = word.len() > 2 && word.starts_with(|it: char| it.is_ascii_alphabetic());
    Some([if is_word { word } else { term }.into(), meaning.into()])
}

fn typed(line: &str, separator: &str) -> Option<[String; 2]> {
    let sum = || Sum::parse(line).and_then(|_| list::card(trimmed(line)));
    let pair = || list::split(line, separator).map(|(term, answer)| (term, answer.into()));
    sum().or_else(pair).map(|(term, answer)| [term.into(), answer])
}

fn saved(line: &str, separator: char) -> Result<[String; 2], Cause> {
    let (mut term, mut definition) = line.split_once(separator).ok_or(Cause::NoKey)?;
    // A spreadsheet quotes a term that holds the separator, and that must not be split.
    if separator != '\t' && term.starts_with('"') && term.matches('"').count() % 2 == 1 {
        let end =
            line.find(&format!("\"{separator}")).filter(|&end| end > 0).ok_or(Cause::Malformed)?;
        (term, definition) = (&line[..=end], &line[end + 2..]);
    }
    let is_quoted = |cell: &str| cell.len() > 1 && cell.starts_with('"') && cell.ends_with('"');
    let quotes_all = is_quoted(term) && is_quoted(trimmed(definition));
    Ok([term, definition].map(|cell| unquoted(cell, separator, quotes_all)))
}

/// Removes the quotation marks around a cell, but only if a spreadsheet had cause to add them.
fn unquoted(cell: &str, separator: char, quotes_all: bool) -> String {
    let inside = trimmed(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_added = |it: &&str| {
        (quotes_all || it.contains([separator, '"'])) && !it.replace("\"\"", "").contains('"')
    };
    inside.filter(is_added).map_or(cell.into(), |inside| inside.replace("\"\"", "\""))
}
