//! A move and the table that it leaves, as numbers of about 0 to 1. None tells one colour from
//! another, so what is learned about red holds for blue; and none names a game, only its rules.

use wild8_rules::{Card, CardSet, Color, Decision, Effect, Move, NextPlayer, Play, Stacking};

use super::{Situation, after::After, cards::answered_by, reading::Guess};

const TABLE: usize = 18;
const MOVE: usize = 22;
const HAND: usize = 28;
const COLOR: usize = 7;
const FIT: usize = 10;
const RIVAL: usize = 13;
const REPLIES: usize = 14;
pub const FEATURES: usize = TABLE + MOVE + HAND + 4 * COLOR + FIT + 3 * RIVAL + REPLIES;

/// Raise it with any change to the features, so that weights trained on the old ones are refused.
pub(super) const FEATURES_VERSION: u32 = 2;

pub type Features = [f32; FEATURES];

/// The player's hand after a move, with what several features ask of it.
struct Own<'a> {
    hand: &'a Guess,
    kinds: CardSet,
    /// The cards that a known card of the hand, other than a wild, would go on.
    answered: CardSet,
}

impl Situation<'_> {
    pub fn features(&self, action: Move) -> Features {
        self.describe(Some(action))
    }

    /// The same for the table as it stands, before any move.
    pub fn standing(&self) -> Features {
        self.describe(None)
    }

    fn describe(&self, action: Option<Move>) -> Features {
        let (after, mut features) = (&After::new(self, action), [0.0; FEATURES]);
        let mut movers = after.movers().map(|(_, hand)| hand);
        let (Some(next), Some(second), Some((_, last))) =
            (movers.next(), movers.next(), after.rivals().next_back())
        else {
            return features;
        };
        let kinds = after.own().counts.kinds();
        let own = &Own { hand: after.own(), kinds, answered: answered_by(kinds) };
        let mut colors =
            Color::ALL.map(|color| (color != after.color, self.of_color(color, own, next, last)));
        colors.sort_by(|(a_idle, a), (b_idle, b)| {
            a_idle.cmp(b_idle).then(b[0].total_cmp(&a[0])).then(a[4].total_cmp(&b[4]))
        });
        let colors = colors.map(|(_, color)| color);
        let of_other =
            |rival| if self.is_duel() { [0.0; RIVAL] } else { self.of_rival(rival, after) };
        let groups: [&[f32]; 9] = [
            &self.of_table(),
            &self.of_move(action, after),
            &self.of_hand(own, after),
            colors.as_flattened(),
            &self.of_fit(own, after),
            &self.of_rival(next, after),
            &of_other(second),
            &of_other(last),
            &self.of_replies(own, next, last, after),
        ];
        let mut start = 0;
        for group in groups {
            features[start..start + group.len()].copy_from_slice(group);
            start += group.len();
        }
        features
    }

    /// The rules, and the decision to be made.
    fn of_table(&self) -> [f32; TABLE] {
        let (view, house) = (self.view, self.view.rules.house);
        [
            1.0,
            flag(!self.is_duel()),
            flag(self.rivals.len() > 2),
            1.0 - 1.0 / self.rivals.len() as f32,
            flag(house.stacking != Stacking::Off),
            flag(house.seven_zero),
            flag(house.draw_until_playable),
            flag(house.force_play),
            flag(house.jump_in),
            flag(house.no_wild_finish),
            flag(view.rules.hand_limit.is_some()),
            flag(view.drawn.is_some()),
            flag(view.turn != view.you),
            scaled(view.stack, 8),
            flag(view.decision == Some(Decision::Swap)),
            flag(view.decision == Some(Decision::NameColor)),
            flag(view.playable.is_empty()),
            self.could_be_bluff,
        ]
    }

    fn of_move(&self, action: Option<Move>, after: &After) -> [f32; MOVE] {
        let (view, effect) = (self.view, after.played.map_or(Effect::NONE, Card::effect));
        let subject = after.played.or(view.drawn.filter(|_| action.is_none()));
        let may_be_challenged = view.rules.house.challenge
            && view.stack == 0
            && after.played == Some(Card::WILD_DRAW_FOUR);
        let is_challenge = action == Some(Move::Challenge);
        let draws_afresh = action == Some(Move::Draw) && view.stack == 0;
        [
            flag(draws_afresh),
            flag(action == Some(Move::Draw) && view.stack > 0),
            flag(action == Some(Move::Pass)),
            flag(is_challenge),
            flag(is_challenge) * self.could_be_bluff,
            flag(may_be_challenged),
            flag(may_be_challenged) * after.left.of_color(view.color).any,
            flag(subject.is_some_and(|card| card.effect() == Effect::NONE && !card.is_wild())),
            flag(subject.is_some_and(Card::is_wild)),
            flag(subject.is_some_and(|card| self.runs.links.contains(card))),
            scaled(subject.map_or(0, Card::penalty), 4),
            flag(effect.skips),
            flag(effect.reverses),
            flag(effect.draws > 0),
            flag(effect.skips_all),
            flag(effect.discards_color),
            flag(effect.roulette),
            flag(after.takes_from.is_some()),
            flag(after.comes_back),
            flag(after.color != view.color),
            flag(
                view.rules.house.jump_in
                    && after
                        .played
                        .is_some_and(|card| !card.is_wild() && after.own().known.contains(&card)),
            ),
            flag(action.is_none() && self.runs.starts(view.hand, view.playable).next().is_some()),
        ]
    }

    /// What the hand is worth, whatever lies on the table.
    fn of_hand(&self, own: &Own, after: &After) -> [f32; HAND] {
        let (hand, links, size) = (own.hand, self.runs.links, own.hand.cards());
        let wilds = own.count(CardSet::WILDS);
        let plain = size - own.count(links);
        let numbers = size - own.count(links | CardSet::WILDS);
        let closers = if hand.unknown == 0 { own.kinds } else { CardSet::EMPTY };
        let closers: CardSet = self.runs.starts(&hand.known, closers).map(Play::card).collect();
        let has_wild_closer = !(closers & CardSet::WILDS).is_empty();
        let bridges = hand.known.iter().filter(|&&card| {
            !card.is_wild() && own.kinds & CardSet::like(card) != CardSet::of(card)
        });
        let loose_links = own.count(links - CardSet::WILDS - answered_by(own.kinds - links));
        let swept = (own.kinds & self.sweepers).iter();
        let swept =
            swept.filter_map(|card| card.color()).map(|color| own.count(CardSet::of_color(color)));
        let at_risk = size + if after.comes_back { after.penalty() } else { 0 };
        [
            flag(!closers.is_empty()),
            flag(has_wild_closer),
            self.unseen.share(answered_by(closers)),
            1.0 / (1 + plain) as f32,
            1.0 / (1 + size) as f32,
            scaled(size, 8),
            scaled(hand.unknown, 8),
            flag(size == 1),
            flag(size == 2),
            flag(numbers == 0),
            flag(numbers == 1),
            flag(numbers == 2),
            scaled(numbers, 6),
            scaled(own.count(CardSet::WILDS - self.draw_cards), 2),
            scaled(own.count(CardSet::WILDS & self.draw_cards), 2),
            flag(own.count(CardSet::WILDS & self.draw_cards) > 0),
            hand.wilds().any,
            flag(wilds == size),
            flag(wilds + 1 == size),
            scaled(own.count(self.draw_cards - CardSet::WILDS), 2),
            scaled((own.kinds & self.draw_cards).iter().map(Card::penalty).max().unwrap_or(0), 4),
            scaled(own.count(self.skippers), 2),
            scaled(loose_links, 2),
            scaled(bridges.count(), 3),
            self.unseen.share(own.answered),
            scaled(own.count(self.swappers), 2),
            scaled(swept.max().unwrap_or(0), 3),
            self.nearness_to_limit(at_risk),
        ]
    }

    /// The player's cards of one colour, and who else is likely to have it.
    fn of_color(&self, color: Color, own: &Own, next: &Guess, last: &Guess) -> [f32; COLOR] {
        let (cards, mine) = (CardSet::of_color(color), own.hand.of_color(color));
        [
            mine.expected.min(9.0) / 3.0,
            mine.any,
            flag(own.count(cards - self.runs.links) > 0),
            scaled(own.count(cards & (self.runs.links | self.draw_cards)), 2),
            next.of_color(color).any,
            mine.any * (1.0 - last.of_color(color).any),
            4.0 * self.unseen.share_of_color(color) - 1.0,
        ]
    }

    /// How the hand and the unseen cards suit the card left on top.
    fn of_fit(&self, own: &Own, after: &After) -> [f32; FIT] {
        let fitting = CardSet::matching(after.top, after.color) - CardSet::WILDS;
        let same_face = fitting - CardSet::of_color(after.color);
        [
            flag(own.count(CardSet::of_color(after.color)) > 1),
            flag(own.count(same_face) > 0),
            flag(own.count(fitting) > 0),
            flag(own.count(fitting - self.runs.links) > 0),
            flag(own.count(fitting & self.runs.links) > 0),
            flag(own.count(fitting & self.draw_cards) > 0),
            flag(own.count(fitting & self.swappers) > 0),
            10.0 * self.unseen.share(same_face),
            10.0 * self.unseen.share(CardSet::WILDS),
            5.0 * self.unseen.share(self.runs.links - CardSet::WILDS),
        ]
    }

    /// How close one opponent is to going out, and what it could do with the card left on top.
    fn of_rival(&self, rival: &Guess, after: &After) -> [f32; RIVAL] {
        let fitting = CardSet::matching(after.top, after.color);
        let follows = rival.holds(fitting, &self.unseen).any;
        let attacks = (fitting - CardSet::WILDS) & (self.runs.links | self.draw_cards);
        let of_color = rival.of_color(after.color);
        [
            scaled(rival.cards(), 8),
            rival.threat(),
            flag(rival.cards() == 1),
            flag(rival.cards() == 2),
            follows,
            follows * rival.threat(),
            2.0 * of_color.expected * rival.threat(),
            of_color.any,
            rival.wilds().any,
            2.0 * rival.holds(attacks, &self.unseen).any,
            flag(rival.wanted == Some(after.color)),
            flag(rival.wanted.is_some()),
            rival.known.len() as f32 * rival.threat(),
        ]
    }

    /// How the hand is placed against the opponents' likely replies.
    fn of_replies(&self, own: &Own, next: &Guess, last: &Guess, after: &After) -> [f32; REPLIES] {
        let (house, unseen) = (self.view.rules.house, &self.unseen);
        let fitting = CardSet::matching(after.top, after.color) - CardSet::WILDS;
        let victim = after.victim().map(|(_, hand)| hand);
        let is_stack = matches!(after.fate, NextPlayer::FacesStack { .. })
            || after.played.is_none() && self.view.stack > 0;
        let answers = if is_stack { self.draw_cards } else { CardSet::EMPTY };
        let answers =
            answers.iter().filter(|&c| house.stacking.answers(c, after.top, after.color)).collect();
        let swaps = next.holds(fitting & self.swappers, unseen).any;
        let hands = after.rivals().map(|(_, hand)| hand);
        [
            next.holds(fitting - own.answered, unseen).any,
            next.holds(fitting - CardSet::of_color(after.color), unseen).any,
            last.holds(own.answered, unseen).expected * last.threat(),
            victim.map_or(0.0, Guess::threat),
            scaled(after.penalty(), 6),
            victim
                .or(Some(next))
                .map_or(0.0, |hand| self.nearness_to_limit(hand.cards() + after.penalty())),
            next.holds(answers, unseen).any,
            scaled(own.count(answers), 1),
            swaps,
            swaps * (own.hand.threat() - next.threat()),
            hands.clone().map(|hand| hand.of_color(after.color).any).product(),
            hands.clone().map(Guess::threat).fold(0.0, f32::max),
            hands.clone().map(Guess::threat).sum::<f32>() / self.rivals.len() as f32,
            flag(next.drew_on == Some(after.color)),
        ]
    }

    /// 0 until a hand is half way to a knock-out, and 1 there.
    fn nearness_to_limit(&self, cards: usize) -> f32 {
        let nearness =
            |limit: u8| (2.0 * cards as f32 / f32::from(limit.max(1)) - 1.0).clamp(0.0, 1.0);
        self.view.rules.hand_limit.map_or(0.0, nearness)
    }
}

impl Own<'_> {
    fn count(&self, cards: CardSet) -> usize {
        self.hand.counts.among(cards)
    }
}

fn flag(condition: bool) -> f32 {
    f32::from(condition)
}

/// A count in `unit`s, capped so that a freak hand stays within what training has seen.
fn scaled(count: impl Into<usize>, unit: usize) -> f32 {
    count.into().min(3 * unit) as f32 / unit as f32
}
