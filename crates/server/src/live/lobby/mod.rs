//! The global chat.

mod readers;

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};
use wild8_chat::{Company, Table};
use wild8_room::PlayerId;
use wild8_rules::RuleSetName;
use wild8_store::Channel;

use self::readers::Readers;
use super::chat_feed::ChatFeed;
use crate::{
    limits::lobby_busy,
    mail::{Envelope, Inbox, Request},
    node::Node,
    protocol::{ApiError, ChatContent, Closing, Command, Reason, ServerMessage},
};

/// The games' turn between two slices of the lobby's work.
const PAUSE: Duration = Duration::from_millis(1);
const BACKLOG_WAIT: Duration = Duration::from_secs(1);

struct Lobby {
    node: Arc<Node>,
    readers: Readers,
    chat: ChatFeed,
}

pub async fn run_lobby(node: Arc<Node>, mut inbox: Inbox) {
    let chat = ChatFeed::new(node.clone(), Channel::Lobby);
    let mut lobby = Lobby { node: node.clone(), readers: Readers::default(), chat };
    let mut next_slice = Instant::now();
    loop {
        tokio::select! {
            biased;
            () = node.stopping.cancelled() => break,
            () = sleep_until(next_slice), if lobby.readers.has_work() => {}
            Some(request) = inbox.recv() => lobby.handle(*request).await,
        }
        // A small lobby is done in one slice, and so never waits.
        if lobby.readers.has_work() && next_slice <= Instant::now() {
            let is_tiring = lobby.readers.serve_slice();
            next_slice = Instant::now() + if is_tiring { PAUSE } else { Duration::ZERO };
        }
    }
    lobby.readers.close(Closing::Restarting);
}

impl Lobby {
    async fn handle(&mut self, request: Request) {
        let Lobby { node, readers, chat } = self;
        match request {
            Request::Connect(listener, reply) => {
                let caught_up = chat.catch_up(readers).await;
                reply.send(caught_up.map(|()| readers.welcome(listener, node.kept_since()))).ok();
            }
            Request::IsPosted(code, reply) => {
                let caught_up = chat.catch_up(readers).await;
                reply.send(caught_up.map(|()| readers.has_invite(code, node.kept_since()))).ok();
            }
            Request::Command(Envelope { from, player, id, command, .. }) => {
                let outcome = self.carry_out(player, command).await;
                if let Some(reply) = ServerMessage::reply(id, outcome) {
                    self.readers.tell(from, reply);
                }
            }
            Request::BotSays(reply) => chat.say_as_bot(reply, readers).await,
            Request::Refresh if !readers.is_empty() => drop(chat.catch_up(readers).await),
            Request::Wake => readers.look_for_closed(),
            _ => {}
        }
    }

    async fn carry_out(
        &mut self,
        player: PlayerId,
        command: Result<Command, ApiError>,
    ) -> Result<(), ApiError> {
        let Lobby { node, readers, chat } = self;
        let named = |name: Option<String>| name.unwrap_or_else(|| player.friendly_name());
        let table = Table::typical(RuleSetName::Wild8);
        match command? {
            Command::Chat { .. } | Command::AskBot { .. } if readers.is_overwhelmed() => {
                Err(lobby_busy(BACKLOG_WAIT))
            }
            Command::Chat { text, name, invite } => {
                chat.say(player, named(name), ChatContent::typed(&text, invite), readers).await?;
                // The words round an invite are for other people, unless they call the bot.
                let company = if invite.is_some() { Company::People } else { Company::Mixed };
                chat.invite_answer(text, table, company, node.lobby.clone());
                Ok(())
            }
            Command::AskBot { topic, name } => {
                chat.say(player, named(name), topic, readers).await?;
                ChatFeed::request_answer(topic, table, node.lobby.clone());
                Ok(())
            }
            Command::Ping => Ok(()),
            _ => Err(ApiError::new(Reason::LobbyChatOnly, "The lobby takes only chat.")),
        }
    }
}
