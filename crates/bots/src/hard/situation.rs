use wild8_rules::{CardSet, Decision, Move, Seat, View};

use super::{
    Network, candidates,
    cards::{SEVENS_AND_ZEROS, with_effect},
    finish::Runs,
    reading::{Guess, Odds, Unseen},
};
use crate::{HeldHands, Memory};

/// A seat's reading of the table, worked out once for all its moves.
pub struct Situation<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) unseen: Unseen,
    pub(super) runs: Runs,
    pub(super) draw_cards: CardSet,
    pub(super) skippers: CardSet,
    pub(super) sweepers: CardSet,
    /// The cards that move hands at this table.
    pub(super) swappers: CardSet,
    /// The opponents still in the round, in the order of play.
    pub(super) rivals: Vec<(Seat, Guess)>,
    /// The chance that the player of a +4 that may be challenged held the colour before it.
    pub(super) could_be_bluff: f32,
}

impl<'a> Situation<'a> {
    /// As [`Situation::recalling`], for a player who remembers no hand.
    pub fn new(view: &'a View<'a>, memory: &Memory) -> Situation<'a> {
        Situation::recalling(view, memory, HeldHands::NONE)
    }

    pub fn recalling(view: &'a View<'a>, memory: &Memory, held: &HeldHands) -> Situation<'a> {
        let unseen = Unseen::new(view, view.rivals().flat_map(|seat| held.known(seat)));
        let next = |seat: &Seat| Some(seat.next(view.direction, view.seats.len()));
        let others = std::iter::successors(Some(view.you), next).take(view.seats.len()).skip(1);
        let guess = |seat: Seat| {
            let public = view.seats.get(seat.index()).filter(|public| !public.folded)?;
            Some((seat, Guess::new(public.cards, held.known(seat), memory.hand(seat), &unseen)))
        };
        let rivals: Vec<_> = others.filter_map(guess).collect();
        let could_be_bluff = match view.decision {
            Some(Decision::AnswerOrTake { challenge: Some(four), .. }) => {
                let (known, cards) = (held.known(four.seat), view.seats[four.seat.index()].cards);
                let certain = known.iter().filter(|card| card.color() == Some(four.color)).count();
                let open = cards.saturating_sub(known.len()).min(memory.suspect_cards().into());
                Odds::of(certain, open, unseen.share_of_color(four.color)).any
            }
            _ => 0.0,
        };
        let runs = Runs::of(view.rules, rivals.len() == 1, true);
        let draw_cards = with_effect(|effect| effect.draws > 0);
        let skippers =
            with_effect(|effect| effect.skips || effect.skips_all || effect.reverses) - draw_cards;
        let sweepers = with_effect(|effect| effect.discards_color);
        let swappers = if view.rules.house.seven_zero { *SEVENS_AND_ZEROS } else { CardSet::EMPTY };
        Situation {
            view,
            unseen,
            runs,
            draw_cards,
            skippers,
            sweepers,
            swappers,
            rivals,
            could_be_bluff,
        }
    }

    /// Hard's move, if it has one to make.
    pub fn best_move(&self, network: &Network) -> Option<Move> {
        let mut moves = candidates(self.view);
        moves.retain(|action| match action {
            Move::Draw => !self.drawing_would_stall(),
            Move::Challenge => self.could_be_bluff > 0.0,
            _ => true,
        });
        self.best_of(moves, network)
    }

    /// Where a draw goes on until a card fits, waiting pays so well that a table of players who
    /// know it never finishes.
    fn drawing_would_stall(&self) -> bool {
        let view = self.view;
        let is_by_choice = view.stack == 0 && !view.playable.is_empty();
        is_by_choice && view.rules.house.draw_until_playable && !self.is_duel()
    }

    /// The one of `moves` that `network` scores highest.
    pub fn best_of(&self, moves: Vec<Move>, network: &Network) -> Option<Move> {
        if let [only] = moves[..] {
            return Some(only);
        }
        let scored =
            moves.into_iter().map(|action| (action, network.score(&self.features(action))));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }

    pub(super) fn is_duel(&self) -> bool {
        self.rivals.len() == 1
    }
}
