#![allow(clippy::unwrap_used, clippy::panic)]

mod animals;
mod bots;
mod clock;
mod hints;
mod matches;
mod options;
mod pause;
mod properties;
mod queue;
mod queue_order;
mod recap;
mod seats;
mod settings;
mod snapshots;
mod table;
mod uno;
