//! Quizlet's cards: a term and its definition, with no header and no quoting. Much else looks like
//! this, so it is tried last and doubts are refused.

use super::draft::{Answers, Draft, Drafts, trimmed};
use super::{Cause, Refusal, separated};

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), Refusal> {
    let is_one_line = !trimmed(text).contains('\n');
    let cards = || {
        let numbered = (1..).zip(text.split(if is_one_line { ';' } else { '\n' }));
        numbered.filter(|(_, card)| !trimmed(card).is_empty())
    };
    let is_table = |separator: char| {
        let cells = |card: &str| card.split(separator).filter(|it| !trimmed(it).is_empty()).count();
        let mut rows = cards().map(|(_, card)| cells(card)).filter(|&cells| cells > 1);
        let count = rows.clone().count();
        let is_wide = count > 1 && 2 * count > cards().count() && rows.all(|cells| cells > 2);
        match sheet_width(text, separator) {
            Some(width) => width > 2,
            None => is_wide,
        }
    };
    // Danish Excel saves two columns with semicolons, and leaves decimal commas bare.
    let separator = match text.contains('\t') {
        true => '\t',
        false if !is_one_line && (is_table(';') || sheet_width(text, ';') == Some(2)) => ';',
        false => ',',
    };
    if !is_one_line && is_table(separator) {
        return Err(Refusal::NoHeader);
    }
    if 2 * cards().filter(|(_, card)| card.contains(separator)).count() <= cards().count() {
        return Err(Refusal::UnknownLayout);
    }
    // A spreadsheet quotes a term that holds the separator, and that must not be split.
    let is_cut_in_quotes = |term: &str| term.starts_with('"') && term.matches('"').count() % 2 == 1;
    let padding = |it: char| it == separator && !is_one_line;
    let is_padded = cards().all(|(_, card)| card.ends_with(padding));
    cards().try_for_each(|(row, card)| {
        let card = if is_padded { card.trim_end_matches(padding) } else { card };
        let draft = match card.split_once(separator) {
            None => Err(Cause::NoKey),
            Some((term, _)) if separator != '\t' && is_cut_in_quotes(term) => Err(Cause::Malformed),
            Some((term, definition)) => {
                let [term, definition] = [term, definition].map(|cell| unquoted(cell, separator));
                Ok(Draft::new(term, Answers::Card(vec![definition])))
            }
        };
        drafts.add(row, draft)
    })
}

/// The columns in use, if every row has as many cells as the next, as in a saved spreadsheet.
fn sheet_width(text: &str, separator: char) -> Option<usize> {
    let mut rows = separated::rows(text, separator as u8)
        .filter(|row| row.cells.iter().any(|it| !trimmed(it).is_empty()));
    let used = |cells: &[String]| cells.iter().filter(|it| !trimmed(it).is_empty()).count();
    let first = rows.next()?.cells;
    rows.try_fold(used(&first), |width, row| {
        (row.cells.len() == first.len()).then(|| width.max(used(&row.cells)))
    })
}

/// Quotation marks are the card's own, unless a spreadsheet had cause to add them.
fn unquoted(cell: &str, separator: char) -> String {
    let inside = trimmed(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_added =
        |it: &&str| it.contains([separator, '"']) && !it.replace("\"\"", "").contains('"');
    inside.filter(is_added).map_or(cell.into(), |inside| inside.replace("\"\"", "\""))
}
