use std::{fmt::Debug, time::Duration};

use reqwest::Method;
use serde_json::{Value, json};
use wild8_harness::{
    Harness, Options,
    client::{Failure, Message, Player, Round, Site, Socket},
};

pub const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];
/// Left to their random tokens, people would now and then take a seeded bot's animal and name.
pub const ANIMALS: [&str; 4] = ["penguin", "hedgehog", "owl", "dolphin"];

pub struct Server {
    pub harness: Harness,
    pub site: Site,
}

/// A room of `N` humans, in seat order.
pub struct Table<const N: usize> {
    pub code: String,
    pub players: [Player; N],
    pub sockets: [Socket; N],
}

impl Server {
    pub async fn start() -> Server {
        Server::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Options)) -> Server {
        let mut options = Options::default();
        adjust(&mut options);
        let harness = Harness::start(options).await.unwrap();
        Server { site: Site::at(&format!("http://{}", harness.address)).unwrap(), harness }
    }

    pub async fn limited() -> Server {
        Server::with(|options| options.settings.rate_limits = true).await
    }

    pub async fn player(&self) -> Player {
        self.site.new_player().await.unwrap()
    }

    pub fn advance(&self, ms: u64) {
        self.harness.clock.advance(Duration::from_millis(ms));
    }

    pub fn deal_next(&self, layout: Value) {
        self.harness.dealer.deal_next(serde_json::from_value(layout).unwrap()).unwrap();
    }

    /// Somebody new, watching.
    pub async fn watcher(&self, code: &str) -> (Player, Socket) {
        let player = self.player().await;
        let socket = player.watch(code).await.unwrap();
        (player, socket)
    }

    /// Creates `room`, and seats and connects `N` humans in it.
    pub async fn gather<const N: usize>(&self, room: Value) -> Table<N> {
        let (mut players, mut sockets) = (vec![self.player().await], Vec::new());
        let code = players[0].create(room).await.unwrap();
        for (name, animal) in NAMES.iter().zip(ANIMALS).take(N).skip(1) {
            let guest = self.player().await;
            guest.join_with(&code, json!({ "name": name, "animal": animal })).await.unwrap();
            players.push(guest);
        }
        for player in &players {
            sockets.push(player.connect(&code).await.unwrap());
        }
        sync(&mut sockets).await;
        Table {
            code,
            players: players.try_into().ok().unwrap(),
            sockets: sockets.try_into().unwrap(),
        }
    }

    /// `N` humans, with every seat taken and nothing dealt.
    pub async fn waiting<const N: usize>(&self) -> Table<N> {
        self.gather(wild8(&vec!["human"; N - 1])).await
    }

    /// `N` humans, in a round that starts from `layout`.
    pub async fn playing<const N: usize>(&self, layout: Value) -> Table<N> {
        self.playing_in(wild8(&vec!["human"; N - 1]), layout).await
    }

    pub async fn playing_in<const N: usize>(&self, room: Value, layout: Value) -> Table<N> {
        self.deal_next(layout);
        let mut table = self.gather(room).await;
        if N > 1 {
            accept(&mut table.sockets[0], plain("start")).await;
            sync(&mut table.sockets).await;
        }
        table
    }

    /// `N` humans, after a round that seat 0 won.
    pub async fn finished<const N: usize>(&self) -> Table<N> {
        let mut layout = quiet(N);
        layout["hands"][0] = json!(["red-7"]);
        let mut table = self.playing(layout).await;
        play(&mut table.sockets[0], "red-7").await;
        sync(&mut table.sockets).await;
        table
    }
}

pub fn wild8(opponents: &[&str]) -> Value {
    json!({ "rules": "wild8", "opponents": opponents, "name": NAMES[0], "animal": ANIMALS[0] })
}

pub fn mayhem(opponents: &[&str]) -> Value {
    with(wild8(opponents), json!({ "rules": "mayhem" }))
}

