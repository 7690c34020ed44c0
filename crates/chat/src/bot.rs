//! Wild8 Bot: when it speaks, and which of its two voices answers.

use std::sync::Arc;

use tokio::task::spawn_blocking;
use unicode_segmentation::UnicodeSegmentation;
use wild8_rules::RuleSetName;

use crate::{
    Audience, BadModelUrl, Company, ModelSettings, Reply, Table, answerer::Answerer, check_message,
    model::Model, moderation::MAX_MESSAGE, prompt,
};

/// Answers from the written help, or through a model that is given the same help.
pub struct ChatBot {
    model: Option<Arc<Model>>,
}

impl ChatBot {
    pub fn built_in() -> Self {
        Self { model: None }
    }

    /// Loads the built-in answerer. Otherwise the first line of chat waits for that.
    pub fn warm_up() {
        Answerer::shared();
    }

    /// Nothing is sent until the first question.
    pub fn with_model(settings: ModelSettings) -> Result<Self, BadModelUrl> {
        Ok(Self { model: Some(Model::new(settings)?.into()) })
    }

    /// Whether the bot is addressed, asked about the game, or the sender's only company.
    pub fn speaks_to(&self, text: &str, sender_is_alone: bool) -> bool {
        let answerer = Answerer::shared();
        sender_is_alone || answerer.is_invited(&answerer.understand(text), Company::Mixed)
    }

    /// What it says to someone who is alone with it at a typical Wild8 table.
    pub async fn reply(&self, text: &str, audience: Audience) -> String {
        let table = Table::typical(RuleSetName::Wild8);
        let reply = self.respond(text, table, Company::Bots, audience).await;
        reply.map(|reply| reply.text).unwrap_or_default()
    }

    /// A reply that passes [`check_message`], if the message invites one in this company. Any fault
    /// of the model yields the built-in answer.
    pub async fn respond(
        &self,
        text: &str,
        table: Table,
        company: Company,
        audience: Audience,
    ) -> Option<Reply> {
        let (message, has_model) = (text.to_owned(), self.model.is_some());
        // Reading a long, misspelt line takes milliseconds, which no game should wait for.
        let reading = spawn_blocking(move || {
            let answerer = Answerer::shared();
            let understood = answerer.understand(&message);
            answerer.is_invited(&understood, company).then(|| {
                let for_the_model = has_model && !understood.is_delicate();
                let prompt = for_the_model.then(|| prompt::for_question(&understood, &table));
                (answerer.answer(&understood, &table), prompt)
            })
        });
        let (built_in, prompt) = reading.await.ok()??;
        if let (Some(model), Some(prompt)) = (&self.model, prompt) {
            match model.ask(&prompt, text).await.map(|answer| shortened(&answer)) {
                Ok(text) => match check_message(&text, audience) {
                    Ok(()) => return Some(Reply { text, help: None }),
                    Err(refusal) => tracing::warn!(?refusal, "the chat model's reply was refused"),
                },
                Err(fault) => tracing::warn!(%fault, "the chat model gave no reply"),
            }
        }
        Some(built_in.into())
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
