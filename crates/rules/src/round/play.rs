use super::{Phase, Round, uno::UNO_PENALTY};
use crate::{
    Card, DrawReason, EndReason, Forgetting, Log, NextPlayer, Play, Refusal, RoundEvent, Seat, Uno,
};

impl Round {
    /// The drawn card that the rules play for its owner, through [`Round::play_automatically`].
    pub fn automatic_play(&self) -> Option<Card> {
        self.drawn().filter(|card| self.rules.auto_play && !card.is_wild())
    }

    pub fn play_automatically(&mut self, log: &mut Log) -> Result<(), Refusal> {
        let card = self.automatic_play().ok_or(Refusal::CannotPlay)?;
        self.put_down(Play::naming(card, || self.color), log);
        Ok(())
    }

    pub(super) fn put_down(&mut self, play: Play, log: &mut Log) {
        let (seat, card) = (self.turn, play.card());
        let called = self.mover().uno == Uno::Called;
        let player = &mut self.players[seat.index()];
        if self.phase == Phase::Drawn {
            player.hand.pop();
        } else {
            player.hand.take(card);
        }
        if !called {
            player.lapse_call();
        }
        self.covered.push(self.top);
        (self.top, self.color, self.idle_turns) = (card, play.color(), 0);
        log.events.push(RoundEvent::Played { seat, card, color: self.color });

        let forgot = !called && self.rules.forgetting == Forgetting::LastCardFails;
        if forgot && self.mover().hand.is_empty() {
            self.give(seat, UNO_PENALTY, DrawReason::ForgotUno, log);
        }
        if self.mover().hand.is_empty() { self.win_with(card, log) } else { self.follow(card, log) }
    }

    fn win_with(&mut self, card: Card, log: &mut Log) {
        if card.penalty() > 0 && self.rules.winning_card_draws {
            let owed = self.stack().saturating_add(card.penalty());
            self.give(self.next_active(self.turn), owed, DrawReason::Penalty, log);
        }
        self.turns += 1;
        self.finish(Some(self.turn), EndReason::Out, log);
    }

    /// Carries out the effect of `card`, and passes the turn on.
    fn follow(&mut self, card: Card, log: &mut Log) {
        let effect = card.effect();
        if effect.reverses {
            self.direction = self.direction.reversed();
            log.events.push(RoundEvent::Reversed { direction: self.direction });
        }
        let fate = effect.on_next_player(&self.rules, self.is_duel());
        let (next, phase) = self.act_on(self.next_active(self.turn), fate, log);
        self.hand_over(next, phase, log);
    }

    /// Does to `seat` what a card says, and returns who decides next, and what.
    pub(super) fn act_on(&mut self, seat: Seat, fate: NextPlayer, log: &mut Log) -> (Seat, Phase) {
        match fate {
            NextPlayer::Plays => (seat, Phase::Fresh),
            NextPlayer::Skipped { draws } => {
                if draws > 0 {
                    self.give(seat, draws, DrawReason::Penalty, log);
                }
                log.events.push(RoundEvent::Skipped { seat });
                (self.next_active(seat), Phase::Fresh)
            }
            NextPlayer::FacesStack { adds } => {
                let stack = self.stack().saturating_add(adds);
                log.events.push(RoundEvent::Stacked { seat, stack });
                (seat, Phase::FacingStack(stack))
            }
        }
    }
}
