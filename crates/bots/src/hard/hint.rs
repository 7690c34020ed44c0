//! Hard's move for a person, with a reason. The network gives no reasons, so this is the most
//! telling thing that is true of the move.

use serde::Serialize;
use ts_rs::TS;
use wild8_rules::{Card, CardSet, Color, Decision, Move, NextPlayer, Seat, View};

use super::{
    Situation, TRAINED,
    after::After,
    finish::{self, Runs},
    reading::Unseen,
};
use crate::{HeldHands, Memory, hand::color_counts};

/// An opponent with no more cards than this is worth stopping.
const FEW_CARDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub action: Move,
    pub reason: HintReason,
}

/// Something that is true of a hinted move, as far as its player can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "key", content = "values", rename_all = "snake_case")]
#[non_exhaustive]
pub enum HintReason {
    GoesOut,
    SureWin,
    JumpsIn,
    OnlyCard,
    NothingFits,
    WildCannotFinish,
    NoAnswer { stack: u8 },
    PassesStack { seat: Seat, stack: usize },
    KeepsAnswer { stack: u8 },
    MayBeBluff { seat: Seat, cards: usize, color: Color },
    ChallengeIsRisky,
    SmallerHand { seat: Seat, cards: usize },
    TakesHand { seat: Seat, cards: usize },
    KeepsHand { cards: usize },
    Sheds { color: Color, count: usize },
    Stops { seat: Seat, cards: usize },
    GoesAgain,
    HeldNone { seat: Seat, color: Color },
    DrewOn { seat: Seat, color: Color },
    LeavesNamed { seat: Seat, color: Color },
    LongestColor { color: Color, count: usize },
    ScarceColor { color: Color },
    PlentifulColor { color: Color },
    AnyColor,
    SavesWild,
    KeepsCard,
    OneFewer { cards: usize },
}

use HintReason::*;

impl Hint {
    /// `None` with nothing to decide, and for a jump-in that Hard would let go by.
    pub fn new(view: &View, memory: &Memory, held: &HeldHands) -> Option<Hint> {
        let situation = &Situation::recalling(view, memory, held);
        let action = situation.best_move(&TRAINED)?;
        let after = &After::new(situation, Some(action));
        let reason = match action {
            Move::Play(play) => why_play(situation, play.card(), after),
            _ if view.turn != view.you => return None,
            Move::Swap(_) => why_trade(after)?,
            Move::NameColor(color) if ranks_first(&situation.unseen, color, f32::gt) => {
                PlentifulColor { color }
            }
            Move::NameColor(_) => AnyColor,
            _ => why_hold_back(situation, action),
        };
        Some(Hint { action, reason })
    }
}

fn why_play(situation: &Situation, card: Card, after: &After) -> HintReason {
    let (view, left) = (situation.view, after.left.cards());
    if left == 0 {
        GoesOut
    } else if view.turn != view.you {
        JumpsIn
    } else if finish::sure_win(view).is_some() && !could_deal_a_twin(view) {
        SureWin
    } else if let Some(reason) = why_trade(after).or_else(|| why_attack(situation, card, after)) {
        reason
    } else if left + 1 < view.hand.len() {
        Sheds { color: after.color, count: view.hand.len() - left - 1 }
    } else if view.playable.len() == 1 && !card.names_color() {
        OnlyCard
    } else if let Some(reason) =
        why_color(situation, card, after).or_else(|| why_no_trade(situation))
    {
        reason
    } else if !card.is_wild() && !(view.playable & CardSet::WILDS).is_empty() {
        SavesWild
    } else {
        OneFewer { cards: left }
    }
}

/// A draw card can have the discards reshuffled, and so give its victim a card to jump in with.
fn could_deal_a_twin(view: &View) -> bool {
    let dealt: usize = view.hand.iter().map(|card| usize::from(card.penalty())).sum();
    view.rules.house.jump_in && dealt > view.deck
}

