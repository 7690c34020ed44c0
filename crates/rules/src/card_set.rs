use std::ops::{BitAnd, BitOr, Sub};

use crate::{Card, Color};

/// A set of different cards, so that "what may I play?" is a few bit operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u128);

/// The cards sorted into the sets that matching asks for.
struct Families {
    wilds: u128,
    by_color: [u128; Color::ALL.len()],
    /// For each card, those with its face.
    alike: [u128; Card::ALL_KINDS],
}

const FAMILIES: &Families = &{
    let mut families = Families { wilds: 0, by_color: [0; _], alike: [0; _] };
    let mut pair = 0;
    while pair < Card::ALL_KINDS * Card::ALL_KINDS {
        let card = Card::from_index((pair / Card::ALL_KINDS) as u8);
        let other = Card::from_index((pair % Card::ALL_KINDS) as u8);
        let bit = CardSet::of(card).0;
        match card.color() {
            Some(color) => families.by_color[color.index()] |= bit,
            None => families.wilds |= bit,
        }
        if card.face().is(other.face()) {
            families.alike[other.index()] |= bit;
        }
        pair += 1;
    }
    families
};

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    pub const WILDS: CardSet = CardSet(FAMILIES.wilds);

    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.index())
    }

    pub const fn of_color(color: Color) -> CardSet {
        CardSet(FAMILIES.by_color[color.index()])
    }

    /// The cards with the same face as `card`, itself included.
    pub const fn like(card: Card) -> CardSet {
        CardSet(FAMILIES.alike[card.index()])
    }

    /// The cards that go on `top` while `color` is active and no stack is waiting.
    pub const fn matching(top: Card, color: Color) -> CardSet {
        CardSet(Self::like(top).0 | Self::of_color(color).0 | Self::WILDS.0)
    }

    pub const fn contains(self, card: Card) -> bool {
        // A shift of one word is much quicker than of two.
        let word = if card.index() < 64 { self.0 } else { self.0 >> 64 } as u64;
        word >> (card.index() % 64) & 1 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let lowest = rest.trailing_zeros() as u8;
                rest &= rest - 1;
                Card::from_index(lowest)
            })
        })
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | Self::of(card))
    }
}

impl BitOr for CardSet {
    type Output = CardSet;

    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = CardSet;

    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_matches_by_colour_or_face_or_by_being_wild() {
        for top in Card::all_kinds() {
            for color in Color::ALL {
                let spelled_out = Card::all_kinds().filter(|card| {
                    card.is_wild() || card.color() == Some(color) || card.face() == top.face()
                });
                assert!(CardSet::matching(top, color).iter().eq(spelled_out), "{top} {color:?}");
            }
        }
    }
}
