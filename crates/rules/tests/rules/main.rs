#![allow(clippy::unwrap_used, clippy::panic)]

mod challenge;
mod decisions;
mod drawing;
mod jump_in;
mod mayhem;
mod no_mercy;
mod properties;
mod scoring;
mod seven_zero;
mod stacking;
mod table;
mod wild8;
