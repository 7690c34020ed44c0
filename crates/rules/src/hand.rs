use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use crate::{Card, CardSet, Color, Pile};

/// A player's cards in the order received, so that a card just drawn is the last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Pile")]
pub(crate) struct Hand {
    cards: Pile,
    /// Kept in step with `cards`, because every view and every move asks for it.
    kinds: CardSet,
}

impl Hand {
    pub fn kinds(&self) -> CardSet {
        self.kinds
    }

    pub fn add(&mut self, card: Card) {
        self.cards.push(card);
        self.kinds = self.kinds | CardSet::of(card);
    }

    /// Of several alike, removes the one held longest.
    pub fn remove(&mut self, card: Card) {
        // No early exit: hands are short, and a mispredicted branch costs more than the rest.
        let (mut place, mut copies) = (0, 0);
        for (index, &held) in self.cards.iter().enumerate().rev() {
            place = if held == card { index } else { place };
            copies += usize::from(held == card);
        }
        if copies > 0 {
            self.cards.remove(place);
        }
        self.kinds = self.kinds - if copies == 1 { CardSet::of(card) } else { CardSet::EMPTY };
    }

    pub fn remove_newest(&mut self) {
        self.cards.pop();
        self.kinds = self.cards.iter().copied().collect();
    }

    pub fn take_color(&mut self, color: Color) -> Pile {
        self.kinds = self.kinds - CardSet::of_color(color);
        Pile(self.cards.extract_if(.., |card| card.color() == Some(color)).collect())
    }

    pub fn has_color(&self, color: Color) -> bool {
        !(self.kinds & CardSet::of_color(color)).is_empty()
    }

    pub fn points(&self) -> u16 {
        self.cards.iter().map(|card| card.points()).sum()
    }

    pub fn take_all(&mut self) -> Pile {
        std::mem::take(self).cards
    }
}

impl From<Pile> for Hand {
    fn from(cards: Pile) -> Hand {
        Hand { kinds: cards.iter().copied().collect(), cards }
    }
}

impl Deref for Hand {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cards.serialize(serializer)
    }
}
