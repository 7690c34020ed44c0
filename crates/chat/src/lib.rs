//! Chat moderation and Wild8 Bot. The bot is told a table's settings, and nothing of its round.

mod answerer;
mod bot;
mod budget;
mod dialect;
mod help;
mod language;
mod model;
mod moderation;
mod prompt;
mod reader;
mod report;
mod table;
mod text;
#[cfg(test)]
#[path = "../training/mod.rs"]
mod training;

pub use answerer::Company;
pub use bot::ChatBot;
pub use help::{Help, Question, Reply};
pub use model::{BadModelUrl, ModelSettings};
pub use moderation::{Audience, Refusal, check_message, check_name, warm_up};
pub use report::is_own_report;
pub use table::Table;

/// The name on the bot's messages, which [`check_name`] gives to no player.
pub const BOT_NAME: &str = "Wild8 Bot";
