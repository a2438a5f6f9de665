//! Everything as one file, to take to another device.

use super::contents::Save;
use super::format::{self, ReadError, VERSION};
use super::packs::Pack;
use crate::pack::megabytes;
use molehill_rules::quiz::Question;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::borrow::Cow;

pub const MOST_MEGABYTES: u32 = 500;
const MARK: &[u8] = b"\"molehill_backup\"";

#[derive(Serialize, Deserialize)]
struct Backup<'a> {
    /// The save's format version. It stands first, to tell the file by.
    molehill_backup: u64,
    save: Value,
    /// In the order of the save's packs.
    packs: Vec<Cow<'a, [Question]>>,
}

/// Only this is certain to mean the same in a later format.
#[derive(Deserialize)]
struct Mark {
    molehill_backup: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is not a Molehill backup")]
    NotABackup,
    #[error("it is larger than the limit of {MOST_MEGABYTES} MB")]
    TooLarge,
    #[error("it has format version {0}, and this Molehill reads up to {VERSION}")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub fn begins_like_one(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(64)].windows(MARK.len()).any(|part| part == MARK)
}

pub fn write(save: &Save) -> serde_json::Result<Vec<u8>> {
    let mut save = save.clone();
    save.packs.retain(|pack| !pack.questions().is_empty());
    serde_json::to_vec(&Backup {
        molehill_backup: VERSION,
        save: serde_json::from_slice(&format::encode(&save, 0)?)?,
        packs: save.packs.iter().map(|pack| pack.questions().into()).collect(),
    })
}

pub fn read(bytes: &[u8]) -> Result<Save, Refusal> {
    if bytes.len() as u64 > megabytes(MOST_MEGABYTES) {
        return Err(Refusal::TooLarge);
    }
    let damaged = |fault: serde_json::Error| Refusal::Damaged(fault.to_string());
    let bytes = format::without_byte_order_mark(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Mark { molehill_backup: ..=VERSION }) => {}
        Ok(Mark { molehill_backup: version }) => return Err(Refusal::Newer(version)),
        Err(fault) if begins_like_one(bytes) => return Err(damaged(fault)),
        Err(_) => return Err(Refusal::NotABackup),
    }
    let Backup { save, packs, .. } = serde_json::from_slice(bytes).map_err(damaged)?;
    let (_, mut save) = format::from_json(save).map_err(|fault| match fault {
        ReadError::Newer(version) => Refusal::Newer(version),
        ReadError::Damaged(cause) => Refusal::Damaged(cause),
    })?;
    let mut contents = packs.into_iter();
    for pack in &mut save.packs {
        let mut whole =
            Pack::new(pack.name.clone(), contents.next().unwrap_or_default().into_owned());
        if whole.id() != pack.id() {
            return Err(Refusal::Damaged(format!(
                "the checksum of the pack {:?} does not match",
                pack.name
            )));
        }
        whole.children = std::mem::take(&mut pack.children);
        *pack = whole;
    }
    Ok(save)
}
