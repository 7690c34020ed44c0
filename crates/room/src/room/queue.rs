//! Watchers, and how one comes by a seat: from the queue, from the host, or by returning to it.

use wild8_rules::Seat;

use super::{Change, Room};
use crate::{
    Author, Context, Offer, PlayerId, Record, Refusal, SeatRequest, TableEvent,
    gallery::Request,
    game::Game,
    occupant::{Absentee, Occupant},
    persona::Persona,
};

const MOST_WATCHERS: usize = 128;

impl Room {
    /// Whether `player` may go on watching.
    pub fn check_watcher(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.has_removed(player) {
            Err(Refusal::Removed)
        } else if self.settings.is_watchable() {
            Ok(())
        } else {
            Err(Refusal::NotWatchable)
        }
    }

    /// Whether `player` may start to.
    pub fn check_new_watcher(&self, player: PlayerId, context: Context) -> Result<(), Refusal> {
        self.check_watcher(player)?;
        let is_full = context.attendance.gallery().watchers().len() >= MOST_WATCHERS;
        if is_full { Err(Refusal::GalleryFull) } else { Ok(()) }
    }

    /// The seat that a bot keeps for `player`, who gets it back by [`Room::join`].
    pub fn seat_kept_for(&self, player: PlayerId) -> Option<Seat> {
        let is_theirs = |bot: &Occupant| bot.kept_for().is_some_and(|(id, _)| id == player);
        self.occupants().find(|(_, occupant)| is_theirs(occupant)).map(|(seat, _)| seat)
    }

    /// Whether `player` is seated, or a bot keeps their seat.
    pub fn has_seat_for(&self, player: PlayerId) -> bool {
        self.seat_of(player).or(self.seat_kept_for(player)).is_some()
    }

    /// The number that `seat` of `earlier` has now; `None` if it has been dropped.
    pub fn seat_since(&self, earlier: &Room, seat: Seat) -> Option<Seat> {
        if self.seats.len() >= earlier.seats.len() {
            return Some(seat);
        }
        let who = |room: &Room, at| room.occupant(at).map(|who| (who.player(), who.animal));
        // Dropping keeps the order, so the seats that are left are met one after another.
        let mut left = Seat::all(self.seats.len()).peekable();
        let mut numbers = Seat::all(earlier.seats.len())
            .map(|then| left.next_if(|&now| who(self, now) == who(earlier, then)));
        numbers.nth(seat.index())?
    }

    /// The watcher whom [`Room::seat_from_queue`] would seat.
    pub fn next_from_queue(&self, context: Context) -> Option<PlayerId> {
        self.next_request(context).map(|(request, _)| request.player)
    }

    /// The room with the next watcher seated who needs nobody's leave; unchanged if there is none.
    pub fn seat_from_queue(&self, context: Context) -> Result<(Room, Record), Refusal> {
        self.change(context, |change| match self.next_request(context) {
            Some((request, seat)) => {
                change.seat_person(seat, request.player, request.persona.clone())
            }
            None => Ok(()),
        })
    }

    fn next_request<'a>(&self, context: Context<'a>) -> Option<(&'a Request, Seat)> {
        self.queue(context).find_map(|request| {
            let any = || self.seat_for_queue().filter(|_| !request.waits_for_host);
            Some((request, self.seat_kept_for(request.player).or_else(any)?))
        })
    }

    fn seat_for_queue(&self) -> Option<Seat> {
        self.check_between_rounds().ok()?;
        let mut left =
            self.occupants().filter(|(_, bot)| bot.stands_in_for == Some(Absentee::Leaver));
        self.first_open_seat().or_else(|| left.next().map(|(seat, _)| seat))
    }

    /// A request is in the gallery until its node has heard what became of it.
    fn queue<'a>(&self, context: Context<'a>) -> impl Iterator<Item = &'a Request> {
        context.attendance.gallery().requests().iter().filter(|request| {
            self.seat_of(request.player).is_none() && self.check_watcher(request.player).is_ok()
        })
    }

    pub(super) fn requests(&self, context: Context) -> Vec<SeatRequest> {
        let shown = |Request { player, persona, seat, .. }: &Request| SeatRequest {
            author: Author::from(*player),
            name: persona.name.clone(),
            animal: persona.animal,
            seat: seat.filter(|&seat| self.check_seat(seat).is_ok()),
        };
        self.queue(context).map(shown).collect()
    }

    pub(super) fn offers(&self, context: Context) -> Vec<Offer> {
        let offer = |request: &Request| {
            let may_have = |&seat: &Seat| self.check_give(request.player, seat, context).is_ok();
            let seats = Seat::all(self.seats.len()).filter(may_have).collect();
            Offer { author: request.player.into(), seats }
        };
        self.queue(context).map(offer).collect()
    }

    fn check_give(&self, player: PlayerId, seat: Seat, context: Context) -> Result<(), Refusal> {
        self.check_other_seat(self.host, seat)?;
        let is_person = self.is_human(seat);
        let Some(game) = self.live_game() else {
            let is_in_use = is_person && self.offline_since(seat, context).is_none();
            return if is_in_use { Err(Refusal::SeatInUse) } else { Ok(()) };
        };
        let has_seen_another = |&(former, held): &_| former == player && held != seat;
        if self.occupant(seat).is_none() {
            Err(Refusal::RoundInProgress)
        } else if is_person && !self.is_long_gone(seat, context) {
            Err(Refusal::StillPlaying)
        } else if game.former_players.iter().any(has_seen_another) {
            Err(Refusal::SecondHand)
        } else {
            Ok(())
        }
    }
}

