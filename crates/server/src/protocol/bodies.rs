//! The bodies of HTTP requests and responses.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{
    ToSchema,
    openapi::{Object, ObjectBuilder, Type},
};
use wild8_room::{Animal, ChatMode, GameEvent, Introduction, RoomCode, Setup, Status, TableRules};
use wild8_rules::{RuleSetName, Seat};

use super::{ApiError, json, options::NewTable};

#[derive(Serialize, ToSchema)]
pub struct NewPlayer {
    pub token: String,
}

/// What a page needs to know before anything else.
#[derive(Serialize, TS, ToSchema)]
pub struct Session {
    /// This player's public id in chat.
    pub author: String,
    /// The name that this player gets by giving none.
    pub name: String,
    /// The first word of that name. The second follows their animal.
    pub mood: &'static str,
    /// The animal that this player gets by picking none.
    pub animal: Animal,
    pub public_url: Option<String>,
    pub lan_url: Option<String>,
    pub lobby_chat: bool,
    /// The most that any table on this server allows.
    pub chat: ChatMode,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "rules", rename_all = "snake_case")]
#[schema(examples(json!({"rules": "wild8", "opponents": ["human", "hard"], "name": "Ann"})))]
pub enum NewRoom {
    Wild8(#[serde(deserialize_with = "json::strictly")] NewTable),
    Mayhem(#[serde(deserialize_with = "json::strictly")] NewTable),
    NoMercy {
        #[ts(optional)]
        name: Option<String>,
    },
}

fn rules_schema() -> Object {
    let names = [RuleSetName::Wild8, RuleSetName::NoMercy, RuleSetName::Mayhem]
        .map(|name| serde_json::json!(name));
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).build()
}

impl NewRoom {
    /// The room asked for, and its creator's name as typed.
    pub fn parse(body: &[u8]) -> Result<(Setup, Introduction), ApiError> {
        Ok(match json::Object::parse(body)?.read_tagged("rules")? {
            NewRoom::Wild8(table) => table.playing(TableRules::Wild8),
            NewRoom::Mayhem(table) => table.playing(TableRules::Mayhem),
            NewRoom::NoMercy { name } => (Setup::NoMercy, Introduction { name, animal: None }),
        })
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct CreatedRoom {
    #[ts(type = "string")]
    #[schema(value_type = String, example = "K7XQ2M")]
    pub code: RoomCode,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct JoinRequest {
    /// At most 24 characters as a person counts them, all printable, and moderated.
    #[ts(optional)]
    pub name: Option<String>,
    /// If a person at the table has it, you get another.
    #[ts(optional)]
    pub animal: Option<Animal>,
}

impl JoinRequest {
    /// The whole body may be left out.
    pub fn parse(body: &[u8]) -> Result<JoinRequest, ApiError> {
        let unsaid = matches!(body.trim_ascii(), b"" | b"null");
        json::Object::parse(if unsaid { b"{}" } else { body })?.read()
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct Joined {
    #[schema(value_type = u8)]
    pub seat: Seat,
}

/// Enough for a latecomer to know when to knock again.
#[derive(Debug, Serialize, TS, ToSchema)]
pub struct RoomSummary {
    #[ts(type = "string")]
    #[schema(value_type = String)]
    pub code: RoomCode,
    #[schema(schema_with = rules_schema)]
    pub rules: RuleSetName,
    pub status: Status,
    pub open_seats: usize,
    /// Whether the caller has a seat here, or a bot keeps one for them.
    pub seated: bool,
    /// Present, and `true`, if the host removed the caller, who therefore cannot join.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<bool>")]
    pub removed: bool,
    /// Present, and `true`, if the host has closed the table to watchers or it has no room for more.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<bool>")]
    pub no_watching: bool,
    /// Present when asked for with `?presence`: whether none of the players is online.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub deserted: Option<bool>,
}

/// The latest changes of the current round, oldest first, as the whole table saw them.
#[derive(Serialize, TS, ToSchema)]
pub struct History<'a> {
    pub changes: Vec<PastChange<'a>>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PastChange<'a> {
    pub version: u64,
    #[schema(value_type = Vec<Object>)]
    pub events: Vec<GameEvent<'a>>,
}
