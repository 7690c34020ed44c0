//! Who is host, and what the host may do.

use std::time::Duration;

use wild8_rules::Seat;

use super::{Change, Room};
use crate::{
    Context, HostControls, PlayerId, Refusal, SeatChoice, TableEvent, Time,
    occupant::{Absentee, Mind, Occupant},
};

/// How long a player is offline before others may take over their hand or their place as host.
pub const OFFLINE_GRACE: Duration = Duration::from_secs(30);

/// Bounds the snapshot. A host who removes more guests than this lets the earliest back in.
const REMOVALS_KEPT: usize = 64;

impl Room {
    pub(super) fn offline_since(&self, seat: Seat, context: Context) -> Option<Time> {
        let Mind::Human { id, seated_at, .. } = self.occupant(seat)?.mind else { return None };
        Some(context.attendance.offline_since(id)?.max(seated_at))
    }

    pub(super) fn is_long_gone(&self, seat: Seat, context: Context) -> bool {
        self.offline_since(seat, context).is_some_and(|since| since + OFFLINE_GRACE <= context.now)
    }

    pub(super) fn shut_out(&mut self, player: PlayerId) {
        self.removed.push(player);
        self.removed.drain(..self.removed.len().saturating_sub(REMOVALS_KEPT));
    }

    /// The next connected human round the table from the host.
    pub(super) fn heir(&self, context: Context) -> Option<Seat> {
        let connected = self.humans().filter(|&(_, id)| context.attendance.is_connected(id));
        connected.map(|(seat, _)| seat).min_by_key(|&seat| (seat <= self.host, seat))
    }

    /// The next moment at which the host's controls change by the passing of time alone.
    pub fn controls_change_at(&self, context: Context) -> Option<Time> {
        self.live_game()?;
        let offline = self.humans().filter_map(|(seat, _)| self.offline_since(seat, context));
        offline.map(|since| since + OFFLINE_GRACE).filter(|&at| at > context.now).min()
    }

    pub(super) fn controls(&self, context: Context) -> HostControls {
        let (host, seats) = (self.host, Seat::all(self.seats.len()));
        let may_set =
            |&seat: &Seat| self.check_set(host, seat, SeatChoice::Medium, context).is_ok();
        HostControls {
            start: self.check_start(host).is_ok(),
            add_seat: self.check_add(host).is_ok(),
            set_seat: seats.clone().filter(may_set).collect(),
            drop_seat: seats.filter(|&seat| self.check_drop(host, seat).is_ok()).collect(),
            drop_open: self.check_start_without_open_seats(host).is_ok(),
            deal_again: self.check_deal_again(host).is_ok(),
            give_seat: self.offers(context),
        }
    }

    pub(super) fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        if seat == self.host { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub(super) fn check_sociable_host(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_sociable()?;
        self.check_host(seat)
    }

    pub(super) fn check_start(&self, by: Seat) -> Result<(), Refusal> {
        self.check_host(by)?;
        self.check_between_rounds()?;
        if self.open_seats() > 0 { Err(Refusal::SeatsOpen) } else { Ok(()) }
    }

    fn check_start_without_open_seats(&self, by: Seat) -> Result<(), Refusal> {
        self.check_host(by)?;
        self.check_between_rounds()?;
        self.settings.check_seat_count(self.occupants().count()).map_err(|_| Refusal::SeatsOpen)
    }

    pub(super) fn check_other_seat(&self, by: Seat, target: Seat) -> Result<(), Refusal> {
        self.check_sociable_host(by)?;
        self.check_seat(target)?;
        if target == by { Err(Refusal::OwnSeat) } else { Ok(()) }
    }

    fn check_set(
        &self,
        by: Seat,
        target: Seat,
        choice: SeatChoice,
        context: Context,
    ) -> Result<(), Refusal> {
        self.check_other_seat(by, target)?;
        let may_take_over = choice != SeatChoice::Open && self.is_long_gone(target, context);
        if self.live_game().is_none() || may_take_over {
            Ok(())
        } else {
            Err(Refusal::StillPlaying)
        }
    }

    fn check_add(&self, by: Seat) -> Result<(), Refusal> {
        self.check_sociable_host(by)?;
        self.check_between_rounds()?;
        self.settings.check_seat_count(self.seats.len() + 1)
    }

    fn check_drop(&self, by: Seat, target: Seat) -> Result<(), Refusal> {
        self.check_other_seat(by, target)?;
        self.check_between_rounds()?;
        self.settings.check_seat_count(self.seats.len() - 1)
    }
}

impl Change<'_> {
    pub(super) fn set_seat(
        &mut self,
        by: Seat,
        target: Seat,
        choice: SeatChoice,
    ) -> Result<(), Refusal> {
        self.room.check_set(by, target, choice, self.context)?;
        if let (Some(_), Some(bot)) = (self.room.live_game(), choice.bot()) {
            let person = self.room.occupant(target).ok_or(Refusal::NoSuchSeat)?;
            let absentee =
                person.player().map(|id| Absentee::Offline { id, persona: person.persona() });
            return self.hand_to_bot(target, bot, absentee);
        }
        match (self.room.occupant_mut(target).map(|occupant| &mut occupant.mind), choice.bot()) {
            (Some(Mind::Bot(level)), Some(bot)) => *level = bot,
            (_, bot) => {
                let points = self.room.occupant(target).map_or(0, |occupant| occupant.points);
                self.remove_occupant(target);
                let stand_in = bot.map(|bot| Occupant { points, ..self.room.new_bot(bot) });
                self.room.seats[target.index()] = stand_in;
            }
        }
        self.record.note(TableEvent::SeatsChanged);
        Ok(())
    }

