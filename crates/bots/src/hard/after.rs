//! The table as a move would leave it, as far as its player can tell.

use smallvec::SmallVec;
use wild8_rules::{Card, Color, Effect, Face, Move, NextPlayer, Seat};

use super::{Situation, reading::Guess};

/// The most cards that a draw for one colour is taken to bring.
const LONGEST_DRAW: f32 = 16.0;

pub struct After<'a> {
    situation: &'a Situation<'a>,
    pub played: Option<Card>,
    pub top: Card,
    pub color: Color,
    /// What is left of the player's own hand, with any cards that they must take.
    pub left: Guess,
    /// Who holds which hand, in the order of play from the player. `None` is `left`.
    holders: SmallVec<[(Seat, Option<&'a Guess>); 10]>,
    /// Whose hand the player gets, if hands move.
    pub takes_from: Option<Seat>,
    /// What becomes of the first of the others, or of the player if `comes_back`.
    pub fate: NextPlayer,
    pub comes_back: bool,
}

impl<'a> After<'a> {
    /// With no `action`, the table as it stands.
    pub fn new(situation: &'a Situation<'a>, action: Option<Move>) -> After<'a> {
        let view = situation.view;
        let (played, color) = match action {
            Some(Move::Play(play)) if play.card().effect().roulette => {
                (Some(play.card()), view.color)
            }
            Some(Move::Play(play)) => (Some(play.card()), play.color()),
            Some(Move::NameColor(color)) => (None, color),
            _ => (None, view.color),
        };
        let effect = played.map_or(Effect::NONE, Card::effect);
        let mut hand = SmallVec::<[Card; 24]>::from_slice(view.hand);
        if let Some(place) = hand.iter().position(|&card| Some(card) == played) {
            hand.swap_remove(place);
        }
        if effect.discards_color {
            hand.retain(|card| card.color() != Some(color));
        }
        let taken = match action {
            Some(Move::Draw | Move::Challenge) => view.stack.into(),
            Some(Move::NameColor(_)) => {
                (1.0 / situation.unseen.share_of_color(color)).min(LONGEST_DRAW) as usize
            }
            _ => 0,
        };
        let mut holders = SmallVec::new();
        holders.push((view.you, None));
        holders.extend(situation.rivals.iter().map(|(seat, hand)| (*seat, Some(hand))));
        let mut after = After {
            situation,
            played,
            top: played.unwrap_or(view.top),
            color,
            left: Guess::fresh(&hand, taken, &situation.unseen),
            holders,
            takes_from: None,
            fate: effect.on_next_player(view.rules, situation.is_duel()),
            comes_back: situation.is_duel() && effect.reverses && effect.draws > 0,
        };
        match (action, played.map(Card::face).filter(|_| view.rules.house.seven_zero)) {
            (Some(Move::Swap(seat)), _) => after.swap_with(|holder, _| holder != seat),
            // The swap is a decision of its own, and mostly goes this way.
            (_, Some(Face::Number(7))) => after.swap_with(|_, hand| hand.cards()),
            (_, Some(Face::Number(0))) => after.pass_hands_on(),
            _ if effect.reverses => after.holders[1..].reverse(),
            _ => {}
        }
        after
    }

    /// The hand that the player now holds.
    pub fn own(&self) -> &Guess {
        self.holders[0].1.unwrap_or(&self.left)
    }

    /// The opponents and their hands, in the order of play.
    pub fn rivals(
        &self,
    ) -> impl ExactSizeIterator<Item = (Seat, &Guess)> + DoubleEndedIterator + Clone {
        self.holders[1..].iter().map(|&(seat, hand)| (seat, hand.unwrap_or(&self.left)))
    }

    /// The opponent whom the card skips or makes draw.
    pub fn victim(&self) -> Option<(Seat, &Guess)> {
        self.rivals().next().filter(|_| self.fate != NextPlayer::Plays && !self.comes_back)
    }

    /// The opponents in the order that they will get to play, over and over.
    pub fn movers(&self) -> impl Iterator<Item = (Seat, &Guess)> {
        let loses_turn =
            matches!(self.fate, NextPlayer::Skipped { .. } | NextPlayer::FacesRoulette);
        self.rivals().cycle().skip(loses_turn.into())
    }

    /// The cards that the victim takes, unless they answer.
    pub fn penalty(&self) -> usize {
        match self.fate {
            NextPlayer::Skipped { draws } => draws.into(),
            NextPlayer::FacesStack { adds } => {
                usize::from(self.situation.view.stack) + usize::from(adds)
            }
            _ => 0,
        }
    }

    /// With the opponent who ranks lowest.
    fn swap_with<Rank: Ord>(&mut self, rank: impl Fn(Seat, &Guess) -> Rank) {
        let lowest = self.rivals().enumerate().min_by_key(|&(_, (seat, hand))| rank(seat, hand));
        if let Some((place, (seat, _))) = lowest {
            self.takes_from = Some(seat);
            self.holders[0].1 = self.holders[place + 1].1.take();
        }
    }

    fn pass_hands_on(&mut self) {
        self.takes_from = self.holders.last().map(|&(seat, _)| seat);
        let mut passed = self.holders.last().and_then(|&(_, hand)| hand);
        self.holders.iter_mut().for_each(|(_, hand)| std::mem::swap(hand, &mut passed));
    }
}
