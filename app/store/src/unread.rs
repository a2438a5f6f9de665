//! The questions of a pack as they stand in its file. Reading them all would take many frames, so a
//! game reads only those that it may ask.

use molehill_rules::quiz::Question;
use serde::de::DeserializeOwned;

/// The file is our own compact JSON, held to its checksum. Only a question begins like this, since
/// quotation marks within text are escaped.
const START: &[u8] = br#"{"id":"#;

pub(crate) struct Unread<'a> {
    pack: u32,
    /// This runs from the question's start to the file's end.
    json: &'a [u8],
}

impl<'a> Unread<'a> {
    pub fn all_in(pack: u32, file: &'a [u8]) -> Vec<Self> {
        memchr::memmem::find_iter(file, START).map(|at| Self { pack, json: &file[at..] }).collect()
    }

    /// No other pack has this id.
    pub fn id(&self) -> String {
        let own: String = first_value(&self.json[START.len()..]).unwrap_or_default();
        format!("{:08x}-{own}", self.pack)
    }

    /// Returns the question, if it can be asked.
    pub fn read(&self) -> Option<Question> {
        let question: Question = first_value(self.json)?;
        question.check().is_ok().then(|| Question { id: self.id(), ..question })
    }
}

fn first_value<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::Deserializer::from_slice(json).into_iter().next()?.ok()
}
