//! The store's errors. None holds a snapshot, a chat line or a password.

use std::fmt::Display;

use thiserror::Error;
use tokio::sync::mpsc::error::TrySendError;

/// Why a call failed, and what that says about its write.
#[derive(Clone, Debug, Error)]
pub enum StoreError {
    /// This call surely wrote nothing. That does not settle an earlier uncertain attempt.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// The write may have landed, or may yet. Repeat the same write to find out.
    #[error("the database did not confirm a write: {0}")]
    Uncertain(String),
    /// This row alone is bad or undecodable; the store is fine.
    #[error("the database rejected a row: {0}")]
    Rejected(String),
}

impl StoreError {
    pub(crate) fn closed() -> Self {
        Self::Unavailable("the store is closed".into())
    }

    pub(crate) fn late() -> Self {
        Self::Uncertain("no answer in time".into())
    }

    pub(crate) fn room_gone() -> Self {
        Self::Rejected("the room is gone".into())
    }

    /// A read changes nothing, so its outcome is never in doubt.
    pub(crate) fn of_read(self) -> Self {
        match self {
            Self::Uncertain(reason) => Self::Unavailable(reason),
            definite => definite,
        }
    }
}

impl<T> From<TrySendError<T>> for StoreError {
    fn from(error: TrySendError<T>) -> Self {
        match error {
            TrySendError::Closed(_) => Self::closed(),
            TrySendError::Full(_) => Self::Unavailable("too many calls are waiting".into()),
        }
    }
}

/// Why a database could not be opened or copied, as one line that names the fix.
#[derive(Clone, Debug, Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    pub(crate) fn new(problem: impl Display, fix: &str) -> Self {
        Self(format!("{problem}; {fix}").replace(char::is_control, " "))
    }

    pub(crate) fn absent(place: impl Display) -> Self {
        Self::new(
            format!("there is no Wild8 database at {place}"),
            "give the location that the server uses, or start the server once",
        )
    }

    pub(crate) fn foreign(place: impl Display) -> Self {
        Self::new(
            format!("{place} holds something other than a Wild8 database and was left untouched"),
            "choose another location",
        )
    }

    pub(crate) fn newer(place: impl Display, found: i64, known: i64) -> Self {
        Self::new(
            format!(
                "{place} was written by a newer Wild8 (schema {found}, this release knows {known}) \
                 and was left untouched"
            ),
            "upgrade Wild8 or choose another location",
        )
    }
}
