//! A client for any OpenAI-compatible chat server.

use std::time::{Duration, Instant};

use reqwest::{Client, StatusCode, Url, redirect};
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::budget::Budget;

const MAX_CALLS_AT_ONCE: usize = 4;
const MAX_RESPONSE_BYTES: usize = 64 * 1024;
/// A little more than fits in one chat message.
const MAX_TOKENS: u32 = 200;

/// Where and how to call a model. It has no `Debug`, so that the key cannot reach a log.
#[derive(Clone)]
pub struct ModelSettings {
    /// The API's base, such as `http://host/v1`. A bare host or the full
    /// `/chat/completions` address also works.
    pub url: String,
    pub model: String,
    pub key: Option<String>,
    pub calls_per_hour: u32,
    /// For the whole call, from connecting to the last byte.
    pub timeout: Duration,
}

/// The model's URL cannot be used. The message leaves it out, as it may hold a password.
#[derive(Debug, thiserror::Error)]
#[error("the chat model's URL cannot be used: {reason}")]
pub struct BadModelUrl {
    reason: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("too many calls are under way")]
    Busy,
    #[error("this hour's calls are used up")]
    BudgetSpent,
    #[error("it took too long")]
    Slow,
    #[error("the request failed: {0:?}")]
    Transport(reqwest::Error),
    #[error("it answered {0}")]
    Status(StatusCode),
    #[error("the response was too large")]
    Oversized,
    #[error("the response held no chat completion")]
    Malformed,
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::Slow } else { Self::Transport(error.without_url()) }
    }
}

pub struct Model {
    client: Client,
    endpoint: Url,
    name: String,
    key: Option<String>,
    budget: Budget,
    slots: Semaphore,
}

impl Model {
    pub fn new(settings: ModelSettings) -> Result<Self, BadModelUrl> {
        let endpoint = endpoint(&settings.url).ok_or_else(|| BadModelUrl {
            reason: "it should look like http://HOST:PORT/v1 or https://HOST/v1".to_owned(),
        })?;
        let client = client(&endpoint, settings.timeout).map_err(|error| BadModelUrl {
            reason: format!("TLS could not be set up; are CA certificates installed? ({error})"),
        })?;
        Ok(Self {
            client,
            endpoint,
            name: settings.model,
            key: settings.key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty()),
            budget: Budget::per_hour(settings.calls_per_hour),
            slots: Semaphore::new(MAX_CALLS_AT_ONCE),
        })
    }

    /// One call, with no queueing and no retry: a late answer is worth less than the built-in one.
    pub async fn ask(&self, system_prompt: &str, question: &str) -> Result<String, Fault> {
        let _slot = self.slots.try_acquire().map_err(|_| Fault::Busy)?;
        if !self.budget.spend(Instant::now()) {
            return Err(Fault::BudgetSpent);
        }
        let mut request = self.client.post(self.endpoint.clone()).json(&json!({
            "model": self.name,
            "messages": [
                {"role": "system", "content": system_prompt},
                {"role": "user", "content": question},
            ],
            "max_tokens": MAX_TOKENS,
            "temperature": 0.2,
            "stream": false,
        }));
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let mut response = request.send().await?;
        if !response.status().is_success() {
            return Err(Fault::Status(response.status()));
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if body.len() + chunk.len() > MAX_RESPONSE_BYTES {
                return Err(Fault::Oversized);
            }
            body.extend_from_slice(&chunk);
        }
        completion(&body).ok_or(Fault::Malformed)
    }
}

fn endpoint(base: &str) -> Option<Url> {
    let mut url =
        Url::parse(base.trim()).ok().filter(|u| matches!(u.scheme(), "http" | "https"))?;
    let path = match url.path().trim_end_matches('/') {
        "" => "/v1/chat/completions".to_owned(),
        full if full.ends_with("/chat/completions") => full.to_owned(),
        base => format!("{base}/chat/completions"),
    };
    url.set_path(&path);
    Some(url)
}

fn client(endpoint: &Url, timeout: Duration) -> reqwest::Result<Client> {
    // Fails only when a provider is already installed, which serves as well.
    #[allow(deprecated, reason = "ring lacks post-quantum ciphers, but builds without CMake")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // Players' words go to the configured server and nowhere else.
    let mut builder = Client::builder().timeout(timeout).redirect(redirect::Policy::none());
    if endpoint.scheme() == "http" {
        // A model on this network needs neither the system's certificates nor its proxy.
        builder = builder.tls_certs_only([]).no_proxy();
    }
    builder.build()
}

fn completion(body: &[u8]) -> Option<String> {
    let response: Value = serde_json::from_slice(body).ok()?;
    let content = response.pointer("/choices/0/message/content")?.as_str()?;
    // Reasoning models think aloud first, and may run out of tokens before they answer.
    let answer = content.rsplit("</think>").next()?;
    (!answer.contains("<think>")).then(|| answer.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_are_read_forgivingly() {
        for (given, meant) in [
            ("http://host:1", "http://host:1/v1/chat/completions"),
            (" http://host/v1/ ", "http://host/v1/chat/completions"),
            ("https://host/v1/chat/completions/", "https://host/v1/chat/completions"),
            ("https://host/v1beta/openai?v=2", "https://host/v1beta/openai/chat/completions?v=2"),
        ] {
            assert_eq!(endpoint(given).unwrap().as_str(), meant);
        }
        for bad in ["", "host:8080", "ftp://host/v1", "http://", "/v1"] {
            assert_eq!(endpoint(bad), None, "{bad}");
        }
    }
}
