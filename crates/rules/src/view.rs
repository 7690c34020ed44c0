use smallvec::SmallVec;

use crate::{
    Card, CardSet, Color, Decision, Direction, LegalMove, Outcome, Restriction, Rules, Seat, Uno,
    Viewer,
};

/// What the table can see of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PublicHand {
    pub cards: usize,
    pub uno: Uno,
    pub timeouts: u8,
    pub folded: bool,
}

/// All that one viewer may know of a round. It is built field by field and has no way back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View<'a, You = Seat> {
    pub you: You,
    pub rules: &'a Rules,
    /// In the order received.
    pub hand: &'a [Card],
    pub seats: SmallVec<[PublicHand; 4]>,
    pub turn: Seat,
    /// What `turn` has to decide; `None` once the round is over.
    pub decision: Option<Decision>,
    pub turns: u32,
    pub direction: Direction,
    pub top: Card,
    pub color: Color,
    pub stack: u8,
    pub deck: usize,
    /// The face-up cards under `top`, oldest first.
    pub covered: &'a [Card],
    pub out_of_play: usize,
    /// The playable card that you have just drawn.
    pub drawn: Option<Card>,
    /// Empty unless it is your turn.
    pub playable: CardSet,
    pub can_draw: bool,
    pub can_pass: bool,
    pub can_call_uno: bool,
    pub outcome: Option<Outcome>,
}

impl<You: Viewer> View<'_, You> {
    /// Everything that the viewer may do now, each once. The round accepts these and no others.
    pub fn moves(&self) -> impl Iterator<Item = LegalMove> {
        let plays = self.playable.iter().map(|card| LegalMove::Play { card });
        plays
            .chain(self.can_draw.then_some(LegalMove::Draw))
            .chain(self.can_pass.then_some(LegalMove::Pass))
            .chain(self.can_call_uno.then_some(LegalMove::CallUno))
            .chain(self.catchable().map(|seat| LegalMove::CatchUno { seat }))
    }

    /// Why `card` cannot be played on the viewer's own turn. `None` if it can, and out of turn.
    pub fn why_not_play(&self, card: Card) -> Option<Restriction> {
        let (top, decision) = (self.top, self.own_decision()?);
        Some(match decision {
            _ if self.playable.contains(card) => return None,
            _ if !self.hand.contains(&card) => Restriction::CardNotHeld,
            Decision::PlayOrDraw => Restriction::MustMatch { color: self.color, top },
            Decision::PlayOrKeep if self.playable.is_empty() => Restriction::BeingPlayed,
            Decision::PlayOrKeep => Restriction::OnlyDrawnCard { card: self.drawn? },
            Decision::AnswerOrTake { stack } => Restriction::MustAnswerStack { stack, top },
        })
    }

    /// Why the viewer cannot draw on their own turn. `None` if they can, and out of turn.
    pub fn why_not_draw(&self) -> Option<Restriction> {
        match self.own_decision().filter(|_| !self.can_draw)? {
            Decision::PlayOrKeep => Some(Restriction::AlreadyDrew),
            Decision::PlayOrDraw | Decision::AnswerOrTake { .. } => Some(Restriction::MustPlay),
        }
    }

    fn own_decision(&self) -> Option<Decision> {
        self.decision.filter(|_| self.you.seat() == Some(self.turn))
    }

    fn catchable(&self) -> impl Iterator<Item = Seat> {
        let you = self.you.seat();
        let own = you.and_then(|you| self.seats.get(you.index()));
        let may_catch = own.is_some_and(|own| !own.folded) && self.outcome.is_none();
        Seat::all(self.seats.len()).filter(move |&seat| {
            may_catch && Some(seat) != you && self.seats[seat.index()].uno == Uno::Catchable
        })
    }
}
