//! What a viewer is shown, and the proof that it gives nothing away.

use smallvec::SmallVec;

use super::{Phase, Round};
use crate::{
    CardSet, Pile, PublicHand, Seat, Seed, View, Viewer, player::Player, shuffle::Shuffler,
};

impl Round {
    /// What `you` may know. A watcher, or a seat that is not in the round, sees the public part.
    #[inline]
    pub fn view<You: Viewer>(&self, you: You) -> View<'_, You> {
        let seat = you.seat();
        let own = seat.and_then(|seat| self.players.get(seat.index()));
        let own_turn = seat.is_some_and(|seat| self.is_turn_of(seat));
        let choices = seat.map(|seat| self.choices(seat)).unwrap_or_default();
        let public = |player: &Player| PublicHand {
            cards: player.hand.len(),
            uno: player.uno,
            timeouts: player.timeouts,
            folded: player.folded,
            knocked_out: player.knocked_out,
        };
        // Fewer instructions than `collect`, on every move of every game.
        let mut seats = SmallVec::new();
        self.players.iter().for_each(|player| seats.push(public(player)));
        View {
            you,
            rules: &self.rules,
            hand: own.map_or(&[], |player| &player.hand),
            seats,
            turn: self.turn,
            decision: self.decision(),
            turns: self.turns,
            direction: self.direction,
            top: self.top,
            color: self.color,
            stack: self.stack(),
            deck: self.deck.len(),
            covered: &self.covered,
            tucked: self.tucked.len(),
            out_of_play: self.out_of_play.len() + self.set_aside.len(),
            drawn: self.drawn().filter(|_| own_turn),
            drew_to_lone_wild: own_turn && self.phase == Phase::DrawnToLoneWild,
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
            let is_hidden = |&seat: &Seat| Some(seat) != viewer.seat();
            let hidden = Seat::all(self.players.len()).filter(is_hidden).map(Seat::index);
            let mut cards =
                [&self.deck[..], &self.out_of_play, &self.set_aside, &self.tucked].concat();
            hidden.clone().for_each(|seat| cards.extend_from_slice(&self.players[seat].hand));
            stream.shuffle(&mut cards);
            let mut deal = |count| Pile(cards.split_off(cards.len() - count));
            for seat in hidden {
                other.players[seat].hand = deal(self.players[seat].hand.len()).into();
            }
            (other.deck, other.out_of_play) = (deal(self.deck.len()), deal(self.out_of_play.len()));
            (other.set_aside, other.tucked) = (deal(self.set_aside.len()), deal(self.tucked.len()));
            if let Phase::FacingFour(four) = &mut other.phase
                && is_hidden(&four.by)
            {
                four.bluff = other.players[four.by.index()].hand.has_color(four.faced);
            }
            // A turn that goes on after a draw has told everyone that the card is playable.
            let playable = CardSet::matching(self.top, self.color);
            if other.drawn().is_none_or(|card| playable.contains(card)) {
                return other;
            }
        }
    }
}
