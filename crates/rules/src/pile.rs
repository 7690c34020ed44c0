use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Card;

/// Cards in order. Every move stores the whole deck, so a pile is written as two letters a card:
/// `"r7bSwF"` is red 7, blue Skip, Wild Draw Four.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pile(pub(crate) Vec<Card>);

impl Pile {
    /// Takes out the earliest copy of `card`, and says whether there was one.
    pub(crate) fn take(&mut self, card: Card) -> bool {
        let place = self.iter().position(|&held| held == card);
        place.map(|place| self.remove(place)).is_some()
    }
}

impl Deref for Pile {
    type Target = Vec<Card>;

    fn deref(&self) -> &Vec<Card> {
        &self.0
    }
}

impl DerefMut for Pile {
    fn deref_mut(&mut self) -> &mut Vec<Card> {
        &mut self.0
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity(2 * self.len());
        text.extend(self.iter().flat_map(|card| card.letters()).map(char::from));
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let card = |pair: &[u8]| Card::all_kinds().find(|card| card.letters() == pair);
        let cards: Option<Vec<Card>> = text.as_bytes().chunks(2).map(card).collect();
        cards.map(Pile).ok_or_else(|| de::Error::custom("a pile holds an unknown card"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Deck;

    #[test]
    fn the_deck_is_the_standard_108() {
        let colour = |c: char| {
            "0112233445566778899SSRRDD".chars().flat_map(move |face| [c, face]).collect::<String>()
        };
        let expected =
            format!("\"{}wWwWwWwWwFwFwFwF\"", "rygb".chars().map(colour).collect::<String>());
        assert_eq!(serde_json::to_string(&Deck::STANDARD.unshuffled()).unwrap(), expected);
        assert_eq!(serde_json::from_str::<Pile>(&expected).unwrap(), Deck::STANDARD.unshuffled());
    }

    #[test]
    fn every_card_has_letters_of_its_own() {
        let all = Pile(Card::all_kinds().collect());
        assert_eq!(serde_json::from_value::<Pile>(serde_json::json!(all)).unwrap(), all);
    }

    #[test]
    fn a_damaged_pile_is_refused() {
        for text in [r#""r""#, r#""r7x1""#, r#""w0""#, r#""é""#] {
            assert!(serde_json::from_str::<Pile>(text).is_err(), "{text}");
        }
    }
}
