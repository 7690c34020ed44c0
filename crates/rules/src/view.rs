use smallvec::SmallVec;

use crate::{
    Card, CardSet, Color, Decision, Direction, LegalMove, Outcome, Restriction, Rules, Seat,
    Stacking, Uno, Viewer,
};

/// What the table can see of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PublicHand {
    pub cards: usize,
    pub uno: Uno,
    pub timeouts: u8,
    /// Out of the round, for whatever reason.
    pub folded: bool,
    pub knocked_out: bool,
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
    /// How many more went under a Discard All, unseen.
    pub tucked: usize,
    pub out_of_play: usize,
    /// The playable card that you have just drawn.
    pub drawn: Option<Card>,
    /// You drew it because your only card was a wild that may not finish. Playing it would leave
    /// you there again.
    pub drew_to_lone_wild: bool,
    /// Out of turn, just the card that may jump in.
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
            .chain(self.other_answers())
            .chain(self.can_call_uno.then_some(LegalMove::CallUno))
            .chain(self.catchable().map(|seat| LegalMove::CatchUno { seat }))
    }

    /// Why `card` cannot be played on the viewer's own turn. `None` if it can, and out of turn.
    pub fn why_not_play(&self, card: Card) -> Option<Restriction> {
        let (top, color, decision) = (self.top, self.color, self.own_decision()?);
        Some(match decision {
            _ if self.playable.contains(card) => return None,
            _ if !self.hand.contains(&card) => Restriction::CardNotHeld,
            Decision::Swap => Restriction::MustSwap,
            Decision::NameColor => Restriction::MustNameColor,
            _ if self.rules.house.no_wild_finish && self.hand.len() == 1 && card.is_wild() => {
                Restriction::WildCannotFinish
            }
            Decision::PlayOrDraw => Restriction::MustMatch { color, top },
            Decision::PlayOrKeep if self.playable.is_empty() => Restriction::BeingPlayed,
            Decision::PlayOrKeep => Restriction::OnlyDrawnCard { card: self.drawn? },
            Decision::AnswerOrTake { stack, .. } => match self.rules.house.stacking {
                Stacking::Off => Restriction::MustTakeStack { stack },
                Stacking::Same => Restriction::MustAnswerSame { stack, top },
                Stacking::Any if top.penalty() == 4 => Restriction::MustAnswerFour { stack, color },
                Stacking::Rising | Stacking::Any => Restriction::MustAnswerStack { stack, top },
            },
        })
    }

    /// Why the viewer cannot draw on their own turn. `None` if they can, and out of turn.
    pub fn why_not_draw(&self) -> Option<Restriction> {
        Some(match self.own_decision().filter(|_| !self.can_draw)? {
            Decision::PlayOrKeep => Restriction::AlreadyDrew,
            Decision::PlayOrDraw | Decision::AnswerOrTake { .. } => Restriction::MustPlay,
            Decision::Swap => Restriction::MustSwap,
            Decision::NameColor => Restriction::MustNameColor,
        })
    }

    /// The seats still in the round, but for the viewer's.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> + Clone {
        let is_in = |seat: Seat| !self.seats[seat.index()].folded;
        Seat::all(self.seats.len())
            .filter(move |&seat| is_in(seat) && Some(seat) != self.you.seat())
    }

    /// The answers to the viewer's decision that are not a play, a draw or a pass.
    fn other_answers(&self) -> impl Iterator<Item = LegalMove> {
        let answers = match self.own_decision() {
            Some(Decision::AnswerOrTake { challenge: Some(_), .. }) => vec![LegalMove::Challenge],
            Some(Decision::Swap) => self.rivals().map(|seat| LegalMove::Swap { seat }).collect(),
            Some(Decision::NameColor) => {
                Color::ALL.map(|color| LegalMove::NameColor { color }).into()
            }
            _ => Vec::new(),
        };
        answers.into_iter()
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
