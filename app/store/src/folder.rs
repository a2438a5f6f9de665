//! A `Folder` is a storage in a folder of the file system.

use crate::atomic::write_atomically;
use crate::names::Name;
use crate::storage::{Applying, Change, Storage};
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Windows cannot lock a folder, so there this empty file in it is locked instead.
const LOCK_FILE: &str = "lock";
/// Android's backup stops at 25 MB, and can leave out a folder but not a pattern of names.
const COPIES: &str = "copies";

pub struct Folder {
    path: PathBuf,
    lock: Mutex<Option<File>>,
}

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Arc<dyn Storage> {
        Arc::new(Self { path: path.into(), lock: Mutex::default() })
    }

    /// A pack's second copy lies in a folder of its own, unless the first release wrote it.
    fn path_of(&self, file: &str) -> PathBuf {
        let is_pack_copy = Name::of_file(file)
            .is_some_and(|name| matches!(name, Name::Pack(_)) && name.files()[1] == file);
        let (beside, apart) = (self.path.join(file), self.path.join(COPIES).join(file));
        // A file that a kill left unfinished may be in either.
        if !beside.exists() && (is_pack_copy || apart.exists()) { apart } else { beside }
    }

    fn make(&self, change: &Change) -> io::Result<()> {
        match change {
            Change::Write(name, bytes) => {
                let path = self.path_of(name);
                create_folder(path.parent().unwrap_or(&self.path))?;
                write_atomically(&path, bytes)
            }
            Change::Rename { from, to } => fs::rename(self.path_of(from), self.path_of(to)),
            Change::Remove(name) => match fs::remove_file(self.path_of(name)) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                outcome => outcome,
            },
        }
    }

    fn open_lock_file(&self) -> io::Result<File> {
        File::options().write(true).create(true).truncate(false).open(self.path.join(LOCK_FILE))
    }

    /// Locks the handle until `release`. Returns false if another instance holds the lock.
    fn hold_lock(&self, handle: File) -> bool {
        // An instance that was just closed may need a moment to let go.
        for _ in 0..20 {
            if !matches!(handle.try_lock(), Err(TryLockError::WouldBlock)) {
                *self.lock.lock().unwrap_or_else(PoisonError::into_inner) = Some(handle);
                return true;
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        false
    }

    fn with_folder_path(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.path.display()))
    }
}

/// Creates a folder if it is missing, for its owner's eyes only.
fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

impl Storage for Folder {
    fn claim(&self) -> bool {
        // A failure to create or open shows again, with its cause, on the first write.
        let _ = create_folder(&self.path);
        // Elsewhere the folder itself is locked, which also keeps out the first release.
        let handle = if cfg!(windows) { self.open_lock_file() } else { File::open(&self.path) };
        let Ok(handle) = handle else { return true };
        self.hold_lock(handle)
    }

    fn release(&self) {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    fn needs_copies(&self) -> bool {
        true
    }

    fn list(&self) -> io::Result<BTreeMap<String, u64>> {
        if !self.path.exists() {
            return Ok(BTreeMap::new());
        }
        let entries = fs::read_dir(&self.path).map_err(|error| self.with_folder_path(error))?;
        let sized = |entry: fs::DirEntry| {
            let size = entry.metadata().map_or(0, |metadata| metadata.len());
            (entry.file_name().to_string_lossy().into_owned(), size)
        };
        let copies = fs::read_dir(self.path.join(COPIES)).into_iter().flatten();
        let mut files: BTreeMap<_, _> =
            copies.chain(entries).map(|entry| entry.map(sized)).collect::<io::Result<_>>()?;
        files.remove(COPIES);
        Ok(files)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.path_of(name))
    }

    fn apply(&self, changes: Vec<Change>) -> Applying<'_> {
        let outcome = changes.iter().try_for_each(|change| self.make(change));
        Box::pin(std::future::ready(outcome.map_err(|error| self.with_folder_path(error))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This runs the path that Windows takes, on every system.
    #[test]
    fn the_lock_file_keeps_a_second_instance_out_until_it_is_released() {
        let path = tempfile::tempdir().unwrap();
        let instance = || Folder { path: path.path().into(), lock: Mutex::default() };
        let claim = |folder: &Folder| folder.hold_lock(folder.open_lock_file().unwrap());
        let (first, second) = (instance(), instance());
        assert!(claim(&first));
        assert!(!claim(&second));
        first.release();
        assert!(claim(&second));
    }
}
