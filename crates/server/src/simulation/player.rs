//! A person with a client: they act on what they are shown, resend, and reconnect anywhere.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use wild8_room::{PlayerId, RoomCode};

use super::{audit::Sighting, cluster::Cluster, watcher::wait_for_seat};
use crate::{
    live::rooms,
    mail::{Link, Outgoing},
    protocol::{Closing, Command},
};

const ROUNDS: u64 = 2;
/// In order of preference.
const TURN_MOVES: [&str; 6] = ["play", "pass", "swap", "name_color", "challenge", "draw"];
/// Nobody acts sooner than this on a turn that they have just been shown.
const REACTION: Duration = Duration::from_secs(1);
/// A dawdler leaves this much of the clock that they were shown.
const LAST_MOMENT: Duration = Duration::from_millis(300);
/// Or this much before a draw, which may give them a card to play.
const TIME_TO_DRAW: Duration = Duration::from_secs(3);
/// The longest that the server keeps a socket that answers no ping.
const SOCKET_LASTS: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    /// Always moves before the clock that they see runs out.
    Attentive,
    /// Attentive, but leaves after one round and comes back as a stranger.
    Restless,
    /// Never takes a turn.
    Asleep,
    /// Attentive, but comes when the first round has begun, and asks for a seat.
    Late,
}

pub fn id(number: u8) -> PlayerId {
    PlayerId([number; 16])
}

pub struct Player {
    cluster: Arc<Cluster>,
    code: RoomCode,
    number: u8,
    temper: Temper,
    view: Value,
    act_at: Option<Instant>,
    /// The command whose reply is awaited.
    sent: Option<Value>,
    lines_said: u32,
}

impl Player {
    pub fn new(cluster: &Arc<Cluster>, code: RoomCode, number: u8, temper: Temper) -> Player {
        if temper == Temper::Asleep {
            cluster.journal.lock().asleep = Some(id(number));
        }
        let (cluster, view) = (cluster.clone(), Value::Null);
        Player { cluster, code, number, temper, view, act_at: None, sent: None, lines_said: 0 }
    }

    /// Gives back the last connection, so that the player stays until the others have finished.
    pub async fn play(mut self) -> Link {
        if self.temper == Temper::Late {
            while !self
                .cluster
                .database
                .lock()
                .log
                .iter()
                .any(|write| write.events.contains("dealt"))
            {
                sleep(REACTION).await;
            }
            wait_for_seat(&self.cluster, self.code, id(self.number)).await;
        }
        loop {
            let signal_returns = self.cluster.lost_signal.lock().end;
            sleep_until(signal_returns).await;
            let place = self.cluster.below(self.cluster.plan.nodes);
            let process = self.cluster.process(place);
            let visit = process.crashed.run_until_cancelled(async {
                let link = self.connect(place).await?;
                self.stay(link).await
            });
            if let Some(Some(link)) = visit.await {
                return link;
            }
            sleep(self.cluster.millis(50..400)).await;
        }
    }

    async fn connect(&mut self, place: usize) -> Option<Link> {
        // As a load balancer would, pass over a node that says it is unwell.
        let node = Some(self.cluster.node(place)).filter(|node| node.health.is_up())?;
        if self.view.is_null() || self.wants_to_leave() {
            let room = rooms::summarise(&node, self.code, id(self.number)).await.ok()?;
            if !room.seated && self.wants_to_leave() {
                (self.number, self.temper) = (self.number + 100, Temper::Attentive);
                self.view = Value::Null;
            }
            if !room.seated && self.cluster.plan.gallery {
                wait_for_seat(&self.cluster, self.code, id(self.number)).await;
            } else if !room.seated {
                rooms::join(&node, self.code, id(self.number), None.into()).await.ok()?;
            }
        }
        rooms::connect(&node, self.code, id(self.number)).await.ok()
    }

    async fn stay(&mut self, mut link: Link) -> Option<Link> {
        (self.sent, self.act_at) = (None, None);
        while !(self.view["round"]["number"] == ROUNDS && self.view["status"] == "finished") {
            let act_at = self.act_at.filter(|_| self.sent.is_none());
            let heard = tokio::select! {
                biased;
                outgoing = link.outgoing.recv() => Some(outgoing?),
                () = sleep_until(act_at.unwrap_or_else(Instant::now)), if act_at.is_some() => None,
            };
            self.wait_for_signal().await?;
            match heard {
                Some(Outgoing::Frame(frame)) => self.read(serde_json::from_str(&frame).unwrap()),
                Some(Outgoing::Ping) => link.show_life().await,
                Some(Outgoing::Close(why)) => {
                    assert!(!matches!(why, Closing::RoomGone), "the room was lost");
                    return None;
                }
                None => self.act(&link).await,
            }
        }
        Some(link)
    }

    /// `None` if the socket does not outlast the silence.
    async fn wait_for_signal(&self) -> Option<()> {
        let lost = self.cluster.lost_signal.lock().clone();
        if !lost.contains(&Instant::now()) {
            return Some(());
        }
        let closes = lost.start + SOCKET_LASTS;
        sleep_until(lost.end.min(closes)).await;
        (lost.end < closes).then_some(())
    }

