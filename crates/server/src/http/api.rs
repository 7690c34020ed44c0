//! The handlers of the HTTP API. Their doc comments become the OpenAPI document.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{RawQuery, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use wild8_chat::Audience;
use wild8_room::{Introduction, PlayerId, Refusal};
use wild8_rules::Watcher;

use super::{
    caller::{Caller, Visitor, origin_as_addressed},
    invites::OwnHosts,
    moderation::optional_name,
    room_codes::{TypedCode, with_room, with_typed_code},
    socket::{Admission, Purpose},
    websocket::Handshake,
};
use crate::{
    live::rooms,
    node::Node,
    protocol::{
        ApiError, CreatedRoom, History, JoinRequest, Joined, NewPlayer, NewRoom, PastChange,
        Reason, RoomSummary, Session,
    },
};

type Shared = State<Arc<Node>>;

/// Makes a new anonymous player, and sets the cookie.
#[utoipa::path(post, path = "/api/players", security(()),
    responses((status = 201, description = "The player's token", body = NewPlayer)))]
pub async fn new_player(State(node): Shared, visitor: Visitor) -> Result<Response, ApiError> {
    let (token, _) = issue_token(&node, &visitor)?;
    Ok((StatusCode::CREATED, visitor.cookies(&token), Json(NewPlayer { token })).into_response())
}

/// Renews a valid cookie or sets a new one, without showing the token to scripts.
#[utoipa::path(post, path = "/api/session", security(()),
    responses((status = 200, description = "Who you are, and how this server is set up", body = Session)))]
pub async fn session(State(node): Shared, mut visitor: Visitor) -> Result<Response, ApiError> {
    let (token, player) =
        visitor.identity.take().map_or_else(|| issue_token(&node, &visitor), Ok)?;
    let session = Session {
        author: player.author(),
        name: player.friendly_name(),
        mood: player.mood(),
        animal: player.animal(),
        public_url: node.settings.public_url.as_ref().map(ToString::to_string),
        lan_url: node.settings.lan_url.clone(),
        lobby_chat: node.settings.has_lobby_chat(),
        chat: node.settings.chat,
    };
    Ok((visitor.cookies(&token), Json(session)).into_response())
}

/// Opens a room with you in seat 0. With no open seat it deals at once.
#[utoipa::path(post, path = "/api/rooms", request_body = NewRoom,
    responses((status = 201, description = "The room's code", body = CreatedRoom)))]
pub async fn create_room(
    State(node): Shared,
    caller: Caller,
    body: Bytes,
) -> Result<Response, ApiError> {
    let (setup, Introduction { name, animal }) = NewRoom::parse(&body)?;
    node.limits.rooms_by_player.spend(caller.player, node.now())?;
    node.limits.rooms_by_address.spend(caller.address, node.now())?;
    let name = optional_name(name, Audience::Room).await?;
    let code = rooms::create(&node, &setup, caller.player, Introduction { name, animal }).await?;
    Ok((StatusCode::CREATED, Json(CreatedRoom { code })).into_response())
}

/// Says whether a room has a seat free, without taking it.
#[utoipa::path(get, path = "/api/rooms/{code}",
    params(("code" = String, Path, example = "K7XQ2M"),
        ("presence" = Option<String>, Query, description = "With any value or none, adds `deserted`")),
    responses((status = 200, description = "The room in brief", body = RoomSummary)))]
pub async fn room_summary(
    State(node): Shared,
    caller: Caller,
    code: TypedCode,
    RawQuery(query): RawQuery,
) -> Result<Json<RoomSummary>, ApiError> {
    let mut room = summary(&node, caller, code).await?;
    if query.unwrap_or_default().split('&').any(|pair| pair.split('=').next() == Some("presence")) {
        room.deserted = Some(rooms::is_deserted(&node, room.code).await?);
    }
    Ok(Json(room))
}

/// Takes the first open seat. A player who is already seated gets the same seat again.
#[utoipa::path(post, path = "/api/rooms/{code}/join", request_body = Option<JoinRequest>,
    params(("code" = String, Path, example = "K7XQ2M")),
    responses((status = 200, description = "Your seat", body = Joined)))]
pub async fn join_room(
    State(node): Shared,
    caller: Caller,
    code: TypedCode,
    body: Bytes,
) -> Result<Json<Joined>, ApiError> {
    let (player, texts) = (caller.player, &node.limits.texts);
    let JoinRequest { name: typed, animal } = JoinRequest::parse(&body)?;
    // A program may knock again and again with a good name, so only a refused one uses up a try.
    if typed.is_some() {
        texts.check(player, node.now())?;
    }
    node.limits.commands.spend(player, node.now())?;
    let name = optional_name(typed, Audience::Room).await;
    let name = name.inspect_err(|_| drop(texts.spend(player, node.now())))?;
    let guest = Introduction { name, animal };
    let seat = with_typed_code(&node, caller, code, |code| rooms::join(&node, code, player, guest));
    Ok(Json(Joined { seat: seat.await? }))
}

