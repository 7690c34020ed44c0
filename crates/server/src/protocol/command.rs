use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_chat::Question;
use wild8_room::{Animal, Author, RoomCode, SeatChoice, Step};
use wild8_rules::{Card, Color, Seat};

use super::{
    ApiError,
    json::{Object, salvage_id, strictly},
    options::TableChange,
};

/// A frame from a client. Any of them may also carry an `id`.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Play {
        step: Step,
        card: Card,
        #[serde(default, deserialize_with = "strictly")]
        #[ts(optional)]
        color: Option<Color>,
    },
    Draw {
        step: Step,
    },
    Pass {
        step: Step,
    },
    Challenge {
        step: Step,
    },
    Swap {
        step: Step,
        seat: Seat,
    },
    NameColor {
        step: Step,
        #[serde(deserialize_with = "strictly")]
        color: Color,
    },
    CallUno,
    CatchUno {
        seat: Seat,
    },
    Start {
        #[ts(optional)]
        drop_open: Option<bool>,
    },
    SetTable(#[serde(deserialize_with = "strictly")] TableChange),
    Rematch,
    Leave,
    SetSeat {
        seat: Seat,
        #[serde(deserialize_with = "strictly")]
        kind: SeatChoice,
    },
    AddSeat {
        #[serde(deserialize_with = "strictly")]
        kind: SeatChoice,
    },
    DropSeat {
        seat: Seat,
    },
    Pause,
    Resume,
    SetTimed {
        seat: Seat,
        timed: bool,
    },
    GiveSeat {
        #[ts(type = "string")]
        author: Author,
        seat: Seat,
    },
    TurnAway {
        #[ts(type = "string")]
        author: Author,
    },
    DealAgain {
        round: u32,
    },
    AskSeat {
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional = nullable)]
        seat: Option<Seat>,
        #[serde(default, deserialize_with = "strictly")]
        #[ts(optional)]
        animal: Option<Animal>,
    },
    SetAnimal {
        #[serde(deserialize_with = "strictly")]
        animal: Animal,
    },
    Rename {
        name: String,
    },
    Chat {
        text: String,
        #[ts(optional)]
        name: Option<String>,
        // Moderation finds it in the text. No client can set it.
        #[serde(skip)]
        invite: Option<RoomCode>,
    },
    AskBot {
        #[serde(deserialize_with = "strictly")]
        #[ts(type = "string")]
        topic: Question,
        #[ts(optional)]
        name: Option<String>,
    },
    React {
        #[serde(deserialize_with = "strictly")]
        emoji: Emoji,
    },
    Hint,
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Emoji {
    #[serde(rename = "👍")]
    ThumbsUp,
    #[serde(rename = "👏")]
    Applause,
    #[serde(rename = "😂")]
    Laughter,
    #[serde(rename = "😮")]
    Surprise,
    #[serde(rename = "😭")]
    Tears,
    #[serde(rename = "🎉")]
    Party,
}

impl Command {
    /// Reads a frame. The `id` survives a bad command, so that the error can name it.
    pub fn parse(frame: &str) -> (Option<String>, Result<Command, ApiError>) {
        let mut object = match Object::parse(frame.as_bytes()) {
            Ok(object) => object,
            Err(error) => return (salvage_id(frame), Err(error)),
        };
        object.ignore_if("color", ("card", "wild-roulette"));
        match object.take_text("id") {
            Ok(id) => (id, object.read_tagged("type")),
            Err(error) => (None, Err(error)),
        }
    }

    /// Whether the usage totals count it as a move.
    pub fn is_move(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Play { .. }
                | Draw { .. }
                | Pass { .. }
                | Challenge { .. }
                | Swap { .. }
                | NameColor { .. }
        )
    }
}
