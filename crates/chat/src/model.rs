//! A client for any OpenAI-compatible chat server.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use reqwest::{Client, Response, Url, redirect};
use serde_json::{Value, json};
use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};

use crate::{
    budget::Budget,
    dialect::{Complaint, Dialect},
};

const MAX_CALLS_AT_ONCE: usize = 4;
const MAX_RESPONSE_BYTES: usize = 64 * 1024;
/// As long as Ollama gives a model to load.
const LONGEST_CALL: Duration = Duration::from_secs(5 * 60);
const LONGEST_CONNECT: Duration = Duration::from_secs(10);

/// Where and how to call a model. It has no `Debug`, so that the key cannot reach a log.
#[derive(Clone)]
pub struct ModelSettings {
    /// The API's base, such as `http://host/v1`. A bare host or the full
    /// `/chat/completions` address also works.
    pub url: String,
    pub model: String,
    pub key: Option<String>,
    pub calls_per_hour: u32,
    /// How long a question waits for the model. The call itself runs on.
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
    Refused(Complaint),
    #[error("it stopped before it had finished")]
    Unfinished,
    #[error("it spent its tokens on thinking")]
    Overthought,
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
    slots: Arc<Semaphore>,
    patience: Duration,
    /// The last that the server accepted.
    dialect: Mutex<Dialect>,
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
            slots: Semaphore::new(MAX_CALLS_AT_ONCE).into(),
            patience: settings.timeout,
            dialect: Mutex::default(),
        })
    }

    /// Never queues: a late answer is worth less than the built-in one. But a late call runs on,
    /// because Ollama stops loading a model when its caller hangs up, and so would never load it.
    pub async fn ask(
        self: &Arc<Self>,
        system_prompt: &str,
        question: &str,
    ) -> Result<String, Fault> {
        let slot = self.slots.clone().try_acquire_owned().map_err(|_| Fault::Busy)?;
        let request = json!({
            "model": self.name,
            "messages": [
                {"role": "system", "content": system_prompt},
                {"role": "user", "content": question},
            ],
            "stream": false,
        });
        let (model, (reply, answer)) = (self.clone(), oneshot::channel());
        tokio::spawn(async move {
            let outcome = model.negotiate(&request).await;
            drop(slot);
            if let Err(Err(fault)) = reply.send(outcome) {
                tracing::warn!(%fault, "a late call to the chat model failed");
            }
        });
        timeout(self.patience, answer).await.ok().and_then(Result::ok).ok_or(Fault::Slow)?
    }

    /// Repeats the request only while the server objects to a parameter that we can change.
    async fn negotiate(&self, request: &Value) -> Result<String, Fault> {
        let mut dialect = *self.dialect();
        loop {
            let response = self.send(&dialect.worded(request)).await?;
            let status = response.status();
            let body = read(response).await;
            if status.is_success() {
                let answer = completion(&body?);
                let ran_out = matches!(answer, Err(Fault::Overthought));
                *self.dialect() = if ran_out { dialect.with_room_to_think() } else { dialect };
                return answer;
            }
            let complaint = Complaint::read(status, &body.unwrap_or_default());
            dialect = dialect.answering(&complaint).ok_or(Fault::Refused(complaint))?;
        }
    }

    async fn send(&self, body: &Value) -> Result<Response, Fault> {
        if !self.budget.spend(Instant::now()) {
            return Err(Fault::BudgetSpent);
        }
        let mut request = self.client.post(self.endpoint.clone()).json(body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        Ok(request.send().await?)
    }

    fn dialect(&self) -> MutexGuard<'_, Dialect> {
        self.dialect.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn read(mut response: Response) -> Result<Vec<u8>, Fault> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_RESPONSE_BYTES {
            return Err(Fault::Oversized);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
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

fn client(endpoint: &Url, patience: Duration) -> reqwest::Result<Client> {
    // Fails only when a provider is already installed, which serves as well.
    #[allow(deprecated, reason = "ring lacks post-quantum ciphers, but builds without CMake")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // Players' words go to the configured server and nowhere else.
    let mut builder = Client::builder()
        .connect_timeout(LONGEST_CONNECT)
        .timeout(patience.max(LONGEST_CALL))
        .redirect(redirect::Policy::none());
    if endpoint.scheme() == "http" {
        // A model on this network needs neither the system's certificates nor its proxy.
        builder = builder.tls_certs_only([]).no_proxy();
    }
    builder.build()
}

fn completion(body: &[u8]) -> Result<String, Fault> {
    let response: Value = serde_json::from_slice(body).map_err(|_| Fault::Malformed)?;
    let choice = &response["choices"][0];
    let content = choice["message"]["content"].as_str();
    let answer = content.and_then(|text| text.rsplit("</think>").next()).map(str::trim);
    let reason = choice["finish_reason"].as_str();
    let was_cut = matches!(reason, Some("length" | "content_filter"));
    let has_thought = content.is_some_and(|text| text.contains("</think>"))
        || ["reasoning", "reasoning_content"]
            .iter()
            .any(|field| choice["message"][field].as_str().is_some_and(|text| !text.is_empty()));
    match answer {
        Some(answer) if answer.contains("<think>") => Err(Fault::Overthought),
        _ if reason == Some("length") && (has_thought || answer.is_none_or(str::is_empty)) => {
            Err(Fault::Overthought)
        }
        // Some templates open the reasoning themselves, so this may be thought with no tag.
        _ if was_cut => Err(Fault::Unfinished),
        Some(answer) => Ok(answer.to_owned()),
        None => Err(Fault::Malformed),
    }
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
