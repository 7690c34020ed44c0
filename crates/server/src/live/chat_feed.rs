use std::sync::Arc;

use tokio::task::spawn_blocking;
use wild8_chat::{Audience, BOT_NAME, Company, Question, Reply, Table};
use wild8_room::{ChatMode, PlayerId, RoomCode, Time};
use wild8_store::{Channel, ChatLine};

use crate::{
    health::report_failure,
    mail::{Listeners, Mailbox, Request},
    node::Node,
    protocol::{ApiError, ChatContent, ChatMessage, Frame, ServerMessage},
};

const BOT_AUTHOR: &str = "bot";

/// A stored line, ready to send.
pub struct Line {
    pub seq: u64,
    pub at: Time,
    pub invite: Option<RoomCode>,
    pub frame: Frame,
}

/// Where a channel's new lines go, each once and in order.
pub trait LineSink {
    fn take_line(&mut self, line: Line);
}

impl LineSink for Listeners {
    fn take_line(&mut self, line: Line) {
        self.tell_all(&line.frame);
    }
}

/// One chat channel. Like a move, a line is shown only once it is stored.
pub struct ChatFeed {
    node: Arc<Node>,
    channel: Channel,
    /// The last line that our listeners have been sent.
    seq: u64,
}

impl ChatFeed {
    pub fn new(node: Arc<Node>, channel: Channel) -> ChatFeed {
        ChatFeed { node, channel, seq: 0 }
    }

    pub fn is_behind(&self, seq: u64) -> bool {
        self.seq < seq
    }

    /// The recent lines, for a newcomer. Those already listening get any that they lack.
    pub async fn history(&mut self, listeners: &mut Listeners) -> Result<Vec<Frame>, ApiError> {
        let lines = self.node.store.chat_since(self.channel, 0).await.map_err(report_failure)?;
        self.deliver(&lines, listeners);
        Ok(lines.iter().filter_map(|line| Some(self.shown(line)?.frame)).collect())
    }

    /// Delivers what other nodes have stored. After a failure the next poll tries again.
    pub async fn catch_up(&mut self, sink: &mut impl LineSink) -> Result<(), ApiError> {
        let lines = self.node.store.chat_since(self.channel, self.seq).await;
        self.deliver(&lines.map_err(report_failure)?, sink);
        Ok(())
    }

    pub async fn say(
        &mut self,
        player: PlayerId,
        name: String,
        content: impl Into<ChatContent>,
        sink: &mut impl LineSink,
    ) -> Result<(), ApiError> {
        self.post(name, Some(player), content.into(), sink).await
    }

    pub async fn say_as_bot(&mut self, reply: Reply, sink: &mut impl LineSink) {
        // Nobody waits for this line, and a store that fails has been reported already.
        self.post(BOT_NAME.to_owned(), None, reply.into(), sink).await.ok();
    }

    /// Lets Wild8 Bot answer `text` if it wants to, off the task, so that no game waits for it.
    pub fn invite_answer(&self, text: String, table: Table, company: Company, mailbox: Mailbox) {
        let node = self.node.clone();
        let audience =
            if self.channel == Channel::Lobby { Audience::Lobby } else { Audience::Room };
        tokio::spawn(async move {
            if let Some(reply) = node.chat_bot.respond(&text, table, company, audience).await {
                mailbox.hint(Request::BotSays(reply));
            }
        });
    }

    /// Has Wild8 Bot answer one of its own questions. Its first answer loads its tables, so this is
    /// off the task too.
    pub fn request_answer(question: Question, table: Table, mailbox: Mailbox) {
        spawn_blocking(move || mailbox.hint(Request::BotSays(question.answer_at(&table))));
    }

    async fn post(
        &mut self,
        from: String,
        player: Option<PlayerId>,
        content: ChatContent,
        sink: &mut impl LineSink,
    ) -> Result<(), ApiError> {
        let author = player.map_or_else(|| BOT_AUTHOR.to_owned(), |player| player.author());
        let at = self.node.now().0;
        let message = ChatMessage { seq: 0, at, from, author, bot: player.is_none(), content };
        let body = serde_json::to_string(&message)?;
        let seq = self
            .node
            .store
            .append_chat(self.channel, at, body.clone())
            .await
            .map_err(report_failure)?;
        metrics::counter!("wild8_chat_messages_total").increment(1);
        if seq == self.seq + 1 {
            self.deliver(&[ChatLine { seq, body }], sink);
        } else {
            self.catch_up(sink).await.ok();
        }
        Ok(())
    }

    fn deliver(&mut self, lines: &[ChatLine], sink: &mut impl LineSink) {
        for line in lines {
            if self.is_behind(line.seq) {
                self.seq = line.seq;
                self.shown(line).into_iter().for_each(|line| sink.take_line(line));
            }
        }
    }

    /// A cap hides what was stored before it, or by a node without it. A damaged line is skipped
    /// rather than allowed to close the channel.
    fn shown(&self, line: &ChatLine) -> Option<Line> {
        let message: ChatMessage = serde_json::from_str(&line.body).ok()?;
        (self.node.settings.chat == ChatMode::Open).then(|| Line {
            seq: line.seq,
            at: Time(message.at),
            invite: message.content.invite.as_ref().and_then(|code| code.parse().ok()),
            frame: ServerMessage::Chat(ChatMessage { seq: line.seq, ..message }).frame(),
        })
    }
}
