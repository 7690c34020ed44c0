//! What a viewer is shown, and the proof that it gives nothing away.

use super::{Round, choices::Choices};
use crate::{
    Card, CardSet, PublicHand, Seat, Seed, View, Viewer, player::Player, shuffle::Shuffler,
};

impl Round {
    /// What `you` may know. A watcher, or a seat that is not in the round, sees the public part.
    pub fn view<You: Viewer>(&self, you: You) -> View<'_, You> {
        let seat = you.seat();
        let own = seat.and_then(|seat| self.players.get(seat.index()));
        let own_turn = seat.is_some_and(|seat| self.is_turn_of(seat));
        let choices = if own_turn { self.choices() } else { Choices::default() };
        let public = |player: &Player| PublicHand {
            cards: player.hand.len(),
            uno: player.uno,
            timeouts: player.timeouts,
            folded: player.folded,
        };
        View {
            you,
            rules: &self.rules,
            hand: own.map_or(&[], |player| &player.hand),
            seats: self.players.iter().map(public).collect(),
            turn: self.turn,
            decision: self.decision(),
            turns: self.turns,
            direction: self.direction,
            top: self.top,
            color: self.color,
            stack: self.stack(),
            deck: self.deck.len(),
            covered: &self.covered,
            out_of_play: self.out_of_play.len(),
            drawn: self.drawn().filter(|_| own_turn),
            playable: choices.playable,
            can_draw: choices.draw,
            can_pass: choices.pass,
            can_call_uno: seat.is_some_and(|seat| self.can_call_uno(seat)),
            outcome: self.outcome(),
        }
    }

    /// The same round as `viewer` knows it, with all that they cannot see dealt anew.
    /// Anything shown to `viewer`, or decided for them, must not tell the two apart.
    pub fn redealt_around(&self, viewer: impl Viewer, seed: Seed) -> Round {
        let mut other = self.clone();
        other.shuffler = Shuffler::new(seed);
        let mut stream = other.shuffler.next_stream();
        loop {
            let hands = Seat::all(self.players.len()).zip(&mut other.players);
            let hidden = hands.filter(|&(seat, _)| Some(seat) != viewer.seat());
            let piles = hidden.map(|(_, player)| &mut player.hand);
            let piles = piles.chain([&mut other.deck, &mut other.out_of_play]);
            let places: Vec<&mut Card> = piles.flat_map(|pile| pile.iter_mut()).collect();
            let mut cards: Vec<Card> = places.iter().map(|card| **card).collect();
            stream.shuffle(&mut cards);
            places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
            // A turn that goes on after a draw has told everyone that the card is playable.
            let playable = CardSet::matching(self.top, self.color);
            if other.drawn().is_none_or(|card| playable.contains(card)) {
                return other;
            }
        }
    }
}
