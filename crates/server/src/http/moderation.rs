//! Names and chat lines on their way in. An awkward one takes milliseconds to judge, which no game
//! should wait for, so it is never done on the runtime.

use tokio::task::spawn_blocking;
use wild8_chat::{Audience, Refusal, check_message};

use crate::protocol::ApiError;

/// The name, trimmed.
pub async fn name(typed: String, audience: Audience) -> Result<String, ApiError> {
    let verdict =
        off_the_runtime(move || wild8_chat::check_name(&typed, audience).map(str::to_owned));
    verdict.await?.map_err(ApiError::refused_name)
}

/// A name that may be left out. A blank one counts as left out.
pub async fn optional_name(
    typed: Option<String>,
    audience: Audience,
) -> Result<Option<String>, ApiError> {
    match typed.filter(|typed| !typed.trim().is_empty()) {
        Some(typed) => name(typed, audience).await.map(Some),
        None => Ok(None),
    }
}

/// The line, as it was typed.
pub async fn message(text: String, audience: Audience) -> Result<String, ApiError> {
    let verdict = off_the_runtime(move || check_message(&text, audience).map(|()| text));
    verdict.await?.map_err(ApiError::refused_message)
}

/// A line with an invite link, as it was typed. Only the `words` round the link can give offence.
pub async fn invitation(text: String, words: String) -> Result<String, ApiError> {
    let verdict = off_the_runtime(move || {
        if let Err(unfit @ (Refusal::TooLong { .. } | Refusal::Unprintable)) =
            check_message(&text, Audience::Room)
        {
            return Err(unfit);
        }
        match check_message(&words, Audience::Lobby) {
            Ok(()) | Err(Refusal::Empty) => Ok(text),
            Err(refusal) => Err(refusal),
        }
    });
    verdict.await?.map_err(ApiError::refused_message)
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    spawn_blocking(work).await.map_err(|_| ApiError::unavailable())
}
