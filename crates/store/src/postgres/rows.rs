//! Reads the store's records out of rows. A row that does not fit is rejected without being quoted.

use std::collections::BTreeMap;

use tokio_postgres::Row;
use tokio_postgres::types::FromSql;

use crate::{ChatLine, ListedRoom, Peer, RoomId, StoreError, StoredRoom, Survey, Update};

fn undecodable<E>(_: E) -> StoreError {
    StoreError::Rejected("a stored value cannot be decoded".into())
}

pub fn get<'a, T: FromSql<'a>>(row: &'a Row, column: usize) -> Result<T, StoreError> {
    row.try_get(column).map_err(undecodable)
}

pub fn number<T: TryFrom<i64>>(row: &Row, column: usize) -> Result<T, StoreError> {
    T::try_from(get(row, column)?).map_err(undecodable)
}

fn text(bytes: Vec<u8>) -> Result<String, StoreError> {
    String::from_utf8(bytes).map_err(undecodable)
}

pub fn stored_room(row: &Row) -> Result<StoredRoom, StoreError> {
    Ok(StoredRoom {
        id: RoomId(get(row, 0)?),
        version: number(row, 1)?,
        format: number(row, 2)?,
        snapshot: text(get(row, 3)?)?,
    })
}

pub fn listed_room(row: &Row) -> Result<(i64, ListedRoom), StoreError> {
    Ok((get(row, 0)?, ListedRoom { code: get(row, 1)?, touched_ms: get(row, 2)? }))
}

pub fn update(row: &Row) -> Result<Update, StoreError> {
    let events = get::<Vec<Vec<u8>>>(row, 4)?.into_iter().map(text).collect::<Result<_, _>>()?;
    Ok(Update { room: stored_room(row)?, events })
}

pub fn chat_line(row: &Row) -> Result<ChatLine, StoreError> {
    Ok(ChatLine { seq: number(row, 0)?, body: text(get(row, 1)?)? })
}

pub fn surveys(rows: &[Row]) -> Result<Vec<Survey>, StoreError> {
    let mut surveys = BTreeMap::new();
    for row in rows {
        let (room, version, chat_seq) = (RoomId(get(row, 0)?), number(row, 1)?, number(row, 2)?);
        let survey =
            surveys.entry(room).or_insert(Survey { room, version, chat_seq, peers: Vec::new() });
        if let Some(Ok(presence)) = get::<Option<Vec<u8>>>(row, 3)?.map(text) {
            survey.peers.push(Peer { presence, silent_ms: number(row, 4)? });
        }
    }
    Ok(surveys.into_values().collect())
}
