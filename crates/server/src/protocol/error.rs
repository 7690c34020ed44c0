use std::{borrow::Cow, time::Duration};

use axum::{
    Json,
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Reason;

/// A parser's complaint quotes the input, which may be long.
const LONGEST_COMPLAINT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    BadRequest,
    Unauthorized,
    RoomNotFound,
    RoomFull,
    RoundInProgress,
    NotSeated,
    NotHost,
    SeatsOpen,
    StaleStep,
    NotYourTurn,
    IllegalMove,
    TooLong,
    Blocked,
    RateLimited,
    Unavailable,
    Paused,
}

/// Every failure, over HTTP and over a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ApiError {
    pub code: ErrorCode,
    /// A sentence fit to show to a player.
    #[ts(type = "string")]
    pub message: Cow<'static, str>,
    #[serde(flatten)]
    pub reason: Reason,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

impl ApiError {
    pub fn new(reason: Reason, message: impl Into<Cow<'static, str>>) -> ApiError {
        ApiError { code: reason.code(), message: message.into(), reason, retry_after_seconds: None }
    }

    pub fn too_soon(reason: fn(u64) -> Reason, complaint: &str, wait: Duration) -> ApiError {
        let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        let unit = if seconds == 1 { "second" } else { "seconds" };
        let message = format!("{complaint} Try again in {seconds} {unit}.");
        ApiError { retry_after_seconds: Some(seconds), ..ApiError::new(reason(seconds), message) }
    }

    /// For what only a program can get wrong.
    pub fn not_understood(complaint: impl ToString) -> ApiError {
        let detail: String = complaint.to_string().chars().take(LONGEST_COMPLAINT).collect();
        let message = format!("That request is not understood: {detail}");
        ApiError::new(Reason::NotUnderstood { detail }, message)
    }

    pub fn room_not_found() -> ApiError {
        ApiError::new(Reason::RoomNotFound, "There is no room with that code.")
    }

    pub fn unavailable() -> ApiError {
        let message = "The server cannot save games right now. Try again in a moment.";
        ApiError::new(Reason::DatabaseDown, message)
    }

    pub fn server_full() -> ApiError {
        ApiError::new(Reason::ServerFull, "The server is full. Try again in a moment.")
    }

    pub fn with_status(self, status: StatusCode) -> Response {
        let retry_after = self.retry_after_seconds.map(|seconds| (RETRY_AFTER, seconds));
        (status, AppendHeaders(retry_after), Json(self)).into_response()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        use ErrorCode::*;
        let status = match self.code {
            BadRequest | TooLong => StatusCode::BAD_REQUEST,
            Unauthorized => StatusCode::UNAUTHORIZED,
            NotSeated | NotHost | Blocked => StatusCode::FORBIDDEN,
            RoomNotFound => StatusCode::NOT_FOUND,
            RoomFull | RoundInProgress | SeatsOpen | StaleStep | NotYourTurn | IllegalMove
            | Paused => StatusCode::CONFLICT,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        self.with_status(status)
    }
}

impl From<serde_json::Error> for ApiError {
    fn from(error: serde_json::Error) -> ApiError {
        ApiError::not_understood(error)
    }
}
