//! Quizlet's cards: a term and its definition, with no header and no quoting. Much else looks like
//! this, so it is tried last and doubts are refused.

use super::draft::{Answers, Draft, Drafts, trimmed};
use super::{Cause, Refusal};

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), Refusal> {
    let is_one_line = !trimmed(text).contains('\n');
    let cards = || {
        let numbered = (1..).zip(text.split(if is_one_line { ';' } else { '\n' }));
        numbered.filter(|(_, card)| !trimmed(card).is_empty())
    };
    let cells =
        |card: &str, separator| card.split(separator).filter(|it| !trimmed(it).is_empty()).count();
    let is_table = |separator: char| {
        let mut rows = cards().map(|(_, card)| cells(card, separator)).filter(|&cells| cells > 1);
        let count = rows.clone().count();
        count > 1 && 2 * count > cards().count() && rows.all(|cells| cells > 2)
    };
    // Danish Excel saves two columns with semicolons, and leaves decimal commas bare.
    let separator = match text.contains('\t') {
        true => '\t',
        false
            if !is_one_line
                && (is_table(';') || cards().all(|(_, card)| cells(card, ';') == 2)) =>
        {
            ';'
        }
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
    cards().try_for_each(|(row, card)| {
        let draft = match card.split_once(separator) {
            None => Err(Cause::NoKey),
            Some((term, _)) if separator != '\t' && is_cut_in_quotes(term) => Err(Cause::Malformed),
            Some((term, definition)) => {
                Ok(Draft::new(term, Answers::Card(vec![definition.into()])))
            }
        };
        drafts.add(row, draft)
    })
}
