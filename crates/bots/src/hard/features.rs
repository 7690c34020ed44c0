use wild8_rules::{Card, CardSet, Color, Effect, Face, Move, Play, Seat, View};

use super::{
    finish::{keeps_turn, winning_plays},
    reading::{Rival, Unseen},
};
use crate::{Memory, hand::color_counts};

const MOVE: usize = 14;
const HAND: usize = 19;
const FIT: usize = 11;
const RIVAL: usize = 10;
const REPLIES: usize = 8;
pub const FEATURES: usize = MOVE + HAND + FIT + 3 * RIVAL + REPLIES;

/// Raise it with any change to the features, so that weights trained on the old ones are refused.
pub(super) const FEATURES_VERSION: u32 = 1;

/// A move and the table that it leaves, as numbers of about 0 to 1. None tells one colour from
/// another, so what is learned about red holds for blue.
pub type Features = [f32; FEATURES];

/// A seat's reading of the table, worked out once for all its moves.
pub struct Situation<'a> {
    view: &'a View<'a>,
    unseen: Unseen,
    /// The cards that keep the turn in a duel.
    actions: CardSet,
    /// The opponents still in the round, in the order of play.
    rivals: Vec<Rival>,
}

/// The table once a move is made. A draw or a pass leaves it as it is.
struct After {
    played: Option<Card>,
    top: Card,
    color: Color,
    hand: Vec<Card>,
    /// The cards that a card of the hand, other than a wild, would go on.
    answered: CardSet,
}

