//! A save as bytes: its version, its checksum, and the one home of migrations.

use super::contents::Save;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope {
    version: u64,
    /// Rises with every write, which tells the later of two copies.
    revision: u64,
    checksum: u32,
    data: Value,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    #[error("it has format version {0}")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub(super) fn encode(save: &Save, revision: u64) -> serde_json::Result<Vec<u8>> {
    let mut data = serde_json::to_value(save)?;
    serde_json::to_vec(&Envelope {
        version: VERSION,
        revision,
        checksum: checksum(&mut data),
        data,
    })
}

/// Returns the revision and the save.
pub(super) fn decode(bytes: &[u8]) -> Result<(u64, Save), ReadError> {
    from_json(serde_json::from_slice(without_byte_order_mark(bytes))?)
}

pub(super) fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub(super) fn from_json(json: Value) -> Result<(u64, Save), ReadError> {
    // Only `version` is certain to mean the same in a later format.
    if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
        return Err(ReadError::Newer(version));
    }
    let mut envelope: Envelope = serde_json::from_value(json)?;
    if checksum(&mut envelope.data) != envelope.checksum {
        return Err(ReadError::Damaged("its checksum does not match".into()));
    }
    let save = migrate(envelope.version, envelope.data)?;
    match save.is_whole() {
        true => Ok((envelope.revision, save)),
        false => Err(ReadError::Damaged("the child who is playing is not in it".into())),
    }
}

/// Each older version gets an arm that rewrites `data` as the next version and calls this again.
fn migrate(version: u64, data: Value) -> Result<Save, ReadError> {
    match version {
        VERSION => Ok(serde_json::from_value(data)?),
        _ => Err(ReadError::Damaged(format!("there is no format version {version}"))),
    }
}

/// Taken over sorted, compact JSON, so that a file which was only re-indented is still whole.
fn checksum(data: &mut Value) -> u32 {
    data.sort_all_objects();
    crc32fast::hash(data.to_string().as_bytes())
}
