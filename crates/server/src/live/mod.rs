//! The rooms in memory and the lobby: one task each, reached through its mailbox.

mod chat_feed;
mod fair_clock;
mod lobby;
mod presence;
mod replica;
mod room_task;
pub mod rooms;
mod states;
mod watchers;

pub use lobby::run_lobby;
