//! A room with a clock to wind and a deck to lay out.

use std::{sync::Mutex, time::Duration};

use serde_json::{Value, json};
use wild8_room::*;
use wild8_rules::{
    Color, LegalMove, Log, Move, Play, Position, Round, RuleSetName, Rules, Seat, Seed, Watcher,
};

pub const A: PlayerId = PlayerId([0; 16]);
pub const B: PlayerId = PlayerId([1; 16]);
pub const C: PlayerId = PlayerId([2; 16]);
pub const D: PlayerId = PlayerId([3; 16]);
pub const STRANGER: PlayerId = PlayerId([9; 16]);

pub const HUMAN: Opponent = Opponent::Human;
const START: Time = Time(1_800_000_000_000);

struct TestDealer {
    seed: u64,
    first: Mutex<Option<Position>>,
}

impl Dealer for TestDealer {
    fn deal(
        &self,
        rules: RuleSetName,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        self.deal_under(rules.preset(), seats, starter, log)
    }

    fn deal_under(
        &self,
        rules: Rules,
        seats: usize,
        starter: Option<Seat>,
        log: &mut Log,
    ) -> Option<Round> {
        let seed = Seed::numbered(self.seed);
        match self.first.lock().unwrap().take() {
            Some(position) => Some(Round::from_position(rules, position, seed, log).unwrap()),
            None => Round::deal(rules, seats, starter, seed, log).ok(),
        }
    }

    fn luck(&self) -> u64 {
        self.seed
    }
}

pub struct Table {
    pub room: Room,
    /// What the latest change recorded.
    pub record: Record,
    pub now: Time,
    pub bot_delay: Option<Duration>,
    attendance: Attendance,
    dealer: TestDealer,
}

pub fn wild8(opponents: &[Opponent]) -> Setup {
    Setup::Wild8 { opponents: opponents.to_vec(), turn_seconds: Some(30) }
}

/// Options as the protocol spells them.
pub fn options(json: Value) -> TableOptions {
    fn read<T: serde::de::DeserializeOwned>(json: &Value, field: &str) -> Option<T> {
        json.get(field).map(|value| T::deserialize(value).unwrap())
    }
    let mut options = TableOptions::default();
    options.rules = read(&json, "rules");
    options.house_rules = read(&json, "house_rules");
    options.goal = read(&json, "goal");
    options.turn_seconds = read(&json, "turn_seconds");
    options.chat = read(&json, "chat");
    options.watchable = read(&json, "watchable");
    options
}

/// On a 30 s clock.
pub fn custom(opponents: &[Opponent], json: Value) -> Setup {
    let mut options = options(json);
    options.turn_seconds.get_or_insert(Some(30));
    Setup::Table { opponents: opponents.to_vec(), options }
}

pub fn set_table(json: Value) -> Action {
    Action::SetTable(options(json))
}

/// So many cards, none of which goes on a red 3.
pub fn many(count: usize) -> String {
    let numbers = [1, 2, 4, 5, 6, 8, 9].repeat(2);
    let of = |color| numbers.iter().map(move |number| format!("{color}-{number} "));
    of("yellow").chain(of("green")).take(count).collect()
}

/// Hands, with a red 3 on the pile and seat 0 to move.
pub fn hands(hands: &[&str]) -> Option<Position> {
    Some(Position::parse(hands, "red-3").unwrap())
}

impl Table {
    /// A room that A has just created, with A connected.
    pub fn created(setup: &Setup, position: Option<Position>, seed: u64) -> Result<Table, Refusal> {
        let (attendance, dealer) =
            (Attendance::new(START), TestDealer { seed, first: position.into() });
        let context =
            Context { now: START, attendance: &attendance, bot_delay: None, dealer: &dealer };
        let (room, record) = Room::create(setup, A, Some("Ann"), context)?;
        let mut table = Table { room, record, now: START, bot_delay: None, attendance, dealer };
        table.connect(&[A]);
        Ok(table)
    }

    /// A round under way, with B, C and D in the open seats and everyone connected.
    pub fn playing(setup: &Setup, position: Option<Position>, seed: u64) -> Table {
        let mut table = Table::created(setup, position, seed).unwrap();
        if table.room.status() == Status::Waiting {
            for guest in [B, C, D].into_iter().take(table.room.open_seats()) {
                table.join(guest).unwrap();
            }
            table.connect_everyone();
            table.does(A, Action::Start);
        }
        table
    }

    pub fn of_humans(cards: &[&str]) -> Table {
        Table::playing(&wild8(&[HUMAN; 3][..cards.len() - 1]), hands(cards), 1)
    }

    /// The same room in a process that has just started.
    pub fn reopened(room: Room, now: Time) -> Table {
        let dealer = TestDealer { seed: 1, first: None.into() };
        Table {
            room,
            record: Record::default(),
            now,
            bot_delay: None,
            attendance: Attendance::new(now),
            dealer,
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            now: self.now,
            attendance: &self.attendance,
            bot_delay: self.bot_delay,
            dealer: &self.dealer,
        }
    }

    pub fn connect(&mut self, players: &[PlayerId]) -> &mut Table {
        self.attendance.update(self.now, players.to_vec());
        self
    }

    pub fn connect_everyone(&mut self) -> &mut Table {
        self.connect(&self.room.humans().map(|(_, player)| player).collect::<Vec<_>>())
    }

