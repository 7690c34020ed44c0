//! What a PostgreSQL error says about the statement that met it.

use std::error::Error as _;

use tokio_postgres::Error;
use tokio_postgres::error::Severity;

use crate::StoreError;

/// Data exceptions, broken constraints and exceeded size limits.
const BAD_ROW_CLASSES: [&str; 3] = ["22", "23", "54"];

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        let Some(refusal) = error.as_db_error() else { return Self::Uncertain(describe(&error)) };
        let code = refusal.code().code();
        if refusal.parsed_severity() != Some(Severity::Error) {
            // A session can be ended after its commit.
            Self::Uncertain(describe(&error))
        } else if BAD_ROW_CLASSES.iter().any(|class| code.starts_with(class)) {
            // These messages may quote the row.
            Self::Rejected(format!("SQLSTATE {code}"))
        } else {
            Self::Unavailable(format!("{} (SQLSTATE {code})", describe(&error)))
        }
    }
}

/// The cause, without the server's detail line, which may quote a row.
pub fn describe(error: &Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}
