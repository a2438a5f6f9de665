//! Tables as text, with commas, semicolons or tabs between the cells.

use super::Refusal;
use super::draft::{Drafts, trimmed};
use super::header::{Header, SEARCHED_ROWS};
use super::keys::Chosen;
use super::table::{MOST_COLUMNS, Row, Table};

/// Stands after the last line. If it is not read as a row, an open quote has swallowed it.
const END: &str = "\u{1}";

pub struct Sheet<'a> {
    text: &'a str,
    separator: u8,
    header: Header,
}

impl<'a> Sheet<'a> {
    /// With the separator that yields the fullest header row.
    pub fn find(text: &'a str) -> Option<Self> {
        let declared = text.split_once('\n').and_then(|(first, rest)| {
            match first
                .trim_start_matches('"')
                .to_ascii_lowercase()
                .strip_prefix("sep=")?
                .as_bytes()
            {
                [separator, ..] if separator.is_ascii() => Some((vec![*separator], rest)),
                _ => None,
            }
        });
        let (separators, text) = declared.unwrap_or((b",;\t".into(), text));
        let with = |separator| {
            let top = rows(text, separator).take_while(|row| row.number <= SEARCHED_ROWS);
            let header =
                top.filter_map(|row| Header::of(&row)).min_by_key(|it| it.keys.is_empty())?;
            Some(Self { text, separator, header })
        };
        separators.into_iter().filter_map(with).max_by_key(|it| (it.has_key(), it.known_headers()))
    }

    pub fn has_key(&self) -> bool {
        !self.header.keys.is_empty()
    }

    pub fn known_headers(&self) -> usize {
        self.header.known
    }

    pub fn read(self, chosen: Chosen, drafts: &mut Drafts) -> Result<(), Refusal> {
        let mut table = Table::new(self.header, true);
        for_each_row(self.text, self.separator, |row| table.add(row))?;
        table.finish(chosen, drafts)
    }
}

/// Leaves blank rows out.
pub fn for_each_row(
    text: &str,
    separator: u8,
    mut take: impl FnMut(Row) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let ended = [text, "\n", END].concat();
    for row in rows(&ended, separator) {
        match row.cells.last() {
            Some(last) if last == END && row.cells.len() == 1 => break,
            Some(last) if last.ends_with(END) => {
                return Err(Refusal::OpenQuote { row: row.number });
            }
            _ if row.cells.iter().all(|cell| trimmed(cell).is_empty()) => {}
            _ => take(row)?,
        }
    }
    Ok(())
}

/// Numbered as a spreadsheet shows them.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut record, mut number) = (csv::StringRecord::new(), 0);
    std::iter::from_fn(move || {
        // The reader passes over empty lines, which are rows too.
        let rest = text.get(reader.position().byte() as usize..)?;
        number += 1 + rest.len() - rest.trim_start_matches('\n').len();
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let last = record.iter().skip(MOST_COLUMNS).last();
        let cells = record.iter().take(MOST_COLUMNS).chain(last).map(String::from).collect();
        Some(Row { number, cells, spoiled: Vec::new() })
    })
}
