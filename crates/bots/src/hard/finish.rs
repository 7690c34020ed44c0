use wild8_rules::{Card, CardSet, Play, Rules, View};

use super::plays;

/// Longer runs are too rare to look for, and this bounds the search.
const LONGEST_RUN: usize = 7;

/// Whether the card makes the next player miss a turn when only two are playing.
pub fn keeps_turn(card: Card, rules: &Rules) -> bool {
    card.effect().on_next_player(rules, true).is_skipped()
}

/// The first play of a run that empties the hand before anyone else moves.
pub fn sure_win(view: &View) -> Option<Play> {
    let duel = view.seats.iter().filter(|seat| !seat.folded).count() == 2;
    winning_plays(view.hand, view.playable, view.rules, duel).next()
}

/// For each of the `playable` cards that starts a run through the whole hand, that play.
pub fn winning_plays(
    hand: &[Card],
    playable: CardSet,
    rules: &Rules,
    duel: bool,
) -> impl Iterator<Item = Play> {
    let longest = if duel { LONGEST_RUN } else { 1 };
    let possible =
        hand.len() <= longest && hand.iter().filter(|&&c| !keeps_turn(c, rules)).count() <= 1;
    let starts = if possible { playable } else { CardSet::EMPTY };
    starts.iter().filter_map(move |card| run_from(card, hand, 0, rules))
}

/// `used` has a bit for each place in `hand` whose card the run has already played.
fn run_from(card: Card, hand: &[Card], used: u8, rules: &Rules) -> Option<Play> {
    let places = |used: u8| (0..hand.len()).filter(move |place| used & 1 << place == 0);
    let used = used | 1 << places(used).find(|&place| hand[place] == card)?;
    let rest: CardSet = places(used).map(|place| hand[place]).collect();
    plays(card).find(|play| {
        let mut next = (rest & CardSet::matching(card, play.color())).iter();
        rest.is_empty()
            || keeps_turn(card, rules) && next.any(|c| run_from(c, hand, used, rules).is_some())
    })
}
