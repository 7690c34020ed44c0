use serde::{Deserialize, Serialize};
use wild8_rules::{Card, Direction, Pile, RoundEvent, Seat, View};

/// What one player remembers of the hands that they held and passed on. Unlike a
/// [`Memory`](crate::Memory) it holds hidden cards, and is that player's alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeldHands {
    /// By seat, cards that are certainly there. Empty at a table where hands never move.
    known: Vec<Pile>,
}

impl HeldHands {
    pub const NONE: &HeldHands = &HeldHands { known: Vec::new() };

    /// Takes in one change of the round: its `events`, and the player's own view afterwards.
    pub fn observe(&mut self, events: &[RoundEvent], view: &View) {
        if !view.rules.house.seven_zero {
            return;
        }
        self.known.resize(view.seats.len(), Pile::default());
        events.iter().for_each(|event| self.follow(event));
        for (seat, known) in Seat::all(view.seats.len()).zip(&mut self.known) {
            if seat == view.you {
                view.hand.clone_into(known);
            } else if view.seats[seat.index()].folded {
                known.clear();
            }
        }
    }

    /// Cards that `seat` certainly holds.
    pub fn known(&self, seat: Seat) -> &[Card] {
        self.known.get(seat.index()).map_or(&[], |known| known)
    }

    fn follow(&mut self, event: &RoundEvent) {
        match *event {
            RoundEvent::Played { seat, card, .. } => {
                let mut played = Some(card);
                self.forget(seat, |held| played.take_if(|played| *played == held).is_some());
            }
            RoundEvent::DiscardedAll { seat, color, .. } => {
                self.forget(seat, |held| held.color() == Some(color));
            }
            RoundEvent::Swapped { .. } => {
                event.hands_moved().pass_round(Direction::Rising, &mut self.known);
            }
            RoundEvent::HandsPassed { seats, direction } => {
                seats.pass_round(direction, &mut self.known);
            }
            _ => {}
        }
    }

    fn forget(&mut self, seat: Seat, mut has_gone: impl FnMut(Card) -> bool) {
        if let Some(known) = self.known.get_mut(seat.index()) {
            known.retain(|&card| !has_gone(card));
        }
    }
}
