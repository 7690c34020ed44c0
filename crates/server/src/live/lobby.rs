use std::sync::Arc;

use wild8_room::PlayerId;
use wild8_store::Channel;

use super::chat_feed::ChatFeed;
use crate::{
    mail::{Envelope, Inbox, Listeners, Request},
    node::Node,
    protocol::{ApiError, Closing, Command, Reason},
};

/// The global chat.
struct Lobby {
    node: Arc<Node>,
    listeners: Listeners,
    chat: ChatFeed,
}

pub async fn run_lobby(node: Arc<Node>, mut inbox: Inbox) {
    let chat = ChatFeed::new(node.clone(), Channel::Lobby);
    let mut lobby = Lobby { node: node.clone(), listeners: Listeners::default(), chat };
    while let Some(Some(request)) = node.stopping.run_until_cancelled(inbox.recv()).await {
        lobby.handle(*request).await;
        lobby.listeners.take_stock();
    }
    lobby.listeners.close(|_| Some(Closing::Restarting));
}

impl Lobby {
    async fn handle(&mut self, request: Request) {
        let Lobby { listeners, chat, .. } = self;
        match request {
            Request::Connect(listener, reply) => {
                let history = chat.history(listeners).await;
                reply.send(history.map(|frames| listeners.welcome(listener, frames))).ok();
            }
            Request::Command(Envelope { from, player, id, command, .. }) => {
                let outcome = self.carry_out(player, command).await;
                self.listeners.reply(from, id, outcome);
            }
            Request::BotSays(text) => chat.say_as_bot(text, listeners).await,
            Request::Refresh if !listeners.is_empty() => chat.catch_up(listeners).await,
            _ => {}
        }
    }

    async fn carry_out(
        &mut self,
        player: PlayerId,
        command: Result<Command, ApiError>,
    ) -> Result<(), ApiError> {
        match command? {
            Command::Chat { text, name, invite } => {
                let name = name.unwrap_or_else(|| player.friendly_name());
                self.chat.say(player, name, &text, invite, &mut self.listeners).await?;
                if invite.is_none() {
                    self.chat.invite_answer(text, false, self.node.lobby.clone());
                }
                Ok(())
            }
            Command::Ping => Ok(()),
            _ => Err(ApiError::new(Reason::LobbyChatOnly, "The lobby takes only chat.")),
        }
    }
}
