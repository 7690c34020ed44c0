//! The real server, played over real sockets, on a clock that moves only when told.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod arbitrary;
mod browsers;
mod chat;
mod clock;
mod commands;
mod formats;
mod golden;
mod http;
mod leaving;
mod limits;
mod no_mercy;
mod pages;
mod rounds;
mod seats;
mod secrecy;
mod storage;
mod support;
mod uno;
mod unruly;
