use serde::Serialize;
use serde_json::value::RawValue;
use tokio_tungstenite::tungstenite::{Utf8Bytes, protocol::CloseFrame};
use ts_rs::TS;
use wild8_room::{GameEvent, HintReason, RoomView, Step};
use wild8_rules::Seat;

use super::{ApiError, ChatMessage, Command, Emoji, hint::Answer};

/// A message ready to send. Copies share their text.
pub type Frame = Utf8Bytes;

/// Enough for a four-seat state with a large hand, so that writing one never reallocates.
const STATE_BYTES: usize = 2_048;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    State {
        version: u64,
        events: Vec<GameEvent<'a>>,
        #[ts(as = "RoomView<'a>")]
        view: &'a RoomView<'a, Option<Seat>, &'a RawValue>,
    },
    Ok {
        id: String,
    },
    Error {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<String>,
        #[serde(flatten)]
        error: ApiError,
    },
    Chat(ChatMessage),
    Reaction {
        seat: Seat,
        emoji: Emoji,
    },
    Hint {
        step: Step,
        #[serde(rename = "move")]
        #[ts(as = "Command")]
        command: Answer,
        reason: HintReason,
    },
}

impl ServerMessage<'_> {
    /// What the sender of a command is told: every error, and `ok` if there was an `id`.
    pub fn reply(id: Option<String>, outcome: Result<(), ApiError>) -> Option<Frame> {
        match outcome {
            Ok(()) => id.map(|id| ServerMessage::Ok { id }.frame()),
            Err(error) => Some(ServerMessage::Error { id, error }.frame()),
        }
    }

    pub fn frame(&self) -> Frame {
        let is_state = matches!(self, ServerMessage::State { .. });
        let mut json = Vec::with_capacity(if is_state { STATE_BYTES } else { 0 });
        // These types have only string keys and a Vec takes any write, so neither step can fail.
        serde_json::to_writer(&mut json, self).ok();
        String::from_utf8(json).unwrap_or_default().into()
    }
}

/// Why the server ends a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Left,
    Removed,
    RoomGone,
    /// A watcher has been given a seat.
    Seated,
    NotWatchable,
    Restarting,
    /// The client fell behind, or its room must be loaded again.
    TryAgain,
    Silent,
    Flooding,
    TooBig,
    Garbled,
    NotText,
}

impl From<Closing> for CloseFrame {
    fn from(closing: Closing) -> CloseFrame {
        let (code, reason) = match closing {
            Closing::Left => (4000, "you left the room"),
            Closing::Removed => (4001, "the host gave your seat away"),
            Closing::RoomGone => (4002, "the room has expired"),
            Closing::Seated => (4003, "you have a seat"),
            Closing::NotWatchable => (4001, "the host has closed the table to you"),
            Closing::Restarting => (1012, "the server is restarting"),
            Closing::TryAgain => (1013, "connect again"),
            Closing::Silent => (1001, "no answer to pings"),
            Closing::Flooding => (1008, "too many messages"),
            Closing::TooBig => (1009, "a frame may hold 32 KiB at most"),
            Closing::Garbled => (1002, "not a valid WebSocket frame"),
            Closing::NotText => (1007, "a text frame must be UTF-8"),
        };
        CloseFrame { code: code.into(), reason: Utf8Bytes::from_static(reason) }
    }
}
