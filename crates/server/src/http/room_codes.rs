//! Finding the room that was typed, and keeping anyone from guessing codes at speed.

use std::sync::Arc;

use axum::extract::{Path, rejection::PathRejection};
use wild8_room::RoomCode;

use super::{caller::Caller, invites};
use crate::{
    live::rooms,
    node::Node,
    protocol::{ApiError, ErrorCode},
};

pub type TypedCode = Result<Path<String>, PathRejection>;

/// A code as typed, or the one at the end of an invite link, which a sentence may have punctuated.
fn read_code(typed: &str) -> Option<RoomCode> {
    let path = typed.split(['?', '#']).next()?;
    let is_trailing = |c: char| !c.is_alphanumeric() && !c.is_control() || c.is_whitespace();
    path.trim_end_matches(is_trailing).rsplit('/').next()?.parse().ok()
}

/// Runs `work` on the room that was typed, at the cost of a command.
pub async fn with_room<T, F: Future<Output = Result<T, ApiError>>>(
    node: &Arc<Node>,
    caller: Caller,
    typed: TypedCode,
    work: impl FnOnce(RoomCode) -> F,
) -> Result<T, ApiError> {
    node.limits.commands.spend(caller.player, node.now())?;
    with_typed_code(node, caller, typed, work).await
}

/// For a caller that has paid for the command already.
pub async fn with_typed_code<T, F: Future<Output = Result<T, ApiError>>>(
    node: &Arc<Node>,
    caller: Caller,
    typed: TypedCode,
    work: impl FnOnce(RoomCode) -> F,
) -> Result<T, ApiError> {
    let code = typed.ok().and_then(|typed| read_code(&typed));
    check_may_guess(node, caller, code).await?;
    let Some(code) = code else {
        count_wrong_guess(node, caller)?;
        return Err(ApiError::room_not_found());
    };
    let result = work(code).await;
    // Or a few dead invites in the lobby would lock out all who read it.
    if is_miss(&result) && !invites::is_posted(node, code).await {
        count_wrong_guess(node, caller)?;
    }
    result
}

/// Whoever posts a code in the lobby answers for it if it is wrong, since its readers do not.
pub async fn vouch_for(node: &Arc<Node>, caller: Caller, code: RoomCode) -> Result<(), ApiError> {
    check_may_guess(node, caller, Some(code)).await?;
    if is_miss(&rooms::summarise(node, code, caller.player).await) {
        count_wrong_guess(node, caller)?;
    }
    Ok(())
}

async fn check_may_guess(
    node: &Arc<Node>,
    Caller { player, address }: Caller,
    code: Option<RoomCode>,
) -> Result<(), ApiError> {
    let (limits, now) = (&node.limits, node.now());
    let may_guess = limits.wrong_codes_by_player.check(player, now);
    if let Err(limited) = may_guess.and(limits.wrong_codes_by_address.check(address, now)) {
        // Right guesses are refused too, or they would stand out; but nobody loses their own seat.
        let room = rooms::summarise(node, code.ok_or_else(|| limited.clone())?, player).await;
        if !room.is_ok_and(|room| room.seated) {
            return Err(limited);
        }
    }
    Ok(())
}

fn is_miss<T>(result: &Result<T, ApiError>) -> bool {
    result.as_ref().is_err_and(|error| error.code == ErrorCode::RoomNotFound)
}

fn count_wrong_guess(node: &Node, caller: Caller) -> Result<(), ApiError> {
    node.limits.wrong_codes_by_player.spend(caller.player, node.now())?;
    node.limits.wrong_codes_by_address.spend(caller.address, node.now())
}
