use serde::Deserialize;

use super::{Impossible, Phase, Round};
use crate::{
    Card, Color, Deck, Direction, Log, Pile, Rules, Seat, Seed, player::Player, shuffle::Shuffler,
};

/// A table laid out by hand, for tests and experiments. Cards that it does not place are
/// shuffled and go under the deck, or under the top discard.
#[derive(Clone, Debug, Deserialize)]
pub struct Position {
    pub hands: Vec<Vec<Card>>,
    pub top: Card,
    /// Needed when `top` is wild.
    pub color: Option<Color>,
    /// Drawn first, in this order.
    #[serde(default)]
    pub deck: Vec<Card>,
    pub turn: Option<Seat>,
    #[serde(default)]
    pub direction: Direction,
    #[serde(default)]
    pub stack: u8,
    #[serde(default)]
    pub rest_discarded: bool,
    /// Whether `top` takes effect as the first card turned.
    #[serde(default)]
    pub opening: bool,
}

impl Position {
    /// Hands and a top card as space-separated names, with seat 0 to move.
    ///
    /// ```
    /// # use wild8_rules::Position;
    /// let position = Position::parse(&["red-7 wild", "blue-1"], "red-3")?;
    /// assert_eq!(position.hands[0].len(), 2);
    /// # Ok::<(), wild8_rules::UnknownCard>(())
    /// ```
    pub fn parse(hands: &[&str], top: &str) -> Result<Position, crate::UnknownCard> {
        let hand = |names: &&str| names.split_whitespace().map(str::parse).collect();
        Ok(Position {
            hands: hands.iter().map(hand).collect::<Result<_, _>>()?,
            top: top.parse()?,
            color: None,
            deck: Vec::new(),
            turn: None,
            direction: Direction::Rising,
            stack: 0,
            rest_discarded: false,
            opening: false,
        })
    }

    /// The cards of the standard deck that the position leaves unplaced, in deck order.
    pub fn unplaced(&self) -> Result<Vec<Card>, Impossible> {
        self.unplaced_in(&Deck::STANDARD)
    }

    /// Likewise for any deck.
    pub fn unplaced_in(&self, deck: &Deck) -> Result<Vec<Card>, Impossible> {
        let mut rest = deck.unshuffled();
        let mut placed = self.hands.iter().flatten().chain(&self.deck).chain([&self.top]);
        if placed.all(|&card| rest.take(card)) { Ok(rest.0) } else { Err(Impossible::Cards) }
    }
}

impl Round {
    pub fn from_position(
        rules: impl Into<Rules>,
        position: Position,
        seed: Seed,
        log: &mut Log,
    ) -> Result<Round, Impossible> {
        let (rules, mut shuffler) = (rules.into(), Shuffler::new(seed));
        let mut rest = position.unplaced_in(&rules.deck)?;
        shuffler.next_stream().shuffle(&mut rest);
        let (mut deck, covered) =
            if position.rest_discarded { (Vec::new(), rest) } else { (rest, Vec::new()) };
        deck.extend(position.deck.iter().rev());
        let mut round = Round {
            rules,
            shuffler,
            players: position.hands.into_iter().map(Player::holding).collect(),
            deck: Pile(deck),
            covered: Pile(covered),
            tucked: Pile::default(),
            out_of_play: Pile::default(),
            set_aside: Pile::default(),
            top: position.top,
            color: position.top.color().or(position.color).ok_or(Impossible::Turn)?,
            direction: position.direction,
            turn: position.turn.unwrap_or(Seat(0)),
            phase: match position.stack {
                0 => Phase::Fresh,
                stack => Phase::FacingStack(stack),
            },
            turns: 0,
            idle_turns: 0,
        };
        round.check()?;
        round.log_deal(log);
        if position.opening {
            round.apply_opening_card(log);
        }
        Ok(round)
    }
}
