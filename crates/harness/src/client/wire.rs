use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    State(Box<State>),
    Ok { id: String },
    Error { id: Option<String>, code: String, message: String },
    Chat(ChatLine),
    Reaction { seat: usize, emoji: String },
    Hint { step: u64, r#move: Value, reason: Value },
}

#[derive(Deserialize)]
pub struct Refusal {
    pub code: String,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct ChatLine {
    pub seq: u64,
    pub at: u64,
    pub from: String,
    pub author: String,
    pub bot: bool,
    pub text: String,
    pub asks: Option<String>,
    #[serde(default)]
    pub help: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct State {
    pub version: u64,
    pub events: Vec<Value>,
    pub view: View,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct View {
    pub code: String,
    pub rules: String,
    pub status: String,
    /// [`View::NO_SEAT`] for a watcher.
    #[serde(deserialize_with = "seat_or_none")]
    pub you: usize,
    pub host: usize,
    pub seats: Vec<Seat>,
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Seat {
    pub name: String,
    pub kind: String,
    pub connected: bool,
    pub cards: usize,
    pub uno: String,
    pub timeouts: u8,
    pub folded: bool,
    pub wins: u32,
    pub rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Round {
    pub number: u32,
    pub step: u64,
    pub turn: usize,
    pub direction: i8,
    pub top: String,
    pub color: String,
    pub stack: u8,
    pub deck: usize,
    pub discard: usize,
    pub out_of_play: usize,
    pub ms_left: Option<u64>,
    pub hand: Vec<String>,
    pub moves: Vec<Value>,
    pub result: Option<Value>,
}

fn seat_or_none<'de, D: Deserializer<'de>>(seat: D) -> Result<usize, D::Error> {
    Ok(Option::deserialize(seat)?.unwrap_or(View::NO_SEAT))
}

impl View {
    pub const NO_SEAT: usize = usize::MAX;

    /// Every card that this view accounts for: the whole deck, once there is a round.
    pub fn cards(&self) -> usize {
        let piles = self.round.iter().map(|round| round.deck + round.discard + round.out_of_play);
        piles.chain(self.seats.iter().map(|seat| seat.cards)).sum()
    }

    /// On this seat's turn, a listed move as a command: the UNO call, a card, or else the rest.
    pub fn listed_move(&self) -> Option<Value> {
        let round = self.round.as_ref().filter(|round| round.turn == self.you)?;
        let listed = |kind| round.moves.iter().find(|listed| listed["type"] == kind);
        let mut command = ["call_uno", "play", "pass", "draw", "swap", "name_color"]
            .into_iter()
            .find_map(listed)?
            .clone();
        command["step"] = json!(round.step);
        if command["card"].as_str().is_some_and(|card| card.starts_with("wild")) {
            command["color"] = json!("red");
        }
        Some(command)
    }
}
