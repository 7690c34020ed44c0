use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::{
    Deck, Effect, Face,
    kinds::{KINDS, Kind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    pub const ALL: [Color; 4] = [Color::Red, Color::Yellow, Color::Green, Color::Blue];

    /// The colour's place in [`Color::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// One of the 70 different cards. A wild never carries a colour: that belongs to the table.
///
/// ```
/// use wild8_rules::{Card, Color, Face};
///
/// let card: Card = "blue-skip".parse()?;
/// assert_eq!((card.color(), card.face()), (Some(Color::Blue), Face::Skip));
/// # Ok::<(), wild8_rules::UnknownCard>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, TS)]
#[ts(
    type = r#"`${Color}-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "skip" | "reverse" | "draw2" | "draw4" | "skip-all" | "discard-all"}` | "wild" | "wild-draw4" | "wild-reverse-draw4" | "wild-draw6" | "wild-draw10" | "wild-roulette""#
)]
pub struct Card(u8);

impl Card {
    /// How many different cards the standard deck has. They come first in [`Card::index`] order.
    pub const KINDS: usize = 54;
    /// How many different cards there are, in any deck.
    pub const ALL_KINDS: usize = KINDS.len();
    pub const WILD: Card = Card(52);
    pub const WILD_DRAW_FOUR: Card = Card(53);

    /// Each different card of the standard deck once, in [`Card::index`] order.
    pub fn kinds() -> impl Iterator<Item = Card> {
        Card::all_kinds().take(Card::KINDS)
    }

    /// Each different card of any deck once, in [`Card::index`] order.
    pub fn all_kinds() -> impl Iterator<Item = Card> {
        (0..Card::ALL_KINDS as u8).map(Card)
    }

    pub(crate) const fn from_index(index: u8) -> Card {
        Card(index)
    }

    /// For tables of cards: below [`Card::ALL_KINDS`], and in the standard deck [`Card::KINDS`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_wild(self) -> bool {
        self.color().is_none()
    }

    /// Whether its player names a colour: any wild but Roulette, whose victim does.
    pub const fn names_color(self) -> bool {
        self.is_wild() && !self.effect().roulette
    }

    pub const fn color(self) -> Option<Color> {
        self.kind().color
    }

    pub const fn face(self) -> Face {
        self.kind().face
    }

    pub const fn effect(self) -> Effect {
        self.face().effect()
    }

    /// How many of this card the standard deck holds.
    pub const fn copies(self) -> u8 {
        Deck::STANDARD.copies(self)
    }

    /// How many cards this one makes the next player draw.
    pub const fn penalty(self) -> u8 {
        self.effect().draws
    }

    /// What it gives the winner of a scored round, if it is left in a hand.
    pub const fn points(self) -> u16 {
        match self.face() {
            Face::Number(number) => number as u16,
            _ if self.is_wild() => 50,
            _ => 20,
        }
    }

    pub(crate) const fn letters(self) -> [u8; 2] {
        self.kind().letters
    }

    const fn name(self) -> &'static str {
        self.kind().name
    }

    const fn kind(self) -> &'static Kind {
        &KINDS[self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a card; cards look like red-7, blue-skip, green-draw2, wild and wild-draw4")]
pub struct UnknownCard;

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(name: &str) -> Result<Self, UnknownCard> {
        Card::all_kinds().find(|card| card.name() == name).ok_or(UnknownCard)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_spells_its_colour_and_face() {
        for card in Card::all_kinds() {
            let color = card.color().map(|color| format!("{color:?}-").to_lowercase());
            let face = match card.face() {
                Face::Number(number) => number.to_string(),
                Face::DrawTwo => "draw2".into(),
                Face::DrawFour => "draw4".into(),
                Face::SkipAll => "skip-all".into(),
                Face::DiscardAll => "discard-all".into(),
                Face::WildDrawFour => "wild-draw4".into(),
                Face::WildReverseDrawFour => "wild-reverse-draw4".into(),
                Face::WildDrawSix => "wild-draw6".into(),
                Face::WildDrawTen => "wild-draw10".into(),
                Face::WildRoulette => "wild-roulette".into(),
                other => format!("{other:?}").to_lowercase(),
            };
            let name = color.unwrap_or_default() + &face;
            assert_eq!(card.to_string(), name);
            assert_eq!(name.parse(), Ok(card));
        }
    }

    #[test]
    fn near_misses_are_not_cards() {
        for name in ["", "red", "red-10", "RED-7", "wild-red", "red-wild", "red-draw6", " red-7"] {
            assert_eq!(name.parse::<Card>(), Err(UnknownCard), "{name}");
        }
    }
}
