//! The tables that training games are played at.

use rand::{RngExt, seq::IndexedRandom};
use wild8_rules::{HouseRules, RuleSetName, Rules, Stacking};

use crate::{game::Dice, player::Player, rules::Preset};

/// Rules, and players with the learner first.
pub fn sample(dice: &mut Dice) -> (Rules, Vec<Player>) {
    let rules = match dice.random_range(0..100) {
        0..75 => Preset::Classic.rules(),
        75..79 => Preset::Party.rules(),
        79..86 => Preset::Mayhem.rules(),
        86..92 => Preset::Official.rules(),
        _ => any_rules(dice),
    };
    let seats = match dice.random_range(0..100) {
        0..58 => 2,
        58..80 => dice.random_range(3..=4),
        _ => dice.random_range(4..=10),
    };
    let opponents = (1..seats).map(|_| opponent(&rules, dice));
    (rules, std::iter::once(Player::Pupil).chain(opponents).collect())
}

/// What a turn costs, where a win is worth 1. It keeps Hard from winning by dragging a round out.
pub fn turn_cost(rules: &Rules, seats: usize) -> f32 {
    let may_hoard_fast = rules.house.draw_until_playable && !rules.house.force_play;
    let in_a_duel = if may_hoard_fast { 0.005 } else { 0.0008 };
    in_a_duel * (2.0 / seats as f32) * (2.0 / seats as f32)
}

fn any_rules(dice: &mut Dice) -> Rules {
    let mut house = HouseRules::default();
    let stackings = [Stacking::Off, Stacking::Same, Stacking::Rising, Stacking::Any];
    house.stacking = stackings.choose(dice).copied().unwrap_or(house.stacking);
    house.hand_size = dice.random_range(3..=7);
    for option in [
        &mut house.challenge,
        &mut house.seven_zero,
        &mut house.jump_in,
        &mut house.draw_until_playable,
        &mut house.force_play,
        &mut house.no_wild_finish,
    ] {
        *option = dice.random_bool(0.4);
    }
    if dice.random_bool(0.15) { RuleSetName::Mayhem } else { RuleSetName::Wild8 }.under(house)
}

/// Games against itself and against Easy keep Hard from counting on Medium's habits.
fn opponent(rules: &Rules, dice: &mut Dice) -> Player {
    match dice.random_range(0..100) {
        0..6 => Player::Pupil,
        6..12 => Player::Easy,
        _ if !rules.house.challenge => Player::Medium,
        12..30 => Player::Medium,
        30..48 => Player::Bluffer,
        48..66 => Player::Challenger,
        _ => Player::Gambler,
    }
}
