//! A room's chat and reactions, and what Wild8 Bot is told of its table.

use wild8_chat::{Company, Question, Table};
use wild8_room::PlayerId;
use wild8_rules::Watcher;

use super::RoomTask;
use crate::{
    live::chat_feed::ChatFeed,
    protocol::{ApiError, ChatContent, Emoji, ServerMessage},
};

impl RoomTask {
    pub(super) async fn say(&mut self, player: PlayerId, text: String) -> Result<(), ApiError> {
        self.post(player, ChatContent::typed(&text, None)).await?;
        let room = &self.replica.room;
        let company = match (room.has_bot(), room.humans().count() == 1) {
            (true, true) => Company::Bots,
            (false, false) => Company::People,
            _ => Company::Mixed,
        };
        self.chat.invite_answer(text, self.public_settings(player), company, self.mailbox.clone());
        Ok(())
    }

    pub(super) async fn ask_bot(
        &mut self,
        player: PlayerId,
        question: Question,
    ) -> Result<(), ApiError> {
        self.post(player, question.into()).await?;
        ChatFeed::request_answer(question, self.public_settings(player), self.mailbox.clone());
        Ok(())
    }

    pub(super) async fn react(&mut self, player: PlayerId, emoji: Emoji) -> Result<(), ApiError> {
        self.check_reactions().await?;
        let frame = ServerMessage::Reaction { seat: self.seat_of(player)?, emoji }.frame();
        self.tell_everyone(&frame);
        self.node.store.signal(self.replica.id, frame.to_string());
        Ok(())
    }

    async fn post(&mut self, player: PlayerId, content: ChatContent) -> Result<(), ApiError> {
        self.check_chat().await?;
        let name = self.replica.room.name_of(self.seat_of(player)?).unwrap_or_default().to_owned();
        self.chat.say(player, name, content, &mut self.listeners).await
    }

    /// As they hold for the asker, whom the host may have taken off the clock.
    fn public_settings(&self, asker: PlayerId) -> Table {
        let view = self.replica.room.view(self.replica.code, Watcher, self.context());
        let mut table = Table::playing(view.rules.under(view.house_rules));
        let seat = self.replica.room.seat_of(asker).and_then(|seat| view.seats.get(seat.index()));
        table.turn_seconds = view.turn_seconds.filter(|_| seat.is_none_or(|seat| seat.timed));
        table.has_lobby = self.node.settings.has_lobby_chat();
        table.goal = view.goal;
        table.watchable = view.watchable;
        table
    }
}
