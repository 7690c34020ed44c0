//! The real `wild8` program, killed, locked out and restarted while people play.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "these are tests")]

mod backup;
mod crashes;
mod crowd;
mod database;
mod files;
mod hosting;
mod nodes;
mod outages;
mod platform;
mod process;
mod reports;
mod rooms;
mod startup;
mod table;
mod watchers;
