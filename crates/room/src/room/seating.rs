//! Players coming and going.

use wild8_bots::Bot;
use wild8_rules::Seat;

use super::{Change, Room};
use crate::{
    Animal, Leaving, PlayerId, Refusal, TableEvent,
    occupant::{Absentee, Mind, Occupant},
    persona::Persona,
};

const SOLO_OPPONENT_NAME: &str = "AI";

impl Room {
    pub(super) fn new_bot(&self, bot: Bot) -> Occupant {
        let animal = self.free_animal(Animal::numbered(self.luck.wrapping_add(self.step.0)));
        let persona = match bot {
            Bot::FirstLegal => Persona { name: SOLO_OPPONENT_NAME.into(), animal },
            _ => Persona::of_bot(animal),
        };
        Occupant::new(persona, Mind::Bot(bot))
    }

    pub(super) fn first_open_seat(&self) -> Option<Seat> {
        Seat::all(self.seats.len()).find(|&seat| self.occupant(seat).is_none())
    }

    pub(super) fn leaving(&self, seat: Seat) -> Leaving {
        let active = || self.live_game().into_iter().flat_map(|game| game.round.active_seats());
        if !active().any(|other| other == seat) {
            Leaving::OpensSeat
        } else if active().count() == 2 {
            Leaving::Forfeits
        } else if active().any(|other| other != seat && self.is_human(other)) {
            Leaving::BotTakesOver
        } else if self.settings.goal.is_some() && self.humans().nth(1).is_some() {
            Leaving::OpensSeat
        } else {
            Leaving::EndsRound
        }
    }

    /// Puts `next` in an occupied seat, with its wins and points, and returns who was there.
    pub(super) fn replace(&mut self, seat: Seat, next: Occupant) -> Result<Occupant, Refusal> {
        self.note_departure(seat);
        let occupant = self.occupant_mut(seat).ok_or(Refusal::NoSuchSeat)?;
        let next = Occupant { wins: occupant.wins, points: occupant.points, ..next };
        let former = std::mem::replace(occupant, next);
        self.forget_held_hands(seat);
        Ok(former)
    }

    fn note_departure(&mut self, seat: Seat) {
        let departure = self.occupant(seat).and_then(Occupant::player).map(|player| (player, seat));
        if let (Some(game), Some(departure)) = (self.live_game_mut(), departure)
            && !game.former_players.contains(&departure)
        {
            game.former_players.push(departure);
        }
    }

    /// Keeps the recap's line for `seat` in step with whoever holds, or held, its hand.
    pub(super) fn relabel_scorecard(&mut self, seat: Seat) {
        let score = self.game.as_mut().map(|game| &mut game.notes[seat.index()].score);
        if let (Some(holder), Some(score)) = (&self.seats[seat.index()], score)
            && !score.left
        {
            score.credit(holder);
        }
    }
}

impl Change<'_> {
    pub(super) fn seat_guest(&mut self, guest: PlayerId, persona: Persona) -> Result<(), Refusal> {
        self.seat_the_queue()?;
        let room = &self.room;
        if room.seat_of(guest).is_some() {
            return Ok(());
        }
        if let Some(seat) = room.seat_kept_for(guest) {
            return self.seat_person(seat, guest, persona);
        }
        if room.has_removed(guest) {
            return Err(Refusal::Removed);
        }
        room.check_sociable().map_err(|_| Refusal::RoomFull)?;
        room.check_between_rounds()?;
        let seat = room.first_open_seat().ok_or(Refusal::RoomFull)?;
        self.seat_person(seat, guest, persona)
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        self.room.occupant_mut(seat).ok_or(Refusal::NotSeated)?.name = name.into();
        self.room.relabel_scorecard(seat);
        self.record.note(TableEvent::Renamed { seat });
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Result<(), Refusal> {
        let name = self.room.occupant(seat).ok_or(Refusal::NotSeated)?.name.clone();
        self.record.note(TableEvent::Left { seat, name });
        if self.room.leaving(seat) == Leaving::BotTakesOver {
            self.room.put_on_clock(seat);
            self.hand_to_bot(seat, Bot::Medium, Some(Absentee::Leaver))
        } else {
            self.vacate(seat);
            Ok(())
        }
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        self.room.note_departure(seat);
        self.room.seats[seat.index()] = None;
        self.room.put_on_clock(seat);
        self.close_scorecard(seat);
    }

    /// The seat's cards go out of play, so that its next occupant never sees them, and its line of
    /// the recap stays the last one's.
    pub(super) fn close_scorecard(&mut self, seat: Seat) {
        self.in_round(|round, log| round.withdraw(seat, log));
        if let Some(game) = &mut self.room.game {
            game.notes[seat.index()].score.left = true;
        }
    }

    /// Lets `bot` play on with the hand in `seat`; the turn, its clock, wins and points stay.
    pub(super) fn hand_to_bot(
        &mut self,
        seat: Seat,
        bot: Bot,
        stands_in_for: Option<Absentee>,
    ) -> Result<(), Refusal> {
        let bot = Occupant { stands_in_for, ..self.room.new_bot(bot) };
        let name = self.room.replace(seat, bot)?.name;
        self.room.relabel_scorecard(seat);
        if let Some(game) = self.room.game.as_mut().filter(|game| game.round.turn() == seat) {
            game.step_began = self.context.now;
        }
        self.record.note(TableEvent::BotTookOver { seat, name });
        self.remember_uno(seat)
    }
}
