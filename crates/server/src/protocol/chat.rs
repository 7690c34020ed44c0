//! A line of chat, as it is stored and sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_chat::{Help, Question, Reply};
use wild8_room::RoomCode;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ChatMessage {
    /// The store numbers a line as it takes it, so the stored text has none.
    #[serde(default, skip_serializing_if = "is_unnumbered")]
    #[ts(optional = false)]
    pub seq: u64,
    pub at: u64,
    pub from: String,
    pub author: String,
    pub bot: bool,
    #[serde(flatten)]
    pub content: ChatContent,
}

/// The text, and whatever lets a page show it in its own way.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub struct ChatContent {
    pub text: String,
    /// The code of the table to which this line of the lobby links.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub invite: Option<String>,
    /// The topic of the question that was put to Wild8 Bot with a button.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub asks: Option<String>,
    /// Wild8 Bot's built-in answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub help: Option<Box<Help>>,
}

fn is_unnumbered(seq: &u64) -> bool {
    *seq == 0
}

impl ChatContent {
    pub fn typed(text: &str, invite: Option<RoomCode>) -> ChatContent {
        let invite = invite.map(|code| code.to_string());
        ChatContent { text: text.to_owned(), invite, ..ChatContent::default() }
    }
}

impl From<Question> for ChatContent {
    fn from(question: Question) -> ChatContent {
        let asks = Some(question.topic().to_owned());
        ChatContent { text: question.text().to_owned(), asks, ..ChatContent::default() }
    }
}

impl From<Reply> for ChatContent {
    fn from(reply: Reply) -> ChatContent {
        ChatContent { text: reply.text, help: reply.help.map(Box::new), ..ChatContent::default() }
    }
}
