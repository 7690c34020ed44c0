//! What a room does by itself as time passes. No timer is stored or cancelled: the next duty is
//! worked out afresh from the state, so one that is out of date cannot fire.

use std::time::Duration;

use wild8_bots::Bot;
use wild8_rules::{Move, Round, Seat, Uno, View};

use super::{Change, Room, bots::after_pause, host::OFFLINE_GRACE};
use crate::{Context, PlayerId, Record, Refusal, Time, game::Game};

pub(super) const SAFE_TIME: Duration = Duration::from_secs(5);
const AUTOMATIC_PLAY_PAUSE: Duration = Duration::from_millis(1_000);

/// The next thing that a room will do unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub at: Time,
    duty: Duty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Duty {
    BotMove(Bot),
    JumpIn(Seat, Move),
    AutomaticPlay,
    Timeout(PlayerId),
    EndSafeTime(Seat),
    Catch { by: Seat, target: Seat },
    HandOverHost(Seat),
}

impl Due {
    /// The player who loses their turn by it, if it is a timeout.
    pub fn times_out(&self) -> Option<PlayerId> {
        match self.duty {
            Duty::Timeout(player) => Some(player),
            _ => None,
        }
    }

    /// Whether it costs someone their turn or their place as host, which is fair only if some
    /// person is really there.
    pub fn needs_attendance(&self) -> bool {
        matches!(self.duty, Duty::Timeout(_) | Duty::HandOverHost(_))
    }
}

impl Room {
    /// The earliest duty. A room with nobody connected has none.
    pub fn next_due(&self, context: Context) -> Option<Due> {
        context.attendance.since()?;
        let in_round = self.live_game().filter(|game| !game.paused).into_iter().flat_map(|game| {
            let view = game.round.view(game.round.turn());
            let uno = game.round.active_seats().filter_map({
                let seats = view.seats.clone();
                move |seat| self.uno_duty(game, seat, seats[seat.index()].uno, context)
            });
            let jump = self.bot_jump(game, context);
            let jump = jump.map(|(at, seat, play)| Due { at, duty: Duty::JumpIn(seat, play) });
            uno.chain(jump).chain(self.turn_duty(game, &view, context))
        });
        in_round.chain(self.host_duty(context)).min_by_key(|due| due.at)
    }

    /// The room after `due`; unchanged if that is no longer its next duty, or not yet due.
    pub fn perform(&self, due: Due, context: Context) -> Result<(Room, Record), Refusal> {
        let stands = due.at <= context.now && self.next_due(context) == Some(due);
        self.change(context, |change| if stands { change.perform(due.duty) } else { Ok(()) })
    }

    /// The person whose turn it is, if a clock or another person is waiting for them.
    pub fn awaited_player(&self) -> Option<PlayerId> {
        let is_awaited = self.settings.turn_seconds.is_some() || self.humans().nth(1).is_some();
        self.occupant(self.live_game()?.round.turn())?.player().filter(|_| is_awaited)
    }

    pub(super) fn turn_ends(&self, game: &Game, context: Context) -> Option<Time> {
        let seconds = self.settings.turn_seconds.filter(|_| self.is_timed(game.round.turn()))?;
        Some(end_of_wait(game, game.turn_began, Duration::from_secs(seconds.into()), context))
    }

    fn turn_duty(&self, game: &Game, view: &View, context: Context) -> Option<Due> {
        if game.round.automatic_play().is_some() {
            let at = after_pause(game, view, AUTOMATIC_PLAY_PAUSE, context);
            return Some(Due { at, duty: Duty::AutomaticPlay });
        }
        let mover = self.occupant(view.you)?;
        Some(match mover.bot() {
            Some(bot) => {
                Due { at: self.bot_moves_at(game, view, context), duty: Duty::BotMove(bot) }
            }
            None => {
                Due { at: self.turn_ends(game, context)?, duty: Duty::Timeout(mover.player()?) }
            }
        })
    }

    fn uno_duty(&self, game: &Game, target: Seat, uno: Uno, context: Context) -> Option<Due> {
        if game.round.is_safe_for_now(target) {
            let at = safe_time_ends(game, target, context);
            return Some(Due { at, duty: Duty::EndSafeTime(target) });
        }
        if uno != Uno::Catchable {
            return None;
        }
        let slip = game.notes[target.index()].played_at;
        let catches = game.round.active_seats().filter(|&by| by != target).filter_map(|by| {
            let delay = self.habits().catch_delay(self.occupant(by)?.bot()?, by, slip)?;
            let at = context.after(slip + SAFE_TIME, delay);
            Some(Due { at, duty: Duty::Catch { by, target } })
        });
        catches.min_by_key(|due| due.at)
    }

    fn host_duty(&self, context: Context) -> Option<Due> {
        let at = context.after(self.offline_since(self.host, context)?, OFFLINE_GRACE);
        Some(Due { at, duty: Duty::HandOverHost(self.heir(context)?) })
    }
}

pub(super) fn safe_time_ends(game: &Game, seat: Seat, context: Context) -> Time {
    end_of_wait(game, game.notes[seat.index()].played_at, SAFE_TIME, context)
}

/// In a pause, all of the wait lies ahead.
fn end_of_wait(game: &Game, start: Time, wait: Duration, context: Context) -> Time {
    if game.paused { context.now + wait } else { context.after(start, wait) }
}

impl Change<'_> {
    fn perform(&mut self, duty: Duty) -> Result<(), Refusal> {
        match duty {
            Duty::BotMove(bot) => self.move_bot(bot),
            Duty::JumpIn(seat, play) => self.make_bot_move(seat, play),
            Duty::AutomaticPlay => {
                let mover = self.room.live_game().map(|game| game.round.turn());
                self.step(Round::play_automatically)?;
                mover.map_or(Ok(()), |seat| self.remember_uno(seat))
            }
            Duty::Timeout(_) => self.step(|round, log| {
                round.time_out(log);
                Ok(())
            }),
            Duty::EndSafeTime(seat) => {
                self.in_round(|round, log| round.end_safe_time(seat, log));
                Ok(())
            }
            Duty::Catch { by, target } => self.catch_uno(by, target),
            Duty::HandOverHost(heir) => {
                self.make_host(heir);
                Ok(())
            }
        }
    }
}
