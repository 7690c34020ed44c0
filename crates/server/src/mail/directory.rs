use std::{collections::BTreeMap, sync::Arc};

use parking_lot::Mutex;
use wild8_room::RoomCode;
use wild8_store::RoomId;

use super::{Mailbox, Request};

/// The rooms that are in this node's memory.
#[derive(Default)]
pub struct Directory(Arc<Mutex<Entries>>);

#[derive(Default)]
struct Entries {
    ids: BTreeMap<RoomCode, RoomId>,
    mailboxes: BTreeMap<RoomId, Mailbox>,
}

/// A room's entry in the directory. It goes when the task ends, even by a panic, and the next
/// visitor then loads the room again.
pub struct Listing {
    entries: Arc<Mutex<Entries>>,
    code: RoomCode,
}

impl Directory {
    /// Lists a room, or gives the mailbox under which it is listed already.
    pub fn list(&self, code: RoomCode, id: RoomId, mailbox: Mailbox) -> Result<Listing, Mailbox> {
        let mut entries = self.0.lock();
        if let Some(listed) = entries.with_code(code) {
            return Err(listed);
        }
        entries.ids.insert(code, id);
        entries.mailboxes.insert(id, mailbox);
        metrics::gauge!("wild8_live_rooms").increment(1);
        Ok(Listing { entries: self.0.clone(), code })
    }

    pub fn with_code(&self, code: RoomCode) -> Option<Mailbox> {
        self.0.lock().with_code(code)
    }

    pub fn with_id(&self, id: RoomId) -> Option<Mailbox> {
        self.0.lock().mailboxes.get(&id).cloned()
    }

    pub fn ids(&self) -> Vec<RoomId> {
        self.0.lock().mailboxes.keys().copied().collect()
    }

    pub fn count(&self) -> usize {
        self.0.lock().ids.len()
    }

    pub fn hint_all(&self, request: impl Fn() -> Request) {
        let mailboxes: Vec<Mailbox> = self.0.lock().mailboxes.values().cloned().collect();
        mailboxes.iter().for_each(|mailbox| mailbox.hint(request()));
    }
}

impl Entries {
    fn with_code(&self, code: RoomCode) -> Option<Mailbox> {
        self.mailboxes.get(self.ids.get(&code)?).cloned()
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        let mut entries = self.entries.lock();
        if let Some(id) = entries.ids.remove(&self.code) {
            entries.mailboxes.remove(&id);
        }
        metrics::gauge!("wild8_live_rooms").decrement(1);
    }
}
