//! How a room is stored, and the only way back from there.
//!
//! Format 2 is [`Room`] as serde writes it. A field or a value that this release does not know is
//! refused, so the format grows without a new number: a new field has a default and is written only
//! when it differs, and a node that lacks it leaves just those rooms untouched.

mod format1;

use serde::Deserialize;
use wild8_rules::{Impossible, Seat, StoredRound};

use super::{Milestone, Room, Step};
use crate::{PlayerId, game::Game, occupant::Occupant, settings::Settings};

/// The number of the snapshot's shape. A change that an older release would misread needs a new
/// one, a migration in [`Room::from_snapshot`] and a fixture.
pub const FORMAT: u32 = 2;

/// Never holds any of the snapshot's text, which has hands in it and may end up in a log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SnapshotError {
    #[error("it was saved in format {0} by a newer release")]
    Newer(u32),
    #[error("its snapshot holds something that this release does not know")]
    Unfamiliar,
    #[error("its snapshot is malformed at byte {0}")]
    Malformed(usize),
    #[error("its snapshot is inconsistent: {0}")]
    Inconsistent(#[from] Impossible),
}

/// A room as it was read, which may be impossible.
#[derive(Deserialize)]
pub(super) struct StoredRoom {
    settings: Settings,
    seats: Vec<Option<Occupant>>,
    host: Seat,
    removed: Vec<PlayerId>,
    step: Step,
    rounds_dealt: u32,
    last_starter: Option<Seat>,
    game: Option<Game<StoredRound>>,
    luck: u64,
    milestones: Vec<Milestone>,
    #[serde(default)]
    match_is_won: bool,
    #[serde(default)]
    untimed: Vec<Seat>,
}

impl TryFrom<StoredRoom> for Room {
    type Error = Impossible;

    fn try_from(stored: StoredRoom) -> Result<Room, Impossible> {
        let (count, game) = (stored.seats.len(), stored.game.map(Game::checked).transpose()?);
        if stored.settings.check_seat_count(count).is_err()
            || stored.host.index() >= count
            || game.as_ref().is_some_and(|game| game.notes.len() != count)
        {
            return Err(Impossible::Seats);
        }
        Ok(Room {
            settings: stored.settings,
            seats: stored.seats,
            host: stored.host,
            removed: stored.removed,
            step: stored.step,
            rounds_dealt: stored.rounds_dealt,
            last_starter: stored.last_starter,
            game,
            luck: stored.luck,
            milestones: stored.milestones,
            match_is_won: stored.match_is_won,
            untimed: stored.untimed,
        })
    }
}

impl Room {
    pub fn to_snapshot(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    /// Opens a room stored in any released format. No move is replayed, but the room must be one
    /// that can be played on.
    pub fn from_snapshot(format: u32, snapshot: &str) -> Result<Room, SnapshotError> {
        Ok(match format {
            ..=1 => {
                serde_json::from_str::<format1::Room>(snapshot).map_err(malformed)?.migrate()?
            }
            FORMAT => read_whole(snapshot)?.try_into()?,
            newer => return Err(SnapshotError::Newer(newer)),
        })
    }
}

/// Sound JSON that does not fit is far likelier a later release's than damage.
fn read_whole(snapshot: &str) -> Result<StoredRoom, SnapshotError> {
    let (mut json, mut is_whole) = (serde_json::Deserializer::from_str(snapshot), true);
    match serde_ignored::deserialize(&mut json, |_| is_whole = false) {
        Ok(room) if is_whole => json.end().map(|()| room).map_err(malformed),
        Err(error) if !error.is_data() => Err(malformed(error)),
        _ => Err(SnapshotError::Unfamiliar),
    }
}

fn malformed(error: serde_json::Error) -> SnapshotError {
    SnapshotError::Malformed(error.column())
}