impl Change<'_> {
    /// Ahead of a join or a deal, which must not overtake those who wait at another node.
    pub(super) fn seat_the_queue(&mut self) -> Result<(), Refusal> {
        while let Some((request, seat)) = self.room.next_request(self.context) {
            self.seat_person(seat, request.player, request.persona.clone())?;
        }
        Ok(())
    }

    pub(super) fn give_seat(&mut self, by: Seat, to: Author, seat: Seat) -> Result<(), Refusal> {
        let (room, context) = (&self.room, self.context);
        room.check_other_seat(by, seat)?;
        if room.occupant(seat).and_then(Occupant::author) == Some(to) {
            return Ok(());
        }
        let request = room.queue(context).find(|request| Author::from(request.player) == to);
        let request = request.ok_or(Refusal::NoSuchWatcher)?;
        room.check_give(request.player, seat, context)?;
        // Asking for a person's seat by number is that person, on another device.
        let owner = room.occupant(seat).and_then(Occupant::owner);
        match owner.filter(|_| request.seat == Some(seat)) {
            Some(owner) => self.take_over(seat, request.player, owner, true),
            None => self.seat_person(seat, request.player, request.persona.clone()),
        }
    }

    pub(super) fn turn_away(&mut self, by: Seat, author: Author) -> Result<(), Refusal> {
        let room = &mut self.room;
        room.check_sociable_host(by)?;
        let is_meant = |player: &&PlayerId| Author::from(**player) == author;
        if room.removed.iter().any(|player| is_meant(&player)) {
            return Ok(());
        }
        let watcher = self.context.attendance.gallery().watchers().iter().find(is_meant);
        let is_outside = |player: &&PlayerId| !room.has_seat_for(**player);
        let watcher = *watcher.filter(is_outside).ok_or(Refusal::NoSuchWatcher)?;
        room.shut_out(watcher);
        self.record.note(TableEvent::TurnedAway);
        Ok(())
    }

    /// Puts `player` in `seat`, whoever is there. In a seat that was kept for them, their name and
    /// animal were.
    pub(super) fn seat_person(
        &mut self,
        seat: Seat,
        player: PlayerId,
        persona: Persona,
    ) -> Result<(), Refusal> {
        match self.room.occupant(seat).map(Occupant::kept_for) {
            Some(Some((id, kept))) if id == player => self.take_over(seat, id, kept.clone(), true),
            Some(_) => self.take_over(seat, player, persona, false),
            None => {
                let persona = self.make_room_for(persona, seat);
                self.room.seats[seat.index()] =
                    Some(Occupant::human(player, persona, self.context.now));
                self.record.note(TableEvent::Joined { seat });
                Ok(())
            }
        }
    }

    /// Wins and points stay with the seat, and so does a hand that is still being played.
    fn take_over(
        &mut self,
        seat: Seat,
        player: PlayerId,
        persona: Persona,
        returned: bool,
    ) -> Result<(), Refusal> {
        let (persona, now) = (self.make_room_for(persona, seat), self.context.now);
        let before = self.room.replace(seat, Occupant::human(player, persona, now))?;
        if !returned {
            self.room.put_on_clock(seat);
        }
        let held_it = |game: &Game| game.former_players.contains(&(player, seat));
        if let Some(game) = self.room.game.as_mut().filter(|game| game.is_active(seat)) {
            game.bots_finish = false;
            game.restart_turn_of(seat, now);
            if !returned {
                self.in_round(|round, _| round.forgive_timeouts(seat));
            }
        } else if !returned {
            self.close_scorecard(seat);
        } else if !self.room.game.as_ref().is_some_and(held_it) {
            // Leftover cards are only for a token that held the hand.
            self.in_round(|round, log| round.withdraw(seat, log));
        }
        self.room.relabel_scorecard(seat);
        self.record.note(TableEvent::TookSeat { seat, name: before.name, returned });
        Ok(())
    }
}