pub fn every_option() -> Value {
    json!({
        "stacking": "any", "challenge": true, "seven_zero": true, "jump_in": true,
        "draw_until_playable": true, "force_play": true, "no_wild_finish": true,
        "hand_size": 5, "auto_uno": true,
    })
}

/// `object` with `fields` added or replaced.
pub fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

/// Seven cards each and seat 0 to move. The first six draws cannot be played, so each ends a turn.
pub fn quiet(seats: usize) -> Value {
    let deck = ["blue-1", "blue-2", "blue-4", "blue-5", "blue-6", "blue-8"];
    json!({ "hands": vec![7; seats], "top": "red-3", "deck": deck })
}

/// A command with no fields.
pub fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}

pub fn say(text: &str) -> Value {
    json!({ "type": "chat", "text": text })
}

pub fn set_seat(seat: usize, kind: &str) -> Value {
    json!({ "type": "set_seat", "seat": seat, "kind": kind })
}

pub fn ask_seat(name: &str, seat: Option<usize>) -> Value {
    json!({ "type": "ask_seat", "name": name, "seat": seat })
}

pub async fn give_seat(to: &Player, seat: usize) -> Value {
    json!({ "type": "give_seat", "author": author(to).await, "seat": seat })
}

pub fn round(socket: &Socket) -> &Round {
    socket.view().round.as_ref().expect("a round has been dealt")
}

/// A player's public id.
pub async fn author(player: &Player) -> String {
    let session = Site::answer(player.request(Method::POST, "/api/session")).await.unwrap();
    session["author"].as_str().unwrap().to_owned()
}

pub fn kinds(socket: &Socket) -> Vec<&str> {
    socket.view().seats.iter().map(|seat| seat.kind.as_str()).collect()
}

pub fn result(winner: impl Into<Value>, reason: &str) -> Option<Value> {
    Some(json!({ "winner": winner.into(), "reason": reason }))
}

/// Reads all that is owed to each socket. The first ping is the sign of life that a timeout needs,
/// and a room does a duty that is due once its inbox is empty, which it is between the other two.
pub async fn sync(sockets: impl IntoIterator<Item = &mut Socket>) {
    for socket in sockets {
        for _ in 0..3 {
            socket.sync().await.unwrap();
        }
    }
}

pub async fn accept(socket: &mut Socket, command: Value) {
    assert_eq!(socket.command(command.clone()).await, Ok(()), "{command}");
}

/// Asserts that `command` gets the error `code`, with a sentence, and that nothing else is sent.
pub async fn refuse(socket: &mut Socket, command: Value, code: &str) {
    socket.sync().await.unwrap();
    let before = socket.messages.len();
    match socket.command(command.clone()).await {
        Err(Failure::Refused { code: got, message, .. }) if !message.is_empty() => {
            assert_eq!(got, code, "{command}: {message}");
        }
        other => panic!("{command} gave {other:?}, not {code}"),
    }
    socket.sync().await.unwrap();
    // Wild8 Bot answers an earlier line whenever it is ready.
    let is_bots = |message: &&Message| matches!(message, Message::Chat(line) if line.bot);
    let others = socket.messages[before..].iter().filter(|message| !is_bots(message));
    assert_eq!(others.count(), 2, "{command}: {:?}", &socket.frames[before..]);
}

/// Makes a play, draw or pass for the current step.
pub async fn answer(socket: &mut Socket, mut command: Value) {
    socket.sync().await.unwrap();
    command["step"] = json!(round(socket).step);
    accept(socket, command).await;
}

pub async fn play(socket: &mut Socket, card: &str) {
    answer(socket, json!({ "type": "play", "card": card })).await;
}

/// The status and code of a refused request.
#[track_caller]
pub fn refusal<T: Debug>(outcome: &Result<T, Failure>) -> (u16, &str) {
    match outcome {
        Err(Failure::Refused { status: Some(status), code, message }) if !message.is_empty() => {
            (*status, code)
        }
        other => panic!("expected a refusal, got {other:?}"),
    }
}
