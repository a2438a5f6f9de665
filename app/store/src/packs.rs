//! A pack holds a parent's own questions. They are kept in files of their own, since they are large
//! and never change, and are read only when they are needed.

use crate::names::Name;
use crate::storage::{Change, Storage};
use crate::unread::Unread;
use molehill_content::locale::{Language, Locale};
use molehill_content::questions;
use molehill_import::names_other_options;
use molehill_rules::quiz::Question;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Serialize, Deserialize)]
pub struct Pack {
    /// The id is the checksum of the pack's file.
    id: u32,
    count: u32,
    pub name: String,
    /// These are the ids of the children who have the pack.
    pub children: BTreeSet<u32>,
    /// It stands on its children's home screens until they know it.
    #[serde(default)]
    pub is_homework: bool,
    /// This is the size of the pack's file in bytes.
    #[serde(skip)]
    size: u64,
    /// This is `None` for a pack that was imported or restored since the app was launched.
    #[serde(skip)]
    storage: Option<Arc<dyn Storage>>,
    /// A pack with no storage yet holds the contents of its file.
    #[serde(skip)]
    file: Option<Arc<[u8]>>,
    #[serde(skip)]
    questions: Arc<OnceLock<Vec<Question>>>,
    /// This flag is shared between clones, since the store sets it in the background.
    #[serde(skip)]
    is_lost: Arc<AtomicBool>,
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.name, &self.children) == (other.id, &other.name, &other.children)
            && self.is_homework == other.is_homework
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {:?} for {:?}", self.topic(), self.name, self.children)
    }
}

fn encode(questions: &[Question]) -> Vec<u8> {
    serde_json::to_vec(questions).expect("questions are strings and numbers")
}

fn read_whole(storage: &dyn Storage, id: u32, file: &str) -> Option<Vec<u8>> {
    storage.read(file).ok().filter(|bytes| crc32fast::hash(bytes) == id)
}

fn read_either(storage: &dyn Storage, id: u32) -> Option<Vec<u8>> {
    Name::Pack(id).files().iter().find_map(|file| read_whole(storage, id, file))
}

impl Pack {
    pub fn new(name: String, questions: Vec<Question>) -> Self {
        let bytes = encode(&questions);
        Self {
            id: crc32fast::hash(&bytes),
            count: questions.len() as u32,
            name,
            children: BTreeSet::new(),
            is_homework: false,
            size: bytes.len() as u64,
            storage: None,
            file: Some(bytes.into()),
            questions: Arc::new(questions.into()),
            is_lost: Arc::default(),
        }
    }

    /// Rebuilds a pack from its files, for when the index is lost.
    pub(crate) fn recover(storage: &Arc<dyn Storage>, id: u32, name: String) -> Option<Self> {
        let questions = serde_json::from_slice(&read_either(&**storage, id)?).ok()?;
        Some(Self { id, file: None, questions: Arc::default(), ..Self::new(name, questions) })
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn size(&self) -> u64 {
        self.size
    }

    /// Returns the topic that answers to the pack are recorded under. Renaming does not change it.
    pub fn topic(&self) -> String {
        Name::Pack(self.id).stem()
    }

    /// Returns the questions, which are read on first use and then kept. There are none if both
    /// files are damaged.
    pub fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| {
            self.bytes().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
        })
    }

    /// Lets go of the questions that it has read, which take several times the room of their file.
    pub(crate) fn forget_questions(&mut self) {
        self.questions = Arc::default();
    }

    /// Returns a file that another family can import, with a question on each line.
    pub fn as_file(&self) -> Vec<u8> {
        let line = |question: &Question| {
            // The flags are the importer's own findings, and no part of the published layout.
            let plain = Question { keeps_order: false, is_card: false, ..question.clone() };
            serde_json::to_string(&plain).expect("a question is plain data")
        };
        let lines: Vec<String> = self.questions().iter().map(line).collect();
        format!("[\n{}\n]\n", lines.join(",\n")).into_bytes()
    }

    /// Returns its name as every system allows a file's to be.
    pub fn file_name(&self) -> String {
        let is_allowed = |it: char| it.is_alphanumeric() || it == '-';
        let words = self.name.split(|it| !is_allowed(it)).filter(|word| !word.is_empty());
        let stem = Vec::from_iter(words).join(" ");
        format!("{}.json", if stem.is_empty() { "molehill" } else { &stem })
    }

    /// Returns the contents of the pack's file, unless both copies are lost.
    pub(crate) fn bytes(&self) -> Option<Vec<u8>> {
        match &self.file {
            Some(bytes) => Some(bytes.to_vec()),
            None => read_either(self.storage.as_deref()?, self.id),
        }
    }

    /// Returns the valid questions that `choose` keeps, with the pack as their topic.
    pub(crate) fn playable(
        &self,
        language: Language,
        choose: impl FnOnce(&mut Vec<Unread>),
    ) -> Vec<Question> {
        let bytes = self.bytes().unwrap_or_default();
        let mut unread = Unread::all_in(self.id, &bytes);
        choose(&mut unread);
        let mut questions: Vec<Question> = unread.iter().filter_map(Unread::read).collect();
        let locale = LazyCell::new(move || Locale::new(language));
        for question in &mut questions {
            question.topic = self.topic();
            // The first release stored its packs without this.
            question.keeps_order |= names_other_options(&question.answers);
            if questions::is_true_or_false(question) {
                questions::translate_true_and_false(question, &locale);
            }
        }
        questions
    }

    /// Tells a pack that was read from the index where its files are, and how large.
    pub(crate) fn attach(&mut self, storage: &Arc<dyn Storage>, sizes: &BTreeMap<String, u64>) {
        let files = Name::Pack(self.id).files();
        self.size = files.iter().filter_map(|file| sizes.get(file)).copied().max().unwrap_or(0);
        self.storage = Some(Arc::clone(storage));
        self.set_lost(self.size == 0);
    }

    pub(crate) fn take_questions_of(&mut self, whole: &Self) {
        let earlier = std::mem::replace(self, whole.clone());
        self.take_settings_of(&earlier);
    }

    /// Takes over what a parent has chosen for another pack.
    pub(crate) fn take_settings_of(&mut self, other: &Self) {
        self.name.clone_from(&other.name);
        self.children.clone_from(&other.children);
        self.is_homework = other.is_homework;
    }

    /// Returns whether the pack has been found to have no whole file.
    pub(crate) fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub(crate) fn set_lost(&self, is_lost: bool) {
        self.is_lost.store(is_lost, Ordering::Relaxed);
    }

    pub(crate) fn is_new(&self) -> bool {
        self.storage.is_none()
    }

    /// Returns the write that restores a lost copy from the other. If neither is whole, it marks
    /// the pack as lost.
    pub(crate) fn mending(&self) -> Option<Change> {
        let storage = self.storage.as_deref()?;
        let [first, second] = Name::Pack(self.id).files();
        match (read_whole(storage, self.id, &first), read_whole(storage, self.id, &second)) {
            (Some(bytes), None) => Some(Change::Write(second, bytes)),
            (None, Some(bytes)) => Some(Change::Write(first, bytes)),
            (Some(_), Some(_)) => None,
            (None, None) => {
                self.set_lost(true);
                None
            }
        }
    }
}
