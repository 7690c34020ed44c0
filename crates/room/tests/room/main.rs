#![allow(clippy::unwrap_used, clippy::panic)]

mod bots;
mod clock;
mod properties;
mod recap;
mod seats;
mod snapshots;
mod table;
mod uno;
