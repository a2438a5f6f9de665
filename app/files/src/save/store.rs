//! The save folder: two whole copies of the save, so that either can be lost.

use super::contents::Save;
use super::format::{self, ReadError, VERSION};
use super::packs;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::NamedTempFile;

pub const COPIES: [&str; 2] = ["save.json", "save-copy.json"];
/// How the name of a file starts until it is whole.
const UNFINISHED: &str = ".unfinished-save-";

/// Why nothing is being saved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{0}")]
    CannotWrite(String),
    #[error("the save has format version {0}, and this Molehill reads up to {VERSION}")]
    NewerVersion(u64),
    #[error("another running Molehill is using the save folder")]
    InUse,
}

pub struct Opened {
    pub store: Store,
    pub save: Save,
    /// What was wrong with any file, for the log.
    pub faults: Vec<String>,
}

pub struct Store {
    folder: PathBuf,
    revision: u64,
    copies: [Condition; 2],
    /// The ids of the packs on disk, and whether this store has written them.
    packs: BTreeMap<u32, bool>,
    /// Set when the folder is not ours to change.
    forbidden: Option<Trouble>,
    _lock: Option<File>,
}

enum Condition {
    Replaceable,
    /// To be set aside before anything takes its name.
    Damaged,
    /// It may hold the latest save, so it is left alone.
    Unreadable(String),
}

impl Store {
    /// Reads the latest whole copy, or starts a new save. Files change only on `write`.
    pub fn open(folder: &Path) -> Opened {
        // A failure here shows again, with its cause, on the first write.
        let _ = fs::create_dir_all(folder);
        let (lock, mut forbidden) = match lock(folder) {
            Ok(lock) => (lock, None),
            Err(trouble) => (None, Some(trouble)),
        };
        let (mut whole, mut faults, mut last_whole) = (Vec::new(), Vec::new(), None);
        let copies = COPIES.map(|name| {
            let path = folder.join(name);
            let bytes = fs::read(&path);
            // Nearly always the copies are alike, and one is enough to decode.
            if bytes.as_ref().is_ok_and(|bytes| Some(bytes) == last_whole.as_ref()) {
                return Condition::Replaceable;
            }
            match bytes.map(|bytes| format::decode(&bytes).inspect(|_| last_whole = Some(bytes))) {
                Ok(Ok(copy)) => whole.push(copy),
                Ok(Err(ReadError::Newer(version))) => {
                    forbidden = Some(Trouble::NewerVersion(version))
                }
                Ok(Err(ReadError::Damaged(cause))) => {
                    faults.push(format!("{} is damaged: {cause}", path.display()));
                    return Condition::Damaged;
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => {
                    faults.push(format!("{} cannot be read: {error}", path.display()));
                    return Condition::Unreadable(error.to_string());
                }
            }
            Condition::Replaceable
        });
        let (revision, mut save): (u64, Save) =
            whole.into_iter().max_by_key(|&(revision, _)| revision).unwrap_or_default();
        save.packs.iter_mut().for_each(|pack| pack.look_in(folder));
        let packs = save.packs.iter().map(|pack| (pack.id(), false)).collect();
        let store = Self { folder: folder.into(), revision, copies, packs, forbidden, _lock: lock };
        if store.forbidden.is_none() {
            store.remove_unfinished_writes();
        }
        Opened { store, save, faults }
    }

    /// Replaces each copy atomically, one after the other. One written copy counts as saved.
    pub fn write(&mut self, save: &Save) -> Result<(), Trouble> {
        if let Some(trouble) = &self.forbidden {
            return Err(trouble.clone());
        }
        self.revision = self.revision.saturating_add(1);
        self.write_all(save).map_err(|error| {
            Trouble::CannotWrite(format!("cannot write to {}: {error}", self.folder.display()))
        })
    }

    /// A pack's files come before the save that names it, and go after the one that does not.
    fn write_all(&mut self, save: &Save) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        self.write_new_packs(save)?;
        let bytes = format::encode(save, self.revision)?;
        self.write_copy(0, &bytes).or(self.write_copy(1, &bytes))?;
        for (id, _) in self.packs.extract_if(.., |&id, _| save.pack(id).is_none()) {
            for path in packs::paths(&self.folder, id) {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }

    fn write_new_packs(&mut self, save: &Save) -> io::Result<()> {
        for pack in save.packs.iter().filter(|pack| pack.is_new()) {
            if self.packs.get(&pack.id()) != Some(&true) {
                let bytes = packs::encode(pack.questions());
                let [first, second] =
                    packs::paths(&self.folder, pack.id()).map(|path| self.replace(&path, &bytes));
                first.or(second)?;
                self.packs.insert(pack.id(), true);
            }
        }
        Ok(())
    }

    fn write_copy(&mut self, copy: usize, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(COPIES[copy]);
        match &self.copies[copy] {
            Condition::Replaceable => {}
            Condition::Damaged => set_aside(&path)?,
            Condition::Unreadable(cause) => return Err(io::Error::other(cause.clone())),
        }
        self.copies[copy] = Condition::Replaceable;
        self.replace(&path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = NamedTempFile::with_prefix_in(UNFINISHED, &self.folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        // Makes the rename itself survive a power cut, where folders can be synced.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// A kill in mid-write leaves one behind.
    fn remove_unfinished_writes(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    fs::rename(path, names.find(|name| !name.exists()).expect("the numbers never run out"))
}

/// Keeps a second instance from overwriting this one's progress. `None` where folders cannot be
/// locked, as on Windows.
fn lock(folder: &Path) -> Result<Option<File>, Trouble> {
    let Ok(handle) = File::open(folder) else { return Ok(None) };
    // An instance that was just closed may need a moment to let go.
    for _ in 0..20 {
        match handle.try_lock() {
            Ok(()) => return Ok(Some(handle)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(25)),
        }
    }
    Err(Trouble::InUse)
}
