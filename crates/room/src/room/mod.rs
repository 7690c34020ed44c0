mod animals;
mod bots;
mod coaching;
mod duties;
mod host;
mod matches;
mod milestones;
mod pause;
mod queue;
mod rounds;
mod seating;
mod showing;
mod snapshot;
mod table;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wild8_rules::{Card, Move, Restriction, RuleSetName, Seat};

pub use self::{
    duties::Due,
    host::OFFLINE_GRACE,
    milestones::Milestone,
    snapshot::{FORMAT, SnapshotError},
};
use crate::{
    Action, Context, Introduction, PlayerId, Record, Refusal, Setup, Status, TableEvent,
    game::Game, habits::Habits, is_default, occupant::Occupant, persona::Persona,
    settings::Settings,
};

/// Names the decision that a move answers, so that a double click or a resend acts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Step(pub u64);

/// A table and everything stored about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "snapshot::StoredRoom")]
pub struct Room {
    settings: Settings,
    /// `None` is an open seat.
    seats: Vec<Option<Occupant>>,
    host: Seat,
    /// Guests whom the host removed while they were connected, and watchers turned away.
    removed: Vec<PlayerId>,
    step: Step,
    rounds_dealt: u32,
    last_starter: Option<Seat>,
    /// The round being played, or the last one until the number of seats changes.
    game: Option<Game>,
    luck: u64,
    milestones: Vec<Milestone>,
    /// The next deal starts a new match, even if the champion has left by then.
    #[serde(skip_serializing_if = "is_default")]
    match_is_won: bool,
    /// The seats that the clock does not apply to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    untimed: Vec<Seat>,
}

/// A room in the middle of one change.
struct Change<'a> {
    room: Room,
    record: Record,
    context: Context<'a>,
}

impl Room {
    /// As [`Room::create_as`], for a creator who picks no animal.
    pub fn create(
        setup: &Setup,
        creator: PlayerId,
        name: Option<&str>,
        context: Context,
    ) -> Result<(Room, Record), Refusal> {
        Room::create_as(setup, creator, name.into(), context)
    }

    /// Opens a room with `creator` as its host, and deals if no seat is open.
    pub fn create_as(
        setup: &Setup,
        creator: PlayerId,
        introduction: Introduction,
        context: Context,
    ) -> Result<(Room, Record), Refusal> {
        let (settings, bots) = setup.lay_out()?;
        let persona = Persona::of_person(creator, introduction);
        let mut room = Room {
            settings,
            seats: vec![Some(Occupant::human(creator, persona, context.now))],
            host: Seat(0),
            removed: Vec::new(),
            step: Step(0),
            rounds_dealt: 0,
            last_starter: None,
            game: None,
            luck: context.dealer.luck(),
            milestones: Vec::new(),
            match_is_won: false,
            untimed: Vec::new(),
        };
        for bot in bots {
            room.seats.push(bot.map(|bot| room.new_bot(bot)));
        }
        room.change(context, |change| {
            change.record.note(TableEvent::Joined { seat: Seat(0) });
            if change.room.open_seats() == 0 { change.deal() } else { Ok(()) }
        })
    }

    /// As [`Room::join_as`], for a player who picks no animal.
    pub fn join(
        &self,
        player: PlayerId,
        name: Option<&str>,
        context: Context,
    ) -> Result<(Room, Record), Refusal> {
        self.join_as(player, name.into(), context)
    }

    /// The room with `player` seated, in the seat kept for them if there is one. Joining again
    /// changes nothing.
    pub fn join_as(
        &self,
        player: PlayerId,
        introduction: Introduction,
        context: Context,
    ) -> Result<(Room, Record), Refusal> {
        self.change(context, |change| {
            change.seat_guest(player, Persona::of_person(player, introduction))
        })
    }

