#![allow(clippy::unwrap_used, clippy::panic)]

mod bots;
mod clock;
mod matches;
mod options;
mod properties;
mod recap;
mod seats;
mod settings;
mod snapshots;
mod table;
mod uno;
