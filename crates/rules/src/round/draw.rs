use super::{Phase, Round};
use crate::{Card, CardSet, DrawReason, Log, RoundEvent, Seat};

impl Round {
    pub(super) fn draw(&mut self, log: &mut Log) {
        if let Phase::FacingStack(stack) = self.phase {
            return self.draw_and_end_turn(stack, DrawReason::Stack, log);
        }
        let limit = if self.rules.house.draw_until_playable { u8::MAX } else { 1 };
        let playable = CardSet::matching(self.top, self.color);
        match self.give_until(self.turn, limit, playable, DrawReason::Turn, log) {
            Some(card) if playable.contains(card) => self.phase = Phase::Drawn,
            last => self.end_turn_after_drawing(last, log),
        }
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

    /// Gives `seat` up to `count` cards; what the table cannot supply is forgiven.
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
        while count < limit && !last.is_some_and(|card| wanted.contains(card)) {
            let Some(card) = self.take_from_deck(log) else { break };
            self.players[seat.index()].hand.push(card);
            log.drawn.push(card);
            (count, last) = (count + 1, Some(card));
        }
        if last.is_some() {
            self.players[seat.index()].lapse_call();
            self.idle_turns = 0;
        }
        log.events.push(RoundEvent::Drew { seat, count, reason });
        last
    }

    fn take_from_deck(&mut self, log: &mut Log) -> Option<Card> {
        if self.deck.is_empty() && !self.covered.is_empty() {
            std::mem::swap(&mut self.deck, &mut self.covered);
            self.shuffler.next_stream().shuffle(&mut self.deck);
            log.events.push(RoundEvent::Reshuffled);
        }
        self.deck.pop()
    }
}
