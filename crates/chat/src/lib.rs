//! Chat moderation and Wild8 Bot. This crate depends on none that knows the game, so it cannot see one.

mod answerer;
mod bot;
mod budget;
mod language;
mod model;
mod moderation;
mod text;

pub use bot::ChatBot;
pub use model::{BadModelUrl, ModelSettings};
pub use moderation::{Audience, Refusal, check_message, check_name, warm_up};

/// The name on the bot's messages, which [`check_name`] gives to no player.
pub const BOT_NAME: &str = "Wild8 Bot";
