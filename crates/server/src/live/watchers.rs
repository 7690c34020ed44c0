//! This node's sockets that only watch a room.

use wild8_room::{Gallery, Introduction, PlayerId, Room, Time};
use wild8_rules::Seat;

use crate::{
    mail::{ListenerId, Listeners},
    protocol::Closing,
};

#[derive(Default)]
pub struct Watchers {
    pub listeners: Listeners,
    /// The sockets that have asked for a seat. A player's other sockets, such as a TV, only watch.
    askers: Vec<ListenerId>,
    gallery: Gallery,
    has_changed: bool,
}

impl Watchers {
    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub fn has(&self, socket: ListenerId) -> bool {
        self.listeners.sockets().any(|(id, _)| id == socket)
    }

    pub fn is_asking(&self, player: PlayerId) -> bool {
        self.listeners.sockets().any(|(id, other)| other == player && self.askers.contains(&id))
    }

    pub fn ask(
        &mut self,
        (socket, player): (ListenerId, PlayerId),
        name: Introduction,
        seat: Option<Seat>,
        at: Time,
    ) {
        if !self.askers.contains(&socket) {
            self.askers.push(socket);
        }
        self.gallery.ask(player, name, seat, at);
        self.has_changed = true;
    }

    /// Closes the sockets that `room` has seated or shut out.
    pub fn dismiss(&mut self, room: &Room) {
        self.listeners.close_each(|listener| match room.check_watcher(listener.player) {
            Err(_) => Some(Closing::NotWatchable),
            Ok(()) if !self.askers.contains(&listener.id) => None,
            Ok(()) => room.seat_of(listener.player).map(|_| Closing::Seated),
        });
    }

    /// Keeps the requests pointing at the same seats. Says whether any names one.
    pub fn renumber(&mut self, before: &Room, room: &Room) -> bool {
        let names_seats = self.gallery.claims() > 0;
        self.gallery.renumber(|seat| room.seat_since(before, seat));
        names_seats
    }

    /// Forgets closed sockets and their requests. Says whether the gallery may have changed.
    pub fn take_stock(&mut self) -> bool {
        if self.listeners.take_stock() {
            let asking = self.listeners.sockets().filter(|(id, _)| self.askers.contains(id));
            let (askers, players): (Vec<_>, Vec<_>) = asking.unzip();
            let watchers = self.listeners.sockets().map(|(_, player)| player).collect();
            self.gallery.set_watchers(watchers, &players);
            (self.askers, self.has_changed) = (askers, true);
        }
        std::mem::take(&mut self.has_changed)
    }
}
