//! The real server, played over real sockets, on a clock that moves only when told.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod animals;
mod arbitrary;
mod browsers;
mod chat;
mod chat_bot;
mod chat_cap;
mod clock;
mod commands;
mod formats;
mod golden;
mod hints;
mod history;
mod http;
mod invites;
mod leaving;
mod limits;
mod no_mercy;
mod options;
mod pages;
mod queue;
mod reasons;
mod rounds;
mod seats;
mod secrecy;
mod signal;
mod storage;
mod support;
mod uno;
mod unruly;
mod watching;
