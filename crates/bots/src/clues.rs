use serde::{Deserialize, Serialize};
use wild8_rules::{Card, Color};

/// The four colours, and the wilds as a fifth.
pub const SUITS: usize = Color::ALL.len() + 1;
pub const WILDS: usize = SUITS - 1;

pub fn suit(card: Card) -> usize {
    card.color().map_or(WILDS, Color::index)
}

/// Clues count in tenths of a card, because it is seldom certain which card left a hand.
const ONE_CARD: u16 = 10;

/// What one seat's play has given away about its hand. People bluff, so none of it is certain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Clues {
    cards: u8,
    /// For each suit, how much of the hand seems not to be of it.
    ruled_out: [u16; SUITS],
    /// The colour it named for a wild, until it plays that colour or is stuck on it.
    pub wanted: Option<Color>,
    /// The colour it last drew on, until it plays one that it held or draws for a penalty.
    pub drew_on: Option<Color>,
}

/// Clues are stored on every move, so they go without field names.
#[derive(Serialize, Deserialize)]
struct Stored(
    u8,
    [u16; SUITS],
    Option<Color>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Color>,
);

impl From<Stored> for Clues {
    fn from(Stored(cards, ruled_out, wanted, drew_on): Stored) -> Clues {
        let mut clues = Clues { cards, ruled_out, wanted, drew_on };
        clues.fit_to_hand();
        clues
    }
}

impl From<Clues> for Stored {
    fn from(clues: Clues) -> Stored {
        Stored(clues.cards, clues.ruled_out, clues.wanted, clues.drew_on)
    }
}

impl Clues {
    pub fn dealt(cards: u8) -> Clues {
        Clues { cards, ruled_out: [0; SUITS], wanted: None, drew_on: None }
    }

    /// For each suit, the share of the hand that may be of it, leaving out the `known` oldest cards.
    pub fn open_shares(&self, known: u8) -> [f32; SUITS] {
        let known = (u16::from(known) * ONE_CARD).min(self.whole_hand());
        let rest = f32::from((self.whole_hand() - known).max(1));
        self.ruled_out.map(|out| 1.0 - f32::from(out.saturating_sub(known)) / rest)
    }

    /// How many whole cards may be of `color`.
    pub fn cards_open_to(&self, color: Color) -> u8 {
        ((self.whole_hand() - self.ruled_out[color.index()] + ONE_CARD / 2) / ONE_CARD) as u8
    }

    pub fn gained(&mut self, count: u8) {
        self.cards = self.cards.saturating_add(count);
        self.drew_on = None;
    }

    /// The hand is another player's now, who did none of this.
    pub fn changed_hands(&mut self) {
        (self.wanted, self.drew_on) = (None, None);
    }

    pub fn was_caught_holding(&mut self, color: Color) {
        self.ruled_out[color.index()] = 0;
    }

    /// Covers the card just drawn too, until playing or keeping it shows that it fits.
    pub fn was_stuck_on(&mut self, faced: Color) {
        self.ruled_out[WILDS] = self.whole_hand();
        self.lacks(faced);
        self.drew_on = Some(faced);
    }

    /// Only a player who draws by choice keeps a playable card, and most often it is a wild.
    pub fn kept_drawn_card(&mut self) {
        self.ruled_out[WILDS] = 0;
    }

    pub fn lost_newest_card(&mut self) {
        self.cards = self.cards.saturating_sub(1);
        self.fit_to_hand();
    }

    pub fn discarded_all(&mut self, color: Color, count: u8) {
        self.cards = self.cards.saturating_sub(count);
        self.fit_to_hand();
        self.lacks(color);
    }

    pub fn played_held_card(&mut self, card: Card, faced: Color) {
        self.remove_one_of(suit(card));
        self.wanted.take_if(|wanted| card.color() == Some(*wanted));
        self.drew_on.take_if(|drew_on| card.color() == Some(*drew_on));
        match card.color() {
            None => self.lacks(faced),
            Some(color) if color != faced => self.doubt(faced, 2, 3),
            Some(_) => {}
        }
    }

    /// The fewer cards are left, the more the choice of a colour says about each of them.
    pub fn named(&mut self, color: Color) {
        self.wanted = Some(color);
        for other in Color::ALL.into_iter().filter(|&other| other != color) {
            self.doubt(other, 2, u16::from(self.cards) + 2);
        }
    }

    fn whole_hand(&self) -> u16 {
        u16::from(self.cards) * ONE_CARD
    }

    fn fit_to_hand(&mut self) {
        self.ruled_out = self.ruled_out.map(|out| out.min(self.whole_hand()));
    }

    fn lacks(&mut self, color: Color) {
        self.ruled_out[color.index()] = self.whole_hand();
        self.wanted.take_if(|wanted| *wanted == color);
    }

    /// Rules `color` out for a fraction of the cards that could still be of it.
    fn doubt(&mut self, color: Color, numerator: u16, denominator: u16) {
        let open = self.whole_hand() - self.ruled_out[color.index()];
        self.ruled_out[color.index()] += open * numerator / denominator;
    }

    /// The card was one of those open to its suit. The longer a card is held, the more suits are
    /// ruled out for it, so the overlap with each other suit is the difference of the two counts.
    fn remove_one_of(&mut self, suit: usize) {
        if self.ruled_out[suit] == self.whole_hand() {
            // It held what it seemed to lack, and may hold more.
            self.ruled_out[suit] = 0;
        }
        let closed = self.ruled_out[suit];
        let open = (self.whole_hand() - closed).max(ONE_CARD);
        for out in &mut self.ruled_out {
            *out -= out.saturating_sub(closed) * ONE_CARD / open;
        }
        self.lost_newest_card();
    }
}
