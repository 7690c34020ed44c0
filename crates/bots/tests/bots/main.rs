// The tests deal the cards, so unlike the bots they may name the hidden state.
#![allow(clippy::disallowed_types, clippy::unwrap_used, clippy::panic)]

mod held;
mod hints;
mod matches;
mod memory;
mod options;
mod simple_bots;
mod table;
mod tactics;
