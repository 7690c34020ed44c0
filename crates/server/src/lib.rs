//! The Wild8 server as a library, so that tests can run it on a clock and deck of their own.
//!
//! A move's whole trip: socket → the room's task → `wild8_room` decides → `wild8_store` commits →
//! each seat's view goes out. Nothing is shown before it is committed.

mod client;
mod clock;
mod connections;
mod health;
mod http;
mod limits;
mod live;
mod mail;
mod node;
mod parts;
mod protocol;
mod server;
mod settings;
#[cfg(test)]
mod simulation;
mod startup;
mod tokens;
mod upkeep;
mod usage;

pub use client::Client;
pub use clock::{Clock, SystemClock};
pub use parts::Parts;
pub use server::Server;
pub use settings::{BadPublicUrl, PublicUrl, Settings};
pub use usage::Stats;
pub use wild8_room::ChatMode;
