use std::sync::Arc;

use wild8_chat::{Company, Table};
use wild8_room::PlayerId;
use wild8_rules::RuleSetName;
use wild8_store::Channel;

use super::chat_feed::ChatFeed;
use crate::{
    mail::{Envelope, Inbox, Listeners, Request},
    node::Node,
    protocol::{ApiError, ChatContent, Closing, Command, Reason},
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
            Request::BotSays(reply) => chat.say_as_bot(reply, listeners).await,
            Request::Refresh if !listeners.is_empty() => chat.catch_up(listeners).await,
            _ => {}
        }
    }

    async fn carry_out(
        &mut self,
        player: PlayerId,
        command: Result<Command, ApiError>,
    ) -> Result<(), ApiError> {
        let Lobby { node, listeners, chat } = self;
        let named = |name: Option<String>| name.unwrap_or_else(|| player.friendly_name());
        let table = Table::typical(RuleSetName::Wild8);
        match command? {
            Command::Chat { text, name, invite } => {
                chat.say(player, named(name), ChatContent::typed(&text, invite), listeners).await?;
                // The words round an invite are for other people, unless they call the bot.
                let company = if invite.is_some() { Company::People } else { Company::Mixed };
                chat.invite_answer(text, table, company, node.lobby.clone());
                Ok(())
            }
            Command::AskBot { topic, name } => {
                chat.say(player, named(name), topic, listeners).await?;
                ChatFeed::request_answer(topic, table, node.lobby.clone());
                Ok(())
            }
            Command::Ping => Ok(()),
            _ => Err(ApiError::new(Reason::LobbyChatOnly, "The lobby takes only chat.")),
        }
    }
}
