//! The tables that training games are played at.

use rand::{RngExt, seq::IndexedRandom};
use wild8_rules::{HouseRules, RuleSetName, Rules, Stacking};

use super::knob;
use crate::{game::Dice, player::Player, rules::Preset};

/// Rules, and players with the learner first.
pub fn sample(dice: &mut Dice) -> (Rules, Vec<Player>) {
    let rules = match dice.random_range(0..100) {
        roll if (roll as f32) < knob!("CLASSIC", 60.0) => Preset::Classic.rules(),
        _ => match dice.random_range(0..8) {
            0..2 => Preset::Party.rules(),
            2..4 => Preset::Mayhem.rules(),
            4 => Preset::Official.rules(),
            _ => any_rules(dice),
        },
    };
    let seats = match dice.random_range(0..100) {
        roll if (roll as f32) < knob!("DUEL", 55.0) => 2,
        _ if dice.random() => dice.random_range(3..=4),
        _ => dice.random_range(4..=10),
    };
    let opponents = (1..seats).map(|_| opponent(&rules, dice));
    (rules, std::iter::once(Player::Hard).chain(opponents).collect())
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
    if !dice.random_bool(knob!("OTHERS", 0.15).into()) {
        match dice.random_range(0..if rules.house.challenge { 5 } else { 1 }) {
            0 => Player::Medium,
            1 => Player::Bluffer,
            2 => Player::Challenger,
            _ => Player::Gambler,
        }
    } else if dice.random() {
        Player::Hard
    } else {
        Player::Easy
    }
}
