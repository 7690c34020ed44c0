//! When the bots at a table act, and making their moves.

use std::time::Duration;

use wild8_bots::Bot;
use wild8_rules::{Decision, Move, Seat, Uno, View};

use super::{Change, Room, duties::safe_time_ends};
use crate::{Context, Refusal, Time, game::Game, occupant::Occupant};

/// How long a bot that forgot its UNO stays catchable before it goes out.
const FORGETFUL_WAIT: Duration = Duration::from_secs(2);
/// Time to watch each further card of a long draw arrive, and the most that they may add.
const PER_CARD_DRAWN: Duration = Duration::from_millis(180);
const LONGEST_DRAW: Duration = Duration::from_secs(3);
/// Added whoever holds what, or the wait would give away that somebody can jump in.
const TIME_TO_JUMP_IN: Duration = Duration::from_secs(1);
/// For each move, while the people wait for the bots to finish.
const HURRIED_PAUSE: Duration = Duration::from_millis(200);

impl Room {
    /// When the bot on turn, whose `view` this is, makes its move.
    pub(super) fn bot_moves_at(&self, game: &Game, view: &View, context: Context) -> Time {
        if game.bots_finish {
            return context.after(game.step_began, context.bot_delay.unwrap_or(HURRIED_PAUSE));
        }
        let may_be_jumped = view.rules.house.jump_in
            && matches!(view.decision, Some(Decision::PlayOrDraw | Decision::AnswerOrTake { .. }));
        let pause = self.habits().pause(self.step) + TIME_TO_JUMP_IN * may_be_jumped.into();
        let at = after_pause(game, view, pause, context);
        if view.playable.is_empty() { at } else { not_before_forgetting(at, game, view, context) }
    }

    /// The first bot to jump in, if nothing else happens: when, who, and with what.
    pub(super) fn bot_jump(&self, game: &Game, context: Context) -> Option<(Time, Seat, Move)> {
        let seats = game.round.rules().house.jump_in.then(|| game.round.active_seats())?;
        let jumps = seats.filter_map(|seat| {
            let (bot, view) = (self.occupant(seat)?.bot()?, game.round.view(seat));
            let play = bot.jump_in(&view, &game.memory, &game.notes[seat.index()].held)?;
            let delay = self.habits().jump_delay(bot, seat, self.rounds_dealt, game.plays())?;
            let at = context.after(game.step_began, context.bot_delay.unwrap_or(delay));
            Some((not_before_forgetting(at, game, &view, context), seat, play))
        });
        jumps.min_by_key(|&(at, ..)| at)
    }
}

/// The end of a `natural` pause before a move, lengthened for the table to watch a long draw.
pub(super) fn after_pause(game: &Game, view: &View, natural: Duration, context: Context) -> Time {
    let follows_roulette = view.top.effect().roulette && view.decision != Some(Decision::NameColor);
    let is_dealt_out = view.drawn.is_some() || follows_roulette;
    let further_cards = if is_dealt_out { game.last_draw.saturating_sub(1) } else { 0 };
    let watching = (PER_CARD_DRAWN * further_cards.into()).min(LONGEST_DRAW);
    context.after(game.step_began, context.bot_delay.unwrap_or(natural + watching))
}

/// A bot that forgot its UNO gives the others their chance before it plays its last card.
fn not_before_forgetting(at: Time, game: &Game, view: &View, context: Context) -> Time {
    let forgot =
        game.round.is_safe_for_now(view.you) || view.seats[view.you.index()].uno == Uno::Catchable;
    if forgot { at.max(safe_time_ends(game, view.you, context) + FORGETFUL_WAIT) } else { at }
}

impl Change<'_> {
    pub(super) fn move_bot(&mut self, bot: Bot) -> Result<(), Refusal> {
        let Some(game) = self.room.live_game() else { return Ok(()) };
        let (seat, mut dice) = (game.round.turn(), self.room.habits().choice_dice(self.room.step));
        let held = &game.notes[seat.index()].held;
        let choice = bot.decide(&game.round.view(seat), &game.memory, held, &mut dice);
        self.make_bot_move(seat, choice)
    }

    /// The same dice would give the same illegal move for ever, so that one is not asked for again.
    pub(super) fn make_bot_move(&mut self, seat: Seat, choice: Move) -> Result<(), Refusal> {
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

    /// Has the bot in `seat` call UNO if it is down to one card, unless this is a time it forgets.
    pub(super) fn remember_uno(&mut self, seat: Seat) -> Result<(), Refusal> {
        let room = &self.room;
        let (Some(game), Some(bot)) =
            (room.live_game(), room.occupant(seat).and_then(Occupant::bot))
        else {
            return Ok(());
        };
        let view = game.round.view(seat);
        let is_about_to_swap = view.turn == seat && view.decision == Some(Decision::Swap);
        let owes = view.hand.len() == 1 && view.can_call_uno && !is_about_to_swap;
        drop(view);
        if owes && !room.habits().forgets_uno(bot, room.step) {
            self.call_uno(seat)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use wild8_rules::{Log, Position, Round, RuleSetName, Seed, Watcher};

    use super::*;
    use crate::{Attendance, Dealer, Opponent, PlayerId, Setup, Step};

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
