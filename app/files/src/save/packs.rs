//! A parent's questions. They are kept in files of their own, since they are large and never
//! change, and are read only when they are needed.

use molehill_rules::quiz::Question;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pack {
    /// The checksum of its file.
    id: u32,
    count: u32,
    pub name: String,
    /// The ids of those who have it.
    pub children: BTreeSet<u32>,
    #[serde(skip)]
    folder: PathBuf,
    #[serde(skip)]
    questions: Arc<OnceLock<Vec<Question>>>,
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.name, &self.children) == (other.id, &other.name, &other.children)
    }
}

pub(super) fn encode(questions: &[Question]) -> Vec<u8> {
    serde_json::to_vec(questions).expect("questions are strings and numbers")
}

/// Two whole copies, as of the save.
pub(super) fn paths(folder: &Path, id: u32) -> [PathBuf; 2] {
    ["", "-copy"].map(|copy| folder.join(format!("pack-{id:08x}{copy}.json")))
}

impl Pack {
    pub fn new(name: String, questions: Vec<Question>) -> Self {
        Self {
            id: crc32fast::hash(&encode(&questions)),
            count: questions.len() as u32,
            name,
            children: BTreeSet::new(),
            folder: PathBuf::new(),
            questions: Arc::new(questions.into()),
        }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// None at all if both of its files are damaged.
    pub fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| {
            let read =
                |path| std::fs::read(path).ok().filter(|bytes| crc32fast::hash(bytes) == self.id);
            let bytes = paths(&self.folder, self.id).into_iter().find_map(read);
            bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
        })
    }

    /// With ids that no other pack has, and its name as their topic.
    pub(super) fn playable(&self) -> impl Iterator<Item = Question> {
        self.questions().iter().map(|question| Question {
            id: format!("{:08x}-{}", self.id, question.id),
            topic: self.name.clone(),
            ..question.clone()
        })
    }

    pub(super) fn look_in(&mut self, folder: &Path) {
        self.folder = folder.into();
    }

    /// Whether it has come from outside the save folder.
    pub(super) fn is_new(&self) -> bool {
        self.folder.as_os_str().is_empty()
    }
}
