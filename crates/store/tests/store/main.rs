//! The store against real databases: one contract for both, then what can go wrong with each.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod contract;
mod nodes;
mod postgres_faults;
mod postgres_hosts;
mod postgres_opening;
mod proxy;
mod sqlite;
mod support;
