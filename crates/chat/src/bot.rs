//! Wild8 Bot: when it speaks, and which of its two voices answers.

use tokio::task::spawn_blocking;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    Audience, BadModelUrl, ModelSettings, answerer::Answerer, check_message, model::Model,
    moderation::MAX_MESSAGE,
};

/// Answers from the written help, or through a model that is given the same help.
pub struct ChatBot {
    model: Option<Model>,
}

impl ChatBot {
    pub fn built_in() -> Self {
        Self { model: None }
    }

    /// Trains the built-in answerer, which takes most of a second. Otherwise the first line of chat
    /// waits for that.
    pub fn warm_up() {
        Answerer::shared();
    }

    /// Nothing is sent until the first question.
    pub fn with_model(settings: ModelSettings) -> Result<Self, BadModelUrl> {
        let answerer = Answerer::shared();
        let prompt = format!("{}\n{}", include_str!("../data/prompt.txt"), answerer.facts());
        Ok(Self { model: Some(Model::new(settings, prompt)?) })
    }

    /// Whether the bot is addressed, asked about the game, or the sender's only company.
    pub fn speaks_to(&self, text: &str, sender_is_alone: bool) -> bool {
        sender_is_alone || Answerer::shared().is_invited_by(text)
    }

    /// A reply that passes [`check_message`]. Any fault of the model yields the built-in answer.
    pub async fn reply(&self, text: &str, audience: Audience) -> String {
        // Reading a long, misspelt line takes milliseconds, which no game should wait for.
        let (answerer, question) = (Answerer::shared(), text.to_owned());
        let reading = spawn_blocking(move || answerer.topic_of(&question));
        let topic = reading.await.unwrap_or_else(|_| answerer.topic_of(text));
        if let Some(model) = self.model.as_ref().filter(|_| !topic.is_secret()) {
            match model.ask(text).await.map(|answer| shortened(&answer)) {
                Ok(answer) => match check_message(&answer, audience) {
                    Ok(()) => return answer,
                    Err(refusal) => tracing::warn!(?refusal, "the chat model's reply was refused"),
                },
                Err(fault) => tracing::warn!(%fault, "the chat model gave no reply"),
            }
        }
        topic.answer_to(text).to_owned()
    }
}

/// Cuts an overlong answer after its last whole sentence, or failing that mid-way.
fn shortened(answer: &str) -> String {
    if answer.graphemes(true).nth(MAX_MESSAGE).is_none() {
        return answer.to_owned();
    }
    let head: String = answer.graphemes(true).take(MAX_MESSAGE - 1).collect();
    match [". ", "! ", "? "].iter().filter_map(|stop| head.rfind(stop)).max() {
        Some(end) => head[..=end].to_owned(),
        None => head + "…",
    }
}
