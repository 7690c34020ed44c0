#![allow(clippy::unwrap_used, clippy::panic)]

mod decisions;
mod no_mercy;
mod properties;
mod table;
mod wild8;