    pub(super) fn add_seat(&mut self, by: Seat, choice: SeatChoice) -> Result<(), Refusal> {
        self.room.check_add(by)?;
        self.room.seats.push(choice.bot().map(|bot| self.room.new_bot(bot)));
        self.clear_table();
        Ok(())
    }

    pub(super) fn drop_seat(&mut self, by: Seat, target: Seat) -> Result<(), Refusal> {
        self.room.check_drop(by, target)?;
        self.remove_occupant(target);
        self.remove_seat(target);
        self.clear_table();
        Ok(())
    }

    pub(super) fn drop_open_seats_and_start(&mut self, by: Seat) -> Result<(), Refusal> {
        self.seat_the_queue()?;
        self.room.check_start_without_open_seats(by)?;
        self.drop_open_seats();
        self.start(self.room.host)
    }

    pub(super) fn drop_open_seats(&mut self) {
        if self.room.open_seats() > 0 {
            while let Some(open) = self.room.first_open_seat() {
                self.remove_seat(open);
            }
            self.clear_table();
        }
    }

    fn remove_seat(&mut self, target: Seat) {
        let room = &mut self.room;
        room.seats.remove(target.index());
        if room.host > target {
            room.host.0 -= 1;
        }
        room.put_on_clock(target);
        room.untimed.iter_mut().filter(|seat| **seat > target).for_each(|seat| seat.0 -= 1);
        // Whoever was due to start next still is.
        room.last_starter = room.last_starter.map(|last| match last {
            _ if last < target => last,
            Seat(0) => Seat(room.seats.len() as u8 - 1),
            Seat(number) => Seat(number - 1),
        });
    }

    /// The last round's seat numbers no longer fit the table, so the room waits again. Whoever asked
    /// for a rematch asked for one at the old table.
    fn clear_table(&mut self) {
        self.room.game = None;
        self.room.clear_rematch_votes();
        self.record.note(TableEvent::SeatsChanged);
    }

    fn remove_occupant(&mut self, seat: Seat) {
        let guest = self.room.occupant(seat).and_then(Occupant::player);
        if let Some(guest) = guest.filter(|&guest| self.context.attendance.is_connected(guest)) {
            self.room.shut_out(guest);
        }
        self.vacate(seat);
    }

    pub(super) fn make_host(&mut self, seat: Seat) {
        self.room.host = seat;
        self.record.note(TableEvent::HostChanged { seat });
    }

    pub(super) fn keep_a_human_host(&mut self) {
        let room = &self.room;
        let anyone = || room.humans().map(|(seat, _)| seat).next();
        if !room.is_human(room.host)
            && let Some(heir) = room.heir(self.context).or_else(anyone)
        {
            self.make_host(heir);
        }
    }
}
