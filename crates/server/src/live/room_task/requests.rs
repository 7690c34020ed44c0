//! What a room does when it is asked.

use wild8_room::{ChatMode, Introduction, PlayerId, Record, Refusal, Status};
use wild8_rules::Seat;

use super::RoomTask;
use crate::{
    live::{fair_clock::Trouble, states::States},
    mail::{Listener, ListenerId, Request},
    protocol::{ApiError, Closing, RoomSummary},
};

impl RoomTask {
    /// A reply is dropped when its asker has gone; a failed sync is made up by the next poll.
    pub(super) async fn handle(&mut self, request: Request) {
        match request {
            Request::Command(envelope) if self.watchers.has(envelope.from) => {
                self.answer_watcher(envelope);
            }
            Request::Command(envelope) => {
                self.hear(envelope.from);
                self.answer_command(envelope).await;
            }
            Request::SignOfLife(socket) => self.hear(socket),
            Request::Connect(listener, reply) => drop(reply.send(self.connect(listener).await)),
            Request::Watch(listener, reply) => drop(reply.send(self.admit_watcher(listener).await)),
            Request::Join { player, name, reply } => {
                drop(reply.send(self.join(player, name).await));
            }
            Request::Summarise(player, reply) => drop(reply.send(self.summarise(player).await)),
            Request::IsDeserted(reply) => drop(reply.send(self.is_deserted().await)),
            Request::History(player, reply) => drop(reply.send(self.history(player).await)),
            Request::BotSays(_) if self.replica.room.check_chat().is_err() => {}
            Request::BotSays(reply) => self.chat.say_as_bot(reply, &mut self.listeners).await,
            Request::Refresh if self.has_no_sockets() => {}
            Request::Refresh => drop(self.sync_with_peers().await),
            Request::Surveyed(survey, asked) => drop(self.follow(&survey, asked).await),
            Request::Relay(_) if self.node.settings.chat == ChatMode::Off => {}
            Request::Relay(frame) => self.tell_everyone(&frame.into()),
            Request::Deleted => self.ending = Some(Closing::RoomGone),
            Request::CutOff => self.send_away(),
            Request::Wake | Request::IsPosted(..) => {}
        }
    }

    fn send_away(&mut self) {
        self.watchers.listeners.close(|_| Some(Closing::TryAgain));
        // A lone player's clock cannot run anywhere else.
        if self.replica.room.humans().count() > 1 {
            self.listeners.close(|_| Some(Closing::TryAgain));
        }
    }

    fn hear(&mut self, socket: ListenerId) {
        if self.clock.hear(self.node.now(), socket) {
            self.show(&[]);
        }
    }

    async fn connect(&mut self, listener: Listener) -> Result<(), ApiError> {
        // A socket that has just closed must not make this one look like a second tab.
        self.take_attendance().await;
        self.sync_with_peers().await.inspect_err(|_| self.report(Trouble::Failure))?;
        self.catch_up().await?;
        if self.replica.room.seat_kept_for(listener.player).is_some() {
            self.return_to_seat(listener.player).await?;
        }
        let seat = self.seat_of(listener.player)?;
        let lines = self.chat.history(&mut self.listeners).await;
        let lines = lines.inspect_err(|_| self.report(Trouble::Failure))?;
        let sockets = self.listeners.sockets().chain([(listener.id, listener.player)]);
        if self.clock.set_sockets(self.node.now(), sockets) {
            self.show(&[]);
        }
        let states = States::new(&self.replica, &[], self.context(), self.node.settings.chat);
        let state = states.frame(Some(seat));
        self.listeners.welcome(listener, std::iter::once(state).chain(lines));
        Ok(())
    }

    async fn join(&mut self, player: PlayerId, name: Introduction) -> Result<Seat, ApiError> {
        self.last_wanted = self.node.now();
        self.sync_with_peers().await?;
        let advance =
            self.change(|room, context| Ok(room.join_as(player, name.clone(), context)?)).await?;
        advance.inspect(|advance| self.close_unseated(advance));
        self.seat_of(player)
    }

    async fn return_to_seat(&mut self, player: PlayerId) -> Result<(), ApiError> {
        let returned = self.change(|room, context| {
            room.has_seat_for(player).then_some(()).ok_or(Refusal::NotSeated)?;
            Ok(room.join(player, None, context)?)
        });
        returned.await?.inspect(|advance| self.close_unseated(advance));
        Ok(())
    }

    async fn summarise(&mut self, player: PlayerId) -> Result<RoomSummary, ApiError> {
        self.last_wanted = self.node.now();
        self.catch_up().await?;
        let room = &self.replica.room;
        Ok(RoomSummary {
            code: self.replica.code,
            rules: room.rules(),
            status: room.status(),
            open_seats: room.open_seats(),
            seated: room.has_seat_for(player),
            removed: room.has_removed(player),
            no_watching: room.check_sociable().is_ok()
                && matches!(
                    room.check_new_watcher(player, self.context()),
                    Err(Refusal::NotWatchable | Refusal::GalleryFull)
                ),
            deserted: None,
        })
    }

    async fn is_deserted(&mut self) -> Result<bool, ApiError> {
        self.take_attendance().await;
        self.sync_with_peers().await?;
        Ok(self.clock.attendance().since().is_none())
    }

    async fn history(&mut self, player: PlayerId) -> Result<Vec<(u64, Record)>, ApiError> {
        self.last_wanted = self.node.now();
        self.catch_up().await?;
        self.seat_of(player)?;
        match self.replica.room.status() {
            // The last round's seat numbers may name other people now.
            Status::Waiting => Ok(Vec::new()),
            Status::Playing | Status::Finished => self.replica.history(&self.node).await,
        }
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Result<Seat, ApiError> {
        Ok(self.replica.room.seat_of(player).ok_or(Refusal::NotSeated)?)
    }
}
