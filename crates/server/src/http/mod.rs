//! Routes, and what every request passes through.

mod api;
mod caller;
mod cookies;
mod guard;
mod invites;
mod ip_header;
mod moderation;
mod openapi;
mod pages;
mod room_codes;
mod socket;
mod websocket;

use std::sync::Arc;

use axum::{
    Json, Router,
    http::{StatusCode, header},
    middleware,
    routing::get,
};
use utoipa_axum::{router::OpenApiRouter, routes};

pub use self::{guard::REQUEST_TIMEOUT, socket::WRITE_TIMEOUT};
use crate::{
    node::Node,
    protocol::{ApiError, Reason},
};

pub fn router(node: Arc<Node>) -> Router {
    let (router, document) = OpenApiRouter::with_openapi(openapi::outline())
        .routes(routes!(api::new_player))
        .routes(routes!(api::session))
        .routes(routes!(api::create_room))
        .routes(routes!(api::room_summary))
        .routes(routes!(api::join_room))
        .routes(routes!(api::room_history))
        .routes(routes!(api::room_socket))
        .routes(routes!(api::watch_socket))
        .routes(routes!(api::lobby_socket))
        .routes(routes!(api::health))
        .split_for_parts();
    let document = Arc::new(openapi::with_failures(document));
    let router = router
        .route("/api/openapi.json", get(async move || Json(document)))
        .method_not_allowed_fallback(async || wrong_method())
        .fallback(pages::serve);
    guarded(router, node)
}

/// For a connection that there is no room for: it answers anything with `unavailable`, once.
pub fn full_router(node: Arc<Node>) -> Router {
    let refuse = async || ([(header::CONNECTION, "close")], ApiError::server_full());
    guarded(Router::new().fallback(refuse), node)
}

fn guarded(router: Router<Arc<Node>>, node: Arc<Node>) -> Router {
    router.layer(middleware::from_fn_with_state(node.clone(), guard::guard)).with_state(node)
}

fn wrong_method() -> axum::response::Response {
    let error = ApiError::new(Reason::WrongMethod, "This address does not take that method.");
    error.with_status(StatusCode::METHOD_NOT_ALLOWED)
}