fn why_trade(after: &After) -> Option<HintReason> {
    let (seat, cards) = (after.takes_from?, after.own().cards());
    let is_smaller = cards < after.left.cards();
    Some(if is_smaller { SmallerHand { seat, cards } } else { TakesHand { seat, cards } })
}

fn why_no_trade(situation: &Situation) -> Option<HintReason> {
    let cards = situation.view.hand.len();
    let could_trade = !(situation.view.playable & situation.swappers).is_empty();
    let is_smallest = situation.rivals.iter().all(|(_, hand)| hand.cards() > cards);
    (could_trade && is_smallest).then_some(KeepsHand { cards })
}

fn why_attack(situation: &Situation, card: Card, after: &After) -> Option<HintReason> {
    let view = situation.view;
    match after.victim().filter(|_| after.fate != NextPlayer::SkippedWithAll) {
        Some((seat, _)) if view.stack > 0 => Some(PassesStack { seat, stack: after.penalty() }),
        Some((seat, hand)) if hand.cards() <= FEW_CARDS => {
            Some(Stops { seat, cards: hand.cards() })
        }
        _ => Runs::of(view.rules, situation.is_duel(), false)
            .links
            .contains(card)
            .then_some(GoesAgain),
    }
}

/// What speaks for the colour that the play leaves.
fn why_color(situation: &Situation, card: Card, after: &After) -> Option<HintReason> {
    let view = situation.view;
    if card.effect().roulette || after.comes_back {
        return None;
    }
    let (color, (seat, next)) = (after.color, after.movers().next()?);
    let counts = color_counts(&after.left.known);
    let count = counts[color.index()];
    let holds_it = next.counts.among(CardSet::of_color(color)) > 0;
    if next.unknown == 0 && !holds_it {
        Some(HeldNone { seat, color })
    } else if next.drew_on == Some(color) && !holds_it {
        Some(DrewOn { seat, color })
    } else if next.wanted == Some(view.color) && color != view.color {
        Some(LeavesNamed { seat, color: view.color })
    } else if count > 0 && counts.iter().all(|&other| other <= count) {
        Some(LongestColor { color, count })
    } else {
        let is_scarce = !holds_it && ranks_first(&situation.unseen, color, f32::lt);
        (card.names_color() && is_scarce).then_some(ScarceColor { color })
    }
}

/// For a draw, a pass or a challenge.
fn why_hold_back(situation: &Situation, action: Move) -> HintReason {
    let (view, stack) = (situation.view, situation.view.stack);
    let four = match view.decision {
        Some(Decision::AnswerOrTake { challenge, .. }) => challenge,
        _ => None,
    };
    let is_stuck_on_wild =
        matches!(view.hand, [last] if last.is_wild()) && view.playable.is_empty();
    match four {
        Some(four) if action == Move::Challenge => {
            let (seat, color) = (four.seat, four.color);
            MayBeBluff { seat, cards: view.seats[seat.index()].cards, color }
        }
        _ if stack > 0 && !view.playable.is_empty() => KeepsAnswer { stack },
        Some(_) => ChallengeIsRisky,
        _ if stack > 0 => NoAnswer { stack },
        _ if view.drew_to_lone_wild || is_stuck_on_wild => WildCannotFinish,
        _ if view.playable.is_empty() => NothingFits,
        _ if (view.playable - CardSet::WILDS).is_empty() => SavesWild,
        _ => why_no_trade(situation).unwrap_or(KeepsCard),
    }
}

/// Whether the unseen cards of `color` `beat` those of another colour, and none beats them.
fn ranks_first(unseen: &Unseen, color: Color, beats: fn(&f32, &f32) -> bool) -> bool {
    let (own, all) = (unseen.share_of_color(color), Color::ALL.map(|c| unseen.share_of_color(c)));
    all.iter().any(|other| beats(&own, other)) && !all.iter().any(|other| beats(other, &own))
}
