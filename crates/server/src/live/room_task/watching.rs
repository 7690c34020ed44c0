//! What a room does for those who only watch.

use wild8_room::{Introduction, PlayerId, Refusal};
use wild8_rules::Seat;

use super::RoomTask;
use crate::{
    live::replica::Advance,
    mail::{Envelope, Listener, ListenerId},
    protocol::{ApiError, Command},
};

impl RoomTask {
    pub(super) async fn admit_watcher(&mut self, listener: Listener) -> Result<(), ApiError> {
        self.take_attendance().await;
        self.sync_with_peers().await?;
        self.catch_up().await?;
        self.replica.room.check_new_watcher(listener.player, self.context())?;
        // The newcomer changes the count, so everybody is sent a state, and that is their first.
        self.watchers.listeners.welcome(listener, []);
        self.watchers.take_stock();
        self.clock.set_gallery(self.watchers.gallery().clone());
        self.show(&[]);
        Ok(())
    }

    pub(super) fn answer_watcher(&mut self, envelope: Envelope) {
        let Envelope { from, player, id, command, .. } = envelope;
        let outcome = command.and_then(|command| match command {
            Command::Ping => Ok(()),
            Command::AskSeat { name, animal, seat } => {
                self.ask_seat((from, player), Introduction { name, animal }, seat)
            }
            _ => Err(Refusal::NotSeated.into()),
        });
        self.watchers.listeners.reply(from, id, outcome);
        // Whoever asks may have a seat already.
        self.watchers.dismiss(&self.replica.room);
    }

    fn ask_seat(
        &mut self,
        asker: (ListenerId, PlayerId),
        name: Introduction,
        seat: Option<Seat>,
    ) -> Result<(), ApiError> {
        seat.map(|seat| self.replica.room.check_seat(seat)).transpose()?;
        let at = self.clock.attendance().gallery().end_of_queue(self.node.now());
        self.watchers.ask(asker, name, seat, at);
        self.count_watchers();
        Ok(())
    }

    /// Before `advance` is shown, or the host would see a request for the wrong seat.
    pub(super) fn renumber_requests(&mut self, advance: &Advance) {
        if self.watchers.renumber(&advance.before, &self.replica.room) {
            self.clock.set_gallery(self.watchers.gallery().clone());
        }
    }

    /// Shows any change in who watches or waits, and says whether to look again.
    pub(super) fn count_watchers(&mut self) -> bool {
        let has_changed = self.watchers.take_stock();
        if has_changed && self.clock.set_gallery(self.watchers.gallery().clone()) {
            self.show(&[]);
        }
        has_changed
    }

    /// Seats the head of the queue if they watch through this node, which alone knows that they are
    /// still there. Says whether it did; after a failure, the next request or recovery tries again.
    pub(super) async fn seat_from_queue(&mut self) -> bool {
        let next = self.replica.room.next_from_queue(self.context());
        let is_ours = next.is_some_and(|player| self.watchers.is_asking(player));
        if !is_ours || !self.node.health.is_up() {
            return false;
        }
        let seated = self.change(|room, context| match room.next_from_queue(context) == next {
            true => Ok(room.seat_from_queue(context)?),
            false => Ok((room.clone(), Default::default())),
        });
        let Ok(advance) = seated.await else { return false };
        if let Some(advance) = advance {
            self.close_unseated(&advance);
        }
        true
    }
}
