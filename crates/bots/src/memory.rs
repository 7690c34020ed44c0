use serde::{Deserialize, Serialize};
use wild8_rules::{
    Card, Color, Direction, DrawReason, RoundEvent, RuleSetName, Rules, Seat, Seats,
};

use crate::clues::Clues;

/// What an attentive spectator remembers of a round. All bots at a table share one.
///
/// It holds only what the table no longer shows: cards are counted from the discards in the view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    #[serde(default, skip_serializing_if = "Version::is_first")]
    version: Version,
    #[serde(default = "usual_hand_size", skip_serializing_if = "is_usual_hand_size")]
    hand_size: u8,
    /// The active colour, once the round is dealt.
    color: Option<Color>,
    /// The seat whose draw was the last move: if it plays next, it plays the drawn card.
    drawer: Option<Seat>,
    /// By seat, as far as the highest seat that has done anything.
    hands: Vec<Clues>,
    /// While a +4 is the last card played: the colour before it, and how many of its player's cards
    /// could have been of that colour, going by the clues until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before_four: Option<(Color, u8)>,
}

/// What the stored clues mean. A release that counts them differently adds a version, so that it
/// can convert the old ones and no older release misreads the new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Version {
    #[default]
    #[serde(rename = "1")]
    TenthsBySuit,
}

impl Version {
    fn is_first(&self) -> bool {
        *self == Version::default()
    }
}

/// What a stored memory means by giving none.
fn usual_hand_size() -> u8 {
    7
}

fn is_usual_hand_size(size: &u8) -> bool {
    *size == usual_hand_size()
}

impl Default for Memory {
    fn default() -> Memory {
        Memory::new(&RuleSetName::Wild8.preset())
    }
}

impl Memory {
    /// Before the deal of a round under `rules`.
    pub fn new(rules: &Rules) -> Memory {
        let (version, hand_size) = (Version::TenthsBySuit, rules.house.hand_size);
        Memory {
            version,
            hand_size,
            color: None,
            drawer: None,
            hands: Vec::new(),
            before_four: None,
        }
    }

    /// Takes in the round's next event, starting with the deal.
    pub fn observe(&mut self, event: &RoundEvent) {
        match *event {
            RoundEvent::Dealt { color, .. } => {
                (self.color, self.drawer) = (Some(color), None);
                self.hands.clear();
            }
            RoundEvent::Played { seat, card, color } => self.observe_play(seat, card, color),
            RoundEvent::Drew { seat, count, reason } => self.observe_draw(seat, count, reason),
            RoundEvent::Passed { seat } => {
                self.drawer = None;
                self.hand_mut(seat).kept_drawn_card();
            }
            RoundEvent::TimedOut { .. } | RoundEvent::JumpedIn { .. } => self.drawer = None,
            RoundEvent::Swapped { .. } => self.pass_round(event.hands_moved(), Direction::Rising),
            RoundEvent::HandsPassed { seats, direction } => self.pass_round(seats, direction),
            RoundEvent::ColorNamed { color, .. } => self.color = Some(color),
            RoundEvent::DiscardedAll { seat, color, count } => {
                self.hand_mut(seat).discarded_all(color, count);
            }
            RoundEvent::Challenged { against, bluff: true, .. } => {
                if let Some((color, _)) = self.before_four {
                    self.hand_mut(against).was_caught_holding(color);
                }
            }
            _ => {}
        }
    }

    /// How many cards of the latest +4's player could have made it a bluff.
    pub(crate) fn suspect_cards(&self) -> u8 {
        self.before_four.map_or(0, |(_, cards)| cards)
    }

    pub(crate) fn hand(&self, seat: Seat) -> Clues {
        self.hands.get(seat.index()).copied().unwrap_or(Clues::dealt(self.hand_size))
    }

    fn hand_mut(&mut self, seat: Seat) -> &mut Clues {
        if self.hands.len() <= seat.index() {
            self.hands.resize(seat.index() + 1, Clues::dealt(self.hand_size));
        }
        &mut self.hands[seat.index()]
    }

    /// What is known of a hand goes with it.
    fn pass_round(&mut self, seats: Seats, direction: Direction) {
        for seat in seats.iter() {
            self.hand_mut(seat).changed_hands();
        }
        seats.pass_round(direction, &mut self.hands);
    }

    fn observe_play(&mut self, seat: Seat, card: Card, color: Color) {
        let faced = self.color.replace(color).unwrap_or(color);
        let just_drawn = self.drawer.take() == Some(seat);
        self.before_four = (card == Card::WILD_DRAW_FOUR)
            .then(|| (faced, self.hand(seat).cards_open_to(faced).saturating_sub(1)));
        let hand = self.hand_mut(seat);
        if just_drawn {
            hand.lost_newest_card();
        } else {
            hand.played_held_card(card, faced);
        }
        if card.names_color() {
            hand.named(color);
        }
    }

    fn observe_draw(&mut self, seat: Seat, count: u8, reason: DrawReason) {
        self.hand_mut(seat).gained(count);
        if let (DrawReason::Turn, Some(faced)) = (reason, self.color) {
            self.drawer = Some(seat);
            self.hand_mut(seat).was_stuck_on(faced);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_hand_starts_at_the_size_that_the_rules_deal() {
        let mut rules = RuleSetName::Wild8.preset();
        rules.house.hand_size = 4;
        let (mut memory, seat) = (Memory::new(&rules), Seat(1));
        memory.observe(&RoundEvent::Dealt { top: Card::WILD, color: Color::Red, starter: seat });
        memory.observe(&RoundEvent::Drew { seat, count: 2, reason: DrawReason::Penalty });
        assert_eq!([0, 1, 2].map(|seat| memory.hand(Seat(seat))), [4, 6, 4].map(Clues::dealt));
    }

    #[test]
    fn a_memory_without_a_version_is_the_first_and_an_unknown_one_is_refused() {
        let mut stored = json!({ "color": null, "drawer": null, "hands": [] });
        assert_eq!(Memory::deserialize(&stored).unwrap(), Memory::default());
        stored["version"] = json!("2");
        assert!(Memory::deserialize(&stored).is_err());
    }
}
