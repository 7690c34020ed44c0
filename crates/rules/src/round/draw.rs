use super::{Phase, Round};
use crate::{Card, CardSet, Color, DrawReason, Log, RoundEvent, Seat};

impl Round {
    pub(super) fn draw(&mut self, log: &mut Log) {
        if self.stack() > 0 {
            return self.draw_and_end_turn(self.stack(), DrawReason::Stack, log);
        }
        let limit = if self.rules.house.draw_until_playable { u8::MAX } else { 1 };
        let playable = CardSet::matching(self.top, self.color);
        let drawn = if self.is_stuck_with_wild() { Phase::DrawnToLoneWild } else { Phase::Drawn };
        match self.give_until(self.turn, limit, playable, DrawReason::Turn, log) {
            Some(card) if playable.contains(card) && !self.mover().folded => self.phase = drawn,
            last => self.end_turn_after_drawing(last, log),
        }
    }

    pub(super) fn answer_roulette(&mut self, color: Color, log: &mut Log) {
        self.color = color;
        log.events.push(RoundEvent::ColorNamed { seat: self.turn, color });
        let wanted = CardSet::of_color(color);
        let last = self.give_until(self.turn, u8::MAX, wanted, DrawReason::Roulette, log);
        self.end_turn_after_drawing(last, log);
    }

    pub(super) fn pass(&mut self, log: &mut Log) {
        log.events.push(RoundEvent::Passed { seat: self.turn });
        self.end_turn(log);
    }

    pub(super) fn draw_and_end_turn(&mut self, count: u8, reason: DrawReason, log: &mut Log) {
        let last = self.give_until(self.turn, count, CardSet::EMPTY, reason, log);
        self.end_turn_after_drawing(last, log);
    }

    fn end_turn_after_drawing(&mut self, last: Option<Card>, log: &mut Log) {
        if last.is_none() {
            self.idle_turns = self.idle_turns.saturating_add(1);
        }
        self.end_turn(log);
    }

    /// Gives `seat` up to `count` cards; what the table cannot supply is forgiven, and so is the
    /// rest once they are knocked out.
    pub(super) fn give(&mut self, seat: Seat, count: u8, reason: DrawReason, log: &mut Log) {
        self.give_until(seat, count, CardSet::EMPTY, reason, log);
    }

    /// Like [`Round::give`], but stops at a `wanted` card. Returns the last card given.
    fn give_until(
        &mut self,
        seat: Seat,
        limit: u8,
        wanted: CardSet,
        reason: DrawReason,
        log: &mut Log,
    ) -> Option<Card> {
        let (mut count, mut last) = (0, None);
        let is_in = |round: &Round| round.rules.lets_hold(round.players[seat.index()].hand.len());
        while count < limit && !last.is_some_and(|card| wanted.contains(card)) && is_in(self) {
            let Some(card) = self.take_from_deck(log) else { break };
            self.players[seat.index()].hand.add(card);
            log.drawn.push(card);
            (count, last) = (count + 1, Some(card));
        }
        if last.is_some() {
            self.players[seat.index()].lapse_call();
            self.idle_turns = 0;
        }
        log.events.push(RoundEvent::Drew { seat, count, reason });
        if !is_in(self) {
            self.knock_out(seat, log);
        }
        last
    }

    fn knock_out(&mut self, seat: Seat, log: &mut Log) {
        let player = &mut self.players[seat.index()];
        player.knocked_out = true;
        self.set_aside.append(&mut player.drop_out());
        log.events.push(RoundEvent::KnockedOut { seat });
    }

    fn take_from_deck(&mut self, log: &mut Log) -> Option<Card> {
        if self.deck.is_empty() {
            for pile in [&mut self.covered, &mut self.tucked, &mut self.set_aside] {
                self.deck.append(pile);
            }
            if !self.deck.is_empty() {
                self.shuffler.next_stream().shuffle(&mut self.deck);
                log.events.push(RoundEvent::Reshuffled);
            }
        }
        self.deck.pop()
    }
}