    fn adopt(&mut self, change: Result<(Room, Record), Refusal>) -> Result<(), Refusal> {
        (self.room, self.record) = change?;
        Ok(())
    }

    pub fn join(&mut self, player: PlayerId) -> Result<Seat, Refusal> {
        self.adopt(self.room.join(player, None, self.context()))?;
        Ok(self.room.seat_of(player).unwrap())
    }

    /// `player` watches and asks for a seat, and whoever the queue can seat is seated.
    pub fn asks(&mut self, player: PlayerId, name: &str, seat: Option<u8>) -> &mut Table {
        self.asks_elsewhere(player, name, seat).seats_the_queue()
    }

    /// The same at another node, which has yet to seat anybody.
    pub fn asks_elsewhere(&mut self, player: PlayerId, name: &str, seat: Option<u8>) -> &mut Table {
        let mut gallery = self.attendance.gallery().clone();
        gallery.ask(player, Some(name), seat.map(Seat), gallery.end_of_queue(self.now));
        let everyone = [gallery.watchers(), &[player]].concat();
        gallery.set_watchers(everyone.clone(), &everyone);
        self.attendance.set_gallery(gallery);
        self
    }

    /// As a node does after every change. The seated stop watching.
    pub fn seats_the_queue(&mut self) -> &mut Table {
        while self.room.next_from_queue(self.context()).is_some() {
            self.adopt(self.room.seat_from_queue(self.context())).unwrap();
        }
        let mut gallery = self.attendance.gallery().clone();
        let mut waiting = gallery.watchers().to_vec();
        waiting.retain(|&player| self.room.seat_of(player).is_none());
        gallery.set_watchers(waiting.clone(), &waiting);
        self.attendance.set_gallery(gallery);
        self
    }

    pub fn tries(&mut self, player: PlayerId, action: Action) -> Result<(), Refusal> {
        self.adopt(self.room.act(player, &action, self.context()))
    }

    #[track_caller]
    pub fn does(&mut self, player: PlayerId, action: Action) -> &mut Table {
        self.tries(player, action).unwrap();
        self
    }

    #[track_caller]
    pub fn plays(&mut self, player: PlayerId, card: &str) -> &mut Table {
        let play = Play::naming(card.parse().unwrap(), || Color::Red);
        self.does(player, Action::Turn(self.round().step, Move::Play(play)))
    }

    #[track_caller]
    pub fn draws(&mut self, player: PlayerId) -> &mut Table {
        self.does(player, Action::Turn(self.round().step, Move::Draw))
    }

    #[track_caller]
    pub fn answers(&mut self, player: PlayerId, answer: Move) -> &mut Table {
        self.does(player, Action::Turn(self.round().step, answer))
    }

    pub fn deal_next(&mut self, position: Option<Position>) -> &mut Table {
        *self.dealer.first.lock().unwrap() = position;
        self
    }

    /// Of the latest change.
    pub fn events(&self) -> Vec<Value> {
        self.record.seen_from(Watcher).map(|event| json!(event)).collect()
    }

    /// Performs the next duty if it falls due by `limit`, and says whether there was one.
    pub fn tick(&mut self, limit: Time) -> bool {
        let Some(due) = self.room.next_due(self.context()).filter(|due| due.at <= limit) else {
            return false;
        };
        self.now = self.now.max(due.at);
        self.adopt(self.room.perform(due, self.context())).unwrap();
        assert!(!self.record.is_empty(), "{due:?} did nothing");
        true
    }

    pub fn wait_ms(&mut self, ms: u64) -> &mut Table {
        let end = Time(self.now.0 + ms);
        while self.tick(end) {}
        self.now = end;
        self
    }

    pub fn action_for(&self, legal: LegalMove) -> Action {
        match legal.naming(Color::Green) {
            Move::CallUno => Action::CallUno,
            Move::CatchUno(seat) => Action::CatchUno(seat),
            turn => Action::Turn(self.round().step, turn),
        }
    }

    /// Every human plays their first card and calls UNO, until the round is over.
    pub fn play_out(&mut self) -> &mut Table {
        while self.room.status() == Status::Playing {
            let next = self.room.humans().find_map(|(seat, player)| {
                let moves = self.view(seat.0).round.unwrap().moves;
                let call = moves.iter().find(|&&legal| legal == LegalMove::CallUno);
                Some((player, *call.or(moves.first())?))
            });
            match next {
                Some((player, legal)) => _ = self.does(player, self.action_for(legal)),
                None => assert!(self.tick(Time(u64::MAX)), "the round is stuck"),
            }
        }
        self
    }

    pub fn view(&self, seat: u8) -> RoomView<'_> {
        self.room.view("K7XQ2M".parse().unwrap(), Seat(seat), self.context())
    }

    pub fn round(&self) -> RoundView<'_> {
        self.view(0).round.unwrap()
    }

    pub fn seat(&self, seat: u8) -> SeatView<'_> {
        self.view(0).seats.swap_remove(seat.into())
    }

    pub fn counts(&self) -> Vec<usize> {
        self.view(0).seats.iter().map(|seat| seat.cards).collect()
    }

    pub fn result(&self) -> Value {
        serde_json::to_value(self.round().result).unwrap()
    }
}
