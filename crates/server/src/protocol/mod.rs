//! What goes over the wire. `docs/protocol.md` is its manual; add to it, never rename or remove.

mod bodies;
mod chat;
mod command;
mod error;
mod hint;
mod json;
mod message;
mod options;
mod reason;
mod refusals;
#[cfg(test)]
mod typescript;

pub use bodies::{
    CreatedRoom, History, JoinRequest, Joined, NewPlayer, NewRoom, PastChange, RoomSummary, Session,
};
pub use chat::{ChatContent, ChatMessage};
pub use command::{Command, Emoji};
pub use error::{ApiError, ErrorCode};
pub use message::{Closing, Frame, ServerMessage};
pub use reason::Reason;
