//! Runs: plays that empty a hand before anybody else moves.

use wild8_rules::{Card, CardSet, Color, Effect, NextPlayer, Play, Rules, View};

use super::{cards::with_effect, plays, reading::Unseen};

/// Longer runs are too rare to look for, and this bounds the search.
const MOST_LINKS: usize = 6;

/// What runs are made of at one table.
#[derive(Clone, Copy)]
pub struct Runs {
    /// The cards after which their player moves again.
    pub links: CardSet,
    wild_may_finish: bool,
}

/// The first play of a run that nothing can stop.
pub fn sure_win(view: &View) -> Option<Play> {
    let mut runs = Runs::of(view.rules, view.rivals().count() == 1, false);
    if view.rules.house.jump_in {
        runs.links = runs.links - (Unseen::new(view, []).cards.kinds() - CardSet::WILDS);
    }
    runs.starts(view.hand, view.playable).next()
}

impl Runs {
    /// With `hopeful`, a draw card is a link though the other player might answer it.
    pub fn of(rules: &Rules, duel: bool, hopeful: bool) -> Runs {
        let is_link = |effect: Effect| match effect.on_next_player(rules, duel) {
            NextPlayer::SkippedWithAll => true,
            NextPlayer::Skipped { .. } => duel,
            NextPlayer::FacesStack { .. } | NextPlayer::FacesRoulette => {
                duel && hopeful && !effect.reverses
            }
            _ => false,
        };
        Runs { links: with_effect(is_link), wild_may_finish: !rules.house.no_wild_finish }
    }

    /// For each of the `playable` cards that starts a run through the whole hand, that play.
    pub fn starts(self, hand: &[Card], playable: CardSet) -> impl Iterator<Item = Play> {
        let (mut links, mut others) = (0, CardSet::EMPTY);
        for &card in hand {
            links += usize::from(self.links.contains(card));
            others = others | (CardSet::of(card) - self.links);
        }
        let is_one_color =
            || Color::ALL.iter().any(|&color| (others - CardSet::of_color(color)).is_empty());
        let may_end = hand.len() - links <= 1
            || is_one_color() && others.iter().any(|last| sweeps(last, others));
        let is_possible = may_end && links <= MOST_LINKS && hand.len() <= u32::BITS as usize;
        let starts = if is_possible { playable } else { CardSet::EMPTY };
        starts.iter().filter_map(move |card| self.run_from(card, hand, 0))
    }

    /// `used` has a bit for each place in `hand` whose card the run has already played.
    fn run_from(self, card: Card, hand: &[Card], used: u32) -> Option<Play> {
        let places = |used: u32| (0..hand.len()).filter(move |place| used & 1 << place == 0);
        let used = used | 1 << places(used).find(|&place| hand[place] == card)?;
        let rest: CardSet = places(used).map(|place| hand[place]).collect();
        if rest.is_empty() || sweeps(card, rest) {
            return plays(card).next().filter(|_| self.wild_may_finish || !card.is_wild());
        }
        plays(card).filter(|_| self.links.contains(card)).find(|play| {
            let mut next = (rest & CardSet::matching(card, play.color())).iter();
            next.any(|next| self.run_from(next, hand, used).is_some())
        })
    }
}

/// Whether `card` takes all of `cards` with it.
fn sweeps(card: Card, cards: CardSet) -> bool {
    let color = card.color().filter(|_| card.effect().discards_color);
    color.is_some_and(|color| (cards - CardSet::of_color(color)).is_empty())
}
