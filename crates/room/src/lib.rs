//! The life of a room: seats, host, settings, clock, points, the queue, the UNO window, rematches and when bots act.
//!
//! A [`Room`] is plain data. Time, presence and fresh decks arrive in a [`Context`], so every node
//! that holds the same room and the same context decides the same thing.

mod asking;
mod attendance;
mod code;
mod context;
mod gallery;
mod game;
mod habits;
mod identity;
mod occupant;
mod persona;
mod record;
mod refusal;
mod room;
mod scorecard;
mod settings;
mod time;
mod view;

pub use asking::{Action, Setup};
pub use attendance::Attendance;
pub use code::{BadCode, RoomCode};
pub use context::{Context, Dealer, FairDealer};
pub use gallery::Gallery;
pub use identity::{Author, PlayerId};
pub use occupant::{Opponent, SeatChoice, SeatKind};
pub use persona::{Animal, Introduction};
pub use record::{GameEvent, Record, TableEvent};
pub use refusal::Refusal;
pub use room::{Due, FORMAT, Milestone, OFFLINE_GRACE, Room, SnapshotError, Step};
pub use scorecard::Scorecard;
pub use settings::{ChatMode, TableOptions, TableRules};
pub use time::Time;
pub use view::{
    HostControls, Leaving, Offer, Refusals, RoomView, RoundView, SeatRequest, SeatView, Status,
};
pub use wild8_bots::{Hint, HintReason};

/// For fields that a snapshot holds only when they are set.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