/// Who moves when, once a move is made. With few opponents, one fills several parts.
struct Order<'a> {
    skipped: Option<&'a Rival>,
    next: &'a Rival,
    second: &'a Rival,
    /// Moves just before us.
    last: &'a Rival,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View<'a>, memory: &Memory) -> Situation<'a> {
        let unseen = Unseen::new(view);
        let next = |seat: &Seat| Some(seat.next(view.direction, view.seats.len()));
        let others = std::iter::successors(Some(view.you), next).take(view.seats.len()).skip(1);
        let rivals = others.filter_map(|seat| {
            let public = view.seats.get(seat.index()).filter(|public| !public.folded)?;
            Some(Rival::new(public.cards, memory.hand(seat), &unseen))
        });
        let actions = Card::all_kinds().filter(|&card| keeps_turn(card, view.rules)).collect();
        Situation { view, rivals: rivals.collect(), unseen, actions }
    }

    pub fn features(&self, action: Move) -> Features {
        let after = self.after(action);
        let mut features = [0.0; FEATURES];
        let Some(order) = self.order(&after) else { return features };
        let groups: [&[f32]; 7] = [
            &self.of_move(&after),
            &self.of_hand(&after),
            &self.of_fit(&after),
            &self.of_rival(order.next, &after),
            &self.of_rival(order.second, &after),
            &self.of_rival(order.last, &after),
            &self.of_replies(&order, &after),
        ];
        let mut start = 0;
        for group in groups {
            features[start..start + group.len()].copy_from_slice(group);
            start += group.len();
        }
        features
    }

    /// Whether the move passes over the next player and gives the turn to one with a single card.
    pub(super) fn hands_turn_to_last_card(&self, action: Move) -> bool {
        let order = self.order(&self.after(action));
        order.is_some_and(|order| order.next.cards == 1 && self.rivals[0].cards > 1)
    }

    fn after(&self, action: Move) -> After {
        let (played, color) = match action {
            Move::Play(play) => (Some(play.card()), play.color()),
            _ => (None, self.view.color),
        };
        let mut hand = self.view.hand.to_vec();
        if let Some(place) = hand.iter().position(|&card| Some(card) == played) {
            hand.swap_remove(place);
        }
        let answered = answered_by(hand.iter().copied().collect());
        After { played, top: played.unwrap_or(self.view.top), color, hand, answered }
    }

    fn of_move(&self, after: &After) -> [f32; MOVE] {
        let face = after.played.map(Card::face);
        let duel = self.rivals.len() == 1;
        [
            1.0,
            flag(duel),
            flag(self.rivals.len() > 2),
            flag(self.view.drawn.is_some()),
            flag(face.is_none() && self.view.drawn.is_none()),
            flag(face.is_none() && self.view.drawn.is_some()),
            flag(matches!(face, Some(Face::Number(_)))),
            flag(face == Some(Face::Skip)),
            flag(face == Some(Face::Reverse)),
            flag(face == Some(Face::DrawTwo)),
            flag(face == Some(Face::Wild)),
            flag(face == Some(Face::WildDrawFour)),
            flag(duel && after.played.is_some_and(|card| self.actions.contains(card))),
            flag(after.color != self.view.color),
        ]
    }

    /// What the hand is worth, whatever lies on the table.
    fn of_hand(&self, after: &After) -> [f32; HAND] {
        let size = after.hand.len();
        let wilds = after.count(|card| card == Card::WILD);
        let fours = after.count(|card| card == Card::WILD_DRAW_FOUR);
        let numbers = after.count(|card| matches!(card.face(), Face::Number(_)));
        let held: CardSet = after.hand.iter().copied().collect();
        let bridges = after.count(|card| held & CardSet::like(card) != CardSet::of(card));
        let closers = winning_plays(&after.hand, held, self.view.rules, self.rivals.len() == 1);
        let closers: CardSet = closers.map(Play::card).collect();
        let wild_closer = !(closers & CardSet::WILDS).is_empty();
        [
            flag(!closers.is_empty()),
            if wild_closer { 1.0 } else { self.unseen.share(answered_by(closers)) },
            flag(after.count(|card| card.penalty() > 0) > 0),
            1.0 / (1 + numbers + wilds) as f32,
            scaled(size, 6),
            flag(size == 1),
            flag(size == 2),
            scaled(wilds, 2),
            scaled(fours, 2),
            flag(wilds + fours > 0),
            flag(wilds + fours == size),
            flag(wilds + fours + 1 == size),
            scaled(after.count(|card| card.face() == Face::DrawTwo), 2),
            scaled(after.count(|card| matches!(card.face(), Face::Skip | Face::Reverse)), 2),
            flag(numbers == 0),
            flag(numbers == 1),
            scaled(bridges, 3),
            scaled(color_counts(&after.hand).into_iter().filter(|&n| n > 0).count(), 2),
            self.unseen.share(after.answered),
        ]
    }

    /// How the hand and the unseen cards suit the card left on top.
    fn of_fit(&self, after: &After) -> [f32; FIT] {
        let in_color = |card: Card| card.color() == Some(after.color);
        let fitting = CardSet::matching(after.top, after.color) - CardSet::WILDS;
        let same_face = fitting - CardSet::of_color(after.color);
        let mut others = color_counts(&after.hand);
        let length = std::mem::take(&mut others[after.color.index()]);
        let actions = after.count(|card| fitting.contains(card) && self.actions.contains(card));
        [
            scaled(length, 3),
            flag(length > 0),
            flag(length > 1),
            flag(after.count(|card| in_color(card) && !self.actions.contains(card)) > 0),
            scaled(actions, 2),
            flag(after.count(|card| same_face.contains(card)) > 0),
            scaled(others.into_iter().max().unwrap_or(0), 3),
            scaled(
                after.count(|card| {
                    !in_color(card) && !card.is_wild() && self.actions.contains(card)
                }),
                2,
            ),
            4.0 * self.unseen.share_of_color(after.color),
            10.0 * self.unseen.share(same_face),
            10.0 * self.unseen.share(CardSet::WILDS),
        ]
    }

    fn order(&self, after: &After) -> Option<Order<'_>> {
        let effect = after.played.map_or(Effect::NONE, Card::effect);
        // A duel's Reverse has its own feature, and the weights expect no `skipped` for it.
        let skips = effect.on_next_player(self.view.rules, false).is_skipped();
        let count = self.rivals.len();
        let at = |place: usize| {
            let place = place.checked_rem(count)?;
            self.rivals.get(if effect.reverses { count - 1 - place } else { place })
        };
        Some(Order {
            skipped: at(0).filter(|_| skips),
            next: at(usize::from(skips))?,
            second: at(usize::from(skips) + 1)?,
            last: at(count - 1)?,
        })
    }

    /// How close one opponent is to going out, and what it could do with the card left on top.
    fn of_rival(&self, rival: &Rival, after: &After) -> [f32; RIVAL] {
        let fitting = CardSet::matching(after.top, after.color);
        let follows = rival.chance_of_any(rival.share(fitting, &self.unseen));
        let of_color = rival.share_of_color(after.color);
        let actions = CardSet::of_color(after.color) & self.actions;
        [
            scaled(rival.cards, 6),
            rival.threat(),
            flag(rival.cards == 1),
            follows,
            follows * rival.threat(),
            2.0 * of_color,
            rival.chance_of_any(of_color),
            rival.chance_of_any(rival.share_of_wilds()),
            2.0 * rival.chance_of_any(rival.share(actions, &self.unseen)),
            flag(rival.wanted == Some(after.color)),
        ]
    }

    /// How the hand is placed against the opponents' likely replies.
    fn of_replies(&self, order: &Order, after: &After) -> [f32; REPLIES] {
        let Order { skipped, next, last, .. } = order;
        let holds = |rival: &Rival, color| rival.chance_of_any(rival.share_of_color(color));
        let colors_held = after.hand.iter().filter_map(|card| card.color());
        let unanswered =
            CardSet::matching(after.top, after.color) - CardSet::WILDS - after.answered;
        [
            flag(next.cards == 2),
            flag(next.wanted.is_some()),
            next.chance_of_any(next.share(unanswered, &self.unseen)),
            colors_held.map(|color| 1.0 - holds(next, color)).fold(0.0, f32::max),
            last.share(after.answered, &self.unseen),
            skipped.map_or(0.0, Rival::threat),
            self.rivals.iter().map(|rival| holds(rival, after.color)).product(),
            self.rivals.iter().map(Rival::threat).fold(0.0, f32::max),
        ]
    }
}

impl After {
    fn count(&self, counts: impl Fn(Card) -> bool) -> usize {
        self.hand.iter().filter(|&&card| counts(card)).count()
    }
}

fn answered_by(cards: CardSet) -> CardSet {
    let goes_on = |card: Card| Some(CardSet::of_color(card.color()?) | CardSet::like(card));
    cards.iter().filter_map(goes_on).fold(CardSet::EMPTY, |all, set| all | set)
}

fn flag(condition: bool) -> f32 {
    f32::from(condition)
}

/// A count in `unit`s, capped so that a freak hand stays within what training has seen.
fn scaled(count: usize, unit: usize) -> f32 {
    count.min(3 * unit) as f32 / unit as f32
}
