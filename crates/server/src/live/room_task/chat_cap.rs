//! What may be sent at a table: the least that its host and the server allow.

use wild8_room::{ChatMode, Room};

use super::RoomTask;
use crate::protocol::{ApiError, Reason};

impl RoomTask {
    pub(super) async fn check_chat(&mut self) -> Result<(), ApiError> {
        self.check_latest(Room::check_chat).await?;
        if self.node.settings.chat != ChatMode::Open {
            return Err(ApiError::new(Reason::ChatOff, "Chat is off on this server."));
        }
        Ok(())
    }

    pub(super) async fn check_reactions(&mut self) -> Result<(), ApiError> {
        self.check_latest(Room::check_reactions).await?;
        if self.node.settings.chat == ChatMode::Off {
            return Err(ApiError::new(Reason::ReactionsOff, "Reactions are off on this server."));
        }
        Ok(())
    }
}
