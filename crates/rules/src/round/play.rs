use super::{Phase, Round, uno::UNO_PENALTY};
use crate::{
    Card, Color, DrawReason, EndReason, Face, Forgetting, Log, NextPlayer, Play, Refusal,
    RoundEvent, Seat, Uno,
};

impl Round {
    /// The drawn card that the rules play for its owner, through [`Round::play_automatically`].
    pub fn automatic_play(&self) -> Option<Card> {
        let is_automatic = self.rules.auto_play && self.phase == Phase::Drawn;
        self.drawn().filter(|card| is_automatic && !card.is_wild())
    }

    pub fn play_automatically(&mut self, log: &mut Log) -> Result<(), Refusal> {
        let card = self.automatic_play().ok_or(Refusal::CannotPlay)?;
        self.put_down(Play::naming(card, || self.color), log);
        Ok(())
    }

    /// Play goes on as if it had been the turn of `seat`, who also takes over any stack.
    pub(super) fn jump_in(&mut self, seat: Seat, play: Play, log: &mut Log) {
        self.lapse_early_call();
        self.turn = seat;
        log.events.push(RoundEvent::JumpedIn { seat });
        self.put_down(play, log);
    }

    pub(super) fn put_down(&mut self, play: Play, log: &mut Log) {
        let (seat, card, faced) = (self.turn, play.card(), self.color);
        let called = self.mover().uno == Uno::Called;
        if self.drawn().is_some() {
            self.mover_mut().hand.remove_newest();
        } else {
            self.mover_mut().hand.remove(card);
        }
        self.covered.push(self.top);
        let color = if card.effect().roulette { faced } else { play.color() };
        (self.top, self.color, self.idle_turns) = (card, color, 0);
        log.events.push(RoundEvent::Played { seat, card, color });
        if card.effect().discards_color {
            self.discard_all(color, log);
        }
        if !called {
            self.mover_mut().lapse_call();
        }

        let forgot = !called && self.rules.forgetting == Forgetting::LastCardFails;
        if forgot && self.mover().hand.is_empty() {
            self.give(seat, UNO_PENALTY, DrawReason::ForgotUno, log);
        }
        match card.face() {
            _ if self.mover().hand.is_empty() => self.win_with(card, log),
            Face::Number(7) if self.rules.house.seven_zero => self.follow_seven(log),
            Face::Number(0) if self.rules.house.seven_zero => self.follow_zero(log),
            _ => self.follow(card, faced, log),
        }
    }

    fn discard_all(&mut self, color: Color, log: &mut Log) {
        let mut cards = self.mover_mut().hand.take_color(color);
        if !cards.is_empty() {
            let count = cards.len() as u8;
            log.events.push(RoundEvent::DiscardedAll { seat: self.turn, color, count });
            self.tucked.append(&mut cards);
        }
    }

    fn win_with(&mut self, card: Card, log: &mut Log) {
        if card.penalty() > 0 && self.rules.winning_card_draws {
            let owed = self.stack().saturating_add(card.penalty());
            self.give(self.next_active(self.turn), owed, DrawReason::Penalty, log);
        }
        self.turns += 1;
        self.finish(Some(self.turn), EndReason::Out, log);
    }

    /// Carries out the effect of `card`, which was played on `faced`, and passes the turn on.
    fn follow(&mut self, card: Card, faced: Color, log: &mut Log) {
        let (effect, four) = (card.effect(), self.challengeable(card, faced));
        if effect.reverses {
            self.direction = self.direction.reversed();
            log.events.push(RoundEvent::Reversed { direction: self.direction });
        }
        let comes_back = effect.reverses && self.is_duel();
        let hits_its_player = comes_back && effect.draws > 0;
        let victim = if hits_its_player { self.turn } else { self.next_active(self.turn) };
        let (next, phase) =
            self.act_on(victim, effect.on_next_player(&self.rules, comes_back), log);
        self.hand_over(next, four.map_or(phase, Phase::FacingFour), log);
    }

    /// Does to `seat` what a card says, and returns who decides next, and what.
    pub(super) fn act_on(&mut self, seat: Seat, fate: NextPlayer, log: &mut Log) -> (Seat, Phase) {
        match fate {
            NextPlayer::Plays => (seat, Phase::Fresh),
            NextPlayer::Skipped { draws } => {
                if draws > 0 {
                    self.give(seat, draws, DrawReason::Penalty, log);
                }
                if !self.players[seat.index()].folded {
                    log.events.push(RoundEvent::Skipped { seat });
                }
                (self.next_active(seat), Phase::Fresh)
            }
            NextPlayer::FacesStack { adds } => {
                let stack = self.stack().saturating_add(adds);
                log.events.push(RoundEvent::Stacked { seat, stack });
                (seat, Phase::FacingStack(stack))
            }
            NextPlayer::SkippedWithAll => {
                log.events.push(RoundEvent::SkippedAll { seat: self.turn });
                (self.turn, Phase::Fresh)
            }
            NextPlayer::FacesRoulette => (seat, Phase::FacingRoulette),
        }
    }
}
