//! What a host gives as the database: a file's path or a `postgres://` URL.

use std::path::Path;

use crate::OpenError;

const SCHEMES: [&str; 2] = ["postgres://", "postgresql://"];
/// Other programs' ways to name a database, which would otherwise become the names of new files.
const OTHER_SCHEMES: [&str; 2] = ["file:", "sqlite:"];
const SIGNS_OF_A_CONNECTION_STRING: [&str; 5] =
    ["://", "postgres:", "postgresql:", "password=", "dbname="];

pub enum Location<'a> {
    File(&'a Path),
    Postgres(String),
}

impl<'a> Location<'a> {
    pub fn parse(text: &'a str) -> Result<Self, OpenError> {
        if let Some(url) = postgres_url(text) {
            return Ok(Self::Postgres(url));
        }
        let has_other_scheme = OTHER_SCHEMES.iter().any(|scheme| text.starts_with(scheme));
        if text.trim().is_empty()
            || (has_other_scheme && !Path::new(text).exists())
            || SIGNS_OF_A_CONNECTION_STRING.iter().any(|sign| text.contains(sign))
        {
            // Not repeated in the message: a mistyped URL may hold a password.
            return Err(OpenError::new(
                "the database location is not understood",
                "give a file path or a postgres:// URL",
            ));
        }
        Ok(Self::File(Path::new(text)))
    }
}

/// Forgives the spaces and quotes that come along from a dashboard or an env file.
fn postgres_url(text: &str) -> Option<String> {
    let text = text.trim();
    let unquoted = ['"', '\''].iter().find_map(|&q| text.strip_prefix(q)?.strip_suffix(q));
    let text = unquoted.unwrap_or(text);
    SCHEMES.iter().find_map(|scheme| {
        let (given, rest) = text.split_at_checked(scheme.len())?;
        given.eq_ignore_ascii_case(scheme).then(|| format!("postgres://{rest}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_read_as_people_paste_it() {
        for pasted in ["postgresql://u@h/d", " 'postgres://u@h/d'\r\n", "\"Postgres://u@h/d\""] {
            assert_eq!(postgres_url(pasted).as_deref(), Some("postgres://u@h/d"), "{pasted}");
        }
    }

    #[test]
    fn another_programs_url_is_not_taken_for_a_file() {
        for other in ["", " ", "sqlite:games.db", "file:./dev.db", "mysql://u@h/d"] {
            assert!(Location::parse(other).is_err(), "{other}");
        }
        assert!(matches!(Location::parse("my games.db"), Ok(Location::File(_))));
    }
}
