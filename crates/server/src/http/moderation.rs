//! Names and chat lines on their way in. An awkward one takes milliseconds to judge, which no game
//! should wait for, so it is never done on the runtime.

use tokio::task::spawn_blocking;
use wild8_chat::{Audience, Refusal, check_message, is_own_report};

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
    off_the_runtime(move || match check_message(&text, audience) {
        Ok(()) => Ok(text),
        Err(refusal) => Err(explained(refusal, &text)),
    })
    .await?
}

/// A line with an invite link, as it was typed. Only the `words` round the link can give offence.
pub async fn invitation(text: String, words: String) -> Result<String, ApiError> {
    let verdict = off_the_runtime(move || {
        if let Err(unfit @ (Refusal::TooLong { .. } | Refusal::Unprintable)) =
            check_message(&text, Audience::Room)
        {
            return Err(ApiError::refused_message(unfit));
        }
        match check_message(&words, Audience::Lobby) {
            Ok(()) | Err(Refusal::Empty) => Ok(text),
            Err(refusal) => Err(explained(refusal, &words)),
        }
    });
    verdict.await?
}

/// A child who repeats what was said to them gets advice, and no scolding.
fn explained(refusal: Refusal, text: &str) -> ApiError {
    let is_for_its_words =
        !matches!(refusal, Refusal::Empty | Refusal::TooLong { .. } | Refusal::Unprintable);
    if is_for_its_words && is_own_report(text) {
        ApiError::refused_report()
    } else {
        ApiError::refused_message(refusal)
    }
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ApiError> {
    spawn_blocking(work).await.map_err(|_| ApiError::unavailable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_refused_report_gets_advice_and_rudeness_does_not() {
        let too_long = "he told me to kys ".repeat(30);
        for (text, code, key) in [
            ("he told me to kys", "blocked", "message_report"),
            ("shit i lost", "blocked", "message_profane"),
            (&too_long, "too_long", "message_too_long"),
        ] {
            for audience in [Audience::Room, Audience::Lobby] {
                let error = message(text.to_owned(), audience).await.unwrap_err();
                let error = serde_json::to_value(error).unwrap();
                assert_eq!([&error["code"], &error["key"]], [code, key], "{text}");
            }
        }
    }
}
