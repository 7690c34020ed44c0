//! The checks on every request, and the headers on every response.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;

use super::caller::is_same_origin;
use crate::{
    limits::MAX_MESSAGE_BYTES,
    node::Node,
    protocol::{ApiError, Reason},
};

/// The time allowed for a request's headers, and again for its body.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// The rest of an oversized body is read and thrown away until it pauses for this long.
const DISCARD_PAUSE: Duration = Duration::from_secs(1);

const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // A room's address is its invitation. `no-referrer` would also blank our own Origin header.
    ("referrer-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(node): State<Arc<Node>>, request: Request, next: Next) -> Response {
    let mut response = match admit(&node, request).await {
        Ok(request) => next.run(request).await,
        Err(refusal) => *refusal,
    };
    if response.status() == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Reads the whole body, so that no handler waits on a client, and checks the origin.
async fn admit(node: &Node, request: Request) -> Result<Request, Box<Response>> {
    let (head, body) = request.into_parts();
    let body = read_body(body).await.map_err(Unread::into_response)?;
    if !is_same_origin(&head.headers, &node.settings) {
        let error = ApiError::new(Reason::OtherSite, "Requests from other sites are refused.");
        return Err(error.into_response().into());
    }
    Ok(Request::from_parts(head, Body::from(body)))
}

enum Unread {
    TooBig,
    CutShort,
    TooSlow,
}

async fn read_body(mut body: Body) -> Result<Bytes, Unread> {
    if body.size_hint().lower() <= MAX_MESSAGE_BYTES as u64 {
        let reading = Limited::new(&mut body, MAX_MESSAGE_BYTES).collect();
        match timeout(REQUEST_TIMEOUT, reading).await.map_err(|_| Unread::TooSlow)? {
            Ok(whole) => return Ok(whole.to_bytes()),
            Err(error) if error.is::<LengthLimitError>() => {}
            Err(_) => return Err(Unread::CutShort),
        }
    }
    // Closing on a client that is still sending resets it, and it never reads our answer.
    let discard =
        async { while let Ok(Some(Ok(_))) = timeout(DISCARD_PAUSE, body.frame()).await {} };
    timeout(REQUEST_TIMEOUT, discard).await.ok();
    Err(Unread::TooBig)
}

impl IntoResponse for Unread {
    fn into_response(self) -> Response {
        use Reason::{BodyCutShort, BodyTooBig, BodyTooSlow};
        let (status, reason, message) = match self {
            Unread::TooBig => {
                (StatusCode::PAYLOAD_TOO_LARGE, BodyTooBig, "A request may hold 32 KiB at most.")
            }
            Unread::CutShort => (StatusCode::BAD_REQUEST, BodyCutShort, "The body was cut short."),
            Unread::TooSlow => {
                (StatusCode::REQUEST_TIMEOUT, BodyTooSlow, "The body came too slowly.")
            }
        };
        let refusal = ApiError::new(reason, message).with_status(status);
        ([(header::CONNECTION, "close")], refusal).into_response()
    }
}
