//! Finds a pooler that lends out the server's sessions a transaction at a time.
//!
//! Through one, notifications never come and our settings would stay behind for other clients.

use tokio_postgres::{Error, SimpleQueryMessage};

use super::session::Session;

const ROUNDS: usize = 3;

/// Such a pooler gives two clients the same session, if it reuses the latest, or one client two,
/// if it takes them in turn. Nothing is set or prepared here, so nothing is left behind.
pub async fn shares_sessions(clients: [&Session; 2]) -> Result<bool, Error> {
    let first = [identity(clients[0]).await?, identity(clients[1]).await?];
    if first[0] == first[1] {
        return Ok(true);
    }
    for _ in 0..ROUNDS {
        for index in [1, 0] {
            if identity(clients[index]).await? != first[index] {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// With the server's start, because two servers behind one name may number a process alike.
async fn identity(session: &Session) -> Result<Option<String>, Error> {
    let sql = "SELECT pg_backend_pid() || ' ' || pg_postmaster_start_time()";
    Ok(session.client.simple_query(sql).await?.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => Some(row.try_get(0).ok()??.to_owned()),
        _ => None,
    }))
}
