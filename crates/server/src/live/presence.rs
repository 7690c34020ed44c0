use serde::{Deserialize, Serialize};
use wild8_room::{Gallery, PlayerId, Time};
use wild8_store::{RoomId, Store};

/// What a node tells the others about one room: who plays through it, since when anyone has,
/// and who watches.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub players: Vec<PlayerId>,
    pub since: Time,
    #[serde(default)]
    pub gallery: Gallery,
}

/// This node's claim on a room, as the database has it.
#[derive(Default)]
pub struct Presence {
    published: Option<Claim>,
    in_doubt: bool,
}

impl Presence {
    /// Writes `claim` if it is news. After a failure the next call tries again.
    pub async fn publish(&mut self, claim: Option<Claim>, store: &dyn Store, room: RoomId) {
        if claim != self.published || self.in_doubt {
            let text = claim.as_ref().and_then(|claim| serde_json::to_string(claim).ok());
            // A failed write may have landed or not.
            self.in_doubt = store.set_presence(room, text).await.is_err();
            self.published = claim;
        }
    }

    /// In a long outage the store may have forgotten us.
    pub fn doubt(&mut self) {
        self.in_doubt = true;
    }

    /// Whether the other nodes surely know that nobody is connected here.
    pub fn is_withdrawn(&self) -> bool {
        self.published.is_none() && !self.in_doubt
    }
}