/// What a seated player may have missed: up to 32 changes of the current round.
#[utoipa::path(get, path = "/api/rooms/{code}/history",
    params(("code" = String, Path, example = "K7XQ2M")),
    responses((status = 200, description = "The changes, with no hidden card", body = History)))]
pub async fn room_history(
    State(node): Shared,
    caller: Caller,
    code: TypedCode,
) -> Result<Response, ApiError> {
    let records =
        with_room(&node, caller, code, |code| rooms::history(&node, code, caller.player)).await?;
    let changes = records.iter().map(|(version, record)| PastChange {
        version: *version,
        events: record.seen_from(Watcher).collect(),
    });
    Ok(Json(History { changes: changes.collect() }).into_response())
}

/// The WebSocket of a room, for a seated player.
#[utoipa::path(get, path = "/api/rooms/{code}/socket",
    params(("code" = String, Path, example = "K7XQ2M")),
    responses((status = 101, description = "The socket is open")))]
pub async fn room_socket(
    State(node): Shared,
    caller: Caller,
    code: TypedCode,
    handshake: Option<Handshake>,
) -> Result<Response, ApiError> {
    let Some(handshake) = handshake else {
        let room = summary(&node, caller, code).await?;
        return Err(if room.seated {
            refuse_plain_request(&node)
        } else {
            Refusal::NotSeated.into()
        });
    };
    let admission = Admission::new(&node, caller, Purpose::Playing)?;
    let link = with_room(&node, caller, code, |code| rooms::connect(&node, code, caller.player));
    Ok(admission.open(handshake, link.await?))
}

/// The WebSocket of a room, for anyone who wants to watch or to wait for a seat.
#[utoipa::path(get, path = "/api/rooms/{code}/watch",
    params(("code" = String, Path, example = "K7XQ2M")),
    responses((status = 101, description = "The socket is open")))]
pub async fn watch_socket(
    State(node): Shared,
    caller: Caller,
    code: TypedCode,
    handshake: Option<Handshake>,
) -> Result<Response, ApiError> {
    let Some(handshake) = handshake else {
        summary(&node, caller, code).await?;
        return Err(refuse_plain_request(&node));
    };
    let admission = Admission::new(&node, caller, Purpose::Watching)?;
    let link = with_room(&node, caller, code, |code| rooms::watch(&node, code, caller.player));
    Ok(admission.open(handshake, link.await?))
}

/// The WebSocket of the global chat.
#[utoipa::path(get, path = "/api/lobby/socket",
    responses((status = 101, description = "The socket is open")))]
pub async fn lobby_socket(
    State(node): Shared,
    caller: Caller,
    headers: HeaderMap,
    handshake: Option<Handshake>,
) -> Result<Response, ApiError> {
    if !node.settings.has_lobby_chat() {
        return Err(ApiError::new(Reason::LobbyOff, "The lobby chat is off on this server."));
    }
    let handshake = handshake.ok_or_else(|| refuse_plain_request(&node))?;
    node.limits.commands.spend(caller.player, node.now())?;
    let hosts = OwnHosts::new(&node.settings, origin_as_addressed(&headers, &node.settings));
    let admission = Admission::new(&node, caller, Purpose::Lobby)?.taking_invites(hosts);
    let link = node.lobby.clone().connect(caller.player).await;
    Ok(admission.open(handshake, link.ok_or_else(ApiError::unavailable)??))
}

/// Whether this node can store moves.
#[utoipa::path(get, path = "/healthz", security(()),
    responses((status = 200, description = "It can", body = Object)))]
pub async fn health(State(node): Shared) -> Result<Json<serde_json::Value>, ApiError> {
    if !node.health.is_up() {
        return Err(ApiError::new(Reason::DatabaseDown, "The database is unavailable."));
    }
    Ok(Json(serde_json::json!({ "status": "ok" })))
}

async fn summary(
    node: &Arc<Node>,
    caller: Caller,
    code: TypedCode,
) -> Result<RoomSummary, ApiError> {
    with_room(node, caller, code, |code| rooms::summarise(node, code, caller.player)).await
}

fn issue_token(node: &Node, visitor: &Visitor) -> Result<(String, PlayerId), ApiError> {
    node.limits.tokens.spend(visitor.address, node.now())?;
    Ok(node.tokens.issue())
}

fn refuse_plain_request(node: &Node) -> ApiError {
    if node.proxy_warning.is_due(node.now()) {
        tracing::warn!(
            "a request for a WebSocket came without its handshake; \
             a proxy in front must pass on the Upgrade and Connection headers"
        );
    }
    ApiError::new(Reason::NotASocket, "Open this address as a WebSocket.")
}
