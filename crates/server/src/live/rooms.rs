//! What can be asked of a room, which is loaded and given a task if it has none.

use std::sync::Arc;

use wild8_room::{Attendance, Introduction, PlayerId, Record, Room, RoomCode, Setup};
use wild8_rules::Seat;

use super::{replica::Replica, room_task::RoomTask};
use crate::{
    mail::{Link, Mailbox, Request},
    node::Node,
    protocol::{ApiError, RoomSummary},
};

const CODE_ATTEMPTS: usize = 8;
/// A room's task may end just as it is asked; the next attempt starts another.
const ASK_ATTEMPTS: usize = 3;

pub async fn create(
    node: &Arc<Node>,
    setup: &Setup,
    creator: PlayerId,
    name: Introduction,
) -> Result<RoomCode, ApiError> {
    let nobody = Attendance::new(node.now());
    let (room, record) = Room::create_as(setup, creator, name, node.context(&nobody))?;
    check_space(node)?;
    for _ in 0..CODE_ATTEMPTS {
        let code = RoomCode::random(&mut rand::rng());
        if let Some(replica) = Replica::create(node, code, &room, &record).await? {
            start_task(node, replica);
            return Ok(code);
        }
    }
    Err(ApiError::unavailable())
}

pub async fn join(
    node: &Arc<Node>,
    code: RoomCode,
    player: PlayerId,
    name: Introduction,
) -> Result<Seat, ApiError> {
    ask(node, code, |room| room.ask(|reply| Request::Join { player, name: name.clone(), reply }))
        .await
}

pub async fn summarise(
    node: &Arc<Node>,
    code: RoomCode,
    player: PlayerId,
) -> Result<RoomSummary, ApiError> {
    ask(node, code, |room| room.ask(|reply| Request::Summarise(player, reply))).await
}

pub async fn is_deserted(node: &Arc<Node>, code: RoomCode) -> Result<bool, ApiError> {
    ask(node, code, |room| room.ask(Request::IsDeserted)).await
}

pub async fn history(
    node: &Arc<Node>,
    code: RoomCode,
    player: PlayerId,
) -> Result<Vec<(u64, Record)>, ApiError> {
    ask(node, code, |room| room.ask(|reply| Request::History(player, reply))).await
}

pub async fn connect(node: &Arc<Node>, code: RoomCode, player: PlayerId) -> Result<Link, ApiError> {
    ask(node, code, |room| room.connect(player)).await
}

pub async fn watch(node: &Arc<Node>, code: RoomCode, player: PlayerId) -> Result<Link, ApiError> {
    ask(node, code, |room| room.watch(player)).await
}

async fn ask<T, F>(
    node: &Arc<Node>,
    code: RoomCode,
    question: impl Fn(Mailbox) -> F,
) -> Result<T, ApiError>
where
    F: Future<Output = Option<Result<T, ApiError>>>,
{
    for _ in 0..ASK_ATTEMPTS {
        let mailbox = match node.rooms.with_code(code) {
            Some(mailbox) => mailbox,
            None => {
                let replica = Replica::load(node, code).await?;
                check_space(node)?;
                start_task(node, replica)
            }
        };
        if let Some(answer) = question(mailbox).await {
            return answer;
        }
    }
    Err(ApiError::unavailable())
}

fn check_space(node: &Node) -> Result<(), ApiError> {
    if node.rooms.count() < node.settings.max_live_rooms {
        Ok(())
    } else {
        Err(ApiError::server_full())
    }
}

/// Starts the room's task, unless another request has just done so.
fn start_task(node: &Arc<Node>, replica: Replica) -> Mailbox {
    let (mailbox, inbox) = Mailbox::new();
    match node.rooms.list(replica.code, replica.id, mailbox.clone()) {
        Ok(listing) => {
            node.tasks
                .spawn(RoomTask::new(node.clone(), replica, mailbox.clone()).run(inbox, listing));
            mailbox
        }
        Err(listed) => listed,
    }
}
