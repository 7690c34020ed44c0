//! The parameters that "OpenAI-compatible" servers disagree on, learnt from their refusals.
//!
//! No one request suits them all. Ollama heeds only `max_tokens`, and thinks unless told not to.
//! OpenAI's reasoning models refuse `max_tokens` and `temperature`, each takes its own efforts, and
//! its other models take none.

use std::fmt;

use reqwest::StatusCode;
use serde_json::Value;

/// About one chat message. A slow model that rambles on holds up the next question.
const ANSWER_TOKENS: u32 = 200;
/// Thoughts count against the limit.
const THINKING_TOKENS: u32 = 2_000;
/// Least first: a player is waiting.
const EFFORTS: [&str; 3] = ["none", "minimal", "low"];

#[derive(Clone, Copy, PartialEq)]
pub struct Dialect {
    limit_name: &'static str,
    limit: u32,
    temperature: Option<f64>,
    effort: Option<&'static str>,
}

impl Default for Dialect {
    fn default() -> Self {
        let (temperature, effort) = (Some(0.2), Some(EFFORTS[0]));
        Self { limit_name: "max_tokens", limit: ANSWER_TOKENS, temperature, effort }
    }
}

impl Dialect {
    pub fn worded(self, request: &Value) -> Value {
        let mut request = request.clone();
        request[self.limit_name] = self.limit.into();
        if let Some(temperature) = self.temperature {
            request["temperature"] = temperature.into();
        }
        if let Some(effort) = self.effort {
            request["reasoning_effort"] = effort.into();
        }
        request
    }

    pub fn with_room_to_think(self) -> Self {
        Self { limit: THINKING_TOKENS, ..self }
    }

    /// What to try after this complaint, if anything. No step is ever undone, so the tries end.
    pub fn answering(self, complaint: &Complaint) -> Option<Self> {
        let (limit_name, temperature) = ("max_completion_tokens", None);
        let changes = [
            ("reasoning_effort", self.with_next_effort(complaint)),
            ("max_tokens", Self { limit_name, temperature, ..self.with_room_to_think() }),
            ("temperature", Self { temperature, ..self }),
            // Ollama's words for the effort.
            ("reasoning", self.with_next_effort(complaint)),
            ("think", self.with_next_effort(complaint)),
        ];
        let helps = |(word, next): &(&str, Self)| complaint.is_about(word) && *next != self;
        changes.into_iter().find(helps).map(|(_, next)| next)
    }

    /// A refused value gives way to the next, and a refused parameter is left out.
    fn with_next_effort(self, complaint: &Complaint) -> Self {
        let is_refused = |effort: &&str| {
            complaint.text.contains(effort) || complaint.text.contains("unsupported_value")
        };
        let next = |effort| EFFORTS.into_iter().skip_while(|&each| each != effort).nth(1);
        match self.effort.filter(is_refused).and_then(next) {
            None => Self { effort: None, ..self },
            effort => Self { effort, ..self.with_room_to_think() },
        }
    }
}

/// A response that was no success. Its text may quote the key or a player, and is never shown.
pub struct Complaint {
    status: StatusCode,
    error: Value,
    text: String,
}

impl Complaint {
    pub fn read(status: StatusCode, body: &[u8]) -> Self {
        let json: Value = serde_json::from_slice(body).unwrap_or_default();
        let error = json.get("error").unwrap_or(&json).clone();
        Self { status, error, text: String::from_utf8_lossy(body).to_lowercase() }
    }

    fn is_about(&self, word: &str) -> bool {
        let subject = self.label("param");
        matches!(self.status, StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY)
            && subject.as_ref().unwrap_or(&self.text).contains(word)
    }

    /// A field of the error, if it is a name and not prose.
    fn label(&self, field: &str) -> Option<String> {
        let label = match &self.error[field] {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => return None,
        };
        let is_plain = label.chars().all(|c| c.is_ascii_alphanumeric() || "_-.[]".contains(c));
        (is_plain && (1..=64).contains(&label.len())).then_some(label)
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.status)?;
        for field in ["type", "code", "param"] {
            if let Some(label) = self.label(field) {
                write!(out, ", {field} {label}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn complaint(error: Value) -> Complaint {
        Complaint::read(StatusCode::BAD_REQUEST, json!({ "error": error }).to_string().as_bytes())
    }

    #[test]
    fn the_log_gets_the_code_and_param_and_no_prose() {
        let error = json!({
            "message": "sk-sesame is no key", "type": "you said\nsesame",
            "code": "unsupported_value", "param": "messages[0].role",
        });
        let shown = "400 Bad Request, code unsupported_value, param messages[0].role";
        assert_eq!(complaint(error).to_string(), shown);
        for odd in [json!("sesame"), json!([1]), json!(null)] {
            assert_eq!(complaint(odd).to_string(), "400 Bad Request");
        }
    }

    #[test]
    fn tries_end_and_are_only_for_our_own_parameters() {
        let everything = complaint(json!("unsupported_value reasoning_effort max_tokens"));
        let tries = std::iter::successors(Some(Dialect::default()), |d| d.answering(&everything));
        assert_eq!(tries.take(99).count(), 5);
        let too_long = complaint(json!({ "message": "Lower max_tokens", "param": "messages" }));
        assert!(Dialect::default().answering(&too_long).is_none());
    }
}
