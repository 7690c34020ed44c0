use std::iter::repeat_n;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Card, Face, Pile};

/// Which cards a game is played with: how many copies of each.
///
/// It is stored whole, as a digit for each card in [`Card::index`] order up to the last one that
/// it holds, so a stored game keeps its cards whatever becomes of the deck's definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck([u8; Card::ALL_KINDS]);

impl Deck {
    /// The usual 108 cards.
    pub(crate) const STANDARD: Deck = Deck::of(&[
        (Face::Number(0), 1),
        (Face::Number(1), 2),
        (Face::Number(2), 2),
        (Face::Number(3), 2),
        (Face::Number(4), 2),
        (Face::Number(5), 2),
        (Face::Number(6), 2),
        (Face::Number(7), 2),
        (Face::Number(8), 2),
        (Face::Number(9), 2),
        (Face::Skip, 2),
        (Face::Reverse, 2),
        (Face::DrawTwo, 2),
        (Face::Wild, 4),
        (Face::WildDrawFour, 4),
    ]);

    /// The 168 cards of the boxed No Mercy game. Its maker publishes no counts; these are the
    /// best-supported unofficial ones.
    pub const MAYHEM: Deck = Deck::of(&[
        (Face::Number(0), 2),
        (Face::Number(1), 2),
        (Face::Number(2), 2),
        (Face::Number(3), 2),
        (Face::Number(4), 2),
        (Face::Number(5), 2),
        (Face::Number(6), 2),
        (Face::Number(7), 2),
        (Face::Number(8), 2),
        (Face::Number(9), 2),
        (Face::Skip, 3),
        (Face::Reverse, 3),
        (Face::DrawTwo, 3),
        (Face::DiscardAll, 3),
        (Face::DrawFour, 2),
        (Face::SkipAll, 2),
        (Face::WildReverseDrawFour, 8),
        (Face::WildDrawSix, 4),
        (Face::WildDrawTen, 4),
        (Face::WildRoulette, 8),
    ]);

    /// So many copies, nine at most, of each face listed, in every colour that it comes in.
    const fn of(mut faces: &[(Face, u8)]) -> Deck {
        let mut deck = [0; Card::ALL_KINDS];
        while let [(face, copies), rest @ ..] = faces {
            assert!(*copies <= 9);
            let mut index = 0;
            while index < Card::ALL_KINDS {
                if Card::from_index(index as u8).face().is(*face) {
                    deck[index] = *copies;
                }
                index += 1;
            }
            faces = rest;
        }
        Deck(deck)
    }

    pub const fn copies(&self, card: Card) -> u8 {
        self.0[card.index()]
    }

    pub(crate) fn size(&self) -> usize {
        self.0.iter().map(|&copies| usize::from(copies)).sum()
    }

    /// Every card, in [`Card::index`] order.
    pub(crate) fn unshuffled(&self) -> Pile {
        let mut cards = Vec::with_capacity(self.size());
        Card::all_kinds().for_each(|card| cards.extend(repeat_n(card, self.copies(card).into())));
        Pile(cards)
    }

    pub(crate) const fn from_digits(digits: &[u8]) -> Option<Deck> {
        let (mut deck, mut index) = ([0; Card::ALL_KINDS], 0);
        while index < digits.len() {
            if index == Card::ALL_KINDS || !digits[index].is_ascii_digit() {
                return None;
            }
            deck[index] = digits[index] - b'0';
            index += 1;
        }
        Some(Deck(deck))
    }
}

impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits: String = self.0.iter().map(|copies| char::from(b'0' + copies)).collect();
        serializer.serialize_str(digits.trim_end_matches('0'))
    }
}

impl<'de> Deserialize<'de> for Deck {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let deck = Deck::from_digits(String::deserialize(deserializer)?.as_bytes());
        deck.ok_or_else(|| de::Error::custom("a deck holds an unknown card"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_is_stored_as_far_as_its_last_card() {
        let deck = Deck::of(&[(Face::Number(1), 3), (Face::Skip, 9)]);
        let stored = format!("\"{}03000000009\"", "0300000000900".repeat(3));
        assert_eq!(serde_json::to_string(&deck).unwrap(), stored);
        assert_eq!((serde_json::from_str(&stored).ok(), deck.size()), (Some(deck), 48));
    }

    #[test]
    fn a_deck_with_a_card_that_this_release_lacks_is_refused() {
        for digits in ["1".repeat(Card::ALL_KINDS + 1), "12x".into()] {
            assert!(serde_json::from_value::<Deck>(digits.into()).is_err());
        }
    }
}
