//! What a room does by itself as time passes. No timer is stored or cancelled: the next duty is
//! worked out afresh from the state, so one that is out of date cannot fire.

use std::time::Duration;

use wild8_bots::Bot;
use wild8_rules::{Move, Round, Seat, Uno, View};

use super::{Change, Room, host::OFFLINE_GRACE};
use crate::{Context, PlayerId, Record, Refusal, Time, game::Game};

const SAFE_TIME: Duration = Duration::from_secs(5);
/// How long a bot that forgot its UNO stays catchable before it goes out.
const FORGETFUL_WAIT: Duration = Duration::from_secs(2);
/// Time to watch each further card of a long draw arrive, and the most that they may add.
const PER_CARD_DRAWN: Duration = Duration::from_millis(180);
const LONGEST_DRAW: Duration = Duration::from_secs(3);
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
}

impl Room {
    /// The earliest duty. A room with nobody connected has none.
    pub fn next_due(&self, context: Context) -> Option<Due> {
        context.attendance.since()?;
        let in_round = self.live_game().into_iter().flat_map(|game| {
            let view = game.round.view(game.round.turn());
            let uno = game.round.active_seats().filter_map({
                let seats = view.seats.clone();
                move |seat| self.uno_duty(game, seat, seats[seat.index()].uno, context)
            });
            uno.chain(self.turn_duty(game, &view, context))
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
        Some(
            context.after(game.turn_began, Duration::from_secs(self.settings.turn_seconds?.into())),
        )
    }

    fn turn_duty(&self, game: &Game, view: &View, context: Context) -> Option<Due> {
        let after_pause = |natural: Duration| {
            let further_cards = view.drawn.map_or(0, |_| game.last_draw.saturating_sub(1));
            let watching = (PER_CARD_DRAWN * further_cards.into()).min(LONGEST_DRAW);
            context.after(game.step_began, context.bot_delay.unwrap_or(natural + watching))
        };
        if game.round.automatic_play().is_some() {
            return Some(Due { at: after_pause(AUTOMATIC_PLAY_PAUSE), duty: Duty::AutomaticPlay });
        }
        let mover = self.occupant(view.you)?;
        let Some(bot) = mover.bot() else {
            let duty = Duty::Timeout(mover.player()?);
            return Some(Due { at: self.turn_ends(game, context)?, duty });
        };
        let mut at = after_pause(self.habits().pause(self.step));
        let forgot = game.round.is_safe_for_now(view.you)
            || view.seats[view.you.index()].uno == Uno::Catchable;
        if forgot && !view.playable.is_empty() {
            at = at.max(safe_time_ends(game, view.you, context) + FORGETFUL_WAIT);
        }
        Some(Due { at, duty: Duty::BotMove(bot) })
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
    context.after(game.notes[seat.index()].played_at, SAFE_TIME)
}

impl Change<'_> {
    fn perform(&mut self, duty: Duty) -> Result<(), Refusal> {
        match duty {
            Duty::BotMove(bot) => self.move_bot(bot),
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

    fn move_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        let Some(game) = self.room.live_game() else { return Ok(()) };
        let (seat, mut dice) = (game.round.turn(), self.room.habits().choice_dice(self.room.step));
        let choice = bot.choose(&game.round.view(seat), &game.memory, &mut dice);
        self.make_bot_move(seat, choice)
    }

    /// The same dice would give the same illegal move for ever, so that one is not asked for again.
    fn make_bot_move(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
        match self.take_turn(seat, choice) {
            Ok(()) if matches!(choice, Move::Play(_)) => self.remember_uno(seat),
            Err(Refusal::Rules(refusal)) => {
                self.record.refused_bot_move = Some(refusal);
                self.step(|round, log| {
                    round.make_default_move(log);
                    Ok(())
                })
            }
            outcome => outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use wild8_rules::{Log, Position, RuleSetName, Seed, Watcher};

    use super::*;
    use crate::{Attendance, Dealer, Opponent, Setup, Step};

    struct BotToMove;

    impl Dealer for BotToMove {
        fn deal(
            &self,
            rules: RuleSetName,
            _: usize,
            _: Option<Seat>,
            log: &mut Log,
        ) -> Option<Round> {
            let position = Position::parse(&["red-1 red-2", "red-4 red-5"], "red-3").unwrap();
            let position = Position { turn: Some(Seat(1)), ..position };
            Round::from_position(rules, position, Seed::numbered(1), log).ok()
        }

        fn luck(&self) -> u64 {
            1
        }
    }

    #[test]
    fn a_bot_that_offers_an_illegal_move_is_reported_and_makes_the_default_one() {
        let attendance = &Attendance::new(Time(0));
        let context = Context { now: Time(0), attendance, bot_delay: None, dealer: &BotToMove };
        let setup = Setup::Wild8 { opponents: vec![Opponent::Hard], turn_seconds: None };
        let (room, _) = Room::create(&setup, PlayerId([0; 16]), None, context).unwrap();

        let (room, record) =
            room.change(context, |change| change.make_bot_move(Seat(1), Move::Pass)).unwrap();
        assert_eq!(record.refused_bot_move(), Some(wild8_rules::Refusal::CannotPass));
        let drew = json!({ "type": "drew", "seat": 1, "count": 1, "reason": "turn" });
        assert_eq!(json!(Vec::from_iter(record.seen_from(Watcher))), json!([drew]));
        assert_eq!((room.step, room.live_game().unwrap().round.turn()), (Step(2), Seat(0)));
    }
}