    /// The room after `player` has done `action`, and what happened on the way.
    pub fn act(
        &self,
        player: PlayerId,
        action: &Action,
        context: Context,
    ) -> Result<(Room, Record), Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotSeated)?;
        self.change(context, |change| match *action {
            Action::Turn(_, Move::Play(play)) if self.is_foreign(play.card()) => {
                Err(Refusal::ForeignCard)
            }
            Action::Turn(..) | Action::CallUno | Action::CatchUno(_) if self.is_paused() => {
                Err(Refusal::Paused)
            }
            Action::Turn(step, _) if step != self.step => Err(Refusal::StaleStep),
            Action::Turn(_, turn) => change.take_turn(seat, turn),
            Action::CallUno => change.call_uno(seat),
            Action::CatchUno(target) => change.catch_uno(seat, target),
            Action::Start => change.start(seat),
            Action::Rematch => change.ask_rematch(seat),
            Action::Leave => change.leave(seat),
            Action::SetSeat(target, choice) => change.set_seat(seat, target, choice),
            Action::AddSeat(choice) => change.add_seat(seat, choice),
            Action::DropSeat(target) => change.drop_seat(seat, target),
            Action::Rename(ref name) => change.rename(seat, name),
            Action::SetAnimal(animal) => change.set_animal(seat, animal),
            Action::DropOpenSeatsAndStart => change.drop_open_seats_and_start(seat),
            Action::SetTable(ref options) => change.set_table(seat, options),
            Action::Pause => change.pause(seat),
            Action::Resume => change.resume(seat),
            Action::SetTimed(target, timed) => change.set_timed(seat, target, timed),
            Action::GiveSeat(author, target) => change.give_seat(seat, author, target),
            Action::TurnAway(author) => change.turn_away(seat, author),
            Action::DealAgain(round) => change.deal_again(seat, round),
        })
    }

    /// The rule that stands in the way of a play or a draw on the player's own turn.
    pub fn why_not(&self, player: PlayerId, action: &Action) -> Option<Restriction> {
        let view = self.game.as_ref()?.round.view(self.seat_of(player)?);
        match action {
            Action::Turn(_, Move::Play(play)) => view.why_not_play(play.card()),
            Action::Turn(_, Move::Draw) => view.why_not_draw(),
            _ => None,
        }
    }

    /// Works on a copy, so that a refusal halfway through cannot leave a trace.
    fn change<'a>(
        &self,
        context: Context<'a>,
        work: impl FnOnce(&mut Change<'a>) -> Result<(), Refusal>,
    ) -> Result<(Room, Record), Refusal> {
        let mut change = Change { room: self.clone(), record: Record::default(), context };
        work(&mut change)?;
        if !change.record.is_empty() {
            change.settle()?;
        }
        Ok((change.room, change.record))
    }

    pub fn rules(&self) -> RuleSetName {
        self.settings.rules.name
    }

    pub fn status(&self) -> Status {
        match &self.game {
            None => Status::Waiting,
            Some(game) if game.is_over() => Status::Finished,
            Some(_) => Status::Playing,
        }
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.humans().find(|&(_, human)| human == player).map(|(seat, _)| seat)
    }

    /// Whether the host has shut `player` out.
    pub fn has_removed(&self, player: PlayerId) -> bool {
        self.removed.contains(&player)
    }

    pub fn name_of(&self, seat: Seat) -> Option<&str> {
        self.occupant(seat).map(|occupant| &*occupant.name)
    }

    pub fn open_seats(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_none()).count()
    }

    pub fn humans(&self) -> impl Iterator<Item = (Seat, PlayerId)> + Clone {
        self.occupants().filter_map(|(seat, occupant)| Some((seat, occupant.player()?)))
    }

    pub fn has_bot(&self) -> bool {
        self.occupants().any(|(_, occupant)| occupant.bot().is_some())
    }

    /// Refuses what needs company: chat, reactions, guests and seat changes.
    pub fn check_sociable(&self) -> Result<(), Refusal> {
        if self.settings.solo { Err(Refusal::Solo) } else { Ok(()) }
    }

    pub fn check_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.index() < self.seats.len() { Ok(()) } else { Err(Refusal::NoSuchSeat) }
    }

    fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        let seats = Seat::all(self.seats.len()).zip(&self.seats);
        seats.filter_map(|(seat, occupant)| Some((seat, occupant.as_ref()?)))
    }

    fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    fn occupant_mut(&mut self, seat: Seat) -> Option<&mut Occupant> {
        self.seats.get_mut(seat.index())?.as_mut()
    }

    /// At a table with the standard deck, Mayhem's cards are as unknown as a misspelt one.
    fn is_foreign(&self, card: Card) -> bool {
        card.index() >= Card::KINDS && self.settings.rules.deck.copies(card) == 0
    }

    fn is_human(&self, seat: Seat) -> bool {
        self.occupant(seat).and_then(Occupant::player).is_some()
    }

    fn live_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    fn live_game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut().filter(|game| !game.is_over())
    }

    fn check_between_rounds(&self) -> Result<(), Refusal> {
        if self.live_game().is_some() { Err(Refusal::RoundInProgress) } else { Ok(()) }
    }

    fn habits(&self) -> Habits {
        Habits(self.luck)
    }
}