    fn read(&mut self, message: Value) {
        match message["type"].as_str().unwrap() {
            "state" => {
                let view = message["view"].clone();
                if view["round"]["step"] != self.view["round"]["step"] {
                    self.act_at = None;
                }
                self.view = view;
                self.plan();
            }
            "ok" if message["id"] == "again" => panic!("a resent move was accepted"),
            _ if message["id"] == "again" || message["id"] == "chat" => {}
            "ok" => {
                let sent = self.sent.take().unwrap();
                self.cluster.journal.lock().accepted.push((id(self.number), sent));
                self.plan();
            }
            "error" => (self.sent, self.act_at) = (None, Some(Instant::now() + LAST_MOMENT)),
            _ => {}
        }
        let stored = self.cluster.database.lock().log.len() as u64;
        let (at, player) = (self.cluster.began.elapsed(), id(self.number));
        self.cluster.journal.lock().seen.push(Sighting { at, player, stored, message });
    }

    /// Decides when to act, given the latest view.
    fn plan(&mut self) {
        let Some(choice) = self.choice() else { return self.act_at = None };
        let (now, round) = (Instant::now(), &self.view["round"]);
        let soonest = if round["drawn"].is_null() { REACTION } else { LAST_MOMENT };
        let margin = if choice["type"] == "draw" { TIME_TO_DRAW } else { LAST_MOMENT };
        let shown = Duration::from_millis(round["ms_left"].as_u64().unwrap_or(0));
        let latest = shown.saturating_sub(margin).max(soonest);
        let pause = if self.cluster.strikes(0.25) { latest } else { soonest };
        self.act_at = Some(self.act_at.unwrap_or(now + pause).min(now + latest));
    }

    async fn act(&mut self, link: &Link) {
        self.act_at = None;
        let Some(mut command) = self.choice() else { return };
        let is_host = self.view["controls"].is_object();
        if self.cluster.plan.gallery
            && is_host
            && command["step"].is_u64()
            && self.cluster.strikes(0.2)
        {
            command = json!({ "type": "pause" });
        }
        let (_, parsed) = Command::parse(&command.to_string());
        link.send(Some("move".into()), parsed, command["step"].is_u64().then(Instant::now)).await;
        self.sent = Some(command);
        let earlier = self.cluster.journal.lock().accepted_move_of(link.player);
        if let Some(earlier) = earlier.filter(|_| self.cluster.strikes(0.2)) {
            link.send(Some("again".into()), Command::parse(&earlier.to_string()).1, None).await;
        }
        if self.cluster.strikes(0.2) {
            self.lines_said += 1;
            let text = format!("{} says {}", self.number, self.lines_said);
            link.send(
                Some("chat".into()),
                Ok(Command::Chat { text, name: None, invite: None }),
                None,
            )
            .await;
        }
    }

    fn wants_to_leave(&self) -> bool {
        self.temper == Temper::Restless && self.view["status"] == "finished"
    }

    /// The host gives the latecomer the bot's seat, but not while their own clock runs.
    fn hand_over(&self) -> Option<Value> {
        let view = &self.view;
        let offer = &view["controls"]["give_seat"][0];
        let is_bot =
            |seat: &&Value| view["seats"][seat.as_u64().unwrap() as usize]["kind"] == "easy";
        let seat = offer["seats"].as_array()?.iter().find(is_bot)?;
        let is_due = offer["author"] == id(3).author() && view["round"]["turn"] != view["you"];
        is_due.then(|| json!({ "type": "give_seat", "author": offer["author"], "seat": seat }))
    }

    fn choice(&self) -> Option<Value> {
        let (view, round) = (&self.view, &self.view["round"]);
        let plain = |kind| Some(json!({ "type": kind }));
        if let Some(hand_over) = self.hand_over() {
            return Some(hand_over);
        }
        match view["status"].as_str()? {
            "playing" if view["paused"] == true && view["controls"].is_object() => {
                return plain("resume");
            }
            "waiting" if view["controls"]["start"] == true => return plain("start"),
            "finished" if self.wants_to_leave() => return plain("leave"),
            "finished" if view["seats"][view["you"].as_u64()? as usize]["rematch"] == false => {
                return plain("rematch");
            }
            "playing" if self.temper != Temper::Asleep => {}
            _ => return None,
        }
        let moves = round["moves"].as_array()?;
        let first = |kind| moves.iter().find(|choice| choice["type"] == kind);
        let mut choice = TURN_MOVES.into_iter().find_map(first)?.clone();
        choice["step"] = round["step"].clone();
        if choice["card"].as_str().is_some_and(|card| card.starts_with("wild")) {
            let colors = round["hand"].as_array()?.iter().filter_map(|card| {
                card.as_str()?.split_once('-').filter(|(color, _)| *color != "wild")
            });
            choice["color"] = colors.map(|(color, _)| color).next().unwrap_or("red").into();
        }
        Some(choice)
    }
}
