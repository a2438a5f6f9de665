//! How a broken table is reported.

use std::fmt::Display;

/// What is wrong with a table, and in which entry.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{entry}: {cause}")]
pub struct TableFault {
    entry: String,
    cause: String,
}

pub(crate) fn in_entry(
    entry: impl Display,
    check: Result<(), impl Display>,
) -> Result<(), TableFault> {
    check.map_err(|cause| TableFault { entry: entry.to_string(), cause: cause.to_string() })
}

pub(crate) fn require(holds: bool, entry: impl Display, cause: &str) -> Result<(), TableFault> {
    in_entry(entry, if holds { Ok(()) } else { Err(cause) })
}
